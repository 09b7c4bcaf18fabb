import { above, Conjectures, Curves, outputLanes, Variable } from '../../../kit/charts';
import type { Chart, Look, Run, Viewer } from '../../../kit/charts';
import { choice } from '../../../kit/entry';
import { Examiner, type Learner, type Sequence, type Term, type Work } from '../../../kit/mathematics';
import { cannotTell, EX, monitor, type Finding, type Wait } from '../../../kit/verdicts';
import { grouped, type Line } from '../../../kit/words';
import { inK, trap, type Explainer, type TrapClass } from './halting-trap';
import { OverhangSearch, type Reached } from './overhang';
import { watchWaiting } from './overhang-case';

export const branch = choice('Once e halts, follow', 'Both sets are then in the class.', {
  'the small set': 'The text goes back to the overhang, as in the proof.',
  'the large set': 'The text keeps climbing, to try the Ex learner on the other set.',
});

export interface TrapProof {
  start: Line<[e: number]>;
  feed: Line<[d: number, guess: number]>;
  halt: Line<[d: number, guess: number, stage: number]>;
  explain: Line<[guess: number, length: number, d: number, standing: string]>;
}

/** The d at which N overhung, its conjecture there, and the stage at which e enters K. */
export interface Sprung {
  d: number;
  guess: number;
  halts: number;
}

/** The set that the text is for, and the stage by which M will have seen e halt. */
interface Aim {
  target: Term;
  due?: number;
}

/** Retraces the search of the fixed point e against N, while the Ex learner M reads the same text. */
export class TrapDuel {
  readonly e: number;
  readonly search: OverhangSearch;
  readonly progress: Variable<Reached>;
  sprung: Sprung | undefined;
  private readonly explainer: Examiner;
  private readonly outputs: { N: Conjectures; M: Conjectures };
  private readonly clocks: Curves;
  private readonly aims: Variable<Aim>;
  private input: Sequence;
  private d = 0;
  private fillers = 0;

  constructor(
    private readonly run: Run,
    private readonly family: TrapClass,
    private readonly proof: TrapProof,
    private readonly learners: Explainer & { N: Learner },
    private readonly followsSmall: boolean,
  ) {
    const { machine } = run;
    this.e = machine.claim(trap(family, learners.N));
    this.search = new OverhangSearch(learners.N, family.ladder(this.e), machine);
    this.explainer = new Examiner(learners.M, machine);
    this.outputs = { N: new Conjectures(run, 'opponent'), M: new Conjectures(run) };
    this.clocks = new Curves(run);
    this.progress = new Variable(run);
    this.aims = new Variable(run);
    this.input = machine.empty;
    run.reading = 'set';
    watchWaiting(run, this.search, this.progress, '$e$ never halts, and $N$ misses the large set');
    run.watch((look) => this.explanation(look));
  }

  /** The bound d and the length of the data, against the stage at which e halts. */
  race(): Viewer {
    return this.clocks.view({ y: { label: 'stages of K' } });
  }

  outputChart(): Chart {
    return {
      title: 'What the two learners say',
      caption: 'N is the opponent. M is the Ex learner, on the same text.',
      view: above(
        ['N', outputLanes(this.outputs.N, { most: 2 })],
        ['M', outputLanes(this.outputs.M, { most: 2 })],
      ),
    };
  }

  *open(): Work {
    this.aims.set({ target: this.family.large(this.e) });
    this.clocks.declare('length', { label: 'data read', ink: 'grey', stroke: 'step' });
    this.clocks.declare('bound', { label: 'bound d', ink: 'accent', stroke: 'step' });
    this.run.featured.add(this.e);
    yield this.run.at(this.proof.start, this.e);
  }

  /** One stage, short of its end. `onSpring` reports what the overhang means for this class. */
  *stage(onSpring: (sprung: Sprung) => void): Work {
    const { run, family } = this;
    if (!this.sprung) yield* this.watch(onSpring);
    else {
      this.input = this.followsSmall
        ? this.input.append(family.filler(this.d, this.fillers++))
        : this.input.concat(family.ladder(this.e).rung(++this.d));
      run.tape.show(this.input);
      this.outputs.N.add(yield* this.search.learner.ask(this.input));
    }
    const guess = yield* this.explainer.ask(this.input);
    const { M } = this.outputs;
    if (M.outputs.length === 0 || M.indexAt(M.outputs.length - 1) !== guess) run.flag();
    M.add(guess);
    this.clocks.add('length', this.input.length);
    this.clocks.add('bound', this.d);
    yield run.at(
      this.proof.explain,
      guess,
      this.input.length,
      this.d,
      standing(this.input.length, this.d, this.sprung?.halts),
    );
  }

  private explanation(look: Look): Finding | undefined {
    const aim = this.aims.at(look.step);
    if (!aim) return undefined;
    const { target, due = -1 } = aim;
    const text = `The text passes the halting time of $e$ only at stage ${grouped(due)}.`;
    const isDoomed = this.learners.isRestless && !this.followsSmall && due >= 0;
    const waits = (): Wait | undefined =>
      !isDoomed && look.stage <= 2 * due ? { text, until: 2 * due + 4 } : undefined;
    // The adversary takes data back, so the tape is no evidence about the target.
    const standard = { reading: 'set', target, unread: true } as const;
    const found = monitor(EX, this.outputs.M, standard, { of: 'M', waits })(look);
    return found && isDoomed && found.status === 'holds'
      ? { title: found.title, ...cannotTell(`$M$ has kept its guess so far. ${text}`, { until: due + 8 }) }
      : found;
  }

  private *watch(onSpring: (sprung: Sprung) => void): Work {
    const { run, search, e } = this;
    const asked = (this.d = yield* search.climb()) + 1;
    run.tape.show((this.input = search.inputs[this.d]));
    this.outputs.N.add(search.guesses[this.d]);
    this.progress.set({ asked, rounds: asked - 1 });
    yield run.at(this.proof.feed, this.d, search.guesses[this.d]);

    const d = yield* search.round();
    this.progress.set({ asked, rounds: asked, caught: d });
    if (d === undefined) return;
    let halts = 0;
    while (!(yield* inK(run.machine, e, halts))) halts++;
    const guess = search.guesses[d];
    this.sprung = { d, guess, halts };
    this.clocks.declare('halts', { label: 'e halts', ink: 'bad', stroke: 'dashed' });
    this.clocks.add('halts', halts, 0);
    if (this.followsSmall) run.tape.show((this.input = search.inputs[(this.d = d)]));
    this.aims.set({
      target: this.followsSmall ? this.family.small(e, d) : this.family.large(e),
      due:
        run.stage +
        Math.max(0, halts - (this.followsSmall || this.learners.isRestless ? this.input.length : this.d)),
    });
    run.featured.add(guess);
    run.flag();
    onSpring(this.sprung);
    yield run.at(this.proof.halt, d, guess, halts);
  }
}

/** Where e stands, for the narration of M's step. */
function standing(length: number, d: number, halts: number | undefined): string {
  if (halts === undefined) return `$e$ has not been seen to halt`;
  if (length < halts) return `$e \\notin K_{${length}}$`;
  return d < halts ? `$e \\in K_{${length}} - K_{${d}}$` : `$e \\in K_{${d}}$`;
}
