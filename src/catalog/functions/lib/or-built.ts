import { textSource, type Parameter, type TextPlan } from '../../../kit/entry';
import { naturals, type Term } from '../../../kit/mathematics';
import { slug } from '../../../kit/words';

/** A target that may also be one word, which reads as null: then the entry builds the function itself. */
export function orBuilt<T>(parameter: Parameter<T>, word: string, about: string): Parameter<T | null> {
  return {
    label: parameter.label,
    role: parameter.role,
    editor: parameter.editor,
    help: `\`${word}\` is ${about}. Or give a function. ${parameter.help}`,
    options: [{ name: word }, ...(parameter.options ?? [])],
    parse: (source) => (slug(source) === slug(word) ? null : parameter.parse(source)),
    gloss:
      parameter.gloss &&
      ((value) => (value === null ? 'what the construction builds' : parameter.gloss!(value))),
  };
}

/** The text for such a target, or undefined if the entry builds the function. A typed text goes before that. */
export const sourceUnlessBuilt = ({ target, text }: { target: Term | null; text: TextPlan }) =>
  target || text.kind === 'typed' ? textSource('function', text, target ?? naturals()) : undefined;
