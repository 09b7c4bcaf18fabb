import { Conjectures, Variable, type Curves, type Run } from '../../../kit/charts';
import { Dovetail, Exhausted, template } from '../../../kit/mathematics';
import type { Learner, Sequence, Work } from '../../../kit/mathematics';
import type { Progress } from '../../../kit/verdicts';
import { numeral } from '../../../kit/words';
import { PatientExaminer } from '../lib/patient-examiner';
import { watchDuel, type Search } from './findings';
import { echoLearner } from './learner';
import { proof } from './proof';

const STEPS_A_ROUND = 200;

/** σ followed by its own index for ever, which is a member of the class. */
const selfTailed = template('own tail', (opening: Sequence, above: number) => ({
  name: () => 'b',
  about: `Copies ${opening.length} values, and after them always gives its own index.`,
  reading: 'function',
  above,
  *compute(x, _, self) {
    return x < opening.length ? opening.at(Number(x)) : self;
  },
}));

export interface Echoes {
  outputs: Conjectures;
  /** Has the curve 'values', by place. */
  values: Curves;
}

export class Contradictor {
  private readonly own;
  private readonly opponent: PatientExaminer;
  private readonly guesses: Conjectures;
  private readonly searches: Variable<Search>;
  private readonly progress: Progress;
  private readonly echo;
  private text: Sequence;
  private largest = 0;

  constructor(
    private readonly run: Run,
    opponent: Learner,
    private readonly echoes: Echoes,
    private readonly asPrinted: boolean,
  ) {
    this.own = run.ownIndex('e', { reading: 'function' });
    echoes.values.declare('own', { label: 'e', ink: this.own.index, stroke: 'dots' });
    this.opponent = new PatientExaminer(run, opponent, proof.waiting);
    this.guesses = new Conjectures(run, 'opponent');
    this.searches = new Variable(run);
    this.progress = watchDuel(run, this.searches, echoes.outputs, asPrinted);
    this.echo = echoLearner.start(run.machine);
    this.text = run.machine.empty;
  }

  *play(): Work {
    const { run } = this;
    const e = this.own.index;
    yield* this.append(e);
    yield run.at(proof.start, e);
    for (let errors = 1; ; errors++) {
      const b = run.machine.claim(selfTailed(this.text, this.largest));
      const { n, guess, p } = yield* this.prediction(b);
      run.tape.show(this.text);
      yield run.at(proof.predicted, guess, this.text.length + n, p, n);
      for (let i = 0; i < n; i++) {
        yield* this.append(b);
        yield run.at(proof.echo, this.text.length - 1, b, b);
      }
      const [x, value] = [this.text.length, 1 + (this.asPrinted ? p : Math.max(p, this.largest))];
      yield* this.append(value);
      this.echoes.values.mark(p, 'bad', 'cross', '', x);
      this.progress.reach(errors);
      run.flag();
      yield run.at(proof.contradict, x, value, p);
      yield* this.append(e);
      yield run.at(proof.sign, x + 1, e, errors + 1);
    }
  }

  /** One more copy of b a stage, until one of the guesses so far gives a value at the place after its input. */
  private *prediction(b: number): Work<{ n: number; guess: number; p: number }> {
    const { run, text } = this;
    const guesses: number[] = [];
    const search = new Dovetail((i) => run.machine.phi(guesses[i], text.length + i + 1), STEPS_A_ROUND);
    for (let input = text.append(b), n = 1, stuck = false; ; input = input.append(b), n++) {
      yield run.endStage();
      guesses.push(yield* this.opponent.ask(input));
      this.guesses.add(guesses[n - 1]);
      run.tape.show(input);
      const found = yield* search.round();
      if (!found) this.echoes.values.mark(b, 'warn', 'ring', '', input.length - 1);
      this.searches.set({ b, start: text.length, guesses, tried: n });
      if (!found && !stuck && (stuck = this.progress.standing().course === 'stuck')) run.flag();
      yield run.at(proof.search, b, n, guesses[n - 1]);
      if (!found) continue;
      if (found.value >= 2 ** 51)
        throw new Exhausted(`N predicts ${numeral(found.value)}, and the values here must stay below 2⁵¹.`);
      return { n: found.candidate + 1, guess: guesses[found.candidate], p: Number(found.value) };
    }
  }

  private *append(value: number): Work {
    const x = this.text.length;
    this.own.write(x, value);
    this.run.tape.show((this.text = this.text.append(value)));
    this.largest = Math.max(this.largest, value);
    this.echoes.values.add(value === this.own.index ? 'own' : 'values', value, x);
    this.echoes.outputs.add(yield* this.echo.next(value));
  }
}
