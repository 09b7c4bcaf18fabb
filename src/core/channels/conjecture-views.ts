import type { Term } from '../machine/term';
import { grouped, plural } from '../notation';
import { upTo } from '../numbers';
import type { Look, Viewer } from '../trace/look';
import { RESOLUTION } from '../trace/series';
import type { KeyEntry, LanesView, PlotView, Point } from '../trace/views';
import type { Conjectures } from './conjectures';

/** Which hypotheses get a row: the pinned, the current, the most frequent, and those that lead lately. */
function chosen(channel: Conjectures, look: Look, most: number, pinned: Choice['pinned'] = []): number[] {
  const { occurrences } = channel;
  const length = channel.outputs.lengthAt(look.step);
  if (length === 0) return [];
  const latest = new Set(upTo(Math.min(length, 200)).map((i) => channel.indexAt(length - 1 - i)));
  const lately = (index: number) =>
    occurrences.count(index, length) - occurrences.count(index, length * 0.75);
  const active = [...latest].filter((index) => lately(index) > 1).sort((a, b) => lately(b) - lately(a));
  const indices = pinned.map((each) => (typeof each === 'number' ? each : look.observer.indexOf(each)));
  const wanted = [...indices, channel.indexAt(length - 1), ...active.slice(0, 3), ...channel.leaders(length)];
  return [...new Set(wanted)]
    .filter((index) => occurrences.count(index, length) > 0)
    .slice(0, most)
    .sort((a, b) => occurrences.row(a, 0) - occurrences.row(b, 0));
}

function leftOut(channel: Conjectures, length: number, shown: number[]): string | undefined {
  const others = channel.occurrences.distinct(length) - shown.length;
  const idle = channel.idleRows.countUpTo(length - 1);
  const outputs = shown.reduce(
    (rest, index) => rest - channel.occurrences.count(index, length),
    length - idle,
  );
  const parts = [
    others > 0 && `${plural(others, 'other index', 'other indices')}, ${plural(outputs, 'output')}`,
    idle > 0 && `${grouped(idle)} idle ${idle === 1 ? 'repeat' : 'repeats'}`,
  ].filter(Boolean);
  return parts.length > 0 ? `and ${parts.join('; ')}` : undefined;
}

/** The rows at which an index is output, thinned to one for each stretch of a long run. */
function sampledRows({ occurrences }: Conjectures, index: number, length: number): number[] {
  const stride = Math.ceil(length / RESOLUTION);
  const total = occurrences.count(index, length);
  const rows = [];
  for (let i = 0; i < total;) {
    rows.push(occurrences.row(index, i));
    i = occurrences.count(index, rows.at(-1)! + stride);
  }
  return rows;
}

export interface Choice {
  /** How many hypotheses get a row of their own, at most 12. */
  most?: number;
  /** Indices or terms that get a row once output, however rarely. */
  pinned?: readonly (number | Term)[];
}

/** A bar for each hypothesis, in order of first output. The earlier half of the run is pale, so a bar that has stopped fades. */
export function counts(channel: Conjectures, { most = 8, pinned }: Choice = {}): Viewer {
  return (look) => {
    const length = channel.outputs.lengthAt(look.step);
    const shown = chosen(channel, look, most, pinned);
    const rows = shown.map((index) => ({
      label: look.title(index),
      paint: look.paint(index),
      value: channel.occurrences.count(index, length),
      pale: channel.occurrences.count(index, Math.floor(length / 2)),
      ghost: channel.quotas.get(index, look.step),
      current: index === channel.indexAt(length - 1),
    }));
    const key: KeyEntry[] = [
      { label: 'first half of the run', tone: 'faint', glyph: 'box' },
      { label: 'second half', tone: 'grey', glyph: 'box' },
      ...(rows.some((row) => row.ghost) ? [{ label: 'quota', tone: 'grey', glyph: 'ghost' } as const] : []),
    ];
    return { kind: 'bars', axis: 'times output', reach: 5, rows, more: leftOut(channel, length, shown), key };
  };
}

/** Index against stage. An index that recurs is a level line. */
export function timeline(channel: Conjectures, { most = 6, pinned }: Choice = {}): Viewer {
  return (look) => {
    const length = channel.outputs.lengthAt(look.step);
    const all = channel.outputs.points(length);
    const lasting = chosen(channel, look, most, pinned).filter(
      (index) => look.mention(index).tone !== 'grey',
    );
    const lines: PlotView['lines'] = lasting.map((index) => ({
      label: look.title(index),
      paint: look.paint(index),
      stroke: 'dots',
      points: sampledRows(channel, index, length).map((row) => ({
        x: channel.stageAt(row),
        y: index,
        low: index,
        high: index,
      })),
    }));
    // In a long run, draw real outputs: the extremes of each stretch, and no band between them.
    const rest: Point[] = [];
    for (const { x, low, high } of all)
      for (const y of low === high ? [low] : [low, high]) rest.push({ x, y, low: y, high: y });
    const few = length <= 80;
    const marks = all
      .slice(few ? 0 : -1)
      .map(({ x, y }) => ({ x, y, paint: look.paint(y), glyph: 'dot' as const }));
    return {
      kind: 'plot',
      x: look.stages,
      y: { label: 'index', from: 0, to: Math.max(4, ...all.map((point) => point.high)) },
      lines: [
        { id: 'others', label: '', paint: { tone: 'grey' }, stroke: 'dots', points: few ? [] : rest },
        ...lines,
      ],
      marks: [...marks, ...marks.slice(-1).map((mark) => ({ ...mark, glyph: 'ring' as const }))],
    };
  };
}

/** A lane for each hypothesis, ticked at each output. The rest share a last lane. */
export function outputLanes(channel: Conjectures, { most = 7, pinned }: Choice = {}): Viewer {
  return (look) => {
    const length = channel.outputs.lengthAt(look.step);
    const shown = chosen(channel, look, most, pinned);
    const tick = (row: number) => ({
      x: channel.stageAt(row),
      paint: look.paint(channel.indexAt(row)),
      glyph: 'tick' as const,
    });
    const sample = upTo(Math.min(length, RESOLUTION)).map((i) =>
      Math.floor((i * length) / Math.min(length, RESOLUTION)),
    );
    const idle = sample.filter((row) => channel.isIdle(row));
    const lanes: LanesView['lanes'] = shown.map((index) => ({
      label: look.title(index),
      paint: look.paint(index),
      note: grouped(channel.occurrences.count(index, length)),
      ticks: [
        ...idle.filter((row) => channel.indexAt(row) === index).map((row) => ({ ...tick(row), pale: true })),
        ...sampledRows(channel, index, length).map(tick),
      ],
    }));
    const others = channel.occurrences.distinct(length) - shown.length;
    const rest = sample.filter((row) => !shown.includes(channel.indexAt(row)) && !channel.isIdle(row));
    const ticks = rest.map((row) => ({
      x: channel.stageAt(row),
      paint: look.paint('grey'),
      glyph: 'tick' as const,
    }));
    if (others > 0)
      lanes.push({ id: 'others', label: plural(others, 'other'), paint: { tone: 'grey' }, ticks });
    const key: KeyEntry[] | undefined =
      idle.length > 0 ? [{ label: 'idle repeat', tone: 'faint', glyph: 'tick' }] : undefined;
    return { kind: 'lanes', x: look.stages, lanes, key };
  };
}
