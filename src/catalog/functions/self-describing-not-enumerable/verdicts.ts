import type { Followed, FollowedOnText, Look } from '../../../kit/charts';
import { CONFIDENT, EX, foreseen, monitor, PARTIAL, unlessStalled, type Result } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { heldUp } from '../lib/held-up';
import { isIndexOf } from '../lib/membership';
import { FAMILY, shiftedDiagonal, type construction, type learner } from './construction';

const NOT_TOTAL = 'So the family is not total.';

export function judgeDiagonal(moves: Followed<typeof construction>, e: number): void {
  const { run } = moves;
  /** The place that the diagonal has come to, and the steps that it has waited there in vain. */
  const frontier = moves.track({
    own: () => ({ x: 0, waited: 0 }),
    wait: ({ i, steps }) => ({ x: i + 1, waited: steps }),
    differ: ({ i }) => ({ x: i + 1, waited: 0 }),
  });
  run.watch((look) => {
    const title = 'diagonal';
    const { x = 0, waited = 0 } = frontier.at(look.step) ?? {};
    const call = `$f_{${x - 1}}(${x})$`;
    if (x === 0) return undefined;
    if (waited === 0) return { title, status: 'exact', text: `It differs from every $f_i$ with $i < ${x}$.` };
    if (foreseen(look, e, x) === null)
      return { title, status: 'unsettled', because: NOT_TOTAL, text: `${call} is undefined. ${NOT_TOTAL}` };
    const text = `${call} has had ${grouped(waited)} steps. If it never answers, the family is not total.`;
    return { title, status: 'searching', text };
  });

  function stall(look: Look): Result | undefined {
    const { x, waited } = frontier.at(look.step)!;
    if (waited === 0) return undefined;
    return heldUp(look, e, x, {
      silent: `The diagonal has no value at ${x} so far.`,
      because: 'The diagonal is not total, so nothing is promised.',
    });
  }
  const standard = { reading: 'function', target: shiftedDiagonal(FAMILY) } as const;
  run.watch(unlessStalled(monitor(EX, moves.outputs(), standard, { title: 'it is learnt' }), stall));
}

export function judgeLearner(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  // By definition the class holds just the functions on which this guess is right.
  const inClass = (look: Look) => isIndexOf(look, source, outputs.indexAt(0));
  run.check(outputs, source, [CONFIDENT, PARTIAL], { inClass });
}
