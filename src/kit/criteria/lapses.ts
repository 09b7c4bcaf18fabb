// The first place at which the conjectures are not right, tick by tick.
import { sum } from 'd3-array';
import { QUICK } from '../../core/judge/budget';
import { courseOf } from '../../core/judge/course';
import type { Course } from '../../core/judge/course';
import { AHEAD } from '../../core/judge/dossier';
import { errorsAt, errorsBeyond, reachAt, readAt, walkCost } from './errors';
import { abstainsAt, dossierAt, shared } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { tickOf, tickStart } from '../../core/judge/recurrence';
import type { Observer } from '../../core/trace/observer';
import { keptFor } from './guesses';
import { Purse, representatives } from './survey';

/** Where the budget does not cover all conjectures, the last of each tick is compared on so many places. */
export const SAMPLED = 256;

/** What it costs to pick up one conjecture. */
const PER_ROW = 1000;

/** The first place at which a conjecture is not seen to be right. It is Infinity if there is none. */
export interface Lapse {
  x: number;
  row: number;
  is: 'wrong' | 'unseen' | 'none';
  effort: number;
}

export interface Lapses {
  /** The earliest of each tick. */
  byTick: Lapse[];
  /** Where these are heading, and the latest one at that level. */
  course: Course;
  lapse: Lapse;
  sampled: boolean;
}

interface Stretch {
  to: number;
  window: number;
  rows: number[];
  cost: number;
  /** What has been found of it, until the run goes on. */
  found: WeakMap<Observer, Map<string | number, unknown>>;
}

/** The stretches of whole ticks, and the unfinished one that was last looked at. */
interface Kept {
  whole: Stretch[];
  last?: Stretch;
}

const windowAt = (evidence: Evidence, row: number) =>
  Math.min(Math.max(reachAt(evidence, row), row), 4 * row + 1024) + AHEAD;

/** The data of its whole stretch count, even where they lie beyond the window. */
function lapseAt(evidence: Evidence, row: number, { to, window }: Stretch): Lapse {
  const { look, truth, budget } = evidence;
  if (abstainsAt(evidence, row)) return { x: 0, row, is: 'wrong', effort: 0 };
  const { wrong, unseen, effort } = errorsAt(evidence, row, window, 1);
  if (unseen.length > 0 && !(wrong[0] < unseen[0])) return { x: unseen[0], row, is: 'unseen', effort };
  if (wrong.length > 0) return { x: wrong[0], row, is: 'wrong', effort };
  const read = readAt(evidence, to - 1);
  const missed =
    truth.data.reach(read) > window
      ? dossierAt(evidence, row).data.read(look.observer, read, budget, Infinity).wrong
      : [];
  const [known = Infinity] = errorsBeyond(evidence, row, window);
  const x = missed.reduce((low, position) => Math.min(low, truth.data.placeAt(position)), known);
  return { x, row, is: x < Infinity ? 'wrong' : 'none', effort };
}

const earliest = (lapses: Lapse[]) => lapses.reduce((low, lapse) => (lapse.x < low.x ? lapse : low));

/** The evidence, where no place gets more than a quick try. */
export const hurried = (evidence: Evidence): Evidence => ({
  ...evidence,
  budget: { ...evidence.budget, place: QUICK, fruitless: 0 },
});

/** Gives the conjectures of a stretch their full budget, the earliest lapse first. A silence that outlasts it ends that. */
function retried(evidence: Evidence, stretch: Stretch, quick: Lapse[]): Lapse {
  let [low, effort]: [Lapse | undefined, number] = [undefined, 0];
  for (const lapse of quick.toSorted((a, b) => (a.x < b.x ? -1 : Number(a.x > b.x)))) {
    if (low?.is === 'unseen' && low.x <= lapse.x) break;
    const isDecided = evidence.truth.exact && dossierAt(evidence, lapse.row).hypothesis.isKnown;
    const full =
      !isDecided && effort < 4 * evidence.budget.slow ? lapseAt(evidence, lapse.row, stretch) : lapse;
    effort += full.effort;
    low = low ? earliest([low, full]) : full;
  }
  return { ...low!, effort };
}

/** The rows that stand for each tick, or undefined if the budget does not cover them. */
function stretchesOf(evidence: Evidence, kept: Kept): Stretch[] | undefined {
  const { length } = evidence;
  const purse = new Purse(evidence);
  const stretches: Stretch[] = [];
  for (let tick = 0; tickStart(tick) < length; tick++) {
    const [from, to] = [tickStart(tick), tickStart(tick + 1)];
    if (to > length && kept.last?.to !== length) kept.last = stretchOf(evidence, from, length);
    const stretch = to > length ? kept.last! : (kept.whole[tick] ??= stretchOf(evidence, from, to));
    if (!purse.pay(stretch.cost)) return undefined;
    stretches.push(stretch);
  }
  return stretches;
}

function stretchOf(evidence: Evidence, from: number, to: number): Stretch {
  const [rows, window] = [[...representatives(evidence, 'whole', from, to)], windowAt(evidence, to - 1)];
  const cost = sum(rows, (row) => PER_ROW + walkCost(evidence, row, window));
  return { to, window, rows, cost, found: new WeakMap() };
}

function samples(evidence: Evidence): Lapse[] {
  return Array.from({ length: tickOf(evidence.length - 1) + 1 }, (_, tick) => {
    const row = Math.min(evidence.length, tickStart(tick + 1)) - 1;
    const [x = Infinity] = errorsAt(evidence, row, SAMPLED, 1).wrong;
    return { x, row, is: x < Infinity ? 'wrong' : 'none', effort: 0 };
  });
}

export const lapsesOf: (evidence: Evidence) => Lapses = shared((evidence) => {
  const { look, budget } = evidence;
  const stretches = stretchesOf(
    evidence,
    keptFor(evidence, lapsesOf, (): Kept => ({ whole: [] })),
  );
  if (!stretches) return headed(samples(hurried(evidence)), true);
  function once<T>({ found }: Stretch, name: string | number, work: () => T): T {
    const known = found.get(look.observer) ?? found.set(look.observer, new Map()).get(look.observer)!;
    return (known.get(name) ?? known.set(name, work()).get(name)) as T;
  }
  const hurry = hurried(evidence);
  const tried = (stretch: Stretch) =>
    once(stretch, 'all', () => stretch.rows.map((row) => lapseAt(hurry, row, stretch)));
  const byTick = stretches.map((stretch) => once(stretch, 'earliest', () => earliest(tried(stretch))));
  // Where even the first missing answer keeps moving off, waiting for it would add nothing.
  const quickly = headed(byTick);
  if (quickly.course.is === 'rising' && quickly.lapse.is === 'unseen') return quickly;
  const [purse, paid] = [new Purse(evidence), new Set<string>()];
  for (let tick = stretches.length - 1; tick >= 0; tick--) {
    const stretch = stretches[tick];
    byTick[tick] = once(stretch, budget.place.steps, () => retried(evidence, stretch, tried(stretch)));
    // The same programs in an earlier tick are compared on fewer places, so their work is done.
    const programs = once(stretch, 'programs', () =>
      stretch.rows.map((row) => dossierAt(evidence, row).hypothesis.index).join(),
    );
    if (!paid.has(programs) && !purse.pay(0, byTick[tick].effort)) break;
    paid.add(programs);
  }
  return headed(byTick);
});

function headed(byTick: Lapse[], sampled = false): Lapses {
  const course = courseOf(byTick.map(({ x }) => x));
  return { byTick, course, lapse: byTick.findLast(({ x }) => x === course.level)!, sampled };
}
