import { Variable, type Conjectures, type Look, type Run } from '../../../kit/charts';
import { periodicSet, PeriodicSet } from '../../../kit/mathematics';
import { assess, caseFinding, PARTIAL, Progress } from '../../../kit/verdicts';
import type { Finding, Standard, Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { joinOf } from '../lib/tagged-sets';

/** The two rows are compared below this. */
export const reachAt = (stage: number): number => 8 + Math.floor(2 * Math.sqrt(stage));
const stageOfPlace = (x: number): number => Math.ceil(((x - 7) / 2) ** 2);

/** The oracle's answers at one stage. The test is applied to the first of the recurring indices. */
interface Test {
  recurring: readonly number[];
  isFinite: boolean;
  gap: number | undefined;
}

const saysCofinite = ({ isFinite, gap }: Test) => isFinite && gap === undefined;

/** What the test shows about M. It is stuck once the oracle's answers have lasted. */
export class TestCase {
  private readonly tests: Variable<Test | undefined>;
  private readonly progress: Progress;
  private retractions = 0;
  private answer: string | undefined;
  /** W_e and what a right co-r.e. index lists, where they are known outright. */
  private readonly known: { set: PeriodicSet; outside: Standard } | undefined;
  /** The last number at which W_e leaves its pattern, and the stage at which the data went beyond it. */
  private readonly lastException: number;
  private passedAt = Infinity;
  /** The least member of W_e that the data lack, the data beyond it, and that member while there are any. */
  private awaited = 0;
  private readonly ahead = new Set<number>();
  private readonly skipped: Variable<number | undefined>;

  constructor(
    private readonly run: Run,
    guesses: Conjectures,
    e: number,
  ) {
    const set = run.machine.exact(e);
    if (set instanceof PeriodicSet)
      this.known = {
        set,
        outside: { reading: 'set', target: periodicSet(joinOf(e, set).complement()), unread: true },
      };
    this.lastException = this.known?.set.exceptions.at(-1) ?? -1;
    [this.tests, this.skipped] = [new Variable(run), new Variable(run)];
    this.progress = new Progress(run);
    run.watch((look) => (look.step < 0 ? undefined : this.finding(look)));
    if (this.known?.set.isCofinite)
      run.check(guesses, this.known.outside, [PARTIAL], {
        of: 'M',
        title: 'complement',
        inClass: true,
        waits: (look) => this.hiddenHoles(look),
      });
  }

  read(datum: number): void {
    if (datum > 2 * this.lastException + 1) this.passedAt = Math.min(this.passedAt, this.run.stage);
    const { known, ahead } = this;
    if (!known?.set.isCofinite || datum % 2 !== 1) return;
    ahead.add((datum - 1) / 2);
    while (ahead.delete(this.awaited) || !known.set.has(this.awaited)) this.awaited++;
    this.skipped.set(ahead.size > 0 ? this.awaited : undefined);
  }

  /** Without a test, no index recurs at this stage. */
  note(test: Test | undefined): void {
    const answer =
      test && (test.recurring.length > 1 ? 'several' : `${test.recurring} ${saysCofinite(test)}`);
    if (answer === undefined || answer !== this.answer) this.progress.reach(++this.retractions);
    this.answer = answer;
    this.tests.set(test);
  }

  private finding(look: Look): Finding {
    const [standing, test] = [this.progress.standing(look.step), this.tests.at(look.step)];
    const soFar = 'The oracle’s answers have not yet lasted.';
    // Between two indices, none recurs for a while.
    const hadIndex = this.tests.at(this.run.firstStep(look.stage >> 1)) !== undefined;
    if (!test)
      return caseFinding(standing, look, {
        soFar,
        text: 'No index of $M$ has kept returning. If none ever does, $M$ is not confident.',
        doubt: standing.course === 'rising' && !hadIndex ? this.hiddenHoles(look)?.text : soFar,
      });
    const doubt = standing.course === 'stuck' ? this.doubt(test, look) : soFar;
    return caseFinding(standing, look, { soFar, text: this.verdict(test, look), doubt });
  }

  private verdict(test: Test, look: Look): string {
    const [d, other] = test.recurring;
    if (other !== undefined)
      return `Both ${hyp(d)} and ${hyp(other)} keep returning. If that lasts, $M$ is not confident.`;
    const says = `Below $${reachAt(look.stage)}$, the test calls $W_e$ ${saysCofinite(test) ? 'cofinite' : 'coinfinite'}`;
    if (!this.known) return `${says}.`;
    return this.known.set.isCofinite === saysCofinite(test)
      ? `${says}, and so it is. No learner makes the test right for every $e$.`
      : `${says}, but it is cofinite. If that lasts, $M$ fails on this member of the class.`;
  }

  private doubt(test: Test, look: Look): string | undefined {
    if (!this.known || test.recurring.length > 1) return undefined;
    const { set, outside } = this.known;
    const [[d], x, reach] = [test.recurring, this.lastException, reachAt(look.stage)];
    const compared = `The rows are compared only below $${reach}$`;
    if (!set.isCofinite)
      return saysCofinite(test) ? `${compared}, too few to show that $W_e$ is coinfinite.` : undefined;
    if (x >= reach) return `${compared}. They reach the hole at $${x}$ at stage ${grouped(stageOfPlace(x))}.`;
    const unseen = this.hiddenHoles(look);
    if (unseen || saysCofinite(test)) return unseen?.text;
    if (test.gap !== undefined && set.has(test.gap))
      return `$${test.gap}$ is in neither row, but only because $W_e$ has not yet listed it.`;
    return assess(look, outside, d).is === 'right'
      ? `${compared}, and do not yet show that ${hyp(d)} is right.`
      : undefined;
  }

  /** M cannot tell the holes while the data have not passed them, or have long skipped a member. */
  private hiddenHoles({ stage }: Look): Wait | undefined {
    if (!this.known?.set.isCofinite) return undefined;
    const halfway = this.run.firstStep(stage >> 1);
    const [x, skipped] = [this.lastException, this.skipped.at(halfway)];
    if (skipped !== undefined)
      return {
        text: `Halfway through the run the data still lacked the member $${skipped}$, which looked like a hole.`,
      };
    if (x < 0 || 2 * this.passedAt < stage) return undefined;
    return {
      text: `The data have ${this.passedAt > stage ? 'not yet' : 'only lately'} passed the hole at $${x}$.`,
    };
  }
}
