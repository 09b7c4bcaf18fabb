import { grid, memberCell } from '../../../kit/charts';
import type { FollowedOnText, GridCell, GridRow, Viewer } from '../../../kit/charts';
import { attempt, GrowingSet, pairNat, upTo } from '../../../kit/mathematics';
import { CHART_STEPS, type TextSource } from '../../../kit/verdicts';
import { numeral, plural, subscript } from '../../../kit/words';
import { cellsAt, headings, isAmongFirst, withGaps, type Places } from '../lib/number-line';
import { FAMILY, MOST_TOLD, type generator, type Status } from './construction';
import type { Outputs } from './outputs';
import { isGood } from './verdicts';

const WIDTH = 18;
const LATEST = 8;
/** In bytes: what is kept of one set whenever a stage tells of it. */
const STATUS = 70;

type Moves = FollowedOnText<typeof generator>;

/** The first numbers while all that matters is among them, and then a stretch that ends just past it. */
function placesAround(focus: number, others: number[]): Places {
  const stretch = focus < WIDTH ? upTo(WIDTH) : upTo(12).map((k) => focus - 9 + k);
  return withGaps([...stretch, ...others]);
}

function keptSets(moves: Moves, outputs: Outputs): Viewer {
  const grown = moves.track({ grown: (fields) => fields });
  const stages = moves.track<{ sets: Status[]; kept: number; chosen?: number; m?: number }>({
    sets: (fields) => fields,
  });
  moves.on({ sets: ({ sets }) => moves.run.machine.memory.book(STATUS * sets.length) });
  return (look) => {
    const { content = new GrowingSet(), seen = 0 } = grown.at(look.step) ?? {};
    const { sets = [], kept = 0, chosen, m } = stages.at(look.step) ?? {};
    const length = outputs.lengthAt(look.step);
    const last = length > 0 ? outputs.rows[length - 1] : undefined;
    const output = length > look.stage ? last?.output : undefined;
    const good = last && output !== undefined ? isGood(look, moves.source, last) : undefined;
    const reasons = sets.flatMap(({ breach }) => breach?.x ?? []);
    const places = placesAround(last?.output ?? 0, [
      ...reasons,
      ...content.members.slice(Math.max(0, seen - 1), seen),
    ]);
    const isSeen = (x: number) => isAmongFirst(content, seen, x);

    function rowOf({ i, lacks, breach }: Status, isInPlay = true): GridRow {
      const isKept = isInPlay && lacks === undefined;
      const cellAt = (x: number): GridCell => {
        if (x === lacks) return ['✕', 'bad', 'solid'];
        if (x === breach?.x) return ['!', 'warn', 'solid'];
        if (i === chosen && x === output) return [numeral(x), 'accent', 'solid'];
        const answer = attempt(
          look.observer.machine.phi(FAMILY, pairNat(i, x), CHART_STEPS),
          CHART_STEPS + 3,
        );
        if (answer === undefined) return ['?', 'warn', 'frame'];
        if (!answer) return undefined;
        return isKept ? memberCell(i === chosen ? 'accent' : 'grey') : ['·', 'grey'];
      };
      const note = !isInPlay
        ? `from stage ${i}`
        : lacks !== undefined
          ? `lacks ${numeral(lacks)}`
          : breach
            ? `not within L${subscript(breach.j)}`
            : i === chosen
              ? `chosen${good === undefined ? '' : `: ${numeral(output!)} is ${good ? 'right' : 'wrong'}`}`
              : 'kept';
      return { label: `L${subscript(i)}`, note, marked: i === chosen, cells: cellsAt(places, cellAt) };
    }

    const coming = look.stage < MOST_TOLD ? upTo(MOST_TOLD).slice(sets.length) : [];
    return grid(look, {
      columns: headings(places, m),
      rows: [
        {
          label: 'data',
          note: `${plural(kept, 'set')} kept`,
          cells: cellsAt(places, (x) => (isSeen(x) ? ['●', 'ink'] : undefined)),
        },
        ...sets.map((set) => rowOf(set)),
        ...coming.map((i) => rowOf({ i }, false)),
      ],
      key: [
        { label: 'the output', tone: 'accent', glyph: 'box' },
        { label: 'a datum that the set lacks', tone: 'bad', glyph: 'box' },
        { label: 'not in an earlier kept set', tone: 'warn', glyph: 'box' },
      ],
    });
  };
}

const latest =
  (outputs: Outputs, source: TextSource): Viewer =>
  (look) => {
    const length = outputs.lengthAt(look.step);
    const rows = upTo(LATEST).map((k): GridRow => {
      const stage = Math.max(0, length - LATEST) + k;
      if (stage >= length) return { label: String(stage), cells: [] };
      const row = outputs.rows[stage];
      const good = isGood(look, source, row);
      return {
        label: String(stage),
        marked: stage === look.stage,
        note:
          good === undefined
            ? 'not known'
            : good
              ? 'right'
              : row.isSeen
                ? 'already seen'
                : 'not in the target',
        cells: [[numeral(row.output), good === undefined ? 'grey' : good ? 'good' : 'bad', 'tint']],
      };
    });
    return grid(look, { named: true, rowAxis: 'stage', columns: ['output'], rows });
  };

export function drawCharts(moves: Moves, outputs: Outputs): void {
  moves.flagChanges({ output: ({ i }) => i, none: () => -1 });
  moves.flag('starve');
  moves.run.show(
    {
      title: 'The kept sets, and the last critical one',
      caption:
        'The chosen set lies within every kept set above it, up to the marked column m. Of many sets, only a few are shown.',
      view: keptSets(moves, outputs),
    },
    {
      title: 'The latest outputs',
      caption: 'Each should be a member of the target that has not been seen. The generator is never told.',
      view: latest(outputs, moves.source),
    },
  );
}
