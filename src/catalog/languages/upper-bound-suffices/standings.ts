import { Variable, type Run, type Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import type { Heat, Race } from './learner';

interface Standing {
  k: number;
  value: number;
  text: string;
  current?: boolean;
}

/** The race under the latest bound, as bars. */
export class Standings {
  private readonly tables: Variable<{ bound: number; rows: Standing[]; line?: number }>;
  /** The indices ever chosen, with −1 for every d + 1. */
  private readonly chosen = new Set<number>();

  /** The first `rows` indices are always drawn. */
  constructor(
    private readonly run: Run,
    private readonly rows = 8,
  ) {
    this.tables = new Variable(run);
  }

  /** The new records, before the choice is made. */
  measure(race: Race, heat: Heat): void {
    this.draw(heat, (k) => race.tagOf(heat.bound, k) - Number(k > heat.chosen));
  }

  /** The choice. An index's first is a notable event. */
  record(race: Race, heat: Heat): void {
    const { bound, records, chosen } = heat;
    if (chosen <= bound && records[chosen] > 3) this.run.featured.add(chosen);
    if (this.chosen.size < this.chosen.add(chosen > bound ? -1 : chosen).size) this.run.flag();
    this.draw(heat, (k) => race.tagOf(bound, k), chosen);
  }

  /** For the printed rule: the present agreements, against the best of the earlier stages. */
  recordPrinted(bound: number, lengths: number[], earlier: number): void {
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

  private draw({ bound, records, chosen }: Heat, tagOf: (k: number) => number, marked?: number): void {
    const shown = new Set([...upTo(Math.min(this.rows, records.length)), chosen, bound + 1]);
    const rows = [...shown].map((k) => ({
      k,
      value: records[k] ?? 0,
      text: `${records[k] ?? ''} (t = ${tagOf(k)})`.trim(),
      current: k === marked,
    }));
    this.tables.set({ bound, rows });
  }
}
