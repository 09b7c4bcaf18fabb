import { counts, grid } from '../../../kit/charts';
import type { Conjectures, Followed, FollowedOnText, GridCell, Run, Viewer } from '../../../kit/charts';
import { pair, upTo } from '../../../kit/mathematics';
import { cellAt, type Answer, type Standard } from '../../../kit/verdicts';
import { hyp, numeral, subscript } from '../../../kit/words';
import { FAMILY, STEPS_PER_STAGE, type construction, type learner } from './construction';

const ROWS = 10;
const PLACES = 12;

const placesFrom = (first: number, count: number) => upTo(count).map((k) => first + k);

/** The diagonal above the latest members of the family. */
function shiftedTable({ tape }: Run, e: number): Viewer {
  return (look) => {
    const length = tape.lengthAt(look.step);
    const first = Math.max(0, length - ROWS);
    const columns = placesFrom(first, PLACES);
    const ofDiagonal = (x: number): GridCell =>
      x < length ? [numeral(tape.cell(x)), e, x === 0 ? 'frame' : 'solid'] : undefined;
    function ofMember(i: number, x: number): GridCell {
      if (x === i + 1 && x < length) return [numeral(tape.cell(x) - 1), e, 'tint', x === length - 1];
      const value = look.observer.value(FAMILY, pair(i, x));
      const text = value === undefined ? '?' : numeral(value);
      return x === i + 1 && x === length ? [text, 'warn', 'frame'] : [text, 'grey'];
    }
    return grid(look, {
      rowAxis: 'x =',
      columns,
      rows: [
        { label: hyp(e), ink: e, marked: true, cells: columns.map(ofDiagonal) },
        ...placesFrom(first, ROWS).map((i) => ({
          label: `f${subscript(i)}`,
          note: i + 1 < length ? `differs at ${i + 1}` : undefined,
          cells: columns.map((x) => ofMember(i, x)),
        })),
      ],
      key: [
        { label: 'raised by 1 in the top row', tone: look.paint(e).tone, glyph: 'box' },
        { label: 'next to be read', tone: 'warn', glyph: 'frame' },
        { label: '? no answer so far', tone: 'grey' },
      ],
    });
  };
}

export function drawDiagonal(moves: Followed<typeof construction>, e: number): void {
  const { run } = moves;
  moves.flag('own', 'differ');
  moves.on({ wait: ({ steps }) => steps === STEPS_PER_STAGE && run.flag() });
  run.featured.add(e);
  run.tape.label = 'f';
  run.show({
    title: 'The family and its shifted diagonal',
    caption: 'Place 0 of the top row holds its own index. Place x + 1 is one more than member x has there.',
    view: shiftedTable(run, e),
  });
}

/** The latest places of the target, and what the learner's one guess gives there. */
function guessOverData(standard: Standard, outputs: Conjectures): Viewer {
  return (look) => {
    const length = outputs.outputs.lengthAt(look.step);
    const first = Math.max(0, length - PLACES);
    const guess = length > 0 ? outputs.indexAt(0) : undefined;
    const shown = (value: Answer) => (value === undefined ? '?' : value === null ? '↑' : numeral(value));
    const places = placesFrom(first, length - first).map((x) => cellAt(look, standard, guess!, x));
    const data = places.map(({ theirs }, k): GridCell => [
      shown(theirs),
      'ink',
      first + k === 0 ? 'frame' : 'plain',
    ]);
    const values = places.map(({ mine, mark }): GridCell =>
      mark === 'wrong' ? [shown(mine), 'bad', 'solid'] : [shown(mine), guess!, 'tint'],
    );
    return grid(look, {
      rowAxis: 'x =',
      columns: placesFrom(first, PLACES),
      rows: [
        { label: 'f', cells: data },
        { label: guess === undefined ? '' : hyp(guess), cells: values },
      ],
      key: [
        { label: 'contradicts the data', tone: 'bad', glyph: 'box' },
        { label: '↑ undefined, ? no answer so far', tone: 'grey' },
      ],
    });
  };
}

export function drawLearner(moves: FollowedOnText<typeof learner>): void {
  const outputs = moves.outputs();
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'The target above the program that it names',
      caption: 'The two rows are the same just if the target describes itself.',
      view: guessOverData(moves.source, outputs),
    },
    { title: 'Outputs', caption: 'There is only ever one.', view: counts(outputs, { most: 2 }) },
  );
}
