import {
  aside,
  conjecture,
  END_OF_STAGE,
  OPPONENT,
  pad,
  PadFilter,
  pair,
  step,
} from '../../../kit/mathematics';
import type { Nat, Term, Workspace } from '../../../kit/mathematics';
import { answerOf } from '../lib/answer';
import { ApproximationSquare, type LimitClaim } from '../lib/double-limit';

export const LARGEST_SQUARE = 500;

/** Pads a claim with the first stage at which the same value was claimed from a smaller row, or with 0. */
function printedTagging({ machine, stage }: Workspace) {
  const firsts = new Map<Nat, { row: number; stage: number }[]>();
  return ({ value, row, times, index }: LimitClaim) => {
    const earlier = firsts.get(value) ?? firsts.set(value, []).get(value)!;
    if (times === 1) earlier.push({ row, stage: stage() });
    return machine.claim(pad(index, earlier.find((first) => first.row < row)?.stage ?? 0));
  };
}

export function* construction(workspace: Workspace, approximation: Term, printed: boolean) {
  const { machine } = workspace;
  const a = machine.claim(approximation);
  const square = new ApproximationSquare(machine, (i, j) =>
    answerOf(machine, a, pair(i, j), () => `a(${i}, ${j})`),
  );
  const filter = new PadFilter(machine);
  const tagged = printed ? printedTagging(workspace) : ({ index }: LimitClaim) => filter.pass(index).index;
  for (let t = 0; t < LARGEST_SQUARE; t++, yield END_OF_STAGE) {
    yield aside('cells', { added: yield* square.widen() });
    yield step('widen', { t });

    const claims = yield* square.due();
    if (claims.length === 0) continue;
    for (const { index } of claims) yield conjecture(index, OPPONENT);
    yield step('emit', { claims: claims.length, ...claims[0] });

    const outputs = claims.map(tagged);
    for (const index of outputs) yield conjecture(index);
    yield step('filter', { first: outputs[0], printed });
  }
  return `The square is followed to ${LARGEST_SQUARE} rows.`;
}
