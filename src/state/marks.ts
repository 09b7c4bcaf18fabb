// From the files that were handed in to a table of marks, for the page and the library alike.
import { PASSING, type Homework, type Remark } from '../catalog/workbench/lib/homework';
import { grouped } from '../core/notation';
import { csvLine } from '../core/csv';
import { asPlainText, plain } from '../core/trace/rich-text';
import { runJobs } from '../worker/pool';
import type { Crew, PoolOptions } from '../worker/pool';
import { MOST_BYTES, plainText, readFile, tooLarge, Unreadable } from './formats';
import { fragmentOf } from './permalink';

export interface Paper {
  file: string;
  /** Of a huge file, the first `MOST_BYTES + 1` are enough. An error says why it could not be read. */
  content: string | Uint8Array | Error;
}

export interface MarkedPaper extends Remark {
  file: string;
  name?: string;
}

/** What operating systems, archivers and editors leave in a folder. */
export const isLitter = (name: string): boolean =>
  /^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|.*~)$/i.test(name);

/** The same in every locale. */
export const inFixedOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Windows may save a text as UTF-16, and then says so in its first two bytes. */
function decoded(bytes: Uint8Array): string {
  const mark = bytes[0] * 256 + bytes[1];
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Throws `Unreadable`. */
export function submissionIn({ file, content }: Paper): { name?: string; source: string } {
  if (content instanceof Error) throw new Unreadable(`This file cannot be read: ${content.message}.`);
  if (content.length > MOST_BYTES) throw tooLarge('This file');
  const whole = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decoded(content);
  const text = plainText(whole, 'This file');
  if (!/\.json$/i.test(file) && !/^\s*\{\s*"limitlab"/.test(text)) return { source: text };
  const stored = readFile(text);
  if (!('submission' in stored)) throw new Unreadable('This is a Limitlab file, but not a submission.');
  return { name: stored.submission.name, source: plainText(stored.submission.source, 'Its program') };
}

type Marks = (MarkedPaper | undefined)[];

/** In the order of the papers. After an abort, those not yet marked are `undefined`. */
export async function markPapers(
  crew: Crew,
  homework: Homework,
  papers: Paper[],
  {
    onProgress,
    ...options
  }: Omit<PoolOptions<unknown>, 'onResult'> & { onProgress?(marks: Marks): void } = {},
): Promise<Marks> {
  const readable: { row: number; file: string; name?: string; source: string }[] = [];
  const marks: Marks = papers.map((paper, row) => {
    try {
      readable.push({ row, file: paper.file, ...submissionIn(paper) });
      return undefined;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { file: paper.file, is: 'failed', text: plain(error.message) };
    }
  });
  onProgress?.([...marks]);
  const jobs = readable.map(({ source }) => ({ homework, source }));
  await runJobs(crew, 'mark', jobs, {
    ...options,
    onResult(result, i) {
      const { row, file, name } = readable[i];
      marks[row] = { file, name, ...('value' in result ? result.value[0] : lost(result.error)) };
      onProgress?.([...marks]);
    },
  });
  return marks;
}

export const lost = (error: string): Remark => ({
  is: 'cannot tell',
  text: plain(`Cannot tell, which is no pass. The marking went wrong: ${error}`),
});

export const rowOf = ({ file, name, is, text, spot }: MarkedPaper, formula?: (tex: string) => string) => ({
  file,
  ...(name !== undefined && { name }),
  passed: is === 'passed',
  reason: asPlainText(text, String, formula),
  permalink: spot ? fragmentOf({ page: 'entry', place: spot }) : null,
});

/** `site` goes before each link. */
export const marksAsCsv = (rows: ReturnType<typeof rowOf>[], site = ''): string =>
  [
    ['file', 'passed', 'reason', 'permalink', 'name'],
    ...rows.map(({ file, passed, reason, permalink, name = '' }) => [
      file,
      passed,
      reason,
      permalink ? site + permalink : '',
      name,
    ]),
  ]
    .map(csvLine)
    .join('');

export const tally = (passed: number, all: number): string =>
  `${grouped(passed)} of ${grouped(all)} passed. ${PASSING}`;

export const UNSEEDED = 'There is no marking seed, so these are the runs that a student’s own check makes.';
