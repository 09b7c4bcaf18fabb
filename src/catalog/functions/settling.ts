import type { Wait } from '../../core/judge/evidence';
import type { Look } from '../../core/trace/look';

/** A learner is known to settle at that stage. The judge reads the second half of a run, so it must wait twice as long. */
export const waitFor =
  (stage: number, text: string) =>
  (look: Look): Wait | undefined => {
    const until = 2 * stage + 2;
    return look.stage < until ? { text, until } : undefined;
  };
