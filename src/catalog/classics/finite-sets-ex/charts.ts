import { grid, mindChangePlot, Variable } from '../../../kit/charts';
import type { FollowedOnText, GridRow, Viewer } from '../../../kit/charts';
import { GrowingSet, upTo } from '../../../kit/mathematics';
import { grouped, numeral, plural } from '../../../kit/words';
import { cellsAt, headings, isAmongFirst, placesFor } from '../lib/number-line';
import type { learner } from './learner';

const EARLIER = 4;

type Moves = FollowedOnText<typeof learner>;

/** Drawn from the data alone, so that it keeps the hidden set hidden. */
function guesses(moves: Moves): Viewer {
  const { tape } = moves.run;
  const grown = moves.track({ grown: (fields) => fields });
  const made = new Variable<{ guess: number; seen: number; stage: number }>(moves.run);
  moves.on({
    new: ({ guess, seen }) => made.set({ guess, seen, stage: moves.run.stage }),
    old: ({ guess }) => made.at() ?? made.set({ guess, seen: 0, stage: 0 }),
  });
  return (look) => {
    const { content = new GrowingSet(), seen = 0 } = grown.at(look.step) ?? {};
    const places = placesFor(content.members, seen);
    const datum = tape.datumAt(look.step) ?? undefined;
    const latest = made.recent(look.step, EARLIER + 1).map(({ value }) => value);
    latest.reverse();
    const rowOf = (age: number): GridRow => {
      const each = latest.at(age);
      const id = age === 0 ? 'guess' : `earlier ${age}`;
      if (!each) return { id, label: age === 0 ? 'guess' : '', cells: [] };
      return {
        id,
        label: age === 0 ? 'guess' : `at stage ${grouped(each.stage)}`,
        marked: age === 0,
        note: each.seen === 0 ? 'the empty set' : look.mention(each.guess).name,
        cells: cellsAt(places, (x) => {
          if (!isAmongFirst(content, each.seen, x)) return undefined;
          return age === 0 ? [numeral(x), 'accent', 'solid'] : [numeral(x), 'grey', 'tint'];
        }),
      };
    };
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
        ...upTo(EARLIER + 1).map(rowOf),
      ],
    });
  };
}

export function drawCharts(moves: Moves): void {
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'What has been seen, and the guess',
      caption: 'The guess is just the numbers seen. The last few earlier guesses are grey.',
      view: guesses(moves),
    },
    {
      title: 'How often the guess has changed',
      caption: 'The line rises at each new number. For a finite set it must level off.',
      view: mindChangePlot(moves.outputs()),
    },
  );
}
