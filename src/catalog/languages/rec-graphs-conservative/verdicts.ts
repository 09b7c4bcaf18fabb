import type { Followed, FollowedOnText, Look } from '../../../kit/charts';
import type { TextPlan } from '../../../kit/entry';
import { unpairNat, type Term } from '../../../kit/mathematics';
import { assess, CONSERVATIVE, isRight, PARTIAL, targetAt } from '../../../kit/verdicts';
import type { Assessment, Covering, Monitor, Standard, Wait } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import type { Followers } from '../lib/friedberg/charts';
import { asFollower, followerWaits } from '../lib/friedberg/verdicts';
import type { againstBC } from './bc-adversary';
import type { againstConfidence, Steering } from './confidence-adversary';
import type { GraphLearner } from './learner';

/** Rows of the numbering are compared with the target by argument, since the codes of pairs are sparse. */
function graphBackground(moves: FollowedOnText<GraphLearner>, followers: Followers, target: Term) {
  const standard: Standard = { reading: 'function', target, unread: true };
  const gaps = moves.track({ read: ({ gap }) => gap });
  /** The first argument for which the data hold no pair. */
  const gapAt = (look: Look) => gaps.at(look.step) ?? 0;
  const valueAt = (look: Look, x: number) => targetAt(look, standard, x, look.judge.budget(look).place.steps);

  /** The theorem's premise, at the first argument that the data leave open. */
  const total: Monitor = (look) => {
    const title = 'the target is total';
    const x = gapAt(look);
    const value = valueAt(look, x);
    if (value === null) return { title, status: 'refuted', text: `It is undefined at ${x}.` };
    return value === undefined
      ? { title, status: 'unknown', text: `It has not answered at ${x}.`, harder: true }
      : { title, status: 'holds', text: `It is defined up to ${x}.` };
  };

  const inClass = (look: Look) => (total(look)!.status === 'refuted' ? false : undefined);

  const assessRow = (look: Look, index: number): Assessment => {
    const { row, program } = followers.find(look, index);
    if (program) return asFollower(program.source.e, assess(look, standard, program.source.e));
    const x = look.judge.keep(followers, index, () => {
      const domain = new Set(row?.members().map((code) => unpairNat(code)[0]));
      let gap = 0;
      while (domain.has(gap)) gap++;
      return gap;
    });
    return x < gapAt(look) || (valueAt(look, x) ?? null) !== null
      ? { is: 'wrong', sure: true, at: x, words: `is finite, and has no value at ${x}` }
      : { is: 'open', words: `has no value at ${x}, and the target has shown none either` };
  };

  const covers = (look: Look, index: number): Covering => {
    const { program } = followers.find(look, index);
    if (!program) return 'no';
    const { is, at } = assess(look, standard, program.source.e);
    if (is === 'open') return 'silent';
    return is === 'right' || valueAt(look, at ?? 0) === null ? 'seen' : 'no';
  };

  const waits = (look: Look): Wait | undefined => {
    const program = followers.allAt(look).find(({ source }) => isRight(look, standard, source.e));
    return followerWaits(look, moves.outputs(), program);
  };

  return { assess: assessRow, covers, inClass, assumes: [total], waits };
}

export function judgeLearner(
  moves: FollowedOnText<GraphLearner>,
  followers: Followers,
  { target, text, part }: { target: Term; text: TextPlan; part: string },
): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const { covers, waits, ...background } = graphBackground(moves, followers, target);
  if (text.kind === 'typed')
    run.check(outputs, source, [PARTIAL], { inClass: source.target ? false : undefined });
  else if (part === 'the printed learner') run.check(outputs, source, [PARTIAL], background);
  else run.check(outputs, source, [CONSERVATIVE, PARTIAL], { ...background, covers, waits });
}

/** The level is the number of predictions refuted. */
export function judgeBCDuel(duel: Followed<typeof againstBC>): void {
  const searches = duel.track({ search: (search) => search });
  duel.progress({
    rising: ({ tip }) =>
      `The searches keep ending, and $M$ has made ${plural(tip, 'wrong prediction')} on the function built. If that goes on, it fails there.`,
    stuck: (_, look) =>
      tex`No conjecture has been seen to predict $0$ after up to ${plural(searches.at(look.step)!.k, 'zero')}. If none ever does, $M$ fails on $\sigma 0^\infty$.`,
    doubt({ course }, look) {
      if (course !== 'stuck') return undefined;
      const { first, latest } = searches.at(look.step)!;
      const limit = look.judge.budget(look).place;
      const slow = [first, latest].find(
        ({ input, guess }) => look.observer.probe(guess, input.length, limit).answer === 0,
      );
      return (
        slow &&
        `${hyp(slow.guess)} does predict $0$ at $${slow.input.length}$, so the present search will end.`
      );
    },
  });
}

/** The length of the shorter of the two paths. */
const extent = ({ branches }: Steering) => Math.min(...branches.map(({ path }) => path.length));

/** The level is the best score. */
export function judgeConfidenceDuel(duel: Followed<typeof againstConfidence>): void {
  const searches = duel.track({
    scored: ({ attempts, best }) => ({
      best,
      lastRisen: attempts.reduce((last, attempt) => (attempt.rose > last.rose ? attempt : last)),
      tried: attempts.length,
      longest: Math.max(...attempts.map(({ alpha }) => alpha.length)),
    }),
  });
  duel.progress({
    rising: (_, look) =>
      `${hyp(searches.at(look.step)!.best.guess)} keeps returning on two different functions. If that goes on, it recurs on both, and is wrong for one.`,
    stuck(_, look) {
      const { tried, longest } = searches.at(look.step)!;
      return tex`On none of ${tried} strings $\alpha$, up to length ${longest}, has a way been found to keep steering $M$ back. If there is no such $\alpha$, $M$ is not confident.`;
    },
    doubt({ course }, look) {
      const { best, lastRisen } = searches.at(look.step)!;
      if (course === 'rising')
        return 2 * best.born > look.stage
          ? tex`The best $\alpha$ has been tried only since stage ${best.born}.`
          : undefined;
      return lastRisen.rose < look.stage - 1 || extent(lastRisen) <= extent(best)
        ? undefined
        : tex`$M$ has just been steered back to ${hyp(lastRisen.guess)} above another $\alpha$.`;
    },
  });
}
