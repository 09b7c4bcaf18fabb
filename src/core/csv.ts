import { csvFormatRows } from 'd3-dsv';

/** A spreadsheet takes a cell that starts with one of these for a formula. */
const inert = (cell: string) => (/^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell);

/** One line of a CSV file, in which text stays text. */
export const csvLine = (cells: unknown[]): string =>
  `${csvFormatRows([cells.map((cell) => inert(String(cell ?? '')))])}\n`;
