import type { Site } from './errors';

/** The failing line within a field's text, if that holds the program. On a shelf it is indented. */
export function placeOfFault(text: string, { source, line }: Site): { from: number; to: number } | undefined {
  const lines = text.split('\n');
  const program = source.split('\n').map((each) => each.trim());
  const [first, last] = [program.findIndex(Boolean), program.findLastIndex(Boolean)];
  const wanted = program.slice(first, last + 1);
  const start = lines.findIndex((_, i) => wanted.every((each, k) => lines[i + k]?.trim() === each));
  if (start < 0) return undefined;
  const row = start + line - 1 - first;
  const to = lines
    .slice(0, row + 1)
    .join('\n')
    .trimEnd().length;
  return { from: to - program[line - 1].length, to };
}
