// Channels that fold moves into the trace, and the views that draw them.
export { Bars } from '../core/channels/bars';
export { counts, outputLanes, timeline } from '../core/channels/conjecture-views';
export type { Choice } from '../core/channels/conjecture-views';
export { Conjectures } from '../core/channels/conjectures';
export { Curves } from '../core/channels/curves';
export { Diagram } from '../core/channels/diagram';
export { Dialogue } from '../core/channels/dialogue';
export type { Turn } from '../core/channels/dialogue';
export { Lanes } from '../core/channels/lanes';
export type { Tick } from '../core/channels/lanes';
export { Markers } from '../core/channels/markers';
export { mindChangeCount, mindChangePlot } from '../core/channels/mind-changes';
export { Oracle } from '../core/channels/oracle';
export { raster } from '../core/channels/raster';
export { above, beside } from '../core/channels/stack';
export { Table } from '../core/channels/table';
export { Tape } from '../core/channels/tape';
export { Tree } from '../core/channels/tree';
export { History } from '../core/trace/history';
export { RESOLUTION } from '../core/trace/series';
export { Snapshots } from '../core/trace/snapshots';
export { Variable } from '../core/trace/variable';
export { Look } from '../core/trace/look';
export type { Viewer, Words } from '../core/trace/look';
export { Trace } from '../core/trace/trace';
export { Channel } from '../core/trace/channel';
export { hue } from '../core/trace/views';
export type {
  CellStyle,
  DataTable,
  Glyph,
  GridView,
  Ink,
  KeyEntry,
  LanesView,
  Paint,
  PlotView,
  Point,
  Shape,
  Tone,
  TreeView,
  View,
} from '../core/trace/views';
export { Run } from '../core/run/run';
export type { Chart } from '../core/run/run';
export { Transcript } from './drivers/dialogue';
export type { FollowedInDialogue } from './drivers/dialogue';
export { Following } from './drivers/follow';
export type { Followed } from './drivers/follow';
export { FollowingText } from './drivers/text';
export type { FollowedOnText } from './drivers/text';
export { grid, memberCell } from './drawing/grid';
export type { Grid, GridCell, GridRow } from './drawing/grid';
export { board, caption, cell, CELL, partsOf } from './drawing/cells';
export { branchAnswer, forkPicture, trackFork } from './drawing/fork-picture';
export { beforeAndAfter } from './drawing/before-and-after';
export { arrow, box, link, lit, upToStep } from './drawing/stepped-diagram';
export type { Part } from './drawing/stepped-diagram';
