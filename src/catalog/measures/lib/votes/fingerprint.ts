import { Closure, Dict, PySet, Tuple } from '../../../../kit/parsing';

/** Equal for two memories only if a written learner cannot tell them apart. Undefined where that is not plain to see. */
export function fingerprint(memory: readonly unknown[]): string | undefined {
  const words: string[] = [];
  const seen = new Map<unknown, number>();
  for (const stack: unknown[] = [memory]; stack.length > 0;) {
    const value = stack.pop();
    if (typeof value === 'string') words.push(JSON.stringify(value));
    else if (typeof value !== 'object' || value === null) words.push(String(value));
    else if (value instanceof Closure && value.captured.length === 0) words.push(`def${value.routine.from}`);
    else if (seen.has(value)) words.push(`@${seen.get(value)}`);
    else {
      const [kind, parts] = partsOf(value) ?? [];
      if (!parts) return undefined;
      // Sharing matters only for what can be changed.
      if (kind !== 'tuple') seen.set(value, seen.size);
      words.push(`${kind}${parts.length}`);
      if (words.length + stack.length + parts.length > LONGEST) return undefined;
      stack.push(...parts);
    }
  }
  return words.join();
}

const LONGEST = 2000;

function partsOf(value: object): [kind: string, parts: unknown[]] | undefined {
  if (Array.isArray(value)) return ['list', value];
  if (value instanceof Tuple) return ['tuple', value.items];
  if (value instanceof PySet) return [value.frozen ? 'frozenset' : 'set', [...value.members.values()]];
  return value instanceof Dict
    ? ['dict', value.entries.values().flatMap((entry) => [entry.key, entry.value])]
    : undefined;
}
