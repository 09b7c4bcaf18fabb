import { above, arrow, box, Diagram, lit, outputLanes, Table } from '../../../kit/charts';
import type { FollowedOnText, Part, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { indexName, subscript } from '../../../kit/words';
import { asCopies } from '../lib/copy-labels';
import { LISTED, type learner } from './learner';

const SETS_SHOWN = 4;

/** What each station of the learner holds. */
interface Stations {
  e: number;
  /** −1 if there is none. */
  converted?: number;
  output?: number;
}

/** The learner's three stations, each above the oracle that it needs. The line of the proof lights one. */
function pipeline(
  line: 'complete' | 'search' | 'change' | 'convert' | 'recur',
  { e, converted, output }: Stations,
): Part[] {
  const index = converted === undefined ? '?' : Math.max(0, converted);
  const parts: Record<typeof line, Part[]> = {
    complete: [box(0, 29, 24, 11, 'B: low,\nPA-complete')],
    search: [box(0, 8, 24, 14, `least fitting set\nB${subscript(e)}`), arrow(12, 29, 12, 22)],
    convert: [
      arrow(24, 15, 29, 15),
      box(29, 8, 24, 14, `its ordinary index\nF(${e}) = ${index}`),
      box(29, 29, 24, 11, 'B‴ ≡ K″ ≤ A″'),
      arrow(41, 29, 41, 22),
    ],
    recur: [
      arrow(53, 15, 58, 15),
      box(58, 8, 22, 14, 'made to recur\nby Lemma 37'),
      box(58, 29, 22, 11, 'A alone'),
      arrow(69, 29, 69, 22),
      arrow(80, 15, 85, 15),
    ],
    change: [
      {
        shape: 'arrow',
        ink: 'grey',
        label: 'e rises: output 0',
        points: [
          [12, 8],
          [12, 4],
          [92, 4],
          [92, 8],
        ],
      },
    ],
  };
  const result = box(85, 8, 15, 14, `output\n${output === undefined ? '?' : indexName(output)}`);
  return [
    ...Object.entries(parts).flatMap(([name, own]) => (name === line ? own.map(lit) : own)),
    output === undefined ? result : lit(result),
  ];
}

/** The data in row 0, and B_e in row e + 1. */
function setsAgainstData(moves: FollowedOnText<typeof learner>): Viewer {
  const { run } = moves;
  const cells = new Table(run);
  const lastRow = moves.track({ change: ({ e }) => e + 2 });
  cells.head(0, 'f');
  moves.on({
    datum({ n, datum }) {
      if (n < LISTED) cells.write(0, n, datum, 'ink', 'tint');
    },
    listed({ e, x, value, own }) {
      cells.write(e + 1, x, value, own ? 'ink' : 'accent', own ? 'plain' : 'frame');
      if (x === 0) cells.head(e + 1, `B${subscript(e)}, from ${run.machine.name(e)}`);
    },
    missed: ({ e, x, value }) => cells.write(e + 1, x, value, 'bad', 'solid'),
  });
  return cells.view({
    rows(look) {
      const last = lastRow.at(look.step) ?? 1;
      const shown = Math.min(last, SETS_SHOWN);
      return [0, ...upTo(shown).map((k) => last - shown + 1 + k)];
    },
    columns: { head: LISTED },
    rowAxis: 'x =',
    key: [
      { label: 'filled in by B', tone: 'accent', glyph: 'frame' },
      { label: 'misses the data', tone: 'bad', glyph: 'box' },
    ],
  });
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  const diagram = new Diagram(run);
  moves.on({
    complete: () => diagram.draw(pipeline('complete', { e: 0 })),
    search: ({ e }) => diagram.draw(() => pipeline('search', { e })),
    change: ({ e }) => diagram.draw(() => pipeline('change', { e: e + 1, output: 0 })),
    convert: (stations) => diagram.draw(() => pipeline('convert', stations)),
    recur: ({ e, converted, index }) =>
      diagram.draw(() => pipeline('recur', { e, converted, output: index })),
  });
  moves.flag('change');
  moves.flagChanges({ convert: ({ converted }) => converted });
  run.show(
    {
      title: 'Three tasks, three oracles',
      caption:
        'A set may fit the data only thanks to B. Its number is then no index of f, and must be converted.',
      view: above(['', diagram.view(100, 40)], ['', setsAgainstData(moves), 1.3]),
    },
    {
      title: 'Outputs',
      caption: 'Of all the padded copies, Lemma 37 lets just one return, at growing intervals.',
      view: asCopies(outputLanes(moves.outputs(), { most: 4 }), Infinity),
    },
  );
}
