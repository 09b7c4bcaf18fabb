import { Variable, type Followed, type Run, type Viewer } from '../../../../kit/charts';
import { Column, upTo } from '../../../../kit/mathematics';
import type { choiceMade, RaceRound } from './race';

/** The race under the latest bound, as bars. An index's first choice is a notable event. */
export class RaceBars {
  /** Each table's rows are kept as numbers, since every stage makes two: an index, its record or −1, and its tag or −1. */
  private readonly numbers = new Column();
  private readonly tables: Variable<{
    bound: number;
    from: number;
    to: number;
    current?: number;
    line?: number;
  }>;
  private readonly memory: Run['machine']['memory'];

  /** The first `rows` indices are always drawn. */
  constructor(
    moves: Followed<typeof choiceMade>,
    private readonly rows = 8,
  ) {
    const { run } = moves;
    /** The indices ever chosen, with −1 for every d + 1. */
    const known = new Set<number>();
    this.tables = new Variable(run);
    this.memory = run.machine.memory;
    moves.on({
      choice: (round) => {
        const { bound, records, chosen } = round;
        if (chosen <= bound && records[chosen] > 3) run.featured.add(chosen);
        const choice = chosen > bound ? -1 : chosen;
        if (!known.has(choice)) run.flag();
        known.add(choice);
        this.showRecords(round, true);
      },
    });
  }

  /** Before the choice, the indices above it still have their old tags. */
  showRecords({ bound, records, chosen, choices }: RaceRound, isChosen: boolean): void {
    const shown = new Set([...upTo(Math.min(this.rows, records.length)), chosen, bound + 1]);
    const rows = [...shown].map((k) => [
      k,
      records[k] ?? -1,
      choices.below(k) - Number(!isChosen && k > chosen),
    ]);
    this.show(bound, rows, isChosen ? chosen : undefined);
  }

  /** For the printed rule: the present agreements, against the best of the earlier stages. */
  showAgreements(bound: number, lengths: number[], earlier: number): void {
    const rows = lengths.slice(0, this.rows).map((length, k) => [k, length, -1]);
    this.show(bound, rows, undefined, earlier);
  }

  private show(bound: number, rows: number[][], current?: number, line?: number): void {
    const { numbers } = this;
    const from = numbers.length;
    for (const row of rows) for (const number of row) numbers.push(number);
    this.memory.book(40 + 12 * rows.length);
    this.tables.set({ bound, from, to: numbers.length, current, line });
  }

  view(): Viewer {
    return (look) => {
      const { bound = 0, from = 0, to = 0, current, line } = this.tables.at(look.step) ?? {};
      const rows = upTo((to - from) / 3).map((i) => {
        const [k, record, tag] = upTo(3).map((n) => this.numbers.at(from + 3 * i + n));
        const text = tag < 0 ? String(record) : `${record < 0 ? '' : record} (t = ${tag})`.trim();
        return { k, value: Math.max(0, record), text, ...(tag >= 0 && { current: k === current }) };
      });
      const hidden = bound + 1 - rows.filter(({ k }) => k <= bound).length;
      return {
        kind: 'bars',
        axis: `agreement with the data${rows.length > 0 ? `, under the bound d = ${bound}` : ''}`,
        reach: 8,
        rows: rows.map(({ k, ...row }) => ({
          ...row,
          label: k > bound ? 'd + 1, if none rises' : look.title(k),
          paint: look.paint(k > bound ? 'grey' : k),
        })),
        threshold: line === undefined ? undefined : { value: line, label: 'best at any stage n < s' },
        more: rows.length > 0 && hidden > 0 ? `and ${hidden} more up to d` : undefined,
      };
    };
  }
}
