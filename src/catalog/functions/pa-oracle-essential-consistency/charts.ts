import { counts, grid, Lanes } from '../../../kit/charts';
import type { Followed, GridCell, Tick, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { hyp, numeral } from '../../../kit/words';
import type { learner } from './learner';

const SHOWN = 8;
const FITS: Tick = { glyph: 'dot' };
const FAILS: Tick = { glyph: 'cross', ink: 'bad' };

/** The triples from the n-th on, with those that were passed over struck out. */
function searchView(moves: Followed<typeof learner>): Viewer {
  const searches = moves.track({ survivor: (search) => search });
  return (look) => {
    const { list = [], n = 0, s = -1 } = searches.at(look.step) ?? {};
    const places = upTo(Math.min(SHOWN, s + 1)).map((k, _, all) => s + 1 - all.length + k);
    return grid(look, {
      rowAxis: 's =',
      columns: places.map((t) => ({ label: String(t), marked: t >= n })),
      rows: (['e', 'x', 'y'] as const).map((part) => ({
        label: part,
        cells: places.map((t): GridCell => [
          numeral(list[t][part]),
          t === s ? list[t].e : t < n ? 'grey' : 'bad',
          part !== 'e' || t < n ? 'plain' : t === s ? 'solid' : 'struck',
        ]),
      })),
    });
  };
}

export function drawCharts(moves: Followed<typeof learner>): void {
  const { run } = moves;
  const bounds = new Lanes(run, 'bounds');
  for (const e of upTo(run.machine.shelfSize)) {
    run.featured.add(e);
    bounds.declare(e, { label: hyp(e), ink: e });
  }
  const passed = new Set<number>();
  moves.flagFirst('search');
  moves.on({
    passOver({ e }) {
      if (!passed.has(e)) run.flag();
      passed.add(e);
    },
    ask: ({ bound, fits }) => bounds.tick(bound, fits ? FITS : FAILS),
  });
  run.show(
    {
      title: 'The bound eₛ at each stage',
      caption:
        'A mark in a program’s lane means that it was the bound. The lanes of programs before the first correct one should fall silent.',
      view: bounds.view({
        key: [
          { label: 'some program up to it fits the data', tone: 'grey', glyph: 'dot' },
          { label: 'none does: the oracle may lie', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'The list of triples',
      caption: 'The search starts at s = n, and passes over programs that have contradicted the data.',
      view: searchView(moves),
    },
    {
      title: 'Outputs',
      caption: 'The oracle’s answers, after padding.',
      view: counts(moves.outputs(), { most: 4 }),
    },
  );
}
