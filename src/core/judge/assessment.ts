// Is one hypothesis right? It is held against every datum, and against the target as far as the data reach and beyond.
import { range } from 'd3-array';
import { NO_GUESS } from '../machine/templates';
import { grouped, numeral, plural } from '../notation';
import { countWhile } from '../numbers';
import type { Result } from '../run/findings';
import type { Look } from '../trace/look';
import { QUICK } from './budget';
import type { Budget } from './budget';
import { AHEAD } from './dossier';
import type { Dossier, Spots } from './dossier';
import type { Findings } from './scan';
import type { Standard, Truth } from './truth';

/** `right`: nothing speaks against it, and something for it. `open`: an answer that would decide is missing. */
export interface Assessment {
  is: 'right' | 'wrong' | 'open';
  /** Rich text that completes "it …". */
  words: string;
  /** No later stage can change it. */
  sure?: boolean;
  /** A place that shows it. */
  at?: number;
  /** A larger budget may settle it. */
  harder?: boolean;
  /** The effort that its slow places took. */
  effort?: number;
}

const STATUSES = { right: 'holds', wrong: 'unsettled', open: 'unknown' } as const;

/** An assessment as a finding. `subject` is rich text for the hypothesis. */
export const verdictOn = (subject: string, { is, words, harder }: Assessment): Result => ({
  status: STATUSES[is],
  text: `${subject} ${words}.`,
  harder,
});

/** “?” is right for no target, not even the empty set, and however many errors are allowed. */
export const ABSTENTION: Assessment = { is: 'wrong', sure: true, words: 'is no guess' };

export const UNKNOWN_TARGET = 'The target is unknown. End the text in a repeating tail to fix one.';

/** The most places compared beyond the data. */
const FARTHEST_AHEAD = 4096;
/** A sparse set's data soon reach further than can be walked. The verdict says how far it looked. */
const SPARSE = 20_000;

/** How far one look compares. */
export interface Coverage {
  /** How many data have been read. */
  length: number;
  /** One past the greatest. */
  reach: number;
  /** The places below this are compared one by one. */
  window: number;
  /** Below this, a member of the target has had time to appear. */
  due: number;
}

/** `rows` is how many outputs there are. With `far`, a whole stretch beyond the data is compared. */
export function coverageOf(look: Look, { data, unread, isSet }: Truth, rows: number, far: boolean): Coverage {
  const length = data.lengthAt(look.step);
  const reach = unread ? rows : data.reach(length);
  const near = Math.min(
    Math.max(reach, isSet ? Math.min(rows, SPARSE) : 0),
    SPARSE * look.judge.scrutiny + 4 * rows,
  );
  const window = near + AHEAD + (far && !unread ? Math.min(3 * near, FARTHEST_AHEAD) : 0);
  const earlier = data.lengthAt(look.trace.firstStep(look.stage >> 1));
  const due = unread ? reach >> 1 : !isSet ? reach : earlier === length ? window : data.reach(earlier);
  return { length, reach, window, due };
}

const wrongAt = (x: number, words: string): Assessment => ({ is: 'wrong', sure: true, at: x, words });

function differs(look: Look, truth: Truth, { hypothesis }: Dossier, x: number, budget: Budget): Assessment {
  const mine = truth.mine(look.observer, hypothesis, x, budget.place).answer ?? null;
  if (truth.isSet)
    return wrongAt(
      x,
      mine === null
        ? `lacks ${truth.place(x)}, a member of the target`
        : `has ${truth.place(x)}, which the target lacks`,
    );
  const theirs = truth.theirs(look.observer, x, budget.place).answer ?? null;
  const given = mine === null ? 'is undefined' : `gives ${numeral(mine)}`;
  return wrongAt(
    x,
    `${given} at ${x}, where the target ${theirs === null ? 'is undefined' : `has ${numeral(theirs)}`}`,
  );
}

const waited = (found: Findings, position: number): string => `in ${grouped(found.waited(position))} steps`;

/** What can be said without a walk over the places: by identity, by exact descriptions, or at a landmark. */
export function outright(look: Look, truth: Truth, dossier: Dossier, budget: Budget): Assessment | undefined {
  const { observer } = look;
  const { hypothesis } = dossier;
  if (!hypothesis.term) return { is: 'wrong', words: 'names no program so far' };
  if (hypothesis.term === NO_GUESS) return ABSTENTION;
  if (truth.isTarget(observer, hypothesis))
    return { is: 'right', sure: true, words: 'names the target exactly' };
  const later = truth.errorsOfTail(hypothesis);
  if (later) {
    const beyond = later.leastFrom(hypothesis.end);
    // A long table is read only if nothing after it is wrong.
    const errors =
      beyond === undefined || hypothesis.end <= 4 * AHEAD ? truth.errorsOf(observer, hypothesis) : undefined;
    const x = errors?.least ?? beyond;
    if (x !== undefined) return differs(look, truth, dossier, x, budget);
    if (errors) return { is: 'right', sure: true, words: 'names the target exactly' };
  }
  const { places, scan } = dossier.landmarks(observer);
  const position = scan.chartSteps(observer, places.length);
  if (position === undefined || !truth.maySpeakOf(places[position], look.step)) return undefined;
  return differs(look, truth, dossier, places[position], budget);
}

/** A few places at the start and around the newest data, for when there is no budget for all. */
export function spotCheck(look: Look, truth: Truth, dossier: Dossier, reach: number, budget: Budget) {
  const x = [...range(AHEAD), ...range(Math.max(AHEAD, reach - AHEAD), reach + AHEAD)].find(
    (y) =>
      truth.maySpeakOf(y, look.step) && truth.markAt(look.observer, dossier.hypothesis, y, QUICK) === 'wrong',
  );
  return x === undefined ? undefined : differs(look, truth, dossier, x, budget);
}

/** What `compare` costs. */
export const costOf = ({ exact, data }: Truth, dossier: Dossier, { length, window }: Coverage): number =>
  exact && dossier.hypothesis.isKnown
    ? 1 + dossier.hypothesis.end / 8
    : dossier.unit * (window + (data.inOrder ? 0 : length) - dossier.copied);

/** Walks the data and the places. */
export function compare(
  look: Look,
  truth: Truth,
  dossier: Dossier,
  extent: Coverage,
  budget: Budget,
): Assessment {
  const { observer } = look;
  const { data, isSet, target } = truth;
  const { length, reach, window, due } = extent;
  const read = ({ places, scan }: Spots) => scan.read(observer, places.length, budget);

  const onData = dossier.data.read(observer, length, budget);
  if (onData.wrong.length > 0) {
    const [x, y] = [data.placeAt(onData.wrong[0]), data.valueAt(onData.wrong[0])];
    return wrongAt(x, isSet ? `lacks the datum ${truth.place(x)}` : `does not give the datum ${y} at ${x}`);
  }
  const refused = truth.negatives.lengthAt(look.step);
  const [accepted] = refused > 0 ? dossier.negatives.read(observer, refused, budget).wrong : [];
  if (accepted !== undefined) return differs(look, truth, dossier, truth.negatives.placeAt(accepted), budget);
  const silent = (x: number, found: Findings, position = x): Assessment => ({
    is: 'open',
    at: x,
    harder: true,
    effort: found.effort,
    words: `has not ${isSet ? `accepted ${truth.place(x)}` : `answered at ${x}`} ${waited(found, position)}`,
  });
  const silentOnData =
    onData.mute.length > 0 ? silent(data.placeAt(onData.mute[0]), onData, onData.mute[0]) : undefined;
  if (!target)
    return (
      silentOnData ?? { is: 'open', words: `fits ${allOf(length + refused)}, but the target is unknown` }
    );

  const onPlaces = dossier.places.read(observer, window, budget);
  if (onPlaces.wrong.length > 0) return differs(look, truth, dossier, onPlaces.wrong[0], budget);
  const { exceptions } = dossier;
  const [onExceptions, landmarks] = [read(exceptions), dossier.landmarks(observer)];
  if (onExceptions.wrong.length > 0)
    return differs(look, truth, dossier, exceptions.places[onExceptions.wrong[0]], budget);
  const onLandmarks = read(landmarks);
  if (onLandmarks.wrong.length > 0)
    return differs(look, truth, dossier, landmarks.places[onLandmarks.wrong[0]], budget);
  if (reach > window) {
    const beyond = spotCheck(look, truth, dossier, reach, budget);
    if (beyond) return beyond;
  }

  if (silentOnData) return silentOnData;
  if (onExceptions.mute.length > 0)
    return silent(exceptions.places[onExceptions.mute[0]], onExceptions, onExceptions.mute[0]);
  // A table proves nothing by matching the data that it copies. It must be seen to go on.
  const owed = Math.max(
    truth.unread ? due : reach,
    dossier.hypothesis.opening ? dossier.hypothesis.end + 1 : 0,
  );
  const [mute] = onPlaces.mute;
  if (mute < owed || (mute !== undefined && mute === onPlaces.hangs)) return silent(mute, onPlaces);
  const [doubtful] = onPlaces.unconfirmed;
  if (doubtful < Math.max(due, isSet ? 0 : owed)) {
    const given = isSet
      ? `has ${truth.place(doubtful)}, which the target has not accepted`
      : `answers at ${doubtful}, where the target has not`;
    return { ...silent(doubtful, onPlaces), words: `${given} ${waited(onPlaces, doubtful)}` };
  }

  const effort = onData.effort + onPlaces.effort;
  const seen = Math.min(window, mute ?? Infinity, doubtful ?? Infinity);
  const quiet = countWhile(onPlaces.quiet.length, (i) => onPlaces.quiet[i] < seen);
  if (length === 0 && quiet === seen)
    return {
      is: 'open',
      harder: true,
      effort,
      words: `has given no answer that the target is seen to share, ${waited(onPlaces, seen - 1)}`,
    };
  const edge =
    truth.place(seen) === String(seen) ? `below ${grouped(seen)}` : `on the first ${plural(seen, 'word')}`;
  const rest =
    quiet > 0
      ? `is not seen to differ from the target ${edge}, ${waited(onPlaces, onPlaces.quiet[quiet - 1])} or more`
      : `agrees with the target ${edge}${seen < window ? ', where the answers stop' : ''}`;
  return {
    is: 'right',
    effort,
    harder: quiet > 0 || seen < window || undefined,
    words:
      length === 0 || (data.inOrder && seen > length) ? rest : `fits ${allOf(length + refused)} and ${rest}`,
  };
}

const allOf = (length: number) => (length === 1 ? 'the one datum' : `all ${plural(length, 'datum', 'data')}`);

/** Whether the index e is right, on all that the run knows at this look. `rows` matters only for an `unread` standard. */
export function assess(look: Look, standard: Standard, e: number, rows = look.stage + 1): Assessment {
  const { judge, observer } = look;
  const [truth, budget] = [judge.truth(observer, standard), judge.budget(look)];
  const dossier = judge.dossier(observer, truth, e);
  return (
    outright(look, truth, dossier, budget) ??
    compare(look, truth, dossier, coverageOf(look, truth, rows, true), budget)
  );
}
