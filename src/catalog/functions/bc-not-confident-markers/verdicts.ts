// Which markers rest. The level is the least marker that moves, or the number of markers if none does.
import type { Followed, FollowedOnText, Look, Markers } from '../../../kit/charts';
import { PeriodicSequence, upTo, type Term } from '../../../kit/mathematics';
import { BC, cannotTell, differences, exactTarget, targetAt, tooEarly } from '../../../kit/verdicts';
import type { Progress, Result, Standing, TextSource } from '../../../kit/verdicts';
import { grouped, plural, tex } from '../../../kit/words';
import { knownSet } from '../lib/membership';
import type { construction, MarkerSettings } from './construction';
import type { learner } from './learner';

/** How far a set that is given as a program is searched for gaps. */
const FARTHEST = 512;

interface Board {
  set: Term;
  columns: number;
  variant: MarkerSettings['variant'];
  markers: Markers;
  progress: Progress;
}

/** How many gaps the set has up to that row, at least and at most. Counting stops at `enough`. */
function gapsUpTo(look: Look, set: Term, row: number, enough: number): [least: number, most: number] {
  const exact = knownSet(set);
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
  const exact = knownSet(set);
  return exact?.isCofinite
    ? `Markers have come to rest one after another. But $W_d$ misses only ${plural(exact.exceptions.length, 'number')}, so that ends.`
    : undefined;
}

function caseOf(look: Look, board: Board): Result {
  const { set, columns, variant, progress } = board;
  const standing = progress.standing(look.step);
  const { course, level, since } = standing;
  const against =
    course === 'early' ? 'No marker has rested or moved for long.' : doubt(look, board, standing);
  if (against) return tooEarly(against, look);
  if (course === 'stuck' && level < columns)
    return {
      status: 'provisional',
      course,
      text: tex`Marker $${level}$ is the first that keeps moving. If that lasts, $W_d$ misses just ${plural(level - 1, 'number')}${variant === 'with the printed test' ? '' : tex` and $\theta$ has a recursive extension`}.`,
    };
  if (course === 'stuck' && knownSet(set)?.isCofinite !== false)
    return cannotTell(
      `The markers shown have all rested since stage ${grouped(since)}. Only more columns can show one that never does.`,
    );
  return {
    status: 'provisional',
    course: 'rising',
    text: `Markers up to $${level - 1}$ have come to rest. If all do, $W_d$ is coinfinite${variant !== 'repaired' ? '' : tex` and no recursive function extends $\theta$`}.`,
  };
}

export function judgeMarkers(
  moves: Followed<typeof construction>,
  markers: Markers,
  { set, columns, variant }: MarkerSettings & { set: Term },
): void {
  const { run } = moves;
  const board = { set, columns, variant, markers, progress: moves.progress() };
  run.watch((look) => (look.step < 0 ? undefined : { title: 'case', ...caseOf(look, board) }));
  let spoilt = 0;
  moves.on({
    moved({ movers }) {
      const landings = spoilt + movers.filter(({ spent }) => spent).length;
      if (landings === spoilt) return;
      spoilt = landings;
      run.find(
        'moved markers',
        'exact',
        () =>
          `Markers have moved ${plural(landings, 'time')}${variant === 'as printed' ? ', each time' : ''} onto a cell that already held 0.`,
      );
    },
  });
}

/** The stage from which the learner is right. Infinity outside the class, and undefined where that is not known outright. */
function rightFrom(source: TextSource, shelf: readonly Term[]): number | undefined {
  const f = exactTarget(source);
  if (!(f instanceof PeriodicSequence)) return undefined;
  const values = [...f.opening, ...f.cycle];
  const one = values.indexOf(1);
  if (one < 1 || values.some((value) => value > 1)) return Infinity;
  const named = shelf[one - 1]?.exact?.(() => undefined);
  const errors = named && differences(f, named);
  return errors && (errors.isFinite ? Math.max(one, errors.exceptions.at(-1) ?? 0) : Infinity);
}

export function judgeLearner(reading: FollowedOnText<typeof learner>, shelf: readonly Term[]): void {
  const { run, source } = reading;
  const from = rightFrom(source, shelf);
  run.check(reading.outputs(), source, [BC], {
    inClass: from === undefined ? undefined : from < Infinity,
    waits: ({ stage }) =>
      from !== undefined && stage <= 2 * from
        ? { text: `The guesses are right from stage ${from} on.`, until: 2 * from + 8 }
        : undefined,
  });
}
