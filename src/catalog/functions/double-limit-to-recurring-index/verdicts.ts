import { Variable, type Followed, type Look } from '../../../kit/charts';
import { pair, upTo, type Nat, type Term } from '../../../kit/mathematics';
import { cannotTell, CONFIDENT, holds, PARTIAL, unsettled } from '../../../kit/verdicts';
import type { Assessment, Monitor, Result, Wait } from '../../../kit/verdicts';
import { grouped, hyp, numeral } from '../../../kit/words';
import { LARGEST_SQUARE, type construction } from './construction';

const ROWS = 32;
const COLUMNS = 3;

/**
 * The lemma's premise, as far as a sample shows it: cells in rows beyond the square, and in columns far beyond those.
 * `value` is what all the cells tried give, if they agree.
 */
function farCells(look: Look, approximation: Term): Result & { value?: Nat } {
  const { observer } = look;
  const first = 2 ** Math.ceil(Math.log2(2 * look.stage + 64));
  const { place } = look.judge.budget(look);
  return observer.memo(farCells, `${first} ${place.steps}`, () => {
    const cells = upTo(ROWS).flatMap((k) =>
      upTo(COLUMNS).map((j) => [first + k + k * (first >> 4), (4 * first) ** 2 + k + j]),
    );
    const a = observer.indexOf(approximation);
    let value: Nat | undefined;
    for (const [i, j] of cells) {
      const { answer } = observer.probe(a, pair(i, j), place);
      const cell = `$a(${i}, ${j})$`;
      if (answer === undefined)
        return cannotTell(`The far cell ${cell} has not answered in ${grouped(place.steps)} steps.`, {
          harder: true,
        });
      if (answer === null) return unsettled(`The far cell ${cell} has no value.`);
      value ??= answer;
      if (answer !== value)
        return unsettled(
          `Far cells differ: ${cell} is ${numeral(answer)}, and an earlier one ${numeral(value)}.`,
        );
    }
    const text = `A sample of ${cells.length} cells, from row ${grouped(first)} and column ${grouped(cells[0][1])} on, gives only ${numeral(value!)}.`;
    return { ...holds(text), value };
  });
}

/** Whether e is a padded copy of the limit. */
function namesLimit({ observer }: Look, limit: Nat | undefined, e: number): Assessment {
  if (typeof limit !== 'number') return { is: 'open', words: 'has no limit to be held against' };
  return observer.unpadded(e) === observer.unpadded(limit)
    ? { is: 'right', words: `is a copy of ${hyp(limit)}` }
    : { is: 'wrong', words: `is no copy of ${hyp(limit)}` };
}

export function giveVerdicts(
  moves: Followed<typeof construction>,
  approximation: Term,
  printed: boolean,
): void {
  const { run } = moves;
  const leaders = new Variable<{ index: number; value: Nat; stage: number }>(run);
  moves.on({
    emit({ index, value }) {
      if (index !== leaders.at()?.index) leaders.set({ index, value, stage: run.stage });
    },
  });
  /** The tags settle once the first bet due is the same true bet every time. */
  function waits(look: Look): Wait | undefined {
    const { value, stage } = leaders.at(look.step)!;
    const isTrue = value === farCells(look, approximation).value;
    if (printed || (isTrue && 4 * stage < look.stage)) return undefined;
    return {
      text: isTrue
        ? `The first bet due changed as late as stage ${stage}.`
        : 'The first bet due is still for another value than that of the far cells.',
      until: Math.min(LARGEST_SQUARE, 2 * look.stage),
    };
  }
  const premise: Monitor = (look) => {
    const { status, text, harder } = farCells(look, approximation);
    return look.step < 0 ? undefined : { title: 'double limit', status, text, harder };
  };
  const standard = { reading: 'function', target: undefined } as const;
  const background = { of: 'h', assumes: [premise], waits };
  run.watch(premise);
  run.check(moves.outputs(), standard, [CONFIDENT], background);
  run.check(moves.outputs(), standard, [PARTIAL], {
    ...background,
    title: 'names the limit',
    assess: (look, e) => namesLimit(look, farCells(look, approximation).value, e),
  });
}
