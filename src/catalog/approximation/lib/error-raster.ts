import { range } from 'd3-array';
import { grid } from '../../../kit/charts';
import type { CellStyle, GridCell, GridRow, KeyEntry, Look, Tone, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { cellAt, judgedAt, reachAt, type Witness } from '../../../kit/verdicts';
import { hyp, numeral } from '../../../kit/words';
import { errorsFoundAt, evidenceOn, type OutputsOnText } from './errors';

/** The first columns stay in view when the rest have moved on with the data. */
const KEPT = 6;
const MOST_LETTERED = 48;
const LONGEST_SCAN = 2000;

export interface ErrorRasterOptions {
  rows?: number;
  columns?: number;
  /** How many columns lie beyond the data. */
  ahead?: number;
  witness?: Witness;
  /** Shows only the outputs that differ from the one before. */
  changes?: boolean;
  /** How many first places an output copies from the data. */
  copied?: (row: number) => number;
  /** Places that an adversary keeps out of the text from some output on. */
  withheld?: { places: readonly number[]; since: number };
}

const KINDS = {
  datum: ['ink', 'plain', { label: 'the datum', tone: 'ink', glyph: 'dot' }],
  copied: ['grey', 'tint', { label: 'copied from the data', tone: 'faint', glyph: 'box' }],
  wrong: ['bad', 'solid', { label: 'wrong value', tone: 'bad', glyph: 'box' }],
  missing: ['bad', 'solid', { label: '✕ missing', tone: 'bad', glyph: 'box' }],
  extra: ['warn', 'solid', { label: '+ extra', tone: 'warn', glyph: 'box' }],
  unconfirmed: ['warn', 'frame', { label: '+ not seen in the target', tone: 'warn', glyph: 'frame' }],
  withheld: ['warn', 'frame', { label: '+ extra, if it is never shown', tone: 'warn', glyph: 'frame' }],
  unseen: ['grey', 'frame', { label: '? no answer so far', tone: 'grey', glyph: 'frame' }],
  hidden: ['bad', 'tint', { label: '⋯ errors out of view', tone: 'bad' }],
  member: ['grey', 'tint', { label: 'conjectured; the target is unknown', tone: 'faint', glyph: 'box' }],
} satisfies Record<string, [Tone, CellStyle, KeyEntry]>;

type Kind = keyof typeof KINDS;

function latestRows({ outputs }: OutputsOnText, length: number, most: number, changes: boolean): number[] {
  const rows: number[] = [];
  const oldest = Math.max(0, length - LONGEST_SCAN);
  for (let row = length - 1; row >= oldest && rows.length < most; row--)
    if (!changes || row === oldest || outputs.indexAt(row) !== outputs.indexAt(row - 1)) rows.unshift(row);
  return rows;
}

/** Undefined stands for the columns left out. Withheld places stay in view, however far the data go. */
function placesUpTo(end: number, columns: number, withheld: readonly number[] = []): (number | undefined)[] {
  if (end <= columns) return upTo(columns);
  const behind = withheld.filter((x) => x < end - columns + KEPT + 1).slice(0, columns / 2);
  const kept = behind.length > 0 && behind.at(-1)! >= KEPT ? behind : upTo(KEPT);
  const moving = range(end - columns + kept.length + 1, end).filter((x) => x > kept.at(-1)!);
  return [...kept, undefined, ...moving];
}

/** Such a row would pass for a correct guess. */
function errsOnlyBeyond(look: Look, subject: OutputsOnText, row: number, last: number): boolean {
  return (
    subject.source.target !== undefined && errorsFoundAt(evidenceOn(look, subject), row).places[0] > last
  );
}

/** For each output: what to show in each column. */
function classifier(
  look: Look,
  subject: OutputsOnText,
  places: (number | undefined)[],
  { copied, withheld }: ErrorRasterOptions,
) {
  const { outputs, source, tape } = subject;
  const evidence = evidenceOn(look, subject);
  const isSet = source.reading === 'set';
  return (row: number) => {
    const e = judgedAt(evidence, row);
    const datum = isSet ? tape.datumAt(outputs.outputs.steps.at(row)) : null;
    const held = withheld && row >= withheld.since ? withheld.places : [];
    return (x: number | undefined, column: number): [Kind, string] | undefined => {
      if (x === undefined) {
        const [after, before = Infinity] = [places[column - 1]!, places[column + 1]];
        const errors = source.target ? errorsFoundAt(evidence, row).places : [];
        const isHidden = (y: number) => (before < Infinity ? y < before && !places.includes(y) : y > after);
        return errors.some(isHidden) ? ['hidden', '⋯'] : undefined;
      }
      const { mark, mine } = cellAt(look, source, e, x);
      const value = mine ?? undefined;
      if (mark === 'unconfirmed') return isSet ? ['unconfirmed', '+'] : ['unseen', '?'];
      if (mark === 'mute') return ['unseen', '?'];
      if (mark === 'wrong' && !isSet) return ['wrong', value === undefined ? '' : numeral(value)];
      if (mark === 'wrong') return value === undefined ? ['missing', '✕'] : ['extra', '+'];
      if (held.includes(x)) return ['withheld', '+'];
      if (mark === undefined && value !== undefined) return ['member', x === datum ? '●' : ''];
      if (x < (copied?.(row) ?? 0)) return ['copied', x === datum ? '●' : ''];
      return x === datum ? ['datum', '●'] : undefined;
    };
  };
}

/** Time runs down and x across. Only errors are inked, so a column that has cleared is blank. */
export function errorRaster(subject: OutputsOnText, options: ErrorRasterOptions = {}): Viewer {
  const { outputs } = subject;
  const { rows: most = 18, columns = 26, ahead = 3, witness, changes = false, withheld } = options;
  return (look) => {
    const length = outputs.outputs.lengthAt(look.step);
    const rows = latestRows(subject, length, most, changes);
    const reach = length > 0 ? reachAt(evidenceOn(look, subject), length - 1) : 0;
    const places = placesUpTo(reach + ahead, columns, withheld?.places);
    if (rows.some((row) => errsOnlyBeyond(look, subject, row, places.at(-1)!))) places.push(undefined);
    const classify = classifier(look, subject, places, options);
    const used = new Set<Kind>();
    const lines = rows.map((row): GridRow => {
      const index = outputs.indexAt(row);
      const cells = places.map(classify(row)).map((cell): GridCell => {
        if (!cell) return undefined;
        const [kind, text] = cell;
        used.add(kind);
        const [tone, style] = KINDS[kind];
        return [columns > MOST_LETTERED ? '' : text, tone, style];
      });
      return { id: row, label: hyp(index), ink: index, note: String(outputs.stageAt(row)), cells };
    });
    const key: KeyEntry[] = (Object.keys(KINDS) as Kind[])
      .filter((kind) => used.has(kind))
      .map((kind) => KINDS[kind][2]);
    if (witness) key.push({ label: `shaded columns: ${witness.name}`, tone: 'accent', glyph: 'frame' });
    return grid(look, {
      columns: places.map((x) =>
        x === undefined ? '⋯' : { label: numeral(x), marked: witness?.has(x, look) },
      ),
      rows: lines,
      columnAxis: 'stage',
      rowAxis: 'x =',
      key,
    });
  };
}
