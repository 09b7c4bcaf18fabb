// Whether the tree stays narrow. The level is the depth of its deepest lasting fork.
import { tooEarly } from '../../../core/judge/progress';
import { cannotTell } from '../../../core/judge/evidence';
import type { Progress } from '../../../core/judge/progress';
import { KeyLog } from '../../../core/judge/returns';
import { grouped } from '../../../core/notation';
import type { Monitor, Result } from '../../../core/run/findings';
import type { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { hyp } from '../../../core/trace/rich-text';
import type { Frontier, Leaf } from './pruning';

export interface Guessed extends Leaf {
  guess: number;
  parent?: Guessed;
}

/** Every stage grows forks at the tips. One counts once the tree has grown on by a third. */
export const oldEnough = (depth: number): number => depth - Math.floor(depth / 4);

function recurringOn(leaf: Guessed): number[] {
  const [guesses, log] = [[] as number[], new KeyLog<number>()];
  for (let node = leaf; node.parent; node = node.parent) guesses.push(node.guess);
  for (const guess of guesses.reverse()) log.add(guess);
  return log.recurring();
}

function standingOf(look: Look, progress: Progress, frontier: Frontier<Guessed>, cap: number): Result {
  const depth = frontier.leaves[0].bits.length;
  if (2 * frontier.leaves.length > cap)
    return cannotTell(
      `The cap of ${grouped(cap)} leaves stops the tree at depth $${depth}$, and a later guess may yet cut it back. Raise the cap, or let forks go by rank.`,
    );
  const early = (text: string) => tooEarly(text, look);
  const { course, level, tip } = progress.standing(look.step);
  if (course === 'early') return early('Neither the growth of the tree nor a standstill has lasted.');
  const { pair, depth: fork } = frontier.twins(course === 'stuck' ? level : tip)!;
  const [first, second] = pair.map(recurringOn);
  if (course === 'rising')
    return first.length > 0 && second.length > 0
      ? early('New forks are still being kept, but guesses recur above them, and each buys only so many.')
      : {
          status: 'provisional',
          course,
          text: `New forks keep lasting, down to depth $${fork}$ so far. If that goes on, no guess recurs on some path, and $N$ is not confident.`,
        };
  const shared = first.sort((a, b) => a - b).find((guess) => second.includes(guess));
  if (shared === undefined)
    return early(
      `No fork past depth $${fork}$ has lasted, but no guess yet recurs on both paths that part there.`,
    );
  return {
    status: 'provisional',
    course,
    text: `No fork past depth $${fork}$ has lasted, and ${hyp(shared)} keeps recurring on both paths that part there. If that lasts, it is one index for two functions.`,
  };
}

export const caseOf =
  (progress: Progress, frontiers: History<0, Frontier<Guessed>>, cap: number): Monitor =>
  (look) => {
    const frontier = frontiers.get(0, look.step);
    return frontier && { title: 'case', ...standingOf(look, progress, frontier, cap) };
  };
