// The members f_σ for prefixes σ of the data, each run for a time that grows with the stage.
import type { GridView, History, Look, Viewer } from '../../../kit/charts';
import { upTo, type Learner, type Nat, type Sequence } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import { member } from './learner';

export const ROWS = 10;
export const COLUMNS = 18;
const STEPS_PER_STAGE = 100;
const MOST_STEPS = 30_000;

export interface Prefix {
  sigma: Sequence;
  guess: number;
  isNew: boolean;
}

/** The first values of a member. An old string's hole is not waited for, nor anything after a new one's end. */
function opening(look: Look, learner: Learner, { sigma, isNew }: Prefix) {
  const { observer } = look;
  const steps = Math.min(MOST_STEPS, STEPS_PER_STAGE * (look.stage + 1));
  const index = observer.machine.claim(member(learner, sigma));
  const values: (Nat | undefined)[] = [];
  for (let x = 0; x < COLUMNS; x++) {
    const value = !isNew && x === sigma.length ? undefined : observer.value(index, x, steps);
    if (isNew && value === undefined) break;
    values.push(value);
  }
  return { index, values };
}

export const shown = (look: Look, prefixes: History<number, Prefix>) =>
  prefixes.keys(look.step).map((n) => prefixes.get(n, look.step)!);

export function rays(learner: Learner, prefixes: History<number, Prefix>): Viewer {
  return (look) => {
    const rows = shown(look, prefixes).map((prefix) => ({
      ...prefix,
      ...opening(look, learner, prefix),
    }));
    const cells = rows.flatMap(({ sigma, isNew, index, values }, row) =>
      values.flatMap((value, column): GridView['cells'] => {
        const cell = { row, column, text: value === undefined ? '' : numeral(value) };
        if (!isNew && column === sigma.length) return [{ ...cell, paint: { tone: 'warn' }, style: 'frame' }];
        if (value === undefined) return [];
        if (column < sigma.length) return [{ ...cell, paint: { tone: 'ink' }, style: 'tint' }];
        return [{ ...cell, paint: look.paint(isNew ? index : 'grey'), style: isNew ? 'solid' : 'plain' }];
      }),
    );
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columnAxis: 'M(σ)',
      columns: upTo(COLUMNS).map((x) => ({ label: String(x) })),
      rows: rows.map(({ sigma, guess, isNew, index }) => ({
        label: `|σ| = ${sigma.length}`,
        paint: look.paint(isNew ? index : 'grey'),
        note: `${guess}, ${isNew ? 'new' : 'old'}`,
      })),
      cells,
      key: [
        { label: 'σ', tone: 'faint', glyph: 'box' },
        { label: 'grown along M’s guess', tone: 'grey', glyph: 'box' },
        { label: 'hole', tone: 'warn', glyph: 'frame' },
        { label: 'blank: not so far', tone: 'grey' },
      ],
    };
  };
}
