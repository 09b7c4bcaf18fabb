// The lemma's premise, as far as a sample shows it: cells in rows beyond the square, and in columns far beyond those.
import type { Look } from '../../../kit/charts';
import { pair, upTo, type Nat } from '../../../kit/mathematics';
import { cannotTell, holds, unsettled } from '../../../kit/verdicts';
import type { Assessment, Monitor, Result } from '../../../kit/verdicts';
import { grouped, hyp, numeral } from '../../../kit/words';

const ROWS = 32;
const COLUMNS = 3;

/** `value` is what all the cells tried give, if they agree. */
function farCells(look: Look, a: number): Result & { value?: Nat } {
  const { observer } = look;
  const first = 2 ** Math.ceil(Math.log2(2 * look.stage + 64));
  const { place } = look.judge.budget(look);
  return observer.memo(farCells, `${first} ${place.steps}`, () => {
    const cells = upTo(ROWS).flatMap((k) =>
      upTo(COLUMNS).map((j) => [first + k + k * (first >> 4), (4 * first) ** 2 + k + j]),
    );
    let value: Nat | undefined;
    for (const [i, j] of cells) {
      const { answer } = observer.probe(a, pair(i, j), place);
      const cell = `$a(${i}, ${j})$`;
      if (answer === undefined)
        return cannotTell(`The far cell ${cell} has not answered in ${grouped(place.steps)} steps.`, {
          harder: true,
        });
      if (answer === null) return unsettled(`The far cell ${cell} has no value.`);
      if (answer !== (value ??= answer))
        return unsettled(
          `Far cells differ: ${cell} is ${numeral(answer)}, and an earlier one ${numeral(value)}.`,
        );
    }
    const text = `A sample of ${cells.length} cells, from row ${grouped(first)} and column ${grouped(cells[0][1])} on, gives only ${numeral(value!)}.`;
    return { ...holds(text), value };
  });
}

export const doubleLimit =
  (a: number): Monitor =>
  (look) => {
    const { status, text, harder } = farCells(look, a);
    return look.step < 0 ? undefined : { title: 'double limit', status, text, harder };
  };

export const limitOf = (look: Look, a: number): Nat | undefined => farCells(look, a).value;

/** Whether e is a padded copy of the limit. */
export function namesLimit(look: Look, a: number, e: number): Assessment {
  const { observer } = look;
  const limit = limitOf(look, a);
  if (typeof limit !== 'number') return { is: 'open', words: 'has no limit to be held against' };
  return observer.unpadded(e) === observer.unpadded(limit)
    ? { is: 'right', words: `is a copy of ${hyp(limit)}` }
    : { is: 'wrong', words: `is no copy of ${hyp(limit)}` };
}
