import { grouped } from '../core/notation';
import { evaluate } from '../library/evaluate';
import { readText } from './arguments';
import { printAside, printLine } from './output';

export async function printEvaluation(
  path: string,
  { json, ...options }: { input: bigint; steps: number; json?: boolean },
): Promise<void> {
  const result = await evaluate(readText(path), { ...options, name: path, print: printAside });
  if (json) printLine(JSON.stringify(result));
  else printLine(result.value ?? `No answer after ${grouped(result.steps)} steps: ${result.reason}`);
}
