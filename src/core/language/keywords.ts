import { Raised } from './raised';
import type { Named, Value } from './values';

/**
 * Moves a built-in's keyword arguments to their places in `args`, and returns the keyword-only ones.
 * `signature` is as in `_, start` or `*, sep, end`: `_` is a place without a name, and `**` takes any keyword.
 * A place that is skipped holds undefined.
 */
export function placeKeywords(
  name: string,
  signature: string,
  least: number,
  args: Value[],
  named: Named,
): Named {
  if (named.size === 0) return named;
  const words = signature.split(', ');
  const places = words.includes('*') ? words.indexOf('*') : words.length;
  const rest = new Map<string, Value>();
  for (const [word, value] of named) {
    const place = /^(_?|\*+)$/.test(word) ? -1 : words.indexOf(word);
    if (place < 0 && !words.includes('**'))
      throw new Raised('TypeError', `${name}() takes no keyword ${word}`);
    if (place < 0 || place > places) rest.set(word, value);
    else if (args[place] !== undefined) throw new Raised('TypeError', `${name}() got ${word} twice`);
    else args[place] = value;
  }
  for (let i = 0; i < least; i++)
    if (args[i] === undefined) throw new Raised('TypeError', `wrong number of arguments for ${name}()`);
  return rest;
}
