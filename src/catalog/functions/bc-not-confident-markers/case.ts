// Which markers rest. The level is the least marker that moves, or the number of markers if none does.
import type { Look, Markers } from '../../../kit/charts';
import { PeriodicSet, upTo, type Term } from '../../../kit/mathematics';
import { cannotTell, targetAt, tooEarly } from '../../../kit/verdicts';
import type { Monitor, Progress, Result, Standing } from '../../../kit/verdicts';
import { grouped, plural, tex } from '../../../kit/words';

/** How far a set that is given as a program is searched for gaps. */
const FARTHEST = 512;

export interface Board {
  set: Term;
  columns: number;
  printed: boolean;
  markers: Markers;
  progress: Progress;
}

function periodic(set: Term): PeriodicSet | undefined {
  const exact = set.exact?.(() => undefined);
  return exact instanceof PeriodicSet ? exact : undefined;
}

/** How many gaps the set has up to that row, at least and at most. Counting stops at `enough`. */
function gapsUpTo(look: Look, set: Term, row: number, enough: number): [least: number, most: number] {
  const exact = periodic(set);
  if (exact) {
    let count = 0;
    for (const x of exact.complement().ascending()) if (x > row || ++count >= enough) break;
    return [count, count];
  }
  let [least, most] = [0, row > FARTHEST ? Infinity : 0];
  for (let x = 0, silent = 0; x <= Math.min(row, FARTHEST) && least < enough; x++) {
    const answer = targetAt(look, { reading: 'set', target: set, unread: true }, x);
    if (answer === null) least++;
    if (answer === null || answer === undefined) most++;
    if (answer === undefined && ++silent >= enough) break;
  }
  return [least, most];
}

/** What is known of the set against the way in which the markers seem to go. */
function doubt(
  look: Look,
  { set, columns, markers }: Board,
  { course, level, tip }: Standing,
): string | undefined {
  const fooled = upTo(course === 'rising' ? tip : level).find(
    (i) => i > 0 && gapsUpTo(look, set, markers.at(i, look)!.position, i)[1] < i,
  );
  if (fooled !== undefined)
    return `Marker $${fooled}$ rests on a member of $W_d$ that is not listed yet, and will move again.`;
  if (course === 'stuck')
    return level < columns && gapsUpTo(look, set, Infinity, level)[0] >= level
      ? `Marker $${level}$ still moves. But $W_d$ misses at least ${plural(level, 'number')}, so it will come to rest.`
      : undefined;
  const exact = periodic(set);
  return exact?.isCofinite
    ? `Markers have come to rest one after another. But $W_d$ misses only ${plural(exact.exceptions.length, 'number')}, so that ends.`
    : undefined;
}

function standingOf(look: Look, board: Board): Result {
  const { set, columns, printed, progress } = board;
  const standing = progress.standing(look.step);
  const { course, level, since } = standing;
  const against =
    course === 'early' ? 'No marker has rested or moved for long.' : doubt(look, board, standing);
  if (against) return tooEarly(against, look);
  if (course === 'stuck' && level < columns)
    return {
      status: 'provisional',
      course,
      text: tex`Marker $${level}$ is the first that keeps moving. If that lasts, $W_d$ misses just ${plural(level - 1, 'number')} and $\theta$ has a recursive extension.`,
    };
  if (course === 'stuck' && periodic(set)?.isCofinite !== false)
    return cannotTell(
      `The markers shown have all rested since stage ${grouped(since)}. Only more columns can show one that never does.`,
    );
  return {
    status: 'provisional',
    course: 'rising',
    text: `Markers up to $${level - 1}$ have come to rest. If all do, $W_d$ is coinfinite${printed ? '' : tex` and no recursive function extends $\theta$`}.`,
  };
}

export const caseOf =
  (board: Board): Monitor =>
  (look) =>
    look.step < 0 ? undefined : { title: 'case', ...standingOf(look, board) };
