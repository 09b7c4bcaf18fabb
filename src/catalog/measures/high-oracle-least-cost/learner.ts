import { aside, conjecture, outcomeOf, step } from '../../../kit/mathematics';
import type { Nat, OnText, Term } from '../../../kit/mathematics';
import { Deficiencies, STEPS_PER_STAGE, type TestedMeasure } from '../lib/deficiency';
import { Totality, walkOf } from '../lib/measure';

/** So many measures of the shelf have their first verdict told, even if it is "partial". */
const ALWAYS_TOLD = 8;
/** No computation in a browser lasts longer, and sums of such bounds stay exact. */
const LONGEST = 2 ** 40;

interface Rival {
  readonly e: number;
  readonly tested: TestedMeasure;
  readonly totality: Totality;
  calledTotal: boolean | undefined;
  cost: number;
}

/**
 * Outputs the least index of least cost among those that the oracle now calls total.
 * `dominant` stands for a function F that outgrows every computable one.
 */
export function* learner({ text, machine }: OnText, dominant: Term, asPrinted = false) {
  const oracle = machine.scratch();
  const deficiencies = new Deficiencies(machine);
  const rivals: Rival[] = [];
  for (let n = 1, bound = 0; ; n++) {
    deficiencies.read(yield* text.next());
    const value = yield* outcomeOf<Nat>(oracle.phi(oracle.claim(dominant), n), () => `F at ${n}`);
    bound = Math.max(bound, Math.min(Number(value), LONGEST));

    for (let e = rivals.length; e <= n && e < machine.shelfSize + Math.log2(n) / 2; e++) {
      const start = walkOf(machine, e);
      const totality = new Totality(start, () => `measure ${e}, for which F allows more,`);
      const calledTotal = e < Math.min(ALWAYS_TOLD, machine.shelfSize) ? undefined : false;
      rivals.push({ e, tested: deficiencies.admit(start), totality, calledTotal, cost: e });
    }
    for (const { totality, tested } of rivals) {
      while (totality.length < n && (yield* totality.expand(bound))) yield;
      yield* deficiencies.follow(tested, n * STEPS_PER_STAGE);
    }
    yield step('bound', { n, bound });

    for (const rival of rivals) {
      const strings = rival.totality.length;
      const calledTotal = strings >= n;
      if (calledTotal === rival.calledTotal) continue;
      rival.calledTotal = calledTotal;
      yield step('verdict', { e: rival.e, strings, n });
    }

    let best: Rival | undefined;
    for (const rival of rivals) {
      const { e, tested } = rival;
      // As printed, the mass of the longest prefix evaluated bounds that of the whole sample from above.
      rival.cost =
        e + (asPrinted ? tested.lengths.at(tested.reach) - deficiencies.codeLength(n) : tested.worst);
      if (rival.calledTotal && (!best || rival.cost < best.cost)) best = rival;
    }
    const e = best?.e ?? 0;
    yield aside('costs', { rivals });
    yield conjecture(e);
    yield step('output', { e, cost: best?.cost });
  }
}
