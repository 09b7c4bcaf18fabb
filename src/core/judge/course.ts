// Where a level is heading that may rise and fall: a duel's progress, or the first place at which a learner errs.
import { keepsPace, lastSeen, midway, persists, recursAt } from './recurrence';

/** Fewer gains than this are no pattern. */
const FEWEST_GAINS = 3;

/** `rising`: its gains last, and keep coming. `stuck`: it keeps being at `level`. `early`: neither so far. */
export interface Course {
  is: 'rising' | 'stuck' | 'early';
  /** If stuck, the level that recurs. Otherwise the level that has stood through the last third of the run. */
  level: number;
  /** The tick from which it has never been lower. */
  since: number;
}

/** `lows` has the lowest level of each tick so far. The least level that recurs is the limit inferior, as far as a run shows one. */
export function courseOf(lows: readonly number[]): Course {
  const now = lows.length - 1;
  const floors = [...lows];
  for (let tick = now - 1; tick >= 0; tick--) floors[tick] = Math.min(lows[tick], floors[tick + 1]);
  const at = (is: Course['is'], level: number) => ({ is, level, since: floors.indexOf(level) });
  const isAt = (level: number) => (tick: number) => lows[tick] === level && floors[tick] === level;
  const levels = [...new Set(floors)];

  const relapse = levels.find((level) => keepsPace(now, isAt(level)));
  if (relapse !== undefined) return at('stuck', relapse);
  const stood = floors[Math.max(0, midway(now))];
  const gained = (tick: number) => tick > 0 && floors[tick] > floors[tick - 1];
  const stalled = levels.find((level) => persists(now, isAt(level)));
  if (levels.length > FEWEST_GAINS && recursAt(now, gained)) {
    // A single late gain after a long stall is no rise, and may yet be taken back.
    const lone = stalled !== undefined && !keepsPace(now, gained) && lastSeen(now, gained) >= now - 1;
    if (!lone) return at('rising', stood);
  }
  return stalled === undefined ? at('early', stood) : at('stuck', stalled);
}
