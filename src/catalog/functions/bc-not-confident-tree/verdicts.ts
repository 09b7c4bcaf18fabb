import type { Conjectures, Followed, FollowedOnText, Look, Run } from '../../../kit/charts';
import { attempt, KeyLog, numberOfBits, PeriodicSequence, upTo, type Term } from '../../../kit/mathematics';
import { BC, cannotTell, exactTarget, tooEarly } from '../../../kit/verdicts';
import type { Progress, Result, TextSource } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import type { adversary, Branch } from './adversary';
import { nextBit, type learner } from './learner';
import type { Frontier } from './pruning';

function recurringOn(leaf: Branch): number[] {
  const [guesses, log] = [[] as number[], new KeyLog<number>()];
  for (let node = leaf; node.parent; node = node.parent) guesses.push(node.guess);
  for (const guess of guesses.reverse()) log.add(guess);
  return log.recurring();
}

/** Whether the tree stays narrow. The level is the depth of its deepest lasting fork. */
function caseOf(look: Look, progress: Progress, frontier: Frontier<Branch>, cap: number): Result {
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

export function judgeDuel(duel: Followed<typeof adversary>, progress: Progress, cap: number): void {
  const frontiers = duel.track({ list: ({ frontier }) => frontier });
  duel.run.watch((look) => {
    const frontier = frontiers.at(look.step);
    return frontier && { title: 'case', ...caseOf(look, progress, frontier, cap) };
  });
}

/** Finding guesses alike takes quadratic time, and the judge could not cover more than these. */
const LONGEST_ALIKE = 2048;

/** False where the target is seen to be no 0^e 1 A with A a path. That a path is isolated can never be seen. */
function isInClass(look: Look, source: TextSource, { tape }: Run): false | undefined {
  const exact = exactTarget(source);
  const data = upTo(tape.lengthAt(look.step)).map((x) => tape.cell(x));
  const values = exact instanceof PeriodicSequence ? [...exact.opening, ...exact.cycle] : undefined;
  if ((values ?? data).some((value) => value > 1) || values?.includes(1) === false) return false;
  const e = data.indexOf(1);
  for (let end = e + 1; e >= 0 && end <= data.length; end++) {
    const code = numberOfBits(data.slice(e + 1, end).join(''));
    if (typeof code !== 'number') break;
    if (look.observer.value(e, code) !== undefined) return false;
  }
  return undefined;
}

/** A guess that predicts the next datum computes the same as the guess after it, so the first of them can stand for all. */
function firstAlike({ machine, tape, chartSteps }: Run, outputs: Conjectures): (row: number) => Term {
  const scratch = machine.scratch('looking');
  const firsts: number[] = [];
  let [e, stem] = [-1, ''];
  return (row) => {
    for (let x = firsts.length; x <= row; x++) {
      const bit = String(tape.cell(x));
      const isForced =
        e >= 0 && x < LONGEST_ALIKE && attempt(nextBit(scratch, e, stem), chartSteps + 100 * x) === bit;
      firsts.push(isForced ? firsts[x - 1] : x);
      if (e >= 0) stem += bit === '0' ? '0' : '1';
      else if (bit === '1' && upTo(x).every((y) => tape.cell(y) === 0)) e = x;
    }
    return machine.peek(outputs.indexAt(firsts[row]))!;
  };
}

export function judgeLearner(reading: FollowedOnText<typeof learner>): void {
  const { run, source } = reading;
  run.check(reading.outputs(), source, [BC], {
    inClass: (look) => isInClass(look, source, run),
    standIn: firstAlike(run, reading.outputs()),
  });
}
