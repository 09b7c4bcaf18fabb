import { grid, type GridCell, type GridRow, type Variable, type Viewer } from '../../../../kit/charts';
import type { Answer } from '../../../../kit/verdicts';
import { numeral, subscript } from '../../../../kit/words';
import type { Answered } from './construction';
import { placesShown, prefixesAt, type EscapeScene } from './scene';

const PLACES = 12;

export interface TapesOptions {
  /** The two texts. */
  names: [string, string];
  /** A row for the program that the adversary writes, which has a hole at the collision and starts at place `from`. */
  program?: { label: string; from: number };
  /** Whether the second text has a row before it differs from the first. */
  paired?: boolean;
  most?: number;
}

const spelled = (answer: Answer) => (answer === undefined ? '?' : answer === null ? '↑' : numeral(answer));

/** A datum against what a guess gives in its place. A silence is not yet a miss. */
function datumCell(datum: number, answer: Answer): GridCell {
  if (answer === undefined) return [numeral(datum), 'warn', 'frame'];
  return answer === datum ? [numeral(datum), 'ink'] : [numeral(datum), 'bad', 'solid'];
}

/** The two texts side by side and, after a collision, what the guess that they share really computes. */
export function tapesView(
  scenes: Variable<EscapeScene>,
  { names, program, paired, most }: TapesOptions,
): Viewer {
  return (look) => {
    const scene = scenes.at(look.step);
    const { text, twin = paired ? text : undefined, collision } = scene ?? {};
    const places = most ? placesShown(scene, most, 2) : placesShown(scene, PLACES);
    const along = (end: Answered | undefined, cell: (x: number, value: number, guess: number) => GridCell) =>
      prefixesAt(places, end).map(({ x, input, guess }) => cell(x, input.last, guess));
    const limit = { steps: look.observer.chartSteps, effort: Infinity };
    const computed = (x: number) => look.observer.probe(collision!.guess, x, limit).answer;
    const fork = collision?.x ?? Infinity;

    const rows: GridRow[] = [];
    if (program)
      rows.push({
        id: 'program',
        label: program.label,
        cells: along(text, (x, value) => {
          if (x === fork) return ['↑', 'warn', 'frame'];
          return x >= program.from ? [numeral(value), 'grey', 'tint'] : undefined;
        }),
      });
    for (const [side, end] of [text, twin].entries())
      if (end)
        rows.push({
          id: side === 0 ? 'text' : 'twin',
          label: names[side],
          marked: true,
          cells: along(end, (x, value) => datumCell(value, x === fork ? computed(x) : value)),
        });
    rows.push({
      label: 'N’s guess',
      cells: along(text, (x, _, guess) =>
        x <= fork ? [numeral(guess), x === fork ? guess : 'accent', 'tint'] : undefined,
      ),
    });
    if (collision)
      rows.push({
        label: `φ${subscript(collision.guess)}`,
        ink: collision.guess,
        cells: places.map((x) => (x <= fork ? [spelled(computed(x)), collision.guess] : undefined)),
      });
    return grid(look, {
      rowAxis: 'place',
      columns: places.map((x) => ({ label: String(x), marked: x === fork })),
      rows,
      key: collision && [
        { label: 'missed by the shared guess', tone: 'bad', glyph: 'box' },
        { label: '↑ no value, ? none so far', tone: 'warn', glyph: 'frame' },
      ],
    });
  };
}
