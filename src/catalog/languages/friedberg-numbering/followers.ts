import { Channel, Variable, type GridView, type Look, type Trace, type Viewer } from '../../../kit/charts';
import { unpairNat, upTo, type Nat } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import type { Lane } from './numbering';
import { rowName, type Numbered, type Row } from './rows';

/** What a row shows at each place: a dot for a member, or a function's value. */
export const entriesOf = (numbered: Numbered, members: readonly Nat[]): Map<Nat, string> =>
  new Map(
    members.map((member): [Nat, string] => {
      if (numbered === 'sets') return [member, '●'];
      const [x, y] = unpairNat(member);
      return [x, String(y)];
    }),
  );

const MOST_LANES = 9;

/** The lanes of the shelf, or the first few if it is empty. A long shelf ends in the target, which keeps a place. */
export function drawn(lanes: readonly Lane[], shelfSize: number): Lane[] {
  const shelved = lanes.slice(0, shelfSize || MOST_LANES);
  return shelved.length > MOST_LANES ? [...shelved.slice(0, MOST_LANES - 1), shelved.at(-1)!] : shelved;
}

/** Which follower each program has. */
export class Followers extends Channel {
  private readonly states: Variable<readonly Lane[]>;

  constructor(
    trace: Trace,
    private readonly numbered: Numbered,
  ) {
    super(trace, 'followers');
    this.states = new Variable(trace);
  }

  show(lanes: readonly Lane[]): void {
    this.states.set(lanes);
  }

  allAt(look: Look): readonly Lane[] {
    return this.states.at(look.step) ?? [];
  }

  lanesAt(look: Look): Lane[] {
    return drawn(this.allAt(look), look.observer.machine.shelfSize);
  }

  /** A lane for each program, with a tile for each of its latest followers. */
  tiles(columns: number): Viewer {
    return (look) => {
      const lanes = this.lanesAt(look);
      const cells = lanes.flatMap(({ follower, release }, row) => {
        const latest: Row[] = [];
        for (let each: Row | undefined = follower; each && latest.length < columns; each = each.previous)
          latest.unshift(each);
        return latest.map((each, column): GridView['cells'][0] => {
          const isLive = each === follower;
          const text = column === 0 && each.previous ? '⋯' : rowName(this.numbered, each.i);
          const tone = !isLive ? 'grey' : release ? 'warn' : 'accent';
          return { row, column, text, paint: { tone, index: each.index }, style: isLive ? 'solid' : 'tint' };
        });
      });
      return {
        kind: 'grid',
        rowAxis: 'program',
        columnAxis: 'released',
        rows: lanes.map(({ source, follower }) => ({
          label: look.title(source.e),
          note: grouped(follower.number),
        })),
        columns: upTo(columns).map(() => ({ label: '' })),
        cells,
        key: [
          { label: 'frozen', tone: 'faint', glyph: 'box' },
          { label: 'following', tone: 'accent', glyph: 'box' },
          { label: 'just replaced', tone: 'warn', glyph: 'box' },
        ],
      };
    };
  }

  records() {
    const seen = new Set<Row>();
    return this.states
      .records((lanes) => ({ lanes }))
      .flatMap(({ stage, lanes }) =>
        lanes
          .filter(({ follower }) => !seen.has(follower) && seen.add(follower))
          .map(({ source, follower }) => ({
            stage,
            program: source.e,
            row: follower.i,
            index: follower.index,
          })),
      );
  }
}
