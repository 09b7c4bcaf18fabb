import type { Parameter } from '../../../kit/entry';
import { slug } from '../../../kit/words';

/** A target that may also be one word, which reads as null: then the entry builds the function itself. */
export function orBuilt<T>(parameter: Parameter<T>, word: string, about: string): Parameter<T | null> {
  return {
    label: parameter.label,
    editor: parameter.editor,
    help: `\`${word}\` is ${about}. Or give a function. ${parameter.help}`,
    options: [{ name: word }, ...(parameter.options ?? [])],
    parse: (source) => (slug(source) === slug(word) ? null : parameter.parse(source)),
    gloss:
      parameter.gloss &&
      ((value) => (value === null ? 'what the construction builds' : parameter.gloss!(value))),
  };
}
