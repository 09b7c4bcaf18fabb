// What the proofs about sets share: their definitions, a few reasons, and ways to read a run.
import { PAUSE, upTo } from '../../../kit/mathematics';
import { cellAt, Hypothesis } from '../../../kit/verdicts';
import { grouped, tex, thing, type Exhibit, type Moment, type RunOf } from '../../../kit/words';

/** Any run, whatever its steps. */
export type AnyRun = Omit<RunOf<never>, 'steps' | 'values'>;

/** A check that compares each guess with many places takes only so many of each. */
export const CHECKED = 60;

export const GUESSES = {
  text: tex`A [[learner]] reads a [[text]] for a *target* $L$: a list of its members in any order, perhaps with repeats and pauses. At each stage it reads one datum and outputs an [[index]] $e$. Its *guess* is the set $W_e$ that program $e$ lists. The guess *omits* $x$ if $x \notin W_e$, and is *wrong at* $x$ if $x$ is in just one of $W_e$ and $L$. “Almost all” means all but finitely many.`,
};

export const CLEARS = tex`Think of a table with a row for each guess and a column for each number. Column $x$ *clears* if almost all guesses are right at $x$.`;

export const WEAKLY = {
  text: tex`${CLEARS} A learner [[WeakApprox|weakly approximates]] $L$ if, on every text for $L$, every column clears and there is a [[witness-set|witness set]]. That is an infinite set $V$ such that, from some stage on, each guess is right on all of $V$ at once. It may depend on the text.`,
};

export const TAIL_CLEARS = tex`Take any $x$. The target is infinite, so from some stage on the maximum is above $x$. Then a guess contains $x$ just if $x$ has been shown. A non-member is never shown, and a member is shown at some stage. From then on every guess is right at $x$.`;

export const RECORDS_GO_ON = tex`A record is a datum, and so a member of the target. The target is infinite, so after any stage a number above all the data is still to come. The first such number is a record. So there are infinitely many.`;

export const TAIL_HOLDS_RECORDS = tex`Take any guess and any record $r$. If $r$ has been shown by then, it is among the data. If it comes later, it exceeds all the data so far, and lies above their maximum. Either way the guess contains $r$, and is right there.`;

/** Each output so far, with the datum that led to it. Its row in a chart is its stage. */
export function guessesOf({ run, outputs, end }: AnyRun, by?: string) {
  const made = outputs(by);
  if (!made) return [];
  return upTo(made.outputs.lengthAt(end.step)).map((row) => {
    const step = made.outputs.steps.at(row);
    return {
      step,
      stage: made.stageAt(row),
      index: made.indexAt(row),
      datum: run.tape.datumAt(step) ?? PAUSE,
    };
  });
}

/** Those up to the run's point. */
export const untilPoint = <At extends Moment>({ point }: AnyRun, all: readonly At[]): At[] =>
  all.filter(({ stage }) => stage <= point.stage);

/** The last of them by the run's point, or else the first after it. */
export const nearPoint = <At extends Moment>(seen: AnyRun, all: readonly At[]): At | undefined =>
  untilPoint(seen, all).at(-1) ?? all[0];

/** Whether x is in the set with that index, if that is known outright. */
export function contains({ look }: AnyRun, index: number, x: number): boolean | undefined {
  const known = new Hypothesis(look().observer, index).known(x);
  return known === undefined ? undefined : known !== null;
}

export const numbers = (all: readonly number[]): string =>
  `$${all.slice(0, 8).join(', ')}$${all.length > 8 ? ` and ${grouped(all.length - 8)} more` : ''}`;

export function recordsOf(seen: AnyRun) {
  let greatest = -1;
  return guessesOf(seen).filter(({ datum }) => datum > greatest && (greatest = datum) >= 0);
}

/** A column that has been wrong in the last `rows` guesses before the point, and has been right since. */
export function clearedColumn(seen: AnyRun, rows: number): Exhibit | undefined {
  const { source } = seen;
  const all = untilPoint(seen, guessesOf(seen));
  if (!source?.target || all.length === 0) return undefined;
  const look = seen.look();
  const shown = all.slice(-rows);
  const reach = all.reduce((most, { datum }) => Math.max(most, datum), 0);
  const cleared = upTo(Math.min(reach + 1, 16)).flatMap((back) => {
    const x = reach - back;
    const isRight = shown.map(({ index }) => {
      const { mine, theirs } = cellAt(look, source, index, x);
      return mine === undefined || theirs === undefined ? undefined : (mine === null) === (theirs === null);
    });
    const last = isRight.findLastIndex((each) => each !== true);
    const wrong = isRight.filter((each) => each === false).length;
    const since = shown.length - 1 - last;
    return isRight[last] === false && since > 1 ? [{ x, last, since, worth: Math.min(wrong, since) }] : [];
  });
  const [best] = cleared.sort((a, b) => b.worth - a.worth || b.since - a.since);
  return (
    best && {
      step: shown.at(-1)!.step,
      lights: [thing.column(best.x)],
      text: `The guess of stage ${shown[best.last].stage} is wrong at $${best.x}$. The ${best.since} guesses since are right there.`,
    }
  );
}

/** The evidence and the check of a claim that every guess contains every record. */
export const ON_RECORDS = {
  evidence(seen: AnyRun): Exhibit | undefined {
    const records = untilPoint(seen, recordsOf(seen)).map(({ datum }) => datum);
    if (records.length < 2) return undefined;
    return {
      lights: records.slice(-40).map(thing.column),
      text: `The records so far are ${numbers(records)}. No guess omits one of them.`,
    };
  },
  holds(seen: AnyRun): boolean | undefined {
    const records = recordsOf(seen).slice(0, CHECKED);
    const guesses = guessesOf(seen).slice(0, CHECKED);
    return (
      records[0] && guesses.every(({ index }) => records.every(({ datum }) => contains(seen, index, datum)))
    );
  },
};

/** Whether each guess contains the data before it. */
export const holdsData = (seen: AnyRun): boolean =>
  guessesOf(seen)
    .slice(0, CHECKED)
    .every(({ index }, n, all) =>
      all.slice(0, n + 1).every(({ datum }) => datum === PAUSE || contains(seen, index, datum)),
    );

/** Whether the guess of that stage contains, of the first numbers below `bound`, just those shown by then. */
export function copiesData(seen: AnyRun, { stage, index }: { stage: number; index: number }, bound: number) {
  const data = new Set(guessesOf(seen).flatMap((each) => (each.stage <= stage ? [each.datum] : [])));
  return upTo(Math.max(0, Math.min(bound, CHECKED))).every((x) => contains(seen, index, x) === data.has(x));
}
