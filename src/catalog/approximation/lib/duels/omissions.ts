import type { Look, Trace } from '../../../../kit/charts';
import { Column, countWhile } from '../../../../kit/mathematics';
import { CHART_STEPS, FIRST_STEPS, Hypothesis } from '../../../../kit/verdicts';
import type { Answer, Finding, Limit } from '../../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../../kit/words';

/** The verdicts, by number, that the guess has overturned, and those on which it is still silent. */
interface Audit {
  read: number;
  hasty: number[];
  silent: number[];
}

const below = (verdicts: readonly number[], count: number) =>
  countWhile(verdicts.length, (i) => verdicts[i] < count);

/** An adversary's verdicts that a guess omits a number. Each is checked once, with more steps than it was given. */
export class Omissions {
  private readonly steps = new Column();
  private readonly guesses = new Column();
  private readonly places = new Column();
  private readonly waits = new Column();

  constructor(private readonly trace: Trace) {}

  add(guess: number, x: number, waited: number): void {
    this.steps.push(this.trace.stamp(4));
    this.guesses.push(guess);
    this.places.push(x);
    this.waits.push(waited);
  }

  /** The stage of the latest verdict that is in doubt for a guess that accepted late, or −1. */
  lastHasty(look: Look): number {
    const verdict = this.audit(look).last;
    return verdict < 0 ? -1 : look.trace.stageOf(this.steps.at(verdict));
  }

  finding(look: Look): Finding | undefined {
    const title = 'omissions';
    const { count, first, silent } = this.audit(look);
    if (count === 0) return undefined;
    if (first < count) {
      const text = `${hyp(this.guesses.at(first))} was taken to omit ${this.places.at(first)}, and only accepts it late. Raise the patience.`;
      return { title, status: 'refuted', text, witness: this.steps.at(first) };
    }
    const all = `the adversary’s ${plural(count, 'verdict')} of “omitted”`;
    if (silent === 0) return { title, status: 'exact', text: `The guesses bear out ${all}.` };
    const some = silent < count ? `${grouped(silent)} of ${all}` : all;
    const text = `The guesses are silent for twice the wait and more, but may still overturn ${some}.`;
    return { title, status: 'provisional', text, harder: true };
  }

  private audit(look: Look) {
    const count = this.steps.countUpTo(look.step);
    const audit = look.judge.keep<Audit>(this, Omissions, () => ({ read: 0, hasty: [], silent: [] }));
    for (; audit.read < count; audit.read++) {
      const effort = Math.max(CHART_STEPS, 2 * this.waits.at(audit.read)) * look.judge.scrutiny;
      const answer = this.answer(look, audit.read, { steps: Math.max(FIRST_STEPS, 16 * effort), effort });
      if (answer !== null) (answer === undefined ? audit.silent : audit.hasty).push(audit.read);
    }
    const silent = below(audit.silent, count);
    // One silent guess gets the judge's budget, which grows with the stage.
    const { place } = look.judge.budget(look);
    const isLate = () => (this.answer(look, audit.silent[0], place) ?? null) !== null;
    const late = silent > 0 && look.judge.keep(this, place.steps, isLate) ? audit.silent[0] : undefined;
    const first = Math.min(audit.hasty[0] ?? Infinity, late ?? Infinity);
    // If that one was only slow, the other silences prove nothing either.
    const doubtful = late === undefined ? -1 : audit.silent[silent - 1];
    return {
      count,
      silent,
      first,
      last: Math.max(audit.hasty[below(audit.hasty, count) - 1] ?? -1, doubtful),
    };
  }

  private answer({ observer }: Look, verdict: number, limit: Limit): Answer {
    const [guess, x] = [this.guesses.at(verdict), this.places.at(verdict)];
    const known = new Hypothesis(observer, guess).known(x);
    return known === undefined ? observer.probe(guess, x, limit).answer : known;
  }
}
