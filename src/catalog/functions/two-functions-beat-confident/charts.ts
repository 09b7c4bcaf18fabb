import { Curves, Table, type Followed } from '../../../kit/charts';
import { grouped, plural } from '../../../kit/words';
import { TRIES_PER_STAGE, type adversary } from './adversary';

const COLUMNS = 18;

/** The k-th pair of twins has the rows 2k and 2k + 1. */
export function drawCharts(duel: Followed<typeof adversary>, pairs: number): void {
  const { run } = duel;
  const cells = new Table(run);
  const curves = new Curves(run);
  const labels: string[] = [];
  const write: Table['write'] = (row, x, ...cell) => void (x < COLUMNS && cells.write(row, x, ...cell));
  duel.on({
    split({ k, tau, guess, indices }) {
      for (const [bit, index] of indices.entries()) {
        const row = 2 * k + bit;
        run.featured.delete(index);
        labels[row] = run.machine.name(index);
        cells.head(row, labels[row], guess);
        for (const [x, value] of tau.items().entries()) write(row, x, value);
        write(row, tau.length - 1, tau.last, guess, 'solid');
        write(row, tau.length, bit, 'ink', 'frame');
      }
      run.featured.add(guess);
      curves.declare(k, { label: `τ = ${tau.name(' ')}`, ink: guess, stroke: 'step' });
      curves.add(k, 0);
    },
    open({ k, guess, twins }) {
      for (const [bit, { values, found, tried }] of twins.entries()) {
        const row = 2 * k + bit;
        cells.head(row, labels[row], guess, found ? 'waits' : `${grouped(tried)} tried`);
        if (found) cells.erase(row, values.length);
        else write(row, values.length, '?', 'warn');
      }
    },
    search({ tried }) {
      if (tried === TRIES_PER_STAGE) run.flag();
    },
    grown({ k, bit, guess, values, from, back }) {
      const row = 2 * k + bit;
      for (let x = from; x < back; x++) write(row, x, values.at(x));
      write(row, back, values.at(back), guess, 'solid');
      for (let x = back + 1; x < values.length; x++) write(row, x, values.at(x), 'grey', 'tint');
    },
    extend({ k, guess, returns }) {
      curves.add(k, returns);
      for (const row of [2 * k, 2 * k + 1]) cells.head(row, labels[row], guess, plural(returns, 'return'));
    },
  });
  duel.flag('split', 'extend');
  run.show(
    {
      title: 'Two functions for each τ',
      caption: 'A coloured cell ends a prefix on which M says M(τ). A good τ keeps both of its rows growing.',
      view: cells.view({
        rows: { head: 2 * pairs },
        columns: { head: COLUMNS },
        rowAxis: 'x =',
        rowLabel: () => '',
        key: [
          { label: 'M says M(τ)', tone: 'grey', glyph: 'box' },
          { label: 'f and g part', tone: 'ink', glyph: 'frame' },
          { label: 'filled up with ones', tone: 'faint', glyph: 'box' },
          { label: '? searching', tone: 'warn' },
        ],
      }),
    },
    {
      title: 'Returns to M(τ) on both',
      caption: 'The construction is the same for every τ. Only the choice of a good one is not effective.',
      view: curves.view({ y: { label: 'returns' } }),
    },
  );
}
