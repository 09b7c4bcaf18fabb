import { Variable, type Trace, type Viewer } from '../../../kit/charts';
import { Examiner, type Learner, type Machine, type Sequence, type Work } from '../../../kit/mathematics';

const MOST_DRAWN = 200;
const MOST_LABELLED = 10;

/** What a learner says along strings. Once known, an answer never changes, so charts may read it. */
export class Answers {
  private readonly known = new Map<Sequence, number>();
  private readonly examiner: Examiner;

  constructor(learner: Learner, machine: Machine) {
    this.examiner = new Examiner(learner, machine);
  }

  /** The answer on a string that has been followed, or on a prefix of one. */
  on(string: Sequence): number {
    return this.known.get(string)!;
  }

  /** Asks about every prefix of σ followed by `more`, and returns the prefixes from σ on. */
  *follow(string: Sequence, more: number[] = []): Work<Sequence[]> {
    const path = [string];
    for (const datum of more) path.push(path.at(-1)!.append(datum));
    const unknown = [];
    for (let prefix = path.at(-1)!; prefix.parent && !this.known.has(prefix); prefix = prefix.parent)
      unknown.push(prefix);
    // The longest first: a learner with a state then reads the whole string in one go.
    for (const prefix of unknown) this.known.set(prefix, yield* this.examiner.ask(prefix));
    return path;
  }
}

/** From this length of the text on, the learner is believed not to go below the height. */
export interface Floor {
  from: number;
  height: number;
  label: string;
}

/** The learner's outputs along the adversary's present text, with the floors under them. */
export class Staircase {
  private readonly states: Variable<{ text: Sequence; floors: Floor[] }>;

  constructor(
    trace: Trace,
    private readonly answers: Answers,
  ) {
    this.states = new Variable(trace);
  }

  /** The text must have been followed. */
  draw(text: Sequence, floors: Floor[]): void {
    this.states.set({ text, floors });
  }

  view(): Viewer {
    return (look) => {
      const { text, floors = [] } = this.states.at(look.step) ?? {};
      const length = text?.length ?? 0;
      const from = Math.max(0, length - MOST_DRAWN);
      const outputs = [];
      for (let prefix = text; prefix && prefix.length > from; prefix = prefix.parent)
        outputs.push({ x: prefix.length, y: this.answers.on(prefix) });
      const corners = floors.map((floor) => ({ x: Math.max(from, floor.from), y: floor.height }));
      const points = [...corners, ...corners.slice(-1).map(({ y }) => ({ x: length, y }))];
      const labelled = floors.filter((floor) => floor.label && floor.from >= from).slice(-MOST_LABELLED);
      return {
        kind: 'plot',
        x: { label: 'length of the text', from, to: Math.max(10, length) },
        y: {
          label: 'index output',
          from: 0,
          to: 1 + Math.max(4, ...[...outputs, ...points].map(({ y }) => y)),
        },
        lines: [
          {
            label: 'floor',
            paint: look.paint('accent'),
            stroke: 'step',
            points: points.map((p) => ({ ...p, low: p.y, high: p.y })),
          },
        ],
        marks: [
          ...outputs.map((point) => ({ ...point, paint: look.paint(point.y), glyph: 'dot' as const })),
          ...labelled.map(({ from: x, height: y, label }) => ({
            x,
            y,
            label,
            paint: look.paint('accent'),
            glyph: 'ring' as const,
          })),
        ],
      };
    };
  }
}
