import { aside, END_OF_STAGE, step, type Workspace } from '../../../kit/mathematics';
import { Friedberg, shownPrograms } from '../lib/friedberg/numbering';
import { rowName, type Numbered } from '../lib/friedberg/rows';

/** Tells each stage of the numbering. The work is done by `Friedberg`, which Theorems 11 and 27 also use. */
export function* construction({ machine }: Workspace, numbered: Numbered) {
  const numbering = Friedberg.of(machine, numbered);
  for (let s = 0; ; s++, yield END_OF_STAGE) {
    const { programs, listed } = yield* numbering.stage(s);
    yield aside('copied', { programs });
    const grown = programs.filter(({ added }) => added.length > 0).length;
    yield step('copy', { programs: programs.length, grown });

    for (const { source, follower, release } of shownPrograms(programs, machine.shelfSize)) {
      if (!release) continue;
      const released = follower.previous!;
      const [extra] = released.own;
      const names = { old: rowName(numbered, released.i), next: rowName(numbered, follower.i) };
      yield step('release', { e: source.e, ...release, extra, ...names });
    }
    yield aside('released', { programs });

    for (const row of listed) yield step('list', { index: row.index, isNew: row.born === s && !row.source });
  }
}
