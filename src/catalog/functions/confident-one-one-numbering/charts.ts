// The members f_σ for prefixes σ of the data, each run for a time that grows with the stage.
import { above, grid, outputLanes, Variable } from '../../../kit/charts';
import type { FollowedOnText, GridCell, GridRow, Look, Viewer } from '../../../kit/charts';
import { OPPONENT, OWN, upTo, type FieldsOf, type Learner } from '../../../kit/mathematics';
import { indexName, numeral } from '../../../kit/words';
import { member, type learner } from './learner';

const ROWS = 10;
export const COLUMNS = 18;
const STEPS_PER_STAGE = 100;
const MOST_STEPS = 30_000;

type Prefix = FieldsOf<typeof learner, 'prefix'>;

/** The prefixes that have a row by that step. */
export function chartedPrefixes(moves: FollowedOnText<typeof learner>) {
  const prefixes = new Variable<Prefix>(moves.run);
  moves.on({
    prefix(prefix) {
      if (prefix.sigma.length > ROWS) return;
      prefixes.set(prefix);
      moves.run.featured.add(prefix.index);
    },
  });
  return (look: Look) => prefixes.recent(look.step, ROWS).map(({ value }) => value);
}

export type ChartedPrefixes = ReturnType<typeof chartedPrefixes>;

/** The first values of a member. An old string's hole is not waited for, nor anything after a new one's end. */
function memberRow(look: Look, given: Learner, { sigma, guess, isNew }: Prefix): GridRow {
  const { observer } = look;
  const steps = Math.min(MOST_STEPS, STEPS_PER_STAGE * (look.stage + 1));
  const index = observer.machine.claim(member(given, sigma));
  const ink = isNew ? index : 'grey';
  const cells: GridCell[] = [];
  for (let x = 0; x < COLUMNS; x++) {
    const isHole = !isNew && x === sigma.length;
    const value = isHole ? undefined : observer.value(index, x, steps);
    if (isNew && value === undefined) break;
    if (value === undefined) cells.push(isHole ? ['', 'warn', 'frame'] : undefined);
    else if (x < sigma.length) cells.push([numeral(value), 'ink', 'tint']);
    else cells.push([numeral(value), ink, isNew ? 'solid' : 'plain']);
  }
  return {
    label: `|σ| = ${sigma.length}`,
    ink,
    note: `${indexName(guess)}, ${isNew ? 'new' : 'old'}`,
    cells,
  };
}

export function drawCharts(
  moves: FollowedOnText<typeof learner>,
  given: Learner,
  prefixes: ChartedPrefixes,
): void {
  const members: Viewer = (look) =>
    grid(look, {
      rowAxis: 'x =',
      columnAxis: 'M(σ)',
      columns: upTo(COLUMNS),
      rows: prefixes(look).map((prefix) => memberRow(look, given, prefix)),
      key: [
        { label: 'σ', tone: 'faint', glyph: 'box' },
        { label: 'grown along M’s guess', tone: 'grey', glyph: 'box' },
        { label: 'hole', tone: 'warn', glyph: 'frame' },
        { label: 'blank: not so far', tone: 'grey' },
      ],
    });
  const lanes = (by: string) => outputLanes(moves.outputs(by), { most: 4 });
  moves.flag('fresh');
  moves.run.show(
    {
      title: 'The members for the first prefixes σ of the data',
      caption: 'A new string grows while M returns to its guess. An old one is set apart by its hole.',
      view: members,
    },
    {
      title: 'Outputs',
      caption: 'N has the same rhythm as M, with a member in place of each guess.',
      view: above(['M', lanes(OPPONENT)], ['N', lanes(OWN)]),
    },
  );
}
