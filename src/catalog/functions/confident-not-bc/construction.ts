import { above, Conjectures, counts, Table, type KeyEntry, type Run, type Viewer } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import type { LearnerState, Work } from '../../../kit/mathematics';
import { BC, CONFIDENT, PARTIAL, type TextSource } from '../../../kit/verdicts';
import { tableOrFirstValueLearner } from '../lib/self-describing';
import { ZeroTrap } from './adversary';
import { proof } from './proof';
import { isInClass, sourceOf, type Scenario } from './scenario';
import { lastTable, oneRecurring } from './waits';

const [DATA, GUESS_OF_M, GUESS, PREDICTION] = [0, 1, 2, 3];
const COLUMNS = { head: 1, tail: 16 };

const DUEL_KEY: KeyEntry[] = [
  { label: 'zero on trial', tone: 'grey', glyph: 'frame' },
  { label: 'N caught predicting 0', tone: 'bad', glyph: 'box' },
  { label: '? no answer so far', tone: 'warn' },
];

/** The confident learner, with its row of the table and its bars. */
class ConfidentHalf {
  readonly outputs: Conjectures;
  readonly cells: Table;
  private readonly mind: LearnerState;
  private last: number | undefined;

  constructor(private readonly run: Run) {
    [this.outputs, this.cells] = [new Conjectures(run), new Table(run)];
    this.mind = tableOrFirstValueLearner.start(run.machine);
    this.cells.head(DATA, 'f(x)');
    this.cells.head(GUESS_OF_M, 'M guesses');
  }

  /** Returns whether M has changed its mind. */
  *read(x: number, datum: number): Work<boolean> {
    const index = yield* this.mind.next(datum);
    if (x === 0) this.run.featured.add(datum);
    this.outputs.add(index);
    this.cells.write(DATA, x, datum);
    this.cells.write(GUESS_OF_M, x, index, index, 'tint');
    const changed = index !== this.last;
    this.last = index;
    return changed;
  }

  tell(x: number, datum: number): void {
    if (datum === 0) this.run.at(proof.table, x, this.last!);
    else this.run.at(proof.first, x, datum, this.last!);
  }
}

function* onText(run: Run, source: TextSource, inClass: boolean | undefined): Work<string> {
  const nextDatum = run.read(source);
  const half = new ConfidentHalf(run);
  run.show({
    title: 'The confident learner M',
    caption: 'A table’s bar grows only during one run of zeros. The bar of f(0) grows at every other value.',
    view: above(
      ['', half.cells.view({ rows: { head: 2 }, columns: COLUMNS, rowAxis: 'x =' })],
      ['', counts(half.outputs), 2.8],
    ),
  });
  const { outputs } = half;
  run.check(outputs, source, [CONFIDENT, PARTIAL], {
    inClass,
    waits: oneRecurring(run, outputs, source),
  });
  run.check(outputs, source, [BC], { inClass, waits: lastTable(source) });
  for (let x = 0; ; x++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    if (yield* half.read(x, datum)) run.flag();
    yield half.tell(x, datum);
  }
}

function* duel(run: Run, values: Scenario): Work<never> {
  const trap = new ZeroTrap(run, values.opponent);
  const half = new ConfidentHalf(run);
  const { cells, outputs } = half;
  const guesses = new Conjectures(run, 'opponent');
  const bars = counts(outputs, { most: 6 });
  const withTrials: Viewer = (look) => {
    const view = bars(look);
    const key = view.key?.map((item) =>
      item.glyph === 'ghost' ? { ...item, label: 'if the zeros on trial stay' } : item,
    );
    return { ...view, key };
  };
  cells.head(GUESS, 'N guesses');
  cells.head(PREDICTION, 'N predicted');
  run.tape.label = 'f';
  run.show({
    title: 'One function, two learners',
    caption: 'Each 1 stands where N’s last guess said 0. The same 1s make M return to f(0), which is right.',
    view: above(
      ['', cells.view({ rows: { head: 4 }, columns: COLUMNS, rowAxis: 'x =', key: DUEL_KEY })],
      ['Outputs of the confident learner M', withTrials, 1.25],
    ),
  });
  run.tape.show(trap.sigma);
  yield run.at(proof.start, trap.index);
  yield* half.read(0, trap.index);
  yield half.tell(0, trap.index);
  yield run.endStage();

  for (let wasStuck = false, bet = 0; ; yield run.endStage()) {
    const start = trap.sigma.length;
    const trial = yield* trap.lengthen();
    const x = trial.data.length - 1;
    run.tape.show(trial.data);
    if (trap.zeros === 1) {
      // The first zero stays whatever the search finds, so M may read it now.
      yield* half.read(x, 0);
      yield half.tell(x, 0);
      bet = outputs.indexAt(x);
    } else {
      cells.write(DATA, x, 0, 'grey', 'frame');
      cells.write(GUESS_OF_M, x, bet, bet, 'frame');
      outputs.quota(bet, trap.zeros);
    }
    guesses.add(trial.guess);
    cells.write(GUESS, x, trial.guess, trial.guess, 'tint');
    cells.write(PREDICTION, x + 1, '?', 'warn');
    const answered = yield* trap.listen();
    for (const { data, prediction } of answered) cells.write(PREDICTION, data.length, prediction!);
    // A standing costs too much to ask for at every stage.
    if (!wasStuck && Number.isInteger(Math.log2(trap.zeros))) {
      wasStuck = trap.progress.standing().course === 'stuck';
      if (wasStuck) run.flag();
    }
    yield run.at(proof.search, trap.zeros, trial.guess, trial.prediction);

    const caught = answered.find(({ prediction }) => prediction === 0);
    if (!caught) continue;
    const place = caught.data.length;
    trap.spring(caught);
    wasStuck = false;
    for (let y = place; y <= x + 1; y++)
      for (const row of [DATA, GUESS_OF_M, GUESS, PREDICTION]) cells.erase(row, y);
    for (let y = start + 1; y < place; y++) yield* half.read(y, 0);
    outputs.quota(bet, 0);
    cells.write(DATA, place, 1);
    cells.write(PREDICTION, place, 0, 'bad', 'solid');
    run.tape.show(trap.sigma);
    run.flag();
    yield run.at(proof.spring, place - start, caught.guess, place);
    const guess = yield* trap.opponent.ask(trap.sigma);
    guesses.add(guess);
    cells.write(GUESS, place, guess, guess, 'tint');
    yield* half.read(place, 1);
    yield half.tell(place, 1);
  }
}

export function construct(run: Run, values: Scenario): Work<string> {
  const source = sourceOf(values);
  return source ? onText(run, source, isInClass(values)) : duel(run, values);
}
