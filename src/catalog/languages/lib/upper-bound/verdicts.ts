// What the judge is told of the race of Theorem 17: what a correct index is waiting for.
import { History, Variable, type FollowedOnText, type Look } from '../../../../kit/charts';
import { KeyLog, outlasting, upTo } from '../../../../kit/mathematics';
import { afterEvent, isRight, type Wait } from '../../../../kit/verdicts';
import { grouped, hyp } from '../../../../kit/words';
import { HEAD_START, type roundEnded } from './race';

/** How many indices past the shelf are tried for a correct one. */
const PAST_THE_SHELF = 24;

/** The indices up to a bound that the judge tries. */
export function triedUpTo(look: Look, bound: number, likely: number[] = []): number[] {
  const first = look.observer.machine.shelfSize + PAST_THE_SHELF * look.judge.scrutiny;
  return [...upTo(Math.min(bound + 1, first)), ...[...likely, bound].filter((k) => k >= first && k <= bound)];
}

/** In the function returned, `likely` are indices that are worth trying for a correct one, however large. */
export function raceWaits(moves: FollowedOnText<typeof roundEnded>) {
  const { run, source: standard } = moves;
  const bounds = new KeyLog<number>();
  const roundsDone = new Variable<number>(run);
  /** The latest round under each bound. */
  const rounds = new History<number, { number: number; racers: number }>(run);
  /** For each bound, the record that each index last set when it was chosen. */
  const choicesUnder = new Map<number, History<number, number>>();
  moves.on({
    round({ bound, number, records, chosen }) {
      bounds.add(bound);
      roundsDone.set(bounds.length);
      rounds.set(bound, { number, racers: records.length });
      // Most bounds pass at once, and need no history.
      if (chosen > bound || number === 1) return;
      if (!choicesUnder.has(bound)) choicesUnder.set(bound, new History(run));
      choicesUnder.get(bound)!.set(chosen, records[chosen]);
    },
  });

  return (look: Look, likely: number[] = []): Wait | undefined => {
    const [bound, other] = bounds.recurring(roundsDone.at(look.step) ?? 0);
    if (bound === undefined || other !== undefined) return undefined;
    const right = triedUpTo(look, bound, likely).find((k) => isRight(look, standard, k));
    const { number, racers } = rounds.get(bound, look.step)!;
    if (right !== undefined && right >= racers) {
      const stage = Math.ceil(((right + 1 - HEAD_START) * (look.stage + 1)) / number);
      const text = `${hyp(right)} joins the race near stage ${grouped(stage)}.`;
      return { text, until: outlasting(stage) };
    }

    const choices = choicesUnder.get(bound);
    const stageOf = (k: number) => run.stageOf(choices!.changedAt(k, look.step));
    const ahead = (choices?.keys(look.step) ?? []).filter((k) => k < (right ?? Infinity));
    const [rival] = ahead.sort((a, b) => stageOf(b) - stageOf(a));
    const overtaken =
      rival === undefined ? undefined : afterEvent(look, stageOf(rival), `${hyp(rival)} set a record`);
    if (overtaken || right === undefined) return overtaken;
    const record = choices?.get(right, look.step) ?? 0;
    return {
      text: `${hyp(right)} is correct, but its records have come too seldom. The last was $${record}$.`,
    };
  };
}
