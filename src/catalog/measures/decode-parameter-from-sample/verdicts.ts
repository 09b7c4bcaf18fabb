import type { Conjectures, Look, Variable } from '../../../kit/charts';
import type { Term } from '../../../kit/mathematics';
import { assess, EX, monitor, type Background, type Wait } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';

/** On fewer bits than this, L has made too few guesses to be blamed. */
const FEWEST_BITS = 6;

/** The measures are orthogonal, so an output fits a sample of f(Z) just if L's guess is an index of Z. */
export function byGuess(
  real: Term,
  outputs: Conjectures,
  guesses: Conjectures,
  decoded: Variable<number>,
): Background {
  const standard = { reading: 'function', target: real, unread: true } as const;
  const learns = monitor(EX, guesses, standard, { title: 'L learns Z' });

  /** L is not to blame for what has not been decoded. */
  function waits(look: Look): Wait | undefined {
    const [bits, rows] = [decoded.at(look.step)!, guesses.outputs.lengthAt(look.step)];
    const stands = guesses.lastChange(rows) <= rows / 2;
    const errsUnseen = stands && (assess(look, standard, guesses.indexAt(rows - 1)).at ?? -1) >= bits;
    return bits < FEWEST_BITS || errsUnseen
      ? { text: `$L$ has been given only ${plural(bits, 'bit')}.` }
      : undefined;
  }

  return {
    assess(look, e) {
      const found = assess(look, standard, guesses.indexAt(outputs.firstRow(e)));
      return { ...found, words: `belongs to a guess that ${found.words}` };
    },
    assumes: [(look) => (waits(look) ? undefined : learns(look))],
    waits,
  };
}
