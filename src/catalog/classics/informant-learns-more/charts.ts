import { grid, memberCell, outputLanes, Variable } from '../../../kit/charts';
import type { FollowedOnText, Viewer } from '../../../kit/charts';
import { GrowingSet, unlabelled } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import { guessRows, type StageGuess } from '../lib/guess-rows';
import { cellsAt, headings, isAmongFirst, placesFor, withGaps } from '../lib/number-line';
import type { learner } from './learner';

const EARLIER = 4;

type Moves = FollowedOnText<typeof learner>;

function labels(moves: Moves): Viewer {
  const news = moves.track({ told: (fields) => fields });
  const guesses = new Variable<StageGuess>(moves.run);
  moves.on({
    all: ({ guess }) => guesses.set({ guess, stage: moves.run.stage }),
    finite: ({ guess, size }) => guesses.set({ guess, size, stage: moves.run.stage }),
  });
  const none = new GrowingSet();
  return (look) => {
    const { mentioned = none, members = none, told = 0, ins = 0, firstOut } = news.at(look.step) ?? {};
    const latest = (set: GrowingSet, size: number, most: number) =>
      set.members.slice(Math.max(0, size - most), size);
    // A long stretch of “no” must not push the members out of sight.
    const places =
      told <= 14
        ? placesFor(mentioned.members, told)
        : withGaps([
            ...latest(mentioned, told, 5),
            ...latest(members, ins, 4),
            ...(firstOut === undefined ? [] : [firstOut]),
          ]);
    const datum = moves.run.tape.datumAt(look.step);
    const now = datum === null ? undefined : unlabelled(datum).x;
    const labelOf = (x: number) => (isAmongFirst(mentioned, told, x) ? members.has(x) : undefined);
    return grid(look, {
      columns: headings(places, now),
      rows: [
        {
          id: 'informant',
          label: 'the informant',
          cells: cellsAt(places, (x) => {
            const isIn = labelOf(x);
            if (isIn === undefined) return ['?', 'grey'];
            return isIn ? ['+', 'good', 'solid', x === now] : ['−', 'bad', 'solid', x === now];
          }),
        },
        {
          id: 'text',
          label: 'a text would show',
          cells: cellsAt(places, (x) => (labelOf(x) ? ['+', 'good', 'tint'] : ['?', 'grey'])),
        },
        {
          id: 'all',
          label: 'is it ℕ?',
          note: firstOut === undefined ? 'it may be' : `no: ${numeral(firstOut)} is out`,
          cells: cellsAt(places, (x) => (x === firstOut ? ['✕', 'bad', 'frame'] : memberCell())),
        },
        ...guessRows(look, guesses, EARLIER, places, (size, x) => isAmongFirst(members, size, x)),
      ],
      key: [
        { label: 'in the target', tone: 'good', glyph: 'box' },
        { label: 'not in the target', tone: 'bad', glyph: 'box' },
      ],
    });
  };
}

export function drawCharts(moves: Moves): void {
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'What an informant tells, and a text does not',
      caption: 'A “?” has not been mentioned so far. In a text, a number that is out stays “?” for ever.',
      view: labels(moves),
    },
    {
      title: 'Conjectures against time',
      caption: 'An Ex learner ends in one lane.',
      view: outputLanes(moves.outputs()),
    },
  );
}
