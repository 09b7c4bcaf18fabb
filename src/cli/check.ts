import { UsageError } from '../library/errors';
import { check, exercises } from '../library/exercises';
import { valueOrFile } from './arguments';
import { printLine, readable } from './output';

export async function printCheck(
  id: string | undefined,
  answer: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  if (id === undefined) {
    const rows = await exercises();
    return printLine(
      json ? JSON.stringify(rows) : rows.map((row) => `${row.id.padEnd(32)}  ${row.title}`).join('\n'),
    );
  }
  if (answer === undefined) {
    const [{ task }] = await exercises(id);
    throw new UsageError(
      `Give an answer to ${id}, as it is typed in the app, or as @FILE. The task: ${task}`,
    );
  }
  const result = await check(id, valueOrFile(answer), json ? undefined : await readable());
  printLine(
    json
      ? JSON.stringify(result)
      : [result.passed ? 'passed:' : 'not yet:', result.message, result.permalink ?? ''].join(' ').trim(),
  );
  process.exitCode = result.passed ? 0 : 1;
}
