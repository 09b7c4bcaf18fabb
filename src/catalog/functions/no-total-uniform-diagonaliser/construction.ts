import { above, Conjectures, Table, Variable, type Look, type Run, type Viewer } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { Examiner, Exhausted, smn, upTo } from '../../../kit/mathematics';
import type { Learner, Sequence, Work } from '../../../kit/mathematics';
import { cannotTell, CONSISTENT, foreseen, monitor, PARTIAL, unlessStalled } from '../../../kit/verdicts';
import type { Result, TextSource } from '../../../kit/verdicts';
import { numeral, tex } from '../../../kit/words';
import { asProgram, codeOf, forewarned } from './learner';
import { proof } from './proof';
import { score, type Prediction } from './score';

const DIAGONALISER = 0;
const PLACES = 16;
const LAST_STAGE = 400;
/** The steps that each stage of waiting adds for one value. The allowance also grows with the place. */
const STEPS = 4000;
/** A ready-made diagonaliser replays all earlier places, so its values are slow. */
const CHART_STEPS = 400_000;
const [DATA, PREDICTED, GUESS] = [0, 1, 2];

/** One learner M_k, and the function φ_{r(k)} that is built against it. */
class Bout {
  readonly plan: number;
  readonly guesses: Conjectures;
  readonly view: Viewer;
  data: Sequence;
  guess: number | undefined;
  private readonly predictions: Prediction[] = [];
  private readonly cells: Table;
  private tries = 0;

  constructor(
    private readonly run: Run,
    title: string,
    k: number,
    key: string,
    private readonly ask: (data: Sequence) => Work<number>,
  ) {
    this.plan = run.machine.claim(smn(DIAGONALISER, k));
    this.data = run.machine.empty;
    [this.guesses, this.cells] = [new Conjectures(run, key), new Table(run, `${key} table`)];
    this.view = this.cells.view({
      rows: { head: 3 },
      columns: ({ step }) =>
        upTo(PLACES).map((x) => x + Math.max(0, this.guesses.outputs.lengthAt(step) + 1 - PLACES)),
      rowAxis: 'x =',
      rowLabel: (row) => ['data', 'predicted', 'next guess'][row],
    });
    run.watch((look) => {
      const made = this.guesses.outputs.lengthAt(look.step) - 1;
      return made > 0 ? { title, ...score(look, this.predictions.slice(0, made)) } : undefined;
    });
  }

  /** The next value of φ_{r(k)}, if this stage's steps are enough for it. */
  *value(): Work<number | undefined> {
    const x = this.data.length;
    const value = yield* this.run.machine.phi(this.plan, x, STEPS * (++this.tries + x * x));
    if (typeof value === 'bigint')
      throw new Exhausted(`The diagonaliser gives ${numeral(value)}, and data must stay below 2⁵³.`);
    if (value === undefined) this.cells.write(DATA, x, '?', 'warn', 'frame');
    return value;
  }

  /** Shows the learner one datum. Returns what its last guess had predicted, or "?". */
  *feed(datum: number): Work<string> {
    const [{ machine }, x] = [this.run, this.data.length];
    const predicted =
      this.guess === undefined ? undefined : yield* machine.phi(this.guess, x, STEPS * (this.tries + x * x));
    if (this.guess !== undefined) this.predictions.push({ guess: this.guess, x, datum, value: predicted });
    [this.data, this.tries] = [this.data.append(datum), 0];
    this.guess = yield* this.ask(this.data);
    this.guesses.add(this.guess);
    const text = predicted === undefined ? '?' : numeral(predicted);
    this.cells.write(DATA, x, datum, 'ink', 'tint');
    if (x > 0 && predicted === undefined) this.cells.write(PREDICTED, x, text, 'warn', 'frame');
    else if (x > 0)
      this.cells.write(
        PREDICTED,
        x,
        text,
        predicted === datum ? 'good' : 'bad',
        predicted === datum ? 'tint' : 'solid',
      );
    this.cells.write(GUESS, x, this.guess, this.guess);
    return text;
  }
}

/** Watches M_e for the theorem's conclusion. `awaited` has the place of φ_{r(e)} that the run is waiting for. */
function watchFixedPoint(
  run: Run,
  own: Bout,
  source: TextSource,
  awaited: Variable<number | undefined>,
): void {
  function stall(look: Look): Result | undefined {
    const x = awaited.at(look.step);
    const answer = x === undefined ? 0 : foreseen(look, own.plan, x);
    const call = tex`$\varphi_{r(e)}(${x})$`;
    if (answer === undefined)
      return cannotTell(`${call} has not halted so far. If it never does, $r$ breaks the hypothesis.`, {
        harder: true,
      });
    if (answer !== null) return undefined;
    const because = 'So $r$ breaks the hypothesis.';
    return { status: 'unsettled', because, text: `${call} is undefined. ${because}` };
  }
  // Its class is the one function φ_{r(e)}, and it keeps the guess r(e) for as long as the data fit that.
  const inClass = ({ step }: Look) =>
    own.guesses.indexAt(own.guesses.outputs.lengthAt(step) - 1) === own.plan ? undefined : false;
  run.check(own.guesses, source, [CONSISTENT]);
  run.watch(unlessStalled(monitor(PARTIAL, own.guesses, source, { inClass }), stall));
}

export function* construct(run: Run, values: { opponent: Learner; text: TextPlan }): Work<string> {
  const { machine } = run;
  const e = machine.claim(forewarned(DIAGONALISER));
  const own = new Bout(run, 'the fixed point', e, 'conjectures', function* (data) {
    return Number(yield* machine.phi(e, codeOf(machine, data)));
  });
  // Asked directly, so that its errors and silences are reported with its name and its input.
  const examiner = new Examiner(values.opponent, machine);
  const ordinary = new Bout(
    run,
    'the ordinary learner',
    machine.claim(asProgram(values.opponent)),
    'opponent',
    (data) => examiner.ask(data),
  );
  const source = textSource('function', values.text, smn(DIAGONALISER, e));
  const typed = values.text.kind === 'typed' ? run.read(source) : undefined;
  const awaited = new Variable<number | undefined>(run);
  run.chartSteps = CHART_STEPS;
  watchFixedPoint(run, own, source, awaited);
  run.show({
    title: 'One diagonaliser, two learners',
    caption:
      'A prediction is the value that the guess before gives at that place. Red ones were wrong, and ? gave no value in time.',
    view: above(
      ['An ordinary learner, on the function built against it', ordinary.view],
      [`The fixed point, on ${typed ? 'the typed text' : 'the function built against it'}`, own.view],
    ),
  });
  run.featured.add(own.plan);
  run.flag();
  yield run.at(proof.start, e, own.plan);
  yield run.endStage();

  for (let before; run.stage <= LAST_STAGE; yield run.endStage()) {
    const theirs = yield* ordinary.value();
    if (theirs !== undefined) {
      const predicted = yield* ordinary.feed(theirs);
      yield run.at(proof.ordinary, ordinary.data.length - 1, theirs, predicted);
    }

    const n = own.data.length;
    const value = yield* own.value();
    const datum = value !== undefined && typed ? yield* typed() : value;
    if (value !== undefined && datum === undefined) return TEXT_ENDS;
    awaited.set(datum === undefined ? n : undefined);
    if (datum !== undefined) {
      if (!typed) run.tape.push(datum);
      yield* own.feed(datum);
    }
    const now = datum === undefined ? proof.wait : own.guess === own.plan ? proof.agree : proof.table;
    if (now !== before) run.flag();
    before = now;
    if (datum === undefined) yield run.at(proof.wait, n);
    else yield own.guess === own.plan ? run.at(proof.agree, n, own.plan) : run.at(proof.table, own.guess!);
  }
  return `The two learners are followed for ${LAST_STAGE} stages.`;
}
