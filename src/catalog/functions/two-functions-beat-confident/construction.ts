import { Curves, Table, Variable, type Run } from '../../../kit/charts';
import { Examiner, type Learner, type Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { grouped, plural } from '../../../kit/words';
import { caseOf, type Attempt } from './case';
import { proof } from './proof';
import { TRIES_PER_STAGE, Twin } from './twins';

const COLUMNS = 18;
const SIDES = ['f', 'g'];

export function* construct(run: Run, values: { opponent: Learner; starts: number[][] }): Work {
  const { machine } = run;
  const opponent = new Examiner(values.opponent, machine);
  const [cells, curves] = [new Table(run), new Curves(run)];
  const starts = [...new Set(values.starts.map((start) => machine.empty.concat(start)))];
  run.show(
    {
      title: 'Two functions for each τ',
      caption: 'A coloured cell ends a prefix on which M says M(τ). A good τ keeps both of its rows growing.',
      view: cells.view({
        rows: { head: 2 * starts.length },
        columns: { head: COLUMNS },
        rowAxis: 'x =',
        rowLabel: () => '',
        key: [
          { label: 'M says M(τ)', tone: 'grey', glyph: 'box' },
          { label: 'f and g part', tone: 'ink', glyph: 'frame' },
          { label: 'padding', tone: 'faint', glyph: 'box' },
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
  const write: Table['write'] = (row, x, ...cell) => void (x < COLUMNS && cells.write(row, x, ...cell));
  const label = ({ own }: Twin) => machine.name(own.index);

  const attempts: Attempt[] = [];
  run.watch(caseOf(values.opponent, attempts));
  for (const [k, tau] of starts.entries()) {
    const guess = yield* opponent.ask(tau);
    const about =
      'Starts with τ and one more bit, and keeps taking the first extension on which M says M(τ).';
    const twins = SIDES.map(
      (side, bit) =>
        new Twin(
          run.ownIndex(`${side} from ${tau.items().join(' ')}`, { reading: 'function', about }),
          tau.append(bit),
        ),
    );
    for (const { own } of twins) run.featured.delete(own.index);
    run.featured.add(guess);
    attempts.push({ tau, guess, twins, returns: 0, progress: new Progress(run), open: new Variable(run) });
    for (const [bit, twin] of twins.entries()) {
      const row = 2 * k + bit;
      cells.head(row, label(twin), guess);
      for (const [x, value] of tau.items().entries()) write(row, x, value);
      write(row, tau.length - 1, tau.last, guess, 'solid');
      write(row, tau.length, bit, 'ink', 'frame');
    }
    curves.declare(k, { label: `τ = ${tau.name(' ')}`, ink: guess, stroke: 'step' });
    curves.add(k, 0);
    run.flag();
    yield run.at(proof.split, tau, guess);
  }
  yield run.endStage();

  for (; ; yield run.endStage())
    for (const [k, attempt] of attempts.entries()) {
      const { tau, guess, twins, progress, open } = attempt;
      for (const twin of twins) yield* twin.search(opponent, guess);
      const lost = twins.findIndex(({ found }) => !found);
      if (lost >= 0) {
        for (const [bit, twin] of twins.entries()) {
          cells.head(2 * k + bit, label(twin), guess, twin.found ? 'waits' : `${grouped(twin.tried)} tried`);
          if (twin.found) cells.erase(2 * k + bit, twin.values.length);
          else write(2 * k + bit, twin.values.length, '?', 'warn');
        }
        if (twins[lost].tried === TRIES_PER_STAGE) run.flag();
        const searching = twins.filter(({ found }) => !found).map((twin) => twin.values);
        if (searching.length !== open.at()?.length) open.set(searching);
        yield run.at(proof.search, tau, SIDES[lost], twins[lost].tried);
        continue;
      }
      const length = Math.max(...twins.map(({ found }) => found!.length));
      curves.add(k, ++attempt.returns);
      for (const [bit, twin] of twins.entries()) {
        const [row, from, back] = [2 * k + bit, twin.values.length, twin.found!.length - 1];
        twin.advance(length);
        for (let x = from; x < length; x++)
          write(
            row,
            x,
            twin.values.at(x),
            x === back ? guess : x > back ? 'grey' : 'ink',
            x === back ? 'solid' : x > back ? 'tint' : 'plain',
          );
        cells.head(row, label(twin), guess, plural(attempt.returns, 'return'));
      }
      progress.reach(attempt.returns);
      if (open.at()?.length) open.set([]);
      run.flag();
      yield run.at(proof.extend, tau, guess, attempt.returns);
    }
}
