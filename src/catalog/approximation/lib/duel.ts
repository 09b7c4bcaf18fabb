// What the four duels share. Each goes in rounds, and ends in one of two ways: a round lasts for ever, or none does.
import { Conjectures, Variable, type Look, type Run, type Viewer } from '../../../kit/charts';
import { count, learnerParameter, shelf, type Note, type Option } from '../../../kit/entry';
import { midway, periodicSet, PeriodicSet, tickOf, tickStart } from '../../../kit/mathematics';
import type { Learner, LearnerState, Work } from '../../../kit/mathematics';
import { cannotTell, monitor, Progress } from '../../../kit/verdicts';
import type { Background, Criterion, Standard, Standing } from '../../../kit/verdicts';
import { grouped, plain } from '../../../kit/words';
import { errorRaster, type ErrorRasterOptions } from './error-raster';
import { Omissions } from './omissions';

export const duelParameters = (opponents: readonly Required<Option>[]) => ({
  opponent: learnerParameter('Learner N', 'N', 'It reads the adversary’s text, and names a set.', opponents),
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
  text: 'Whether a guess omits a number is undecidable, and the proof only needs its text to exist. To build the text, our adversary waits a bounded number of steps. A separate check gives each such guess longer, and says whether the verdicts stand.',
};

interface Round {
  /** The numbers kept out of the text, from that output on. */
  places: readonly number[];
  since: number;
  /** What the text is for if the round never ends. */
  limit: () => PeriodicSet;
  /** The step at which the text came up to those numbers. Before that, no learner has a reason to omit them. */
  reached: number;
}

/** Rich text for each way in which the duel may be going. */
export interface Cases {
  stuck(withheld: readonly number[], since: number): string;
  endless(rounds: number): string;
}

/** The set that the text seems to be for. */
interface Likely {
  name: string;
  standard: Standard;
}

const likely = (set: PeriodicSet): Likely => ({
  name: plain(set.name()),
  standard: { reading: 'set', target: periodicSet(set) },
});

/** Whether a stage lies in the last third of the run, so that nothing which began there has lasted. */
const isRecent = (stage: number, now: number) => tickOf(stage) > midway(tickOf(now));

export class Duel {
  readonly outputs: Conjectures;
  private won = 0;
  private guess = 0;
  private wasStuck = false;
  private readonly mind: LearnerState;
  private readonly whole: Likely;
  private readonly rounds: Variable<Round | undefined>;
  private readonly omissions: Omissions;
  private readonly progress: Progress;

  /** `whole` is the set that the text is for if every round ends. */
  constructor(
    private readonly run: Run,
    private readonly values: { opponent: Learner; patience: number },
    cases: Cases,
    whole = PeriodicSet.ALL,
  ) {
    this.outputs = new Conjectures(run, 'opponent');
    this.mind = values.opponent.start(run.machine);
    this.whole = likely(whole);
    this.rounds = new Variable(run);
    this.omissions = new Omissions(run);
    this.progress = new Progress(run, {
      rising: ({ tip }) => cases.endless(tip),
      stuck: (_, { step }) => {
        const { places, since } = this.rounds.at(step)!;
        return cases.stuck(places, since);
      },
      doubt: (standing, look) => this.doubt(standing, look),
    });
    run.reading = 'set';
  }

  begin(withheld: readonly number[], limit: () => PeriodicSet): void {
    this.rounds.set({ places: withheld, since: this.outputs.outputs.length, limit, reached: Infinity });
  }

  /** Shows the learner one more datum, and returns its guess. */
  *show(datum: number): Work<number> {
    const { run } = this;
    const round = this.rounds.at();
    if (round?.reached === Infinity && datum >= round.places.at(-1)! - 1) round.reached = run.length;
    run.tape.push(datum);
    this.guess = yield* this.mind.next(datum);
    this.outputs.add(this.guess);
    if (run.stage === tickStart(tickOf(run.stage))) this.flagStall();
    return this.guess;
  }

  /** Whether the current guess omits x, as far as the patience goes. */
  *omits(x: number): Work<boolean> {
    const { run, guess } = this;
    const steps = this.values.patience * (run.stage + 1);
    if ((yield* run.machine.phi(guess, x, steps)) !== undefined) return false;
    this.omissions.add(guess, x, steps);
    return true;
  }

  /** Ends the round: the learner has erred on the whole set. */
  win(): void {
    this.progress.reach(++this.won);
    this.rounds.set(undefined);
    this.run.flag();
  }

  /** The case that the duel is named to be in. */
  course(look: Look): Standing['course'] {
    const standing = this.progress.standing(look.step);
    return standing.course === 'early' || this.doubt(standing, look) ? 'early' : standing.course;
  }

  /**
   * Holds the learner to a criterion, on the set that the text seems to be for. The proof has it fail in both cases,
   * unless `spared` says, in a sentence, why it may succeed if every round ends.
   */
  check(criterion: Criterion, { spared, ...claim }: Background & { spared?: string } = {}): void {
    this.run.watch((look) => {
      const course = this.course(look);
      const round = course === 'stuck' && this.rounds.at(look.step);
      const { name, standard } = round
        ? look.judge.keep(round, likely, () => likely(round.limit()))
        : this.whole;
      const found = monitor(criterion, this.outputs, standard, { of: 'N', ...claim })(look);
      if (!found) return undefined;
      const text = `Against ${name}: ${found.text[0].toLowerCase()}${found.text.slice(1)}`;
      if (found.status !== 'holds') return { ...found, text };
      const isSpared = spared !== undefined && course === 'rising';
      const because = isSpared ? spared : this.unfinished(look);
      return isSpared
        ? { ...found, because, text: `${text} ${because}` }
        : {
            ...found,
            because,
            ...cannotTell(`No failure against ${name} has lasted. ${because}`, { until: 2 * look.stage }),
          };
    });
  }

  /** Checks the adversary's verdicts against the guesses. */
  audit(): void {
    this.run.watch((look) => this.omissions.finding(look));
  }

  /** Errors against the whole set, and those that a round without end would add. */
  raster(options: ErrorRasterOptions = {}): Viewer {
    const subject = { outputs: this.outputs, source: this.whole.standard, tape: this.run.tape };
    return (look) => errorRaster(subject, { ...options, withheld: this.rounds.at(look.step) })(look);
  }

  private unfinished(look: Look): string {
    return this.omissions.lastHasty(look) >= look.stage / 2
      ? 'The proof needs real omissions, and the adversary’s are not.'
      : 'Which set the text is for is still open.';
  }

  private doubt({ course }: Standing, look: Look): string | undefined {
    if (course === 'stuck') return this.doubtOfStall(look.step);
    return this.omissions.lastHasty(look) >= look.stage / 2
      ? 'Rounds have ended on guesses that were only slow. The patience grows, and may yet outlast them.'
      : undefined;
  }

  private doubtOfStall(step: number): string | undefined {
    const { run } = this;
    const round = this.rounds.at(step);
    if (!round) return 'The adversary is filling in the text, and its next round has not begun.';
    const last = round.places.at(-1);
    if (round.reached > step)
      return `The text has not yet come to $${last}$, so $N$ has had no reason to omit it.`;
    const stage = run.stageOf(round.reached);
    return isRecent(stage, run.stageOf(step))
      ? `The text came to $${last}$ only at stage ${grouped(stage)}, so $N$ may yet omit it.`
      : undefined;
  }

  private flagStall(): void {
    const { run } = this;
    const isStuck = this.progress.standing().course === 'stuck' && !this.doubtOfStall(run.length);
    if (isStuck && !this.wasStuck) run.flag();
    this.wasStuck = isStuck;
  }
}
