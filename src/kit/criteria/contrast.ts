// One guess against another, or against the data, by running them.
import { coverageOf } from '../../core/judge/assessment';
import { QUICK } from '../../core/judge/budget';
import { dossierAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import type { Scan } from '../../core/judge/scan';
import type { Answer } from '../../core/trace/observer';
import { readAt } from './errors';
import { guessAt, refusedAt } from './guesses';

/** The n-th pair of a run is compared on an n-th of so many places. So a later look never compares fewer. */
const WIDEST = 20_000;
const NARROWEST = 64;

export interface Contrast {
  /** They were compared place by place below this. */
  window: number;
  /** Where they surely differ. */
  apart: number[];
  /** Where the later one owes an answer, and where the earlier one does. */
  mute: number[];
  unconfirmed: number[];
  effort: number;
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
  const window = Math.min(
    extent.window,
    Math.max(NARROWEST, Math.floor((WIDEST * judge.scrutiny) / (rank + 1))),
  );
  const found: Contrast = {
    window,
    apart: [],
    mute: [],
    unconfirmed: [],
    effort: 0,
    earlierAt: (x) => model.theirs(observer, x, budget.place).answer,
  };
  const read = (scan: Scan, count: number, placeAt: (position: number) => number) => {
    if (found.apart.length >= most) return;
    const { wrong, mute, unconfirmed, effort } = scan.read(observer, count, budget, most);
    found.apart = found.apart.concat(wrong.map(placeAt));
    found.mute = found.mute.concat(mute.map(placeAt));
    found.unconfirmed = found.unconfirmed.concat(unconfirmed.map(placeAt));
    found.effort += effort;
  };
  read(dossier.places, window, (x) => x);
  for (const { places, scan } of [dossier.landmarks(observer), dossier.exceptions])
    read(scan, Math.min(places.length, Math.max(window, 4 * NARROWEST)), (i) => places[i]);
  // The data of a sparse set lie beyond any window.
  for (let i = 0; extent.reach > window && i < Math.min(extent.length, window); i++) {
    const x = truth.data.placeAt(i);
    if (x >= window && model.markAt(observer, dossier.hypothesis, x, QUICK) === 'wrong') found.apart.push(x);
  }
  return found;
}

export interface Fit {
  is: 'fits' | 'misses' | 'silent';
  /** The datum on which it is silent. */
  at?: number;
  effort: number;
}

/** Whether the guess of one row agrees with all the data read at another, an informant's negative data included. */
export function fitOf(evidence: Evidence, row: number, until: number): Fit {
  const { look, truth, budget } = evidence;
  const dossier = dossierAt(evidence, row);
  const onData = dossier.data.read(look.observer, readAt(evidence, until), budget);
  if (onData.wrong.length > 0) return { is: 'misses', effort: onData.effort };
  const onNegatives = dossier.negatives.read(look.observer, refusedAt(evidence, until), budget);
  const effort = onData.effort + onNegatives.effort;
  if (onNegatives.wrong.length > 0) return { is: 'misses', effort };
  if (onData.mute.length > 0) return { is: 'silent', at: truth.data.placeAt(onData.mute[0]), effort };
  if (onNegatives.quiet.length > 0)
    return { is: 'silent', at: truth.negatives.placeAt(onNegatives.quiet[0]), effort };
  return { is: 'fits', effort };
}
