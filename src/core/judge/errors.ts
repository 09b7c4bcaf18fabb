// All the places at which a conjecture is wrong, for the approximate criteria and their charts.
import { dossierAt } from './evidence';
import type { Evidence } from './evidence';

export interface Errors {
  /** Within the window, ascending: where it is wrong, and where an answer is missing. */
  wrong: readonly number[];
  unseen: readonly number[];
  effort: number;
}

/** How far the data had got at an output. A text that stands still leaves the later places to be compared all the same. */
export function reachAt({ truth, outputs }: Pick<Evidence, 'truth' | 'outputs'>, row: number): number {
  return truth.unread ? row + 1 : truth.data.reach(truth.data.lengthAt(outputs.outputs.steps.at(row)));
}

/** With `most`, it may stop at that many errors. */
export function errorsAt(evidence: Evidence, row: number, window: number, most = Infinity): Errors {
  const { look, truth, budget } = evidence;
  const dossier = dossierAt(evidence, row);
  if (truth.isTarget(look.observer, dossier.hypothesis)) return { wrong: [], unseen: [], effort: 0 };
  const { wrong, mute, unconfirmed, effort } = dossier.places.read(look.observer, window, budget, most);
  const unseen = unconfirmed.length === 0 ? mute : [...mute, ...unconfirmed].sort((a, b) => a - b);
  return { wrong, unseen, effort };
}
