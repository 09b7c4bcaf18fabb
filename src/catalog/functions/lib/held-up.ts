import type { Look } from '../../../kit/charts';
import { cannotTell, foreseen, type Result } from '../../../kit/verdicts';

/** Rich text for a value that does not come: while that is open, once it is sure, and what follows from it. */
interface HoldUpWording {
  silent: string;
  never?: string;
  because: string;
}

/** The verdict on a run that is waiting for φ_e(x). There is none if the judge sees that the value will come. */
export function heldUp(look: Look, e: number, x: number, wording: HoldUpWording): Result | undefined {
  const { silent, never, because } = wording;
  const answer = foreseen(look, e, x);
  if (answer === undefined) return cannotTell(silent, { harder: true });
  if (answer !== null) return undefined;
  return { status: 'unsettled', because, text: never ? `${never} ${because}` : because };
}
