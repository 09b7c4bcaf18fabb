import { existsSync } from 'node:fs';
import { marksOf, openHomework } from '../library/mark';
import type { Mark } from '../library/types';
import { readFile } from '../state/formats';
import { marksAsCsv, tally, UNSEEDED } from '../state/marks';
import { readText } from './arguments';
import { print, printLine, readable } from './output';
import { papersIn } from './submissions';

/** A student's words must not steer the terminal, or pass for another row. */
const tame = (text: string) => text.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ');

const linesOf = ({ file, name, passed, reason, permalink }: Mark) => [
  `${passed ? 'passed    ' : 'not passed'}  ${tame(name ? `${file} (${name})` : file)}`,
  ...[tame(reason), ...(permalink ? [permalink] : [])].map((line) => ' '.repeat(12) + line),
];

export async function printMarks(
  argument: string,
  paths: string[],
  { json, csv, jobs }: { json?: boolean; csv?: boolean; jobs?: number },
): Promise<void> {
  const file =
    /\.json$/i.test(argument) || (existsSync(argument) && /[./]/.test(argument)) ? argument : undefined;
  const text = file && readText(file);
  // Read here first, so that a file that is not JSON is not taken for a link.
  if (text !== undefined) readFile(text);
  const homework = await openHomework(text ?? argument);
  const formula = json ? undefined : await readable();
  const rows = await marksOf(homework, papersIn(paths, file), jobs || undefined, formula);
  if (json) printLine(JSON.stringify(rows));
  else if (csv) print(marksAsCsv(rows));
  else {
    const summary = tally(rows.filter(({ passed }) => passed).length, rows.length);
    const warning = homework.seed === undefined ? [UNSEEDED] : [];
    printLine([...rows.flatMap(linesOf), '', summary, ...warning].join('\n'));
  }
}
