// What the four duels share. Each goes in rounds, and ends in one of two ways: a round lasts for ever, or none does.
import { monitor } from '../../core/judge/criteria';
import type { Criterion } from '../../core/judge/criteria';
import type { Claim } from '../../core/judge/evidence';
import { Conjectures } from '../../core/channels/conjectures';
import type { Learner, Mind } from '../../core/learning/learner';
import type { Work } from '../../core/machine/computation';
import { periodicSet } from '../../core/machine/templates';
import type { Term } from '../../core/machine/term';
import type { Note } from '../../core/run/entry';
import type { Finding } from '../../core/run/findings';
import { count, learner, shelf } from '../../core/run/parameters';
import type { Option } from '../../core/run/parameters';
import type { Run } from '../../core/run/run';
import { PeriodicSet } from '../../core/texts/periodic-set';
import { History } from '../../core/trace/history';
import type { Look, Viewer } from '../../core/trace/look';
import { hyp } from '../../core/trace/rich-text';
import { errorRaster } from './error-raster';
import type { ErrorRasterOptions } from './error-raster';
import type { Subject } from './errors';

/** A round counts as endless, provisionally, once it has filled half the run and this many stages. */
const LONG = 8;
const AUDITED = 24;

export const duelParameters = (opponents: readonly Required<Option>[]) => ({
  opponent: learner('Learner N', 'N', 'It reads the adversary’s text, and names a set.', opponents),
  patience: count(
    'Patience',
    'At stage $n$, a number counts as omitted if the guess has not accepted it in $n + 1$ times this many steps.',
    1,
    100_000,
  ),
  shelf: shelf('set', 'Sets that a learner may name by number.'),
});

export const DUEL_VALUES = { patience: '100', shelf: 'slow ℕ = N, pace 500' };

export const OMISSION_NOTE: Note = {
  kind: 'ours',
  text: 'Whether a guess omits a number is undecidable, and the proof only needs its text to exist. To build the text, our adversary waits a bounded number of steps. A separate check says whether its latest verdicts were right.',
};

interface Round {
  /** The numbers kept out of the text, from that output on. */
  places: readonly number[];
  since: number;
  /** What the text is for if the round never ends. */
  limit: () => Term;
}

/** Rich text for each way in which the duel may be going. */
export interface Cases {
  stuck(withheld: readonly number[], since: number): string;
  endless(rounds: number): string;
}

export class Duel {
  readonly outputs: Conjectures;
  private won = 0;
  private guess = 0;
  private readonly mind: Mind;
  private readonly whole: Term;
  private readonly rounds: History<0, Round | undefined>;
  private readonly omissions: History<0, { index: number; x: number }>;

  /** `whole` is the set that the text is for if every round ends. */
  constructor(
    private readonly run: Run,
    private readonly values: { opponent: Learner; patience: number },
    private readonly cases: Cases,
    whole = PeriodicSet.ALL,
  ) {
    this.outputs = new Conjectures(run, 'opponent');
    this.mind = values.opponent.start(run.machine);
    this.whole = periodicSet(whole);
    this.rounds = new History(run);
    this.omissions = new History(run);
    run.reading = 'set';
  }

  begin(withheld: readonly number[], limit: () => Term): void {
    this.rounds.set(0, { places: withheld, since: this.outputs.outputs.length, limit });
  }

  /** Shows the learner one more datum, and returns its guess. */
  *show(datum: number): Work<number> {
    this.run.tape.push(datum);
    this.guess = yield* this.mind.next(datum);
    this.outputs.add(this.guess);
    this.report();
    return this.guess;
  }

  /** Whether the current guess omits x, as far as the patience goes. */
  *omits(x: number): Work<boolean> {
    const { run, guess } = this;
    const steps = this.values.patience * (run.stage + 1);
    if ((yield* run.machine.phi(guess, x, steps)) !== undefined) return false;
    this.omissions.set(0, { index: guess, x });
    return true;
  }

  /** Ends the round: the learner has erred on the whole set. */
  win(): void {
    this.won++;
    this.rounds.set(0, undefined);
    this.run.flag();
    this.report();
  }

  /** Checks the learner against the set that the text seems to be for, and the adversary's verdicts against the guesses. */
  watch(criteria: Criterion[], claim: Claim = {}): void {
    for (const criterion of criteria)
      this.run.watch((look) =>
        monitor(
          criterion,
          this.outputs,
          { reading: 'set', target: this.likelyTarget(look) },
          { of: 'N', ...claim },
        )(look),
      );
    this.run.watch((look) => this.audit(look));
  }

  /** Errors against the whole set, and those that a round without end would add. */
  raster(options: ErrorRasterOptions = {}): Viewer {
    return (look) =>
      errorRaster(this.against(this.whole), { ...options, withheld: this.rounds.get(0, look.step) })(look);
  }

  private likelyTarget({ step, stage, observer }: Look): Term {
    const round = this.rounds.get(0, step);
    return round && isLong(round, stage) ? observer.memo(this, round, round.limit) : this.whole;
  }

  private against(target: Term): Subject {
    return { outputs: this.outputs, source: { reading: 'set', target }, tape: this.run.tape };
  }

  private report(): void {
    const { run, cases, won } = this;
    const round = this.rounds.get(0);
    const stuck = round && isLong(round, run.stage);
    if (stuck && !isLong(round, run.stage - 1)) run.flag();
    if (stuck) run.find('case', 'provisional', () => cases.stuck(round.places, round.since));
    else
      run.find('case', 'provisional', won > 0 ? () => cases.endless(won) : 'The first round is still open.');
  }

  private audit({ observer, step }: Look): Finding | undefined {
    const title = 'omissions';
    const verdicts = this.omissions.recent(step, AUDITED).map(({ value: { index, x }, step: witness }) => {
      const exact = observer.exact(index);
      const sure = exact instanceof PeriodicSet;
      return {
        index,
        x,
        witness,
        sure,
        member: sure ? exact.has(x) : observer.value(index, x) !== undefined,
      };
    });
    if (verdicts.length === 0) return undefined;
    const hasty = verdicts.findLast(({ member }) => member);
    if (hasty) {
      const text = `${hyp(hasty.index)} was taken to omit ${hasty.x}, and only accepts it late. Raise the patience.`;
      return { title, status: 'refuted', text, witness: hasty.witness };
    }
    const latest = `the adversary’s latest ${verdicts.length > 1 ? `${verdicts.length} verdicts` : 'verdict'} of “omitted”`;
    return verdicts.every(({ sure }) => sure)
      ? { title, status: 'exact', text: `The guesses bear out ${latest}.` }
      : { title, status: 'provisional', text: `The guesses may still overturn ${latest}.` };
  }
}

const isLong = ({ since }: Round, stage: number) => stage - since >= Math.max(LONG, stage / 2);
