import { Variable, type Followed, type Viewer } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import type { choiceMade, RaceRound } from './race';

/** The race under the latest bound, as bars. An index's first choice is a notable event. */
export class RaceBars {
  private readonly tables: Variable<{
    bound: number;
    rows: { k: number; value: number; text: string; current?: boolean }[];
    line?: number;
  }>;

  /** The first `rows` indices are always drawn. */
  constructor(
    moves: Followed<typeof choiceMade>,
    private readonly rows = 8,
  ) {
    const { run } = moves;
    /** The indices ever chosen, with −1 for every d + 1. */
    const known = new Set<number>();
    this.tables = new Variable(run);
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
    const rows = [...shown].map((k) => ({
      k,
      value: records[k] ?? 0,
      text: `${records[k] ?? ''} (t = ${choices.below(k) - Number(!isChosen && k > chosen)})`.trim(),
      current: isChosen && k === chosen,
    }));
    this.tables.set({ bound, rows });
  }

  /** For the printed rule: the present agreements, against the best of the earlier stages. */
  showAgreements(bound: number, lengths: number[], earlier: number): void {
    const rows = lengths.slice(0, this.rows).map((value, k) => ({ k, value, text: String(value) }));
    this.tables.set({ bound, rows, line: earlier });
  }

  view(): Viewer {
    return (look) => {
      const { bound = 0, rows = [], line } = this.tables.at(look.step) ?? {};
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
