import type { FollowedOnText } from '../../../kit/charts';
import { attempt, PeriodicSet, upTo, type Work } from '../../../kit/mathematics';
import { afterEvent, assess, EX, exactTarget, type TextSource } from '../../../kit/verdicts';
import type { learner } from './learner';
import { admitting, covers, NOTHING, type Pair, type Progression } from './progressions';

/** A target whose description reaches further is not examined. */
const FARTHEST = 20_000;

/** Whether the target is a union of two progressions, where that can be read off its description. */
export function isInClass(source: TextSource): boolean | undefined {
  const set = exactTarget(source);
  if (!(set instanceof PeriodicSet)) return undefined;
  if (set.isFinite) return set.exceptions.length <= 2;
  const [regular, period] = [(set.exceptions.at(-1) ?? -1) + 1, set.pattern.length];
  // A pair that covers four members of each residue class covers the whole set.
  const end = regular + 4 * period;
  if (end > FARTHEST) return undefined;
  function* listed(members: number[]): Work<Pair[]> {
    let pairs = [NOTHING];
    for (const x of members) if (!pairs.every((pair) => covers(pair, x))) pairs = yield* admitting(pairs, x);
    return pairs;
  }
  const isInside = (p: Progression) =>
    !p || upTo(p.step ? Math.ceil(regular / p.step) + period : 1).every((k) => set.has(p.start + k * p.step));
  return attempt(listed(upTo(end).filter((x) => set.has(x))), FARTHEST)?.some((pair) => pair.every(isInside));
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const inClass = isInClass(source);
  const changes = moves.track({ change: ({ guess, pair }) => ({ guess, pair, stage: run.stage }) });
  run.check(moves.outputs(), source, [EX], {
    inClass,
    waits(look) {
      if (!source.target) return undefined;
      const last = changes.at(look.step);
      if (!last) return { text: 'No number has come so far.' };
      const { is, at } = assess(look, source, last.guess);
      if (is !== 'wrong') return afterEvent(look, last.stage, 'A datum broke the guess');
      return inClass || (at !== undefined && !covers(last.pair, at))
        ? { text: 'The guess lacks a member of the target that has yet to come.' }
        : { text: 'The run cannot see whether the target is a union of two progressions.' };
    },
  });
}
