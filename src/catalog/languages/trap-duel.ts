import { outputLanes } from '../../core/channels/conjecture-views';
import { Conjectures } from '../../core/channels/conjectures';
import { Curves } from '../../core/channels/curves';
import { above } from '../../core/channels/stack';
import { Examiner } from '../../core/learning/learner';
import type { Learner } from '../../core/learning/learner';
import { monitor } from '../../core/judge/criteria';
import type { Work } from '../../core/machine/computation';
import type { Sequence } from '../../core/machine/sequence';
import type { Term } from '../../core/machine/term';
import { choice } from '../../core/run/parameters';
import type { Chart, Run } from '../../core/run/run';
import { History } from '../../core/trace/history';
import type { Viewer } from '../../core/trace/look';
import type { Line } from '../../core/trace/trace';
import { inK, trap } from './halting-trap';
import type { TrapClass } from './halting-trap';
import { OverhangSearch } from './overhang';
import type { Progress } from './overhang';

export const branch = choice('Once e halts, follow', 'Both sets are then in the class.', {
  'the small set': 'The text goes back to the overhang, as in the proof.',
  'the large set': 'The text keeps climbing, to try the Ex learner on the other set.',
});

export interface TrapProof {
  start: Line<[e: number]>;
  feed: Line<[d: number, guess: number]>;
  halt: Line<[d: number, guess: number, stage: number]>;
  explain: Line<[guess: number, length: number, d: number, halts: number | undefined]>;
}

/** Retraces the search of the fixed point e against N, while the Ex learner M reads the same text. */
export class TrapDuel {
  readonly e: number;
  readonly search: OverhangSearch;
  readonly progress: History<0, Progress>;
  /** The d at which N overhung, and the stage at which e enters K. */
  sprung: { d: number; guess: number; halts: number } | undefined;
  private readonly explainer: Examiner;
  private readonly outputs: { N: Conjectures; M: Conjectures };
  private readonly clocks: Curves;
  private readonly targets: History<0, Term>;
  private input: Sequence;
  private d = 0;
  private fillers = 0;

  constructor(
    private readonly run: Run,
    private readonly family: TrapClass,
    private readonly proof: TrapProof,
    learners: { N: Learner; M: Learner },
    private readonly followsSmall: boolean,
  ) {
    const { machine } = run;
    this.e = machine.claim(trap(family, learners.N));
    this.search = new OverhangSearch(learners.N, family.ladder(this.e), machine);
    this.explainer = new Examiner(learners.M, machine);
    this.outputs = { N: new Conjectures(run, 'opponent'), M: new Conjectures(run) };
    this.clocks = new Curves(run);
    this.progress = new History(run);
    this.targets = new History(run);
    this.input = machine.empty;
    run.reading = 'set';
    run.watch((look) => {
      const target = this.targets.get(0, look.step);
      return monitor('Ex', this.outputs.M, { reading: 'set', target }, { of: 'M' })(look);
    });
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
    this.targets.set(0, this.family.large(this.e));
    this.clocks.declare('length', { label: 'data read', ink: 'grey', stroke: 'step' });
    this.clocks.declare('bound', { label: 'bound d', ink: 'accent', stroke: 'step' });
    this.run.featured.add(this.e);
    yield this.run.at(this.proof.start, this.e);
  }

  /** One stage, short of its end. `onSpring` reports what the overhang means for this class. */
  *stage(onSpring: (d: number, guess: number) => void): Work {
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
    yield run.at(this.proof.explain, guess, this.input.length, this.d, this.sprung?.halts);
  }

  private *watch(onSpring: (d: number, guess: number) => void): Work {
    const { run, search, e } = this;
    const asked = (this.d = yield* search.climb()) + 1;
    run.tape.show((this.input = search.inputs[this.d]));
    this.outputs.N.add(search.guesses[this.d]);
    this.progress.set(0, { asked, rounds: asked - 1 });
    run.find(
      'case',
      'provisional',
      'No conjecture is seen to overhang. If that lasts, $e$ never halts, and $N$ misses the large set.',
    );
    yield run.at(this.proof.feed, this.d, search.guesses[this.d]);

    const d = yield* search.round();
    this.progress.set(0, { asked, rounds: asked, caught: d });
    if (d === undefined) return;
    let halts = 0;
    while (!(yield* inK(run.machine, e, halts))) halts++;
    const guess = search.guesses[d];
    this.sprung = { d, guess, halts };
    this.clocks.declare('halts', { label: 'e halts', ink: 'bad', stroke: 'dashed' });
    this.clocks.add('halts', halts, 0);
    if (this.followsSmall) {
      run.tape.show((this.input = search.inputs[(this.d = d)]));
      this.targets.set(0, this.family.small(e, d));
    }
    run.featured.add(guess);
    run.flag();
    onSpring(d, guess);
    yield run.at(this.proof.halt, d, guess, halts);
  }
}

/** Where e stands, for the narration of M's step. */
export function standing(length: number, d: number, halts: number | undefined): string {
  if (halts === undefined) return `$e$ has not been seen to halt`;
  if (length < halts) return `$e \\notin K_{${length}}$`;
  return d < halts ? `$e \\in K_{${length}} - K_{${d}}$` : `$e \\in K_{${d}}$`;
}
