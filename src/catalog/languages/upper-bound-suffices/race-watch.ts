// What the judge is told of a race: whether a correct index takes part, and what that is waiting for.
import { History, Variable, type Look, type Run } from '../../../kit/charts';
import { KeyLog, outlasting, upTo } from '../../../kit/mathematics';
import { afterEvent, assess, isRight, type Finding, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { HEAD_START, type Heat } from './learner';

/** How many indices past the shelf are tried for a correct one. */
const PAST_THE_SHELF = 24;

/** The indices up to a bound that the judge tries. */
function triedUpTo(look: Look, bound: number, likely: number[] = []): number[] {
  const first = look.observer.machine.shelfSize + PAST_THE_SHELF * look.judge.scrutiny;
  return [...upTo(Math.min(bound + 1, first)), ...[...likely, bound].filter((k) => k >= first && k <= bound)];
}

/** The premise of Theorem 17: some index up to the bound is correct. */
export function boundsCorrect(look: Look, standard: Standard, bound: number, title: string): Finding {
  const tried = triedUpTo(look, bound);
  let open = tried.length <= bound;
  for (const k of standard.target ? tried : []) {
    const { is, words } = assess(look, standard, k);
    if (is === 'right')
      return { title, status: 'holds', text: `${hyp(k)} is within $d = ${bound}$, and it ${words}.` };
    open ||= is === 'open';
  }
  if (standard.target && !open)
    return { title, status: 'unsettled', text: `Every index up to $d = ${bound}$ is wrong.` };
  const text = standard.target
    ? `Of the indices up to $d = ${bound}$, ${grouped(tried.length)} were tried, and none is seen to be correct.`
    : 'The target is unknown.';
  return { title, status: 'unknown', text, harder: standard.target !== undefined };
}

export class RaceWatch {
  private readonly bounds = new KeyLog<number>();
  /** The latest round under each bound. */
  private readonly rounds: History<number, { number: number; racers: number }>;
  /** For each bound, the record that each index last set when it was chosen. */
  private readonly choices = new Map<number, History<number, number>>();
  private readonly heats: Variable<number>;

  constructor(
    private readonly run: Run,
    private readonly standard: Standard,
  ) {
    [this.rounds, this.heats] = [new History(run), new Variable(run)];
  }

  record({ bound, records, chosen }: Heat): void {
    const { rounds, choices } = this;
    this.bounds.add(bound);
    this.heats.set(this.bounds.length);
    rounds.set(bound, { number: (rounds.get(bound)?.number ?? 0) + 1, racers: records.length });
    // Most bounds pass at once, and need no history.
    if (chosen > bound || rounds.get(bound)!.number === 1) return;
    if (!choices.has(bound)) choices.set(bound, new History(this.run));
    choices.get(bound)!.set(chosen, records[chosen]);
  }

  /** `likely` are indices that are worth trying for a correct one, however large. */
  waits(look: Look, likely: number[] = []): Wait | undefined {
    const [bound, other] = this.bounds.recurring(this.heats.at(look.step) ?? 0);
    if (bound === undefined || other !== undefined) return undefined;
    const right = triedUpTo(look, bound, likely).find((k) => isRight(look, this.standard, k));
    const { number, racers } = this.rounds.get(bound, look.step)!;
    if (right !== undefined && right >= racers) {
      const stage = Math.ceil(((right + 1 - HEAD_START) * (look.stage + 1)) / number);
      const text = `${hyp(right)} joins the race near stage ${grouped(stage)}.`;
      return { text, until: outlasting(stage) };
    }

    const choices = this.choices.get(bound);
    const stageOf = (k: number) => this.run.stageOf(choices!.changedAt(k, look.step));
    const ahead = (choices?.keys(look.step) ?? []).filter((k) => k < (right ?? Infinity));
    const [rival] = ahead.sort((a, b) => stageOf(b) - stageOf(a));
    const overtaken =
      rival === undefined ? undefined : afterEvent(look, stageOf(rival), `${hyp(rival)} set a record`);
    if (overtaken || right === undefined) return overtaken;
    const record = choices?.get(right, look.step) ?? 0;
    return {
      text: `${hyp(right)} is correct, but its records have come too seldom. The last was $${record}$.`,
    };
  }
}
