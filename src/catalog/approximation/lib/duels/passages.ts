// What the proofs of the duels share.
import { countWhile, OPPONENT, PeriodicSet } from '../../../../kit/mathematics';
import { grouped, tex, thing, type Exhibit, type Moment } from '../../../../kit/words';
import { CHECKED, contains, guessesOf, nearPoint, numbers, type AnyRun } from '../passages';

export const NEED_ONLY_EXIST = tex`A learner must succeed on every text, computable or not. So the proof may ask whether a guess omits a number, although no program can tell. The animation, unlike the proof, takes a number to be omitted if the guess is slow to list it.`;

/** How to read a duel's table of errors. */
export const MARKS = tex`a dot is the datum, ✕ is a member that the guess omits, and + is a withheld number or a non-member that it contains`;

type Guessed = Moment & { guess: number };

export interface Round extends Moment {
  withheld: number[];
  /** The guesses that let it go on, and the one that ended it. */
  waits: Guessed[];
  caught: Guessed | undefined;
}

/** Shares the guesses out among the rounds. */
export function inRounds<Begun extends Moment & { withheld: number[] }>(
  begun: readonly Begun[],
  waits: readonly Guessed[],
  catches: readonly Guessed[],
): (Begun & Round)[] {
  const before = (step: number) => countWhile(waits.length, (i) => waits[i].step < step);
  return begun.map((round, r) => ({
    ...round,
    waits: waits.slice(before(round.step), before(begun[r + 1]?.step ?? Infinity)),
    caught: catches[r],
  }));
}

export const isStuck = ({ finding }: AnyRun): boolean => finding('case')?.course === 'stuck';

/** Whether the guesses that were taken to omit a number are known to do so. */
export const areOmissionsReal = ({ finding }: AnyRun): boolean => finding('omissions')?.status === 'exact';

export const keepsEnding = (seen: AnyRun): boolean =>
  seen.finding('case')?.course === 'rising' && areOmissionsReal(seen);

/** The rounds that have ended by the run's point, or else the first. None unless rounds keep ending. */
export function endedRounds<Each extends Round>(seen: AnyRun, rounds: Each[]) {
  if (!keepsEnding(seen)) return [];
  const ended = rounds.flatMap((round) => (round.caught ? [{ ...round, caught: round.caught }] : []));
  return ended.filter(({ caught }, r) => r === 0 || caught.stage <= seen.point.stage);
}

/** Evidence that the last round, which withholds one number, has lasted. */
export function lastingRound(seen: AnyRun, rounds: Round[]): Exhibit | undefined {
  const round = rounds.at(-1);
  if (!round || round.caught || !isStuck(seen)) return undefined;
  const [w] = round.withheld;
  return {
    step: seen.end.step,
    lights: [thing.column(w)],
    text: `The number $${w}$ has been withheld since stage ${round.stage}, and all ${grouped(round.waits.length)} guesses since then contain it.`,
  };
}

/** Whether no guess that let a round go on is known to omit its number. */
export const waitsContain = (seen: AnyRun, rounds: Round[]): boolean | undefined =>
  rounds.find(({ waits }) => waits.length > 0) &&
  rounds.every(({ waits, withheld: [w] }) => waits.every(({ guess }) => contains(seen, guess, w) !== false));

/** Evidence that a round gives back what it withheld. */
export function caughtUp(seen: AnyRun, rounds: Round[]): Exhibit | undefined {
  const next = nearPoint(seen, rounds.slice(1));
  if (!next) return undefined;
  const { withheld, stage } = rounds[rounds.indexOf(next) - 1];
  const shown = guessesOf(seen, OPPONENT).filter(({ datum }) => withheld.includes(datum));
  return {
    step: shown.at(-1)!.step,
    lights: shown.map((each) => thing.cell(each.stage, each.datum)),
    text: `The round that began at stage ${stage} withheld ${numbers(withheld)}. Now the text has caught up, and lacks no member up to $${withheld.at(-1)}$.`,
  };
}

/** Whether each round begins with just the first members of the set shown, and shows nothing that it withholds too soon. */
export function makesText(seen: AnyRun, rounds: Round[], whole = PeriodicSet.ALL): boolean {
  const data = guessesOf(seen, OPPONENT).map(({ datum }) => datum);
  return rounds.slice(0, CHECKED).every(({ stage, withheld, caught }) => {
    let member = -1;
    const isOpening = data
      .slice(0, stage)
      .sort((a, b) => a - b)
      .every((x) => x === (member = whole.leastFrom(member + 1)!));
    return isOpening && !data.slice(0, (caught?.stage ?? Infinity) + 1).some((x) => withheld.includes(x));
  });
}
