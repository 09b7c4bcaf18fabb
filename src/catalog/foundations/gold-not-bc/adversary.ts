import { aside, conjecture, END_OF_STAGE, PAUSE, present, reach, step } from '../../../kit/mathematics';
import type { InDuel, Machine, Sequence, Work } from '../../../kit/mathematics';

export const STEPS_PER_STAGE = 20;

/** One datum and the conjecture on it. The content of `input` is {0, …, next − 1}. */
export interface GoldTurn {
  readonly input: Sequence;
  readonly guess: number;
  readonly next: number;
  /** How many turns in a row, up to this one, have contained `next`. It is 0 if this one is taken to omit it. */
  readonly overshoots: number;
  readonly before?: GoldTurn;
}

export const omits = (turn: GoldTurn): boolean => turn.overshoots === 0;

const containing = (turn: GoldTurn): GoldTurn => ({
  ...turn,
  overshoots: 1 + (turn.before?.overshoots ?? 0),
});

/** Builds a text on which the learner errs infinitely often, with step-bounded answers in place of K. */
export function* adversary({ machine, opponent, stage }: InDuel) {
  /** The turns of the present text that rest on a provisional "no". */
  const omissions: GoldTurn[] = [];
  for (let turn: GoldTurn | undefined; ; yield END_OF_STAGE) {
    const steps = STEPS_PER_STAGE * (stage() + 1);
    const hasty = yield* firstDisproved(machine, omissions, steps);
    if (hasty) {
      const dropped = turn!.input.length - hasty.input.length;
      omissions.length = omissions.indexOf(hasty);
      turn = containing(hasty);
      yield present(turn.input);
      yield aside('answer', { turn, oldestOmission: omissions.at(0) });
      yield reach(turn.next - 1);
      yield step('retract', { guess: turn.guess, next: turn.next, dropped });
      continue;
    }

    const datum: number = !turn ? 0 : omits(turn) ? turn.next : PAUSE;
    const next: number = datum === PAUSE ? turn!.next : datum + 1;
    const input: Sequence = (turn?.input ?? machine.empty).append(datum);
    const guess: number = yield* opponent.ask(input);
    const isAccepted = (yield* machine.phi(guess, next, steps)) !== undefined;
    yield present(input);
    yield conjecture(guess);
    yield step('show', { datum, guess });

    turn = { input, guess, next, overshoots: 0, before: turn };
    if (isAccepted) turn = containing(turn);
    else omissions.push(turn);
    yield aside('answer', { turn, oldestOmission: omissions.at(0) });
    yield reach(next - 1);
    yield isAccepted ? step('stay', { guess, next }) : step('advance', { guess, next, steps });
  }
}

function* firstDisproved(machine: Machine, omissions: GoldTurn[], steps: number): Work<GoldTurn | undefined> {
  for (const turn of omissions)
    if ((yield* machine.phi(turn.guess, turn.next, steps)) !== undefined) return turn;
  return undefined;
}
