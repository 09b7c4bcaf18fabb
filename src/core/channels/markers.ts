import { bisectRight, cumsum } from 'd3-array';
import { History } from '../trace/history';
import type { Look, Viewer } from '../trace/look';
import { Series } from '../trace/series';
import { Channel } from '../trace/channel';
import type { Trace } from '../trace/trace';
import { hue } from '../trace/views';

/** Movable markers, numbered from 0, each at a position. */
export class Markers extends Channel {
  readonly tracks = new Map<number, Series>();
  private readonly causes: History<number, string>;

  constructor(trace: Trace, key = 'markers') {
    super(trace, key);
    this.causes = new History(trace);
  }

  /** Puts a marker somewhere. `cause` should be one of a few fixed phrases. */
  move(marker: number, position: number, cause = ''): void {
    const track = this.tracks.get(marker) ?? this.tracks.set(marker, new Series(this.trace)).get(marker)!;
    track.add(this.trace.stage, position);
    if ((this.causes.get(marker) ?? '') !== cause) this.causes.set(marker, cause);
  }

  /** Where a marker is at that look, how often it has moved, and where from if it moved in this stage. */
  at(marker: number, look: Look) {
    const track = this.tracks.get(marker);
    const length = track?.lengthAt(look.step);
    if (!track || !length) return undefined;
    const from = length > 1 && look.isFresh(track.steps.at(length - 1)) ? track.ys.at(length - 2) : undefined;
    return {
      position: track.ys.at(length - 1),
      moves: length - 1,
      from,
      cause: this.causes.get(marker, look.step),
    };
  }

  /** Position against stage. A marker at rest is a level line. */
  view({ axis = 'position', most = 8, name = (marker: number) => `marker ${marker}` } = {}): Viewer {
    return (look) => {
      const lines = [...this.tracks].slice(0, most).flatMap(([marker, track]) => {
        const points = track.points(track.lengthAt(look.step));
        if (points.length === 0) return [];
        const { y } = points.at(-1)!;
        points.push({ x: look.stage, y, low: y, high: y });
        return [
          {
            id: marker,
            label: name(marker),
            paint: look.paint(hue(marker)),
            stroke: 'step' as const,
            points,
          },
        ];
      });
      const top = Math.max(5, ...lines.map(({ points }) => Math.max(...points.map((point) => point.high))));
      return { kind: 'plot', x: look.stages, y: { label: axis, from: 0, to: top, log: top > 40 }, lines };
    };
  }

  /** By stage. What is sorted is a number for each move: its stage, and then its place among all moves. */
  *records() {
    const tracks = [...this.tracks];
    const starts = [0, ...cumsum(tracks, ([, { length }]) => length)];
    const total = starts.at(-1)!;
    const order = new Float64Array(total);
    for (const [track, [, { length, xs }]] of tracks.entries())
      for (let i = 0, place = starts[track]; i < length; i++, place++)
        order[place] = xs.at(i) * total + place;
    for (const key of order.sort()) {
      const track = bisectRight(starts, key % total) - 1;
      const [[marker, { xs, ys, steps }], i] = [tracks[track], (key % total) - starts[track]];
      yield { stage: xs.at(i), marker, position: ys.at(i), cause: this.causes.get(marker, steps.at(i)) };
    }
  }
}
