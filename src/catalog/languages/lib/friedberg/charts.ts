import { Channel, grid, Variable } from '../../../../kit/charts';
import type { Followed, GridCell, Look, Run, Viewer } from '../../../../kit/charts';
import { Column, unpairNat, upTo, type Nat } from '../../../../kit/mathematics';
import { grouped, hyp } from '../../../../kit/words';
import { furthestAgreeing, type quotasRaised, type rowsCompared } from './candidates';
import { Friedberg, shownPrograms, type ProgramAtStage } from './numbering';
import { rowName, type FriedbergRow, type Numbered } from './rows';

/** What a row shows at each place: a dot for a member, or a function's value. */
export const entriesOf = (numbered: Numbered, members: readonly Nat[]): Map<Nat, string> =>
  new Map(
    members.map((member): [Nat, string] => {
      if (numbered === 'sets') return [member, '●'];
      const [x, y] = unpairNat(member);
      return [x, String(y)];
    }),
  );

const ALL = 2 ** 29;

/** Which follower each program has. */
export class Followers extends Channel {
  private readonly states: Variable<{ s: number; last: number }>;

  constructor(
    private readonly run: Run,
    private readonly numbered: Numbered,
  ) {
    super(run, 'followers');
    this.states = new Variable(run);
  }

  private get numbering(): Friedberg {
    return Friedberg.of(this.run.machine, this.numbered);
  }

  /** With `last`, partway through stage s: the programs past that one still have the followers that they are about to lose. */
  set(s: number, last = ALL): void {
    this.states.set({ s, last });
  }

  allAt(look: Look): readonly ProgramAtStage[] {
    const state = this.states.at(look.step);
    return state ? this.programsIn(state) : [];
  }

  private programsIn({ s, last }: { s: number; last: number }): ProgramAtStage[] {
    return this.numbering
      .programsAt(s)
      .map((program, e) =>
        e > last && program.release
          ? { ...program, follower: program.follower.previous!, release: undefined }
          : program,
      );
  }

  shownAt(look: Look): ProgramAtStage[] {
    return shownPrograms(this.allAt(look), look.observer.machine.shelfSize);
  }

  /** The row that an output names, and the program that it is following at that look, if any. */
  find(look: Look, index: number): { row?: FriedbergRow; program?: ProgramAtStage } {
    const row = this.numbering.rowOf(index);
    const program = row?.source && this.allAt(look)[row.source.e];
    return { row, program: program?.follower === row ? program : undefined };
  }

  /** A line for each program, with a tile for each of its latest followers. */
  tiles(columns: number): Viewer {
    const tilesOf = ({ follower, release }: ProgramAtStage) => {
      const latest = [follower];
      while (latest.length < columns && latest[0].previous) latest.unshift(latest[0].previous);
      return latest.map((row, column): GridCell => {
        const text = column === 0 && row.previous ? '⋯' : rowName(this.numbered, row.i);
        const tone = row !== follower ? 'grey' : release ? 'warn' : 'accent';
        return [text, { tone, index: row.index }, row === follower ? 'solid' : 'tint'];
      });
    };
    return (look) =>
      grid(look, {
        rowAxis: 'program',
        columnAxis: 'released',
        columns: upTo(columns).map((id) => ({ id, label: '' })),
        rows: this.shownAt(look).map((program) => ({
          label: hyp(program.source.e),
          note: grouped(program.follower.number),
          cells: tilesOf(program),
        })),
        key: [
          { label: 'frozen', tone: 'faint', glyph: 'box' },
          { label: 'following', tone: 'accent', glyph: 'box' },
          { label: 'new follower', tone: 'warn', glyph: 'box' },
        ],
      });
  }

  *records() {
    const seen = new Set<FriedbergRow>();
    for (const { stage, programs } of this.states.records((state) => ({ programs: this.programsIn(state) })))
      for (const { source, follower } of programs)
        if (!seen.has(follower) && seen.add(follower))
          yield { stage, program: source.e, row: follower.i, index: follower.index };
  }
}

type RowSearch = Followed<typeof rowsCompared | typeof quotasRaised>;

/** Records the followers of the numbering that a learner searches, and the quotas that it gives to rows. */
export function recordRowSearch(moves: RowSearch, numbered: Numbered): Followers {
  const outputs = moves.outputs();
  const followers = new Followers(moves.run, numbered);
  moves.on({
    compared: ({ s }) => followers.set(s),
    quotas({ risen }) {
      for (const { row, length } of risen) outputs.quota(row.index, length);
    },
  });
  return followers;
}

const MOST_MEMBERS = 300;

/** The data above the rows that agree furthest, each tinted as far as it agrees. */
export function agreementGrid(
  moves: RowSearch,
  numbered: Numbered,
  size: { rows: number; places: number },
): Viewer {
  const columns = upTo(size.places);
  const { run } = moves;
  /** The leading rows of all stages, each as its place in the numbering, its size or −1, and its agreement. */
  const leaders = new Column();
  const comparisons = moves.track({
    compared({ content, candidates }) {
      const [from, leading] = [leaders.length, furthestAgreeing(candidates, size.rows)];
      for (const { row, copied = -1, length } of leading)
        for (const n of [row.i, copied, length]) leaders.push(n);
      run.machine.memory.book(60 + 12 * leading.length);
      return { content, seen: content.size, from, count: leading.length };
    },
  });
  return (look) => {
    const { content, seen = 0, from = 0, count = 0 } = comparisons.at(look.step) ?? {};
    const leading = upTo(count).map((k) => {
      const [i, copied, length] = upTo(3).map((n) => leaders.at(from + 3 * k + n));
      return {
        row: Friedberg.of(run.machine, numbered).rows[i],
        copied: copied < 0 ? undefined : copied,
        length,
      };
    });
    const data = entriesOf(numbered, content?.members.slice(0, Math.min(seen, MOST_MEMBERS)) ?? []);
    const dataCells = columns.map((x): GridCell => (data.has(x) ? [data.get(x)!, 'ink'] : undefined));
    const rows = leading.map(({ row, copied, length }) => {
      const entries = entriesOf(numbered, row.members(copied, MOST_MEMBERS));
      const cells = columns.map((x): GridCell => {
        const text = entries.get(x) ?? '';
        if (x < length) return [text, row.index, 'tint'];
        return x === length && length < look.stage ? [text, 'bad', 'frame'] : [text, 'grey'];
      });
      return { label: look.mention(row.index).name, ink: row.index, note: grouped(length), cells };
    });
    return grid(look, {
      rowAxis: 'x =',
      columnAxis: 'n',
      columns,
      rows: [{ label: 'data', marked: true, cells: dataCells }, ...rows],
    });
  };
}
