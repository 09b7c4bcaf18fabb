import { Curves, grid, hue, type Followed, type GridCell, type Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { entriesOf, Followers } from '../lib/friedberg/charts';
import type { ProgramAtStage } from '../lib/friedberg/numbering';
import { rowName, type Numbered } from '../lib/friedberg/rows';
import type { construction } from './construction';

const PLACES = upTo(14);

function copies(followers: Followers, numbered: Numbered): Viewer {
  return (look) => {
    const rows = followers.shownAt(look).map(({ source, follower, size }) => {
      const entries = entriesOf(numbered, follower.members(size, 200));
      const cells = PLACES.map((x): GridCell =>
        entries.has(x) ? [entries.get(x)!, 'accent', 'tint'] : undefined,
      );
      return { label: `e = ${source.e}`, note: rowName(numbered, follower.i), cells };
    });
    return grid(look, { columns: PLACES, rows });
  };
}

/** Each program's latest frozen follower. */
function frozen(followers: Followers, numbered: Numbered): Viewer {
  return (look) => {
    const rows = followers.shownAt(look).flatMap(({ source, follower: { previous } }) => {
      if (!previous) return [];
      const entries = entriesOf(numbered, previous.members(undefined, 200));
      const gained = entriesOf(numbered, previous.own);
      const cells = PLACES.map((x): GridCell => {
        if (gained.has(x)) return [gained.get(x)!, 'warn', 'solid'];
        return entries.has(x) ? [entries.get(x)!, 'grey', 'tint'] : undefined;
      });
      const label = `${rowName(numbered, previous.i)}, from e = ${source.e}`;
      return [{ label, note: `size ${grouped(previous.size)}`, cells }];
    });
    return grid(look, {
      columns: PLACES,
      rows,
      key: [
        { label: 'copied in pairs', tone: 'faint', glyph: 'box' },
        { label: 'gained on release', tone: 'warn', glyph: 'box' },
      ],
    });
  };
}

export function drawCharts(moves: Followed<typeof construction>, numbered: Numbered): void {
  const { run } = moves;
  const followers = new Followers(run, numbered);
  const losses = new Curves(run);
  const declared = new Set<number>();
  let before: readonly ProgramAtStage[] = [];
  let now = before;
  moves.on({
    copied({ programs }) {
      before = now;
      now = programs;
      followers.set(run.stage, -1);
    },
    release({ e }) {
      if (!declared.has(e)) losses.declare(e, { label: `e = ${e}`, ink: hue(e), stroke: 'step' });
      declared.add(e);
      losses.add(e, now[e].follower.number);
      followers.set(run.stage, e);
      if (!before[e]?.release) run.flag();
    },
    released: () => followers.set(run.stage),
  });
  run.reading = 'set';
  run.show(
    {
      title: 'The followers of each program',
      caption:
        'A duplicate leaves an endless trail of frozen sets. The first program for each set comes to rest.',
      view: followers.tiles(9),
    },
    {
      title: 'What the followers hold',
      caption: 'Members are copied in pairs.',
      view: copies(followers, numbered),
    },
    {
      title: 'Followers released',
      caption: 'A level line is a program that has come to rest.',
      view: losses.view({ y: { label: 'released' } }),
    },
    {
      title: 'What each program froze last',
      caption: `One more member makes the size odd, and the set new. Only the places below ${PLACES.length} are drawn.`,
      view: frozen(followers, numbered),
    },
  );
}
