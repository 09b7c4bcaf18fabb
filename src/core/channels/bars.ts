import { History } from '../trace/history';
import type { Look, Viewer, Words } from '../trace/look';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { BarsView, Ink, KeyEntry } from '../trace/views';

export interface Bar {
  label: Words;
  ink: Ink;
  value: number;
  /** Written at the bar's end in place of the value. */
  text?: Words;
  /** An outline behind the bar. */
  ghost?: number;
}

export interface BarsOptions extends Pick<BarsView, 'axis' | 'reach' | 'threshold'> {
  /** Which bars are drawn, from the top. By default the first twelve. */
  only?: (look: Look) => readonly (string | number)[];
  key?: KeyEntry[];
}

/** Named amounts that change over time: records, credits, votes. */
export class Bars extends Channel {
  readonly bars: History<string | number, Bar | undefined>;

  constructor(trace: Trace, key = 'bars') {
    super(trace, key);
    this.bars = new History(trace);
  }

  /** Undefined removes the bar. */
  set(id: string | number, bar: Bar | undefined): void {
    // A bar keeps its words too.
    this.trace.stamp(16);
    this.bars.set(id, bar);
  }

  view({ only, ...options }: BarsOptions): Viewer {
    return (look) => {
      const ids = (only?.(look) ?? this.bars.keys(look.step, 200)).filter((id) =>
        this.bars.get(id, look.step),
      );
      const rows = ids.slice(0, 12).map((id) => {
        const { label, ink, text, ...amounts } = this.bars.get(id, look.step)!;
        return {
          ...amounts,
          id,
          label: look.label(label),
          paint: look.paint(ink),
          text: text && look.label(text),
          current: this.bars.changedAt(id, look.step) === look.step,
        };
      });
      const more = ids.length > rows.length ? `and ${ids.length - rows.length} more` : undefined;
      return { kind: 'bars', ...options, rows, more };
    };
  }

  records(look: Look) {
    return this.bars.records((id, bar) => ({
      bar: bar ? look.label(bar.label) : id,
      value: bar?.value ?? null,
    }));
  }
}
