import { Curves, grid } from '../../../kit/charts';
import type { FollowedOnText, GridCell, GridRow, KeyEntry, Look, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { assess, type Answer, type TextSource } from '../../../kit/verdicts';
import { grouped, indexName, numeral } from '../../../kit/words';
import type { learner } from './learner';
import type { Outlook } from './trials';

const [ROWS, COLUMNS] = [8, 18];
/** A guess tries as many programs as it has data, so only the guesses up to this one are run for the chart. */
const LAST_RUN = 64;
/** Waiting costs no effort, so a cell may take any number of steps. */
const CELL = { steps: 2 ** 48, effort: 20_000 };

const KEY: KeyEntry[] = [
  { label: 'wrong', tone: 'bad', glyph: 'box' },
  { label: 'right', tone: 'good', glyph: 'box' },
  { label: '? too slow to show', tone: 'warn' },
];

/** A program's value at x, by running it. */
export const valueAt = ({ observer }: Look, e: number, x: number): Answer =>
  observer.memo(CELL, `${e} ${x}`, () => observer.probe(e, x, CELL).answer);

function cellOf(look: Look, { shelved }: TextSource, guess: number, x: number): GridCell {
  const mine = valueAt(look, guess, x);
  if (mine === undefined) return ['?', 'warn'];
  if (shelved === undefined) return [mine === null ? '↑' : numeral(mine), 'grey', 'tint'];
  const theirs = valueAt(look, shelved, x);
  if (theirs === undefined) return ['?', 'warn'];
  return mine === theirs ? ['✓', 'good', 'tint'] : ['✕', 'bad', 'solid'];
}

/** Guesses against places. The places spread out, so that the wedge's edge and a followed impostor's first error are in view. */
function wedge(moves: FollowedOnText<typeof learner>, outlooks: readonly Outlook[]): Viewer {
  const outputs = moves.outputs();
  const timed = moves.track({ time: ({ n }) => n });
  return (look) => {
    const newest = outputs.outputs.lengthAt(look.step);
    const known = (n: number) => (n <= (timed.at(look.step) ?? 0) ? outlooks[n - 1] : undefined);
    const last = Math.max(ROWS, Math.min(newest, LAST_RUN));
    const shown = upTo(ROWS).map((i) => Math.round(((i + 1) * last) / ROWS));
    const inView = [last - 1, ...shown].flatMap((n) => known(n) ?? []);
    const leaders = new Set(inView.flatMap(({ leader }) => leader ?? []));
    const slips = [...leaders].map((leader) => Number(assess(look, moves.source, leader).at ?? 0));
    const reach = Math.max(0, ...inView.map(({ from }) => from), ...slips);
    const stride = Math.max(1, Math.ceil((1.2 * reach + 1) / (COLUMNS - 1)));
    const places = upTo(COLUMNS).map((i) => i * stride);
    const rowOf = (n: number): GridRow => {
      const { leader, from } = known(n) ?? {};
      const isRun = n <= Math.min(newest, LAST_RUN);
      return {
        id: n,
        label: `guess ${grouped(n)}`,
        marked: n === newest,
        note: leader === undefined ? '' : `${indexName(leader)} from ${grouped(from!)}`,
        cells: isRun ? places.map((x) => cellOf(look, moves.source, outputs.indexAt(n - 1), x)) : [],
      };
    };
    const rows = [...shown, ...(newest > LAST_RUN ? [newest] : [])].map(rowOf);
    return grid(look, {
      columns: places,
      rows,
      rowAxis: 'x =',
      key: moves.source.target ? KEY : KEY.slice(2),
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>, outlooks: readonly Outlook[]): void {
  const curves = new Curves(moves.run);
  curves.declare('wedge', { label: 'too few steps', ink: 'bad', stroke: 'area' });
  moves.on({ time: ({ n, leader, from }) => leader !== undefined && curves.add('wedge', from, n) });
  moves.flag('out');
  moves.flagChanges({ time: ({ leader }) => leader });
  moves.run.show(
    {
      title: 'A wedge of errors',
      caption: `Each row is a guess, run at a sample of places. Its note says which program it finds, and from where. Guesses after the ${LAST_RUN}th are not run here.`,
      view: wedge(moves, outlooks),
    },
    {
      title: 'Where the wedge ends',
      caption:
        'Below the edge, x steps are too few to check the first program that fits. Above it the guess follows that program, right or wrong.',
      view: curves.view({ x: { label: 'guess n' }, y: { label: 'place x' } }),
    },
  );
}
