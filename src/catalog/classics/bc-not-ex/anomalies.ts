import type { Conjectures, Look } from '../../../kit/charts';
import { AHEAD, errorsAt, errorsBeyond, evidenceOf, type TextSource } from '../../../kit/verdicts';

/** The places at which the newest of those guesses is not seen to be right, ascending, as far as the judge looks. */
export function anomaliesOf(look: Look, source: TextSource, guesses: Conjectures): number[] {
  return look.observer.memo(anomaliesOf, look.step, () => {
    const evidence = evidenceOf(look, guesses, source);
    const { length } = evidence;
    if (length === 0) return [];
    const window = source.target ? 2 * length + AHEAD : length;
    const { wrong, unseen } = errorsAt(evidence, length - 1, window);
    const beyond = source.target ? errorsBeyond(evidence, length - 1, window) : [];
    return [...wrong, ...unseen, ...beyond].sort((a, b) => a - b);
  });
}
