// What a later guess must keep of an earlier one. A function is read as its graph, and “?” is passed over.
import { QUICK } from '../../core/judge/budget';
import { abstainsAt, outputAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { audited, guessOf, isSeenToMiss } from './audit';
import type { Change, Restriction, Study } from './audit';
import { contrast, fitOf } from './contrast';
import { readAt } from './errors';
import { guessAt, lossBetween, missesNewest } from './guesses';
import type { Meter } from './guesses';

/** A slow target is asked about so many of the lost places with the whole budget. */
const ASKED_SLOWLY = 4;

/** What it costs to pick up one guess. */
const PER_GUESS = 100;

const item = ({ truth }: Evidence, x: number) => (truth.isSet ? truth.place(x) : `the value at ${x}`);

const loses = (evidence: Evidence, [earlier, later]: Change, x: number, ofTarget: boolean) =>
  `${outputAt(evidence, later)} loses ${item(evidence, x)}, which ${guessOf(evidence, earlier)} had${ofTarget ? ' and the target has' : ''}.`;

function glanceAt(evidence: Evidence, change: Change, meter: Meter, ofTarget = false): Study | undefined {
  const [earlier, later] = change.map((row) => guessAt(evidence, row));
  if (earlier.index === later.index) return {};
  const x = meter.allows(evidence, change[1])
    ? lossBetween(evidence, earlier, later, meter, ofTarget ? readAt(evidence, change[1]) : undefined)
    : undefined;
  return x === undefined ? undefined : x === null ? {} : { breach: loses(evidence, change, x, ofTarget) };
}

function studyOf(evidence: Evidence, change: Change, rank: number, ofTarget = false): Study {
  const { look, truth, budget } = evidence;
  const { window, apart, mute, earlierAt } = contrast(evidence, ...change, rank);
  let [asked, unsure]: [number, number?] = [0];
  const counts = (x: number) => {
    const answer = earlierAt(x) ?? null;
    if (answer === null || !ofTarget) return answer !== null;
    if (!truth.maySpeakOf(x, look.step)) return false;
    let theirs = truth.theirs(look.observer, x, QUICK).answer;
    if (theirs === undefined && asked++ < ASKED_SLOWLY)
      theirs = truth.theirs(look.observer, x, budget.place).answer;
    if (theirs === undefined) unsure ??= x;
    return truth.mark(answer, theirs) === 'right';
  };
  const lost = apart.find(counts);
  if (lost !== undefined) return { breach: loses(evidence, change, lost, ofTarget) };
  if (unsure !== undefined)
    return { doubt: `${loses(evidence, change, unsure, false)} The target has not answered there.` };
  const owed = truth.isSet ? mute.find(counts) : mute[0];
  const doubt =
    owed === undefined
      ? undefined
      : `${outputAt(evidence, change[1])} has not answered on ${truth.place(owed)}, so it may have lost what ${guessOf(evidence, change[0])} had.`;
  return { window, doubt };
}

/** Inclusion is transitive, so each guess need only answer to the one before, and a padded copy not at all. */
function lastGuess(): Restriction['predecessors'] {
  let last: number[] = [];
  return (evidence, row) => {
    const { look, outputs } = evidence;
    if (look.observer.unpadded(outputs.indexAt(row)) === look.observer.unpadded(outputs.indexAt(row - 1)))
      return [];
    if (!abstainsAt(evidence, row - 1)) last = [startOf(evidence, row - 1)];
    return abstainsAt(evidence, row) ? [] : last;
  };
}

const startOf = ({ outputs }: Evidence, row: number) => outputs.lastChange(row + 1);

const keeping = (ofTarget: boolean, kept: string) =>
  audited(() => ({
    predecessors: lastGuess(),
    glance: (evidence, change, meter) => glanceAt(evidence, change, meter, ofTarget),
    study: (evidence, change, rank) => studyOf(evidence, change, rank, ofTarget),
    kept,
  }));

export const strongMonotonic = keeping(false, 'No guess is seen to lose anything of an earlier one');

export const monotonic = keeping(
  true,
  'No guess is seen to lose anything that an earlier one shared with the target',
);

/** A larger guess may contradict an informant while a smaller one still fits. So there, all that fit are kept. */
function fittingGuesses(): Restriction['predecessors'] {
  const before = lastGuess();
  let fitting: number[] = [];
  return (evidence, row, meter) => {
    const [last] = before(evidence, row, meter);
    if (last === undefined) return [];
    const guess = guessAt(evidence, last);
    if (!evidence.truth.isLabelled) return missesNewest(evidence, guess, row) ? [] : [last];
    meter.spent += PER_GUESS * fitting.length;
    // Past the budget only the oldest is kept. Its changes then stay open, which the verdict says.
    const others = (meter.allows(evidence, row) ? fitting : fitting.slice(0, 1)).filter(
      (earlier) => guessAt(evidence, earlier).index !== guess.index,
    );
    return (fitting = [...others, last].filter((earlier) => !isSeenToMiss(evidence, [earlier, row], meter)));
  };
}

function ifFitting(evidence: Evidence, change: Change, study: Study): Study {
  if (!study.breach && !study.doubt) return study;
  const { is, at } = fitOf(evidence, ...change);
  if (is === 'misses') return {};
  if (study.doubt) return study;
  return is === 'fits'
    ? { breach: `${study.breach} That guess still fits all the data.` }
    : {
        doubt: `${study.breach} That guess has not answered on ${evidence.truth.place(at!)}, and may yet fit all the data.`,
      };
}

export const weakMonotonic = audited(() => ({
  predecessors: fittingGuesses(),
  glance(evidence, change, meter) {
    const seen = glanceAt(evidence, change, meter);
    if ((seen && !seen.breach) || isSeenToMiss(evidence, change, meter)) return {};
    return seen && ifFitting(evidence, change, seen);
  },
  study: (evidence, change, rank) => ifFitting(evidence, change, studyOf(evidence, change, rank)),
  kept: 'No guess is seen to lose anything of an earlier one that still fitted the data',
}));
