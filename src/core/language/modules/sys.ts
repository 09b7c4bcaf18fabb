import { integer, natives } from '../values';
import type { NativeTable } from '../values';

/** The subset has limits of its own, which no program can move. */
const ignored: NativeTable[string] = [1, 1, ([limit]) => (integer(limit), null)];

export const SYS = natives({ set_int_max_str_digits: ignored, setrecursionlimit: ignored });
