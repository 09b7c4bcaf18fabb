// What a chart is given: plain data for one step, bounded by the screen and not by the run.

export const HUES = ['c0', 'c1', 'c2', 'c3', 'c4', 'c5', 'c6', 'c7'] as const;

export type Tone = 'ink' | 'grey' | 'faint' | 'accent' | 'good' | 'bad' | 'warn' | (typeof HUES)[number];

/** How a construction asks for a colour: a tone, or the index of a hypothesis, which has one colour everywhere. */
export type Ink = Tone | number;

/** The i-th of a few things that are not hypotheses. */
export const hue = (i: number): Tone => HUES[i % HUES.length];

/** A resolved `Ink`. With an index, the mark lights up on hover and opens the inspector on a click. */
export interface Paint {
  readonly tone: Tone;
  readonly index?: number;
}

/**
 * What a row, curve, node or the like is known by from step to step; see `things.ts`. Without one it goes by
 * its hypothesis, else by its label, else by its place in the list.
 */
export type Id = string | number;

export type Glyph = 'dot' | 'ring' | 'tick' | 'cross' | 'diamond' | 'up' | 'down';

export interface KeyEntry {
  label: string;
  tone: Tone;
  glyph?: Glyph | 'box' | 'ghost' | 'frame' | 'line' | 'dashed';
}

export interface Axis {
  label: string;
  from: number;
  to: number;
  log?: boolean;
  /** Allows ticks between the integers. */
  fractional?: boolean;
}

export interface BarsView {
  kind: 'bars';
  axis: string;
  /** The axis reaches at least this far. */
  reach?: number;
  rows: {
    id?: Id;
    label: string;
    paint: Paint;
    value: number;
    /** Written at the bar's end in place of the value. */
    text?: string;
    /** The part of the value drawn pale, from the left. */
    pale?: number;
    /** An outline behind the bar: a quota, a bound. */
    ghost?: number;
    current?: boolean;
  }[];
  threshold?: { value: number; label: string };
  /** A line under the bars about what is left out. */
  more?: string;
}

/** `low` and `high` span the points that this one stands for. */
export interface Point {
  x: number;
  y: number;
  low: number;
  high: number;
}

export type Stroke = 'line' | 'step' | 'dashed' | 'dots' | 'rings' | 'area';

export interface PlotView {
  kind: 'plot';
  x: Axis;
  y: Axis;
  /** Areas are stacked in order. */
  lines: { id?: Id; label: string; paint: Paint; stroke: Stroke; points: Point[] }[];
  /** Single marks on top of the lines. */
  marks?: { x: number; y: number; paint: Paint; glyph: Glyph; label?: string }[];
}

export interface LanesView {
  kind: 'lanes';
  x: Axis;
  lanes: {
    id?: Id;
    label: string;
    paint: Paint;
    /** Written at the lane's right end. */
    note?: string;
    /** With `until`, a band. */
    ticks: { x: number; until?: number; paint: Paint; glyph: Glyph; label?: string; pale?: boolean }[];
  }[];
  more?: string;
}

export type CellStyle = 'plain' | 'tint' | 'solid' | 'struck' | 'frame';

export interface GridView {
  kind: 'grid';
  /** A heading of "⋯" or "⋮" stands for what is left out. */
  columns: { id?: Id; label: string; marked?: boolean; index?: number }[];
  /** The columns' headings are names, which a reader cannot fill in, so none is skipped for want of room. */
  named?: boolean;
  rows: { id?: Id; label: string; paint?: Paint; marked?: boolean; note?: string }[];
  cells: { row: number; column: number; text: string; paint: Paint; style: CellStyle; fresh?: boolean }[];
  /** Rings over cells. A marker that has just moved says from which cell. */
  markers?: { id: string; row: number; column: number; paint: Paint; from?: [row: number, column: number] }[];
  rowAxis?: string;
  columnAxis?: string;
  /** Row 0 at the bottom. */
  upward?: boolean;
}

export interface TreeView {
  kind: 'tree';
  axis: string;
  /** Parents come before their children. The root's parent is −1. */
  nodes: {
    /** By default, its place in the list. */
    id?: Id;
    parent: number;
    depth: number;
    paint: Paint;
    /** On the edge from the parent. */
    edge?: string;
    /** Beside a leaf, or above an inner node. */
    label?: string;
    /** A `stub` is a branch cut earlier, drawn as a short mark. */
    state: 'live' | 'cut' | 'stub';
    /** On a highlighted path. */
    bold?: boolean;
    ring?: boolean;
    /** If the root has one, the tree is drawn as nested bands with these widths. */
    mass?: number;
  }[];
}

/** In the diagram's own units, with y downward. Labels are plain text, and may have line breaks. */
export type Shape<Colour> = {
  id?: Id;
  /** The id of a shape that it is lit with, as a cell is with the name of its row. */
  partOf?: Id;
  /** It heads a column, and so is never dimmed. */
  heads?: boolean;
  ink: Colour;
  dashed?: boolean;
  bold?: boolean;
} & (
  | {
      shape: 'box';
      x: number;
      y: number;
      width: number;
      height: number;
      label?: string;
      fill?: 'tint' | 'solid';
    }
  /** Its radius is in the units of x. It is round in any diagram. */
  | {
      shape: 'circle';
      x: number;
      y: number;
      radius: number;
      label?: string;
      tint?: boolean;
      doubled?: boolean;
    }
  /** A curve is given by many points. The label stands at `labelAt`, or else by the middle. */
  | { shape: 'line' | 'arrow'; points: [number, number][]; label?: string; labelAt?: [number, number] }
  | { shape: 'mark'; x: number; y: number; glyph: Glyph; label?: string }
  /** With `within`, it wraps or shrinks to that width and height. */
  | {
      shape: 'label';
      x: number;
      y: number;
      label: string;
      anchor?: 'start' | 'middle' | 'end';
      within?: [number, number];
    }
);

export interface DataTable {
  title?: string;
  head: string[];
  /** The first cell of a row names it. */
  rows: string[][];
}

export interface DiagramView {
  kind: 'diagram';
  width: number;
  height: number;
  shapes: Shape<Paint>[];
  /** With this, it keeps its proportions, and its labels are so many units high. Otherwise it is stretched over the chart. */
  em?: number;
  /** What it shows, where its labels alone do not say. */
  table?: DataTable;
}

export interface DialogueView {
  kind: 'dialogue';
  /** Oldest first. The chart shows as many of the last as fit. */
  turns: { id?: Id; speaker: string; says: string; reply?: string; paint: Paint; fresh: boolean }[];
  /** Every turn is shown, and in full. */
  whole?: boolean;
  /** With `whole`: where the words would be too small to read, only the speakers and replies are shown. */
  canBeBrief?: boolean;
}

/** Several views in one chart, one above another or side by side. */
export interface StackView {
  kind: 'stack';
  across?: boolean;
  parts: { id?: Id; title: string; weight: number; view: View }[];
}

export type View = (
  BarsView | PlotView | LanesView | GridView | TreeView | DiagramView | DialogueView | StackView
) & {
  /** A legend, under the chart. */
  key?: KeyEntry[];
};
