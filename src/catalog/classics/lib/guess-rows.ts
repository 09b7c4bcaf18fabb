import type { GridRow, Look, Variable } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { grouped, numeral } from '../../../kit/words';
import { cellsAt, type Places } from './number-line';

/** A stage's guess. Without `size` it is ℕ, and otherwise that many of the members that came first. */
export interface StageGuess {
  stage: number;
  guess: number;
  size?: number;
}

/** The row "guess", and under it one for each of the `earlier` stages before, so that settling shows as equal rows. */
export function guessRows(
  look: Look,
  guesses: Variable<StageGuess>,
  earlier: number,
  places: Places,
  isAmongFirst: (size: number, x: number) => boolean,
): GridRow[] {
  const latest = guesses.recent(look.step, earlier + 1).map(({ value }) => value);
  latest.reverse();
  return upTo(earlier + 1).map((age) => {
    const id = age === 0 ? 'guess' : `earlier ${age}`;
    if (age >= latest.length) return { id, label: age === 0 ? 'guess' : '', cells: [] };
    const { stage, guess, size } = latest[age];
    return {
      id,
      label: age === 0 ? 'guess' : `at stage ${grouped(stage)}`,
      marked: age === 0,
      note: size === 0 ? `№${guess} (the empty set)` : look.title(guess),
      cells: cellsAt(places, (x) => {
        if (size !== undefined && !isAmongFirst(size, x)) return undefined;
        return age === 0 ? [numeral(x), 'accent', 'solid'] : [numeral(x), 'grey', 'tint'];
      }),
    };
  });
}
