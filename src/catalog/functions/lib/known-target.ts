import { textSource, type TextPlan } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';

/** An entry's `shelf`: the user's programs, and then the function that the text is for, if that is known. */
export function shelfWithKnownTarget(values: { target: Term; text: TextPlan; shelf: Term[] }): Term[] {
  const { target } = textSource('function', values.text, values.target);
  return target ? [...values.shelf, target] : values.shelf;
}
