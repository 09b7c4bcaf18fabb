import {
  aside,
  Computation,
  conjecture,
  Exhausted,
  Halting,
  Match,
  step,
  upTo,
} from '../../../kit/mathematics';
import type { Machine, OnText, Sequence, Term, Work } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { answerOf } from '../lib/answer';

const LARGEST_BOUND = 1_000_000_000;
/** The steps that the run gives R's program. The judge gives it more where that matters. */
export const MEMBERSHIP = 20_000;

/** The first listed program that reproduces the data in that many steps a place. Undefined is a pass. */
function* choose(listed: readonly Match[], data: Sequence, steps: number): Work<number | undefined> {
  for (const match of listed) if (yield* match.reaches(data, steps)) return match.index;
  return undefined;
}

/**
 * Runs the chooser along the text, with the running maximum of h as its bound. The set R, and the running time
 * of the program `target`, are worked out for comparison: the chooser sees neither.
 */
export function* construction(
  { text, machine }: OnText,
  programs: { bound: Term; lengths: Term },
  target?: number,
) {
  const listed = upTo(machine.shelfSize).map((e) => new Match(machine, e));
  // These programs run apart, so that they claim none of the run's indices.
  const apart = machine.scratch();
  const h = apart.claim(programs.bound);
  const R = apart.claim(programs.lengths);

  for (let x = 0, data = machine.empty, bound = 0, time = 0; ; x++) {
    data = data.append(yield* text.next());
    bound = Math.max(bound, Number(yield* answerOf(apart, h, x, () => `The bound h at ${x}`)));
    if (bound > LARGEST_BOUND)
      throw new Exhausted(`h(${x}) is above ${grouped(LARGEST_BOUND)}, the most steps allowed.`);
    if (target !== undefined) time = Math.max(time, yield* runningTime(apart, target, x));
    yield step('bound', { x, datum: data.last, bound, time });

    const index = yield* choose(listed, data, bound);
    const inR = yield* membership(apart, R, x);
    yield aside('choice', { x, index, inR, bound, time });
    if (index === undefined) yield step('pass', { x });
    else {
      yield conjecture(index);
      yield step('pick', { x, index, inR });
    }
  }
}

/** The steps that φ_e(x) takes. It must halt. */
function* runningTime(machine: Machine, e: number, x: number): Work<number> {
  let [low, high] = [0, 1];
  while ((yield* machine.phi(e, x, high)) === undefined) [low, high] = [high, 2 * high];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if ((yield* machine.phi(e, x, middle)) === undefined) low = middle;
    else high = middle;
  }
  return high;
}

/** Whether program `set` accepts x. Undefined if it is still running. */
function* membership(machine: Machine, set: number, x: number): Work<boolean | undefined> {
  const call = new Computation(machine.phi(set, x));
  yield new Halting(call, MEMBERSHIP);
  return call.fault && !call.fault.atLimit ? false : call.haltedAt <= MEMBERSHIP || undefined;
}
