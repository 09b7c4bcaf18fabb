// The targets and texts that a lecturer adds to a homework.
import type { Entry } from '../../../kit/entry';
import { Refusal, resolve } from '../../../kit/exercises';
import { constantsIn } from '../../../kit/parsing';
import { aimOf } from './aims';
import type { Attempt } from './attempts';
import { classOf, trialOf, type BenchValues } from './class-parameter';
import { drawn } from './classes';
import type { Homework } from './homework';
import type { Reading } from './target-class';

function refuse(key: string, message: string): never {
  throw new Refusal([{ key, message, from: 0, to: 0, full: `${key}: ${message}` }]);
}

/** Throws a `Refusal` if it cannot be read, or if no run on it could be judged. */
export function attemptOfCase(
  entry: Entry,
  reading: Reading,
  setting: { class: string; aim: string },
  typed: Homework['cases'][number],
): Attempt {
  const text = typed.text.trim() ? typed.text : 'canonical';
  const hasTarget = typed.target.trim() !== '';
  const target = hasTarget ? typed.target : (entry.presets[0].values.target as string);
  const { class: source, aim } = setting;
  const values = resolve(entry, { values: { class: source, target, text } }).values as unknown as BenchValues;
  const isGenerated = values.text.kind === 'generated';
  if (isGenerated && !hasTarget) refuse('target', 'Give a target, or a text with a repeating tail.');
  if (entry.parameters.text.length?.(values.text) !== undefined)
    refuse('text', 'A text that ends shows nothing of the limit. Give it a tail, as in 3, 1, (4)*.');
  const { inClass = true } = trialOf(reading, values);
  if (!inClass && !aimOf(aim).named.some(({ bindsEverywhere }) => bindsEverywhere))
    refuse(isGenerated ? 'target' : 'text', `This is outside the class, where ${aim} asks nothing.`);
  if (!isGenerated)
    return { target, name: text, text, inClass, shown: text.match(/\d+|#/g)?.length ?? text.length };
  const { name, extent, rank } =
    'member' in values.target
      ? classOf(reading, source).numbered!(values.target.member)
      : drawn(reading, target);
  // A recipe's largest number, its seed aside, is the longest that it can hold anything back.
  const [wait = 0] = constantsIn(text.replace(/shuffled\s*\d+|[\d.]+\s*%/gi, ''));
  return { target, name, text, inClass, shown: 2 * extent + wait + 16, rank };
}
