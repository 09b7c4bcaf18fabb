import { allExercises, markAnswer } from '../catalog/exercises';
import { asPlainText } from '../core/trace/rich-text';
import { fragmentOf } from '../state/permalink';
import { UsageError, valueOrFile } from './arguments';
import { inUnicode } from './formula';
import { printLine } from './output';

export async function check(
  id: string | undefined,
  answer: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  if (id === undefined) {
    const rows = (await allExercises()).map(({ id: name, title, task }) => ({
      id: name,
      title,
      task: asPlainText(task, String),
    }));
    return printLine(
      json ? JSON.stringify(rows) : rows.map((row) => `${row.id.padEnd(32)}  ${row.title}`).join('\n'),
    );
  }
  if (answer === undefined)
    throw new UsageError(`Give an answer to ${id}, as it is typed in the app, or as @FILE.`);
  const { passed, text, spot } = await markAnswer(id, valueOrFile(answer));
  const result = {
    passed,
    message: asPlainText(text, String, json ? undefined : inUnicode),
    permalink: spot && fragmentOf({ page: 'entry', place: spot }),
  };
  printLine(
    json
      ? JSON.stringify(result)
      : [passed ? 'passed:' : 'not yet:', result.message, result.permalink ?? ''].join(' ').trim(),
  );
  process.exitCode = passed ? 0 : 1;
}
