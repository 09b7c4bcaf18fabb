// One guess against another, or against the data, by running them.
import { coverageOf } from '../../core/judge/assessment';
import { QUICK } from '../../core/judge/budget';
import { dossierAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import type { Scan } from '../../core/judge/scan';
import type { Mark } from '../../core/judge/truth';
import type { Answer } from '../../core/trace/observer';
import { readAt } from './errors';
import { guessAt, refusedAt } from './guesses';

/** One verdict studies at most so many changes by running programs. Scrutiny multiplies it. */
const MOST_STUDIED = 500;
const WIDEST = 20_000;
const NARROWEST = 64;

export const isAffordable = ({ look }: Evidence, rank: number): boolean =>
  rank < MOST_STUDIED * look.judge.scrutiny;

/** How many places a study of that rank may compare. */
export const placesFor = ({ look }: Evidence, rank: number): number =>
  Math.max(NARROWEST, Math.floor((WIDEST * look.judge.scrutiny) / (rank + 1)));

/** The n-th study gets about an n-th of the budget, whatever the others spend. So a later look never gives it less. */
export function shareFor(evidence: Evidence, rank: number): Evidence {
  const { budget } = evidence;
  const part = 2 ** Math.floor(Math.log2(rank + 1));
  const slow = budget.slow / part;
  const place = { steps: budget.place.steps, effort: Math.min(budget.place.effort, slow) };
  return { ...evidence, budget: { ...budget, place, slow, fruitless: budget.fruitless / part } };
}

export interface Contrast {
  /** They were compared place by place below this. */
  window: number;
  /** Where they surely differ. */
  apart: number[];
  /** Where the later one owes an answer, and where the earlier one does. */
  mute: number[];
  unconfirmed: number[];
  earlierAt(x: number): Answer;
}

/** The later guess is held against the earlier as against a target. Both must name programs. With `most`, it may stop early. */
export function contrast(
  evidence: Evidence,
  first: number,
  second: number,
  rank: number,
  most = Infinity,
): Contrast {
  const { look, truth, budget, standard, length } = evidence;
  const { judge, observer } = look;
  const earlier = guessAt(evidence, first);
  const model = judge.truth(observer, { reading: standard.reading, target: earlier.term, unread: true });
  const dossier = judge.dossier(observer, model, guessAt(evidence, second).index);
  const extent = coverageOf(look, truth, length, true);
  const window = Math.min(extent.window, placesFor(evidence, rank));
  const found: Contrast = {
    window,
    apart: [],
    mute: [],
    unconfirmed: [],
    earlierAt: (x) => model.theirs(observer, x, budget.place).answer,
  };
  const read = (scan: Scan, count: number, placeAt: (position: number) => number) => {
    if (found.apart.length >= most) return;
    const { wrong, mute, unconfirmed, quiet, waited, effort } = scan.read(observer, count, budget, most);
    found.apart = found.apart.concat(wrong.map(placeAt));
    found.mute = found.mute.concat(mute.map(placeAt));
    found.unconfirmed = found.unconfirmed.concat(unconfirmed.map(placeAt));
    // Where the budget ran out, two silences say nothing.
    const cut = scan === dossier.places && effort >= budget.slow;
    if (cut) found.window = quiet.find((position) => waited(position) <= QUICK.steps) ?? window;
  };
  read(dossier.places, window, (x) => x);
  for (const { places, scan } of [dossier.landmarks(observer), dossier.exceptions])
    read(scan, Math.min(places.length, Math.max(window, 4 * NARROWEST)), (i) => places[i]);
  // The data of a sparse set lie beyond any window.
  const marks = observer.memo(
    judge.keep(model, truth, () => ({})),
    dossier.hypothesis.index,
    (): Mark[] => [],
  );
  for (let i = 0; extent.reach > window && i < Math.min(extent.length, window); i++) {
    const x = truth.data.placeAt(i);
    if (x >= window && (marks[i] ??= model.markAt(observer, dossier.hypothesis, x, QUICK)) === 'wrong')
      found.apart.push(x);
  }
  return found;
}

export interface Fit {
  is: 'fits' | 'misses' | 'silent';
  /** The datum on which it is silent. */
  at?: number;
}

/** Whether the guess of one row agrees with all the data read at another, an informant's negative data included. */
export function fitOf(evidence: Evidence, row: number, until: number): Fit {
  const { look, truth, budget } = evidence;
  const dossier = dossierAt(evidence, row);
  const onData = dossier.data.read(look.observer, readAt(evidence, until), budget);
  if (onData.wrong.length > 0) return { is: 'misses' };
  const onNegatives = dossier.negatives.read(look.observer, refusedAt(evidence, until), budget);
  if (onNegatives.wrong.length > 0) return { is: 'misses' };
  if (onData.mute.length > 0) return { is: 'silent', at: truth.data.placeAt(onData.mute[0]) };
  if (onNegatives.quiet.length > 0)
    return { is: 'silent', at: truth.negatives.placeAt(onNegatives.quiet[0]) };
  return { is: 'fits' };
}
