import type { Wait } from '../../core/judge/evidence';
import type { Look } from '../../core/trace/look';

/**
 * A learner is known to settle on the datum at that place. The judge reads the second half of the outputs, so it
 * must wait twice as long. `read` is the number of data, where stages can pass without one.
 */
export const waitFor =
  (place: number, text: string) =>
  (look: Look, read = look.stage + 1): Wait | undefined => {
    const missing = 2 * place + 3 - read;
    return missing > 0 ? { text, until: look.stage + 1 + missing } : undefined;
  };
