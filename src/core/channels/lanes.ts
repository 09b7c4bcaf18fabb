import { upTo } from '../numbers';
import { History } from '../trace/history';
import type { Look, Viewer, Words } from '../trace/look';
import { RESOLUTION, Series } from '../trace/series';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import type { Glyph, Ink, KeyEntry, LanesView } from '../trace/views';

export interface LaneLook {
  label: Words;
  ink?: Ink;
  /** Stands at the lane's right end. */
  note?: Words;
}

export interface Tick {
  glyph?: Glyph;
  /** By default, the lane's. */
  ink?: Ink;
  label?: Words;
  /** A band from here to the lane's next tick, or to the present. */
  band?: boolean;
  pale?: boolean;
}

const PLAIN: Tick = {};
/** An empty lane takes the room of so many numbers. */
const LANE = 150;

export interface LanesOptions {
  /** What x is, if it is not the stage. */
  axis?: string;
  /** Which lanes are drawn, from the top. By default the first twelve. */
  only?: (look: Look) => readonly (string | number)[];
  key?: KeyEntry[];
}

/** In a long lane, the last event of each stretch of the axis stands for the rest. */
function shownRows({ xs }: Series, length: number, now: number): number[] {
  if (length <= RESOLUTION) return upTo(length);
  return upTo(RESOLUTION + 1)
    .map((i) => Math.max(0, Math.min(length, xs.countUpTo((i * now) / RESOLUTION)) - 1))
    .filter((row, i, rows) => i === 0 || row !== rows[i - 1]);
}

/** Events in named lanes over time: firings, phases, spawns, retractions. */
export class Lanes extends Channel {
  private readonly events = new Map<string | number, { series: Series; ticks: Tick[] }>();
  protected readonly looks: History<string | number, LaneLook>;

  constructor(trace: Trace, key = 'lanes') {
    super(trace, key);
    this.looks = new History(trace);
  }

  /** Opens a lane, or changes its look from now on. */
  declare(id: string | number, look: LaneLook): void {
    if (!this.events.has(id)) {
      this.trace.stamp(LANE);
      this.events.set(id, { series: new Series(this.trace), ticks: [] });
    }
    this.looks.set(id, look);
  }

  /** x must not go down along a lane. In a long run, pass the same `tick` object again and again. */
  tick(id: string | number, tick = PLAIN, x = this.trace.stage): void {
    const { series, ticks } = this.events.get(id)!;
    series.add(x, 0);
    ticks.push(tick);
  }

  view({ axis, only, key }: LanesOptions = {}): Viewer {
    return (look) => {
      const ids = (only?.(look) ?? this.looks.keys(look.step, 12)).filter((id) =>
        this.looks.get(id, look.step),
      );
      const ends = ids
        .map((id) => this.events.get(id)!.series)
        .map((s) => (s.lengthAt(look.step) > 0 ? s.xs.at(s.lengthAt(look.step) - 1) : 0));
      const now = axis ? Math.max(0, ...ends) : look.stage;
      const lanes = ids.map((id) => {
        const { label, ink = 'ink', note } = this.looks.get(id, look.step)!;
        const { series, ticks } = this.events.get(id)!;
        const length = series.lengthAt(look.step);
        const rows = shownRows(series, length, now);
        return {
          id,
          label: look.label(label),
          paint: look.paint(ink),
          note: note && look.label(note),
          ticks: rows.map((row, i) => {
            const { glyph = 'tick', ink: own = ink, label: words, band, pale } = ticks[row];
            // A field that is left out need not be copied to the page.
            const tick: LanesView['lanes'][0]['ticks'][0] = {
              x: series.xs.at(row),
              paint: look.paint(own),
              glyph,
            };
            if (band) tick.until = i + 1 < rows.length ? series.xs.at(rows[i + 1]) : now;
            if (words && rows.length - i <= 40) tick.label = look.label(words);
            if (pale) tick.pale = true;
            return tick;
          }),
        };
      });
      const hidden = this.looks.size(look.step) - lanes.length;
      const x = axis ? { label: axis, from: 0, to: Math.max(10, now) } : look.stages;
      return { kind: 'lanes', x, lanes, more: hidden > 0 ? `and ${hidden} more` : undefined, key };
    };
  }

  *records(look: Look) {
    for (const [id, { series, ticks }] of this.events) {
      const lane = look.label(this.looks.get(id)!.label);
      for (const [i, { glyph = 'tick', label = '' }] of ticks.entries())
        yield {
          stage: this.trace.stageOf(series.steps.at(i)),
          lane,
          x: series.xs.at(i),
          event: look.label(label) || glyph,
        };
    }
  }
}
