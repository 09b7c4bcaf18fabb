import { Curves, hue, type GridView, type Run, type Viewer } from '../../../kit/charts';
import { upTo, type Work } from '../../../kit/mathematics';
import { drawn, entriesOf, Followers } from './followers';
import { Friedberg, type Lane } from './numbering';
import { proof } from './proof';
import { rowName, type Numbered } from './rows';
import { Survivors } from './survivors';

const PLACES = 14;

function copies(followers: Followers, numbered: Numbered): Viewer {
  return (look) => {
    const lanes = followers.lanesAt(look);
    const cells = lanes.flatMap(({ follower, size }, row) => {
      const entries = entriesOf(numbered, follower.members(size, 200));
      return upTo(PLACES).flatMap((column): GridView['cells'] => {
        const text = entries.get(column);
        return text ? [{ row, column, text, paint: { tone: 'accent' }, style: 'tint' }] : [];
      });
    });
    const rows = lanes.map(({ source, follower }) => ({
      label: `e = ${source.e}`,
      note: rowName(numbered, follower.i),
    }));
    return { kind: 'grid', rows, columns: upTo(PLACES).map((x) => ({ label: String(x) })), cells };
  };
}

export function* construct(run: Run, { numbered }: { numbered: Numbered }): Work {
  const numbering = Friedberg.of(run.machine, numbered);
  const [followers, losses] = [new Followers(run, numbered), new Curves(run)];
  const survivors = new Survivors(run, numbered);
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
  );

  const declared = new Set<number>();
  for (let before: readonly Lane[] = []; ; yield run.endStage()) {
    const s = run.stage;
    const { lanes, listed: odd } = yield* numbering.stage(s);
    const upToDate = (last: number) =>
      lanes.map((lane, e) =>
        e > last && lane.release ? { ...lane, follower: lane.follower.previous!, release: undefined } : lane,
      );
    followers.show(upToDate(-1));
    yield run.at(proof.copy, lanes.length, lanes.filter(({ added }) => added.length > 0).length);

    const shown = drawn(lanes, run.machine.shelfSize);
    for (const { source, follower, release } of shown) {
      if (!release) continue;
      const { e } = source;
      const old = follower.previous!;
      const [extra] = old.frozen!.own;
      if (!declared.has(e)) losses.declare(e, { label: `e = ${e}`, ink: hue(e), stroke: 'step' });
      declared.add(e);
      losses.add(e, follower.number);
      followers.show(upToDate(e));
      if (!before[e]?.release) run.flag();
      yield run.at(
        proof.release,
        e,
        release.rival,
        release.length,
        rowName(numbered, old.i),
        extra,
        rowName(numbered, follower.i),
      );
    }

    followers.show((before = lanes));
    survivors.record(run.machine.shelfSize > 0 ? lanes.slice(0, run.machine.shelfSize) : shown);
    for (const row of odd) yield run.at(proof.list, row.index, row.born === s && !row.source);
  }
}
