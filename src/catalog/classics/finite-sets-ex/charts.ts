import { grid, mindChangePlot, Variable, type FollowedOnText, type Viewer } from '../../../kit/charts';
import { GrowingSet } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { guessRows, type StageGuess } from '../lib/guess-rows';
import { cellsAt, headings, isAmongFirst, placesFor } from '../lib/number-line';
import type { learner } from './learner';

const EARLIER = 7;

type Moves = FollowedOnText<typeof learner>;

/** Drawn from the data alone, so that it keeps the hidden set hidden. */
function guesses(moves: Moves): Viewer {
  const { tape } = moves.run;
  const grown = moves.track({ grown: (fields) => fields });
  const made = new Variable<StageGuess>(moves.run);
  moves.on({
    new: ({ guess, seen }) => made.set({ guess, size: seen, stage: moves.run.stage }),
    old: ({ guess }) => made.set({ guess, size: made.at()?.size ?? 0, stage: moves.run.stage }),
  });
  return (look) => {
    const { content = new GrowingSet(), seen = 0 } = grown.at(look.step) ?? {};
    const places = placesFor(content.members, seen);
    const datum = tape.datumAt(look.step) ?? undefined;
    return grid(look, {
      columns: headings(places, datum),
      rows: [
        {
          label: 'seen',
          note: plural(seen, 'number'),
          cells: cellsAt(places, (x) =>
            isAmongFirst(content, seen, x) ? ['●', 'ink', 'tint', x === datum] : undefined,
          ),
        },
        ...guessRows(look, made, EARLIER, places, (size, x) => isAmongFirst(content, size, x)),
      ],
    });
  };
}

export function drawCharts(moves: Moves): void {
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'What has been seen, and the guess',
      caption: 'The guess is just the numbers seen. Under it, in grey, are the guesses of the stages before.',
      view: guesses(moves),
    },
    {
      title: 'How often the guess has changed',
      caption: 'The line rises at each new number. For a finite set it must level off.',
      view: mindChangePlot(moves.outputs()),
    },
  );
}
