// For an entry whose target joins the shelf, last, whenever it is known.
import { textSource, type TextPlan } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import type { TextSource } from '../../../kit/verdicts';

interface TargetAndShelf {
  target: Term;
  text: TextPlan;
  shelf: Term[];
}

/** The text, with the target's place on the shelf. A typed text without a repeating tail has no known target. */
export function knownTargetSource({ target, text, shelf }: TargetAndShelf): TextSource {
  const source = textSource('function', text, target);
  return { ...source, shelved: source.target && shelf.length };
}

/** An entry's `shelf`: the user's programs, and then the function that the text is for, if that is known. */
export function shelfWithKnownTarget(values: TargetAndShelf): Term[] {
  const { target } = knownTargetSource(values);
  return target ? [...values.shelf, target] : values.shelf;
}
