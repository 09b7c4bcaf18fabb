// The one definition of "keeps recurring". Time is read off a logarithmic clock, on which returns at
// growing gaps come at an even pace.
import { range } from 'd3-array';
import { countWhile, upTo } from '../numbers';

const TICKS_PER_DOUBLING = 6;

/** The first ticks are one row or stage long. Later ones are each an eighth of all that came before. */
const STARTS = upTo(300).map((tick) => Math.round(8 * (2 ** (tick / TICKS_PER_DOUBLING) - 1)));

export const tickStart = (tick: number): number => STARTS[tick];
export const tickOf = (time: number): number => countWhile(STARTS.length, (tick) => STARTS[tick] <= time) - 1;

/** Whether something happened in a tick. */
export type Seen = (tick: number) => boolean;

/** The last tick that counts as midway: at about two thirds of the run. The first is at two fifths. */
export const midway = (now: number): number =>
  Math.min(now - 2, Math.max(now - 4, tickOf(STARTS[now + 1] / 2)));

/** The last tick in which it happened, or −1. */
export function lastSeen(now: number, seen: Seen): number {
  while (now >= 0 && !seen(now)) now--;
  return now;
}

/** It is going on now, was going on midway through the run, and has been seen in a third tick too. */
export function persists(now: number, seen: Seen): boolean {
  if (now < 2 || !(seen(now) || seen(now - 1))) return false;
  if (!range(tickOf(0.4 * STARTS[now + 1]), midway(now) + 1).some(seen)) return false;
  let sightings = 0;
  for (let tick = now; tick >= 0 && sightings < 3; tick--) sightings += Number(seen(tick));
  return sightings === 3;
}

/** Its last two returns ended silences about as long as the present one, so the next is not overdue. */
export function keepsPace(now: number, seen: Seen): boolean {
  const last = lastSeen(now, seen);
  // The older of the two may have been shorter, since gaps can grow faster than the clock.
  const needed = [0.75, 0.6].map((share) => Math.max(2, share * (now - last - 1)));
  let [returns, burstEnd, later] = [0, last, last];
  for (let tick = last - 1; tick >= 0 && returns < 2; tick--) {
    if (!seen(tick)) continue;
    const gap = later - tick;
    // A gap long before an unbroken stretch says nothing of how that stretch may end.
    if (gap >= needed[returns] && burstEnd - later <= 2 * gap + 2) [returns, burstEnd] = [returns + 1, tick];
    later = tick;
  }
  return returns === 2;
}

export const recursAt = (now: number, seen: Seen): boolean => persists(now, seen) || keepsPace(now, seen);

/** A stage by which what began at `stage` has had time to recur, and what ended there to fade. */
export const outlasting = (stage: number): number => 3 * stage + 12;

/** Whether something happened at a time in [from, to). */
export type Within = (from: number, to: number) => boolean;

/** Reads the times before `length` off the clock. Each tick is asked about once. */
export function onClock(length: number, within: Within): Seen {
  const answers: boolean[] = [];
  return (tick) => (answers[tick] ??= within(STARTS[tick], Math.min(length, STARTS[tick + 1])));
}

/** Whether something keeps recurring, after `length` rows or stages. */
export const recurs = (length: number, within: Within): boolean =>
  length > 0 && recursAt(tickOf(length - 1), onClock(length, within));

/** For something that happened at these ascending times. */
export const among =
  (times: { length: number; at(i: number): number | undefined }): Within =>
  (from, to) => {
    const next = countWhile(times.length, (i) => times.at(i)! < from);
    return next < times.length && times.at(next)! < to;
  };
