// Aims that no learner meets on a built-in class, for reasons that the breaker has no duel for.
import type { Aim } from './aims';
import { BUILT_IN } from './classes';
import type { Reading } from './target-class';

const NO_TELL_TALE =
  'To learn ℕ it must name ℕ on some finite data. Those data also begin a text for a smaller cofinite set, which it then overshoots.';

const LOCKED =
  'Some finite data lock it on to ℕ, up to finitely many errors. They also begin a text for a finite set, on which it then errs infinitely often.';

const LOCKED_WITH_HOLES =
  'Some finite data lock it on to ℕ, up to that many errors. They also begin a text for a cofinite set with more than twice as many holes.';

const SPLICED =
  'Copying the data in front of its guesses would make it a BC learner, and the class has none.';

const ALWAYS_ANOTHER =
  'Each time that it has settled, the data can go on to a member that is too far from its guess. That can be done more often than the bound allows.';

/** Plain text. */
export function obstacleTo(reading: Reading, aim: Aim, name: string): string | undefined {
  const { success, errors, changes, restrictions } = aim;
  if (!Object.hasOwn(BUILT_IN[reading], name)) return undefined;
  if (changes !== undefined && errors < Infinity) return ALWAYS_ANOTHER;
  if (restrictions.includes('conservative') && name === 'cofinite sets') return NO_TELL_TALE;
  if (errors === 0) return undefined;
  if (name === 'finite sets and N' || name === 'all r.e. sets') return LOCKED;
  if (name === 'cofinite sets' && errors < Infinity) return LOCKED_WITH_HOLES;
  return success === 'Ex' && name.endsWith('recursive functions') ? SPLICED : undefined;
}
