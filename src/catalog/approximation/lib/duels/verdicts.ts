// A duel in rounds ends in one of two ways: a round lasts for ever, or none does.
import type { Conjectures, Followed, Look, Run, Variable, Viewer } from '../../../../kit/charts';
import { midway, OPPONENT, periodicSet, PeriodicSet, tickOf, tickStart } from '../../../../kit/mathematics';
import type { Opponent, reach } from '../../../../kit/mathematics';
import { cannotTell, monitor } from '../../../../kit/verdicts';
import type { Background, Criterion, Progress, Standard, Standing } from '../../../../kit/verdicts';
import { grouped, plain } from '../../../../kit/words';
import { errorRaster, type ErrorRasterOptions } from '../error-raster';
import { Omissions } from './omissions';
import type { beginRound, omits } from './rounds';

type RoundMoves = Followed<typeof beginRound | typeof omits | typeof reach | Opponent['read']>;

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
export interface RoundCases {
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

/** Follows the rounds, names the duel's case, and judges the opponent on the set that the text seems to be for. */
export class RoundsJudge {
  private wasStuck = false;
  private readonly run: Run;
  private readonly outputs: Conjectures;
  private readonly whole: Likely;
  private readonly rounds: Variable<Round | undefined>;
  private readonly omissions: Omissions;
  private readonly progress: Progress;

  /** `whole` is the set that the text is for if every round ends. */
  constructor(duel: RoundMoves, cases: RoundCases, whole = PeriodicSet.ALL) {
    const { run } = duel;
    run.reading = 'set';
    this.run = run;
    this.outputs = duel.outputs(OPPONENT);
    this.whole = likely(whole);
    this.omissions = new Omissions(run);
    this.rounds = duel.track({
      round: ({ withheld, limit }) => ({
        places: withheld,
        since: this.outputs.outputs.length,
        limit,
        reached: Infinity,
      }),
      reach: () => undefined,
    });
    this.progress = duel.progress({
      rising: ({ tip }) => cases.endless(tip),
      stuck: (_, { step }) => {
        const { places, since } = this.rounds.at(step)!;
        return cases.stuck(places, since);
      },
      doubt: (standing, look) => this.doubt(standing, look),
    });
    duel.on({
      offer: ({ datum }) => {
        const round = this.rounds.at();
        if (round?.reached === Infinity && datum >= round.places.at(-1)! - 1) round.reached = run.length;
      },
      conjecture: () => this.flagStall(),
      omission: ({ guess, x, steps }) => this.omissions.add(guess, x, steps),
    });
    duel.flag('reach');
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
  check(criterion: Criterion, { spared, ...background }: Background & { spared?: string } = {}): void {
    this.run.watch((look) => {
      const course = this.course(look);
      const round = course === 'stuck' && this.rounds.at(look.step);
      const { name, standard } = round
        ? look.judge.keep(round, likely, () => likely(round.limit()))
        : this.whole;
      const found = monitor(criterion, this.outputs, standard, { of: 'M', ...background })(look);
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
      return `The text has not yet come to $${last}$, so $M$ has had no reason to omit it.`;
    const stage = run.stageOf(round.reached);
    return isRecent(stage, run.stageOf(step))
      ? `The text came to $${last}$ only at stage ${grouped(stage)}, so $M$ may yet omit it.`
      : undefined;
  }

  /** A stall is a notable event. It is looked for once in each tick of the judge's clock. */
  private flagStall(): void {
    const { run } = this;
    if (run.stage !== tickStart(tickOf(run.stage))) return;
    const isStuck = this.progress.isStuck && !this.doubtOfStall(run.length);
    if (isStuck && !this.wasStuck) run.flag();
    this.wasStuck = isStuck;
  }
}
