import { grid, hue, memberCell, mindChangePlot } from '../../../kit/charts';
import type { FollowedOnText, GridCell, GridRow, Ink, Variable, Viewer } from '../../../kit/charts';
import { GrowingSet, upTo, type FieldsOf } from '../../../kit/mathematics';
import { grouped, subscript } from '../../../kit/words';
import { cellsAt, headings, isAmongFirst, placesFor } from '../lib/number-line';
import type { learner } from './learner';
import { covers, has, includes, NOTHING, pairName, progressionName, type Progression } from './progressions';

const ABANDONED = 5;
const LISTED = 8;

type Moves = FollowedOnText<typeof learner>;
type Changes = Variable<FieldsOf<typeof learner, 'change'>>;

function chain(moves: Moves, changes: Changes): Viewer {
  const grown = moves.track({ grown: (fields) => fields });
  const breakers: number[] = [];
  moves.on({ change: ({ datum }) => breakers.push(datum) });
  return (look) => {
    const { content = new GrowingSet(), seen = 0 } = grown.at(look.step) ?? {};
    const links = changes.recent(look.step, ABANDONED);
    const last = links.at(-1);
    const places = placesFor(breakers, last ? last.row + 1 : 0, 16, 22);
    const isSeen = (x: number) => isAmongFirst(content, seen, x);
    const comb = (label: string, half: Progression, ink: Ink): GridRow => ({
      label,
      marked: true,
      note: progressionName(half),
      cells: cellsAt(places, (x) => (has(half, x) ? ['●', ink, isSeen(x) ? 'solid' : 'tint'] : undefined)),
    });
    const [a, b] = last?.value.pair ?? NOTHING;
    return grid(look, {
      columns: headings(places, moves.run.tape.datumAt(look.step) ?? undefined),
      rows: [
        { label: 'data', cells: cellsAt(places, (x) => (isSeen(x) ? ['●', 'ink'] : undefined)) },
        { id: 'A', ...comb('guess: A', a, 'accent') },
        { id: 'B', ...comb('guess: B', b, hue(1)) },
        ...links.toReversed().map(({ value: { datum, dropped }, row }) => ({
          id: `link ${row}`,
          label: `G${subscript(row)}`,
          note: pairName(dropped),
          cells: cellsAt(places, (x): GridCell => {
            if (x === datum) return ['✕', 'bad', 'solid'];
            return covers(dropped, x) ? memberCell() : undefined;
          }),
        })),
        ...upTo(ABANDONED - links.length).map((i) => ({ id: `free ${i}`, label: '', cells: [] })),
      ],
      key: [
        { label: 'in an abandoned guess', tone: 'grey', glyph: 'box' },
        { label: 'the datum that broke it', tone: 'bad', glyph: 'box' },
      ],
    });
  };
}

function list(moves: Moves, changes: Changes): Viewer {
  const lists = moves.track({ split: ({ pairs }) => pairs });
  return (look) => {
    const pairs = lists.at(look.step) ?? [NOTHING];
    const guess = changes.at(look.step)?.pair ?? NOTHING;
    const rows = pairs.slice(0, LISTED).map((pair, i): GridRow => {
      const marked = includes(pair, guess) && includes(guess, pair);
      return { id: i, label: pairName(pair), marked, cells: [marked ? ['●', 'accent', 'solid'] : undefined] };
    });
    const more = { label: `${grouped(pairs.length - LISTED)} more`, cells: [] };
    return grid(look, {
      named: true,
      columns: ['guess'],
      rows: pairs.length > LISTED ? [...rows, more] : rows,
    });
  };
}

export function drawCharts(moves: Moves): void {
  const changes = moves.track({ change: (fields) => fields });
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'The guess, and the chain behind it',
      caption:
        'Below the two halves of the guess are the last few abandoned guesses. Each holds the crosses below it, and misses its own.',
      view: chain(moves, changes),
    },
    {
      title: 'The listed pairs',
      caption: 'Every union of two progressions that contains the data contains one of these.',
      view: list(moves, changes),
    },
    {
      title: 'Mind changes',
      caption: 'Each adds a link to the chain, so the line must level off.',
      view: mindChangePlot(moves.outputs()),
    },
  );
}
