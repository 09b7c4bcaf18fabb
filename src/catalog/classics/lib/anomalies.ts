import type { Conjectures, Look } from '../../../kit/charts';
import { countWhile } from '../../../kit/mathematics';
import { AHEAD, errorsAt, errorsBeyond, evidenceOf, type TextSource } from '../../../kit/verdicts';
import type { Places } from './number-line';
import { placesAround } from './strips';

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

/** The newest data, and the nearest anomalies of the newest guess on both sides of them. */
export function placesOfAnomalies(look: Look, source: TextSource, guesses: Conjectures): Places {
  const read = guesses.outputs.lengthAt(look.step);
  const anomalies = anomaliesOf(look, source, guesses);
  const passed = countWhile(anomalies.length, (i) => anomalies[i] < read);
  return placesAround(0, read, ...anomalies.slice(Math.max(0, passed - 2), passed + 1));
}
