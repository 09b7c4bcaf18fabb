import type { Conjectures } from '../../../core/channels/conjectures';
import { assess } from '../../../core/judge/assessment';
import { monitor } from '../../../core/judge/criteria';
import type { Claim, Wait } from '../../../core/judge/evidence';
import type { Term } from '../../../core/machine/term';
import { plural } from '../../../core/notation';
import type { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';

/** On fewer bits than this, L has made too few guesses to be blamed. */
const FEWEST_BITS = 6;

/** The measures are orthogonal, so an output fits a sample of f(Z) just if L's guess is an index of Z. */
export function byGuess(
  real: Term,
  outputs: Conjectures,
  guesses: Conjectures,
  decoded: History<0, number>,
): Claim {
  const standard = { reading: 'function', target: real, unread: true } as const;
  const learns = monitor('Ex', guesses, standard, { title: 'L learns Z' });

  /** L is not to blame for what has not been decoded. */
  function waits(look: Look): Wait | undefined {
    const [bits, rows] = [decoded.get(0, look.step)!, guesses.outputs.lengthAt(look.step)];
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
