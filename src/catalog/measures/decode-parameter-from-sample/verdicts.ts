import type { Followed, Look } from '../../../kit/charts';
import { OPPONENT, type Term } from '../../../kit/mathematics';
import { assess, EX, monitor, type Background, type Wait } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import { checkFit } from '../lib/judging/check-fit';
import { isSeeded, type FollowedOnSample, type Sample } from '../lib/sample';
import type { learner } from './learner';

/** On fewer bits than this, L has made too few guesses to be blamed. */
const FEWEST_BITS = 6;

/** The measures are orthogonal, so an output fits a sample of f(Z) just if L's guess is an index of Z. */
function byGuess(moves: Followed<typeof learner>, real: Term): Background {
  const outputs = moves.outputs();
  const guesses = moves.outputs(OPPONENT);
  const decoded = moves.track({ output: ({ agreed }) => agreed.length });
  const standard = { reading: 'function', target: real, unread: true } as const;
  const learns = monitor(EX, guesses, standard, { title: 'L learns Z' });

  /** L is not to blame for what has not been decoded. */
  function waits(look: Look): Wait | undefined {
    const bits = decoded.at(look.step)!;
    const rows = guesses.outputs.lengthAt(look.step);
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

export function giveVerdicts(moves: FollowedOnSample<typeof learner>, sample: Sample, real: Term): void {
  // No measure of a real has an atom, so bits with a repeating tail are random for none.
  const pasted = { inClass: moves.origin.surpriseAt ? false : undefined };
  checkFit(moves, 'EX', isSeeded(sample) ? byGuess(moves, real) : pasted);
  moves.on({
    output({ c, agreed }) {
      const begins = `$Z$ begins with ${bitsName(agreed)}, unless $c = ${c}$ has to rise.`;
      moves.run.find('decoded', 'provisional', agreed.length === 0 ? 'No bit of $Z$ so far.' : begins);
    },
  });
}
