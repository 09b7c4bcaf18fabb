import { textSource, type TextPlan } from '../../../kit/entry';
import { outcomeOf, type Nat, type Term } from '../../../kit/mathematics';
import type { TextSource } from '../../../kit/verdicts';

interface Setup {
  target: Term;
  text: TextPlan;
  slowness: number;
}

/** The same function, by a program that takes `slowness` · x steps more at x. */
function slowed(body: Term, slowness: number): Term {
  return {
    key: `${body.key} slowed by ${slowness}`,
    name: (nameOf) => body.name(nameOf),
    about: `The target. At x it first waits for ${slowness} · x steps.`,
    source: body.source,
    reading: 'function',
    *compute(x, machine, self) {
      yield slowness * Number(x);
      return yield* outcomeOf<Nat>(body.compute!(x, machine, self), () => `The target at ${x}`);
    },
    exact: (exactOf) => body.exact?.(exactOf),
  };
}

/** The text, with its target as the last program on the shelf. A typed text without a tail has no known target. */
export function sourceOf({ target, text, slowness, shelf }: Setup & { shelf: Term[] }): TextSource {
  const source = textSource('function', text, target);
  return source.target
    ? { ...source, target: slowed(source.target, slowness), shelved: shelf.length }
    : source;
}
