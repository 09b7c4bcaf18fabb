import type { Followed, Run, Tape } from '../../../kit/charts';
import { follow, textFrom, type Supply } from '../../../kit/entry';
import { Seeded, type Construction, type OnText } from '../../../kit/mathematics';
import type { TypedBits } from '../../../kit/parsing';
import { atom } from './laws';
import { Odds } from './mass';
import { Allowance, type Law, type Measure } from './measure';

/** Bits that the user has pasted, or a seed with which to draw them from the target. */
export type Sample = TypedBits | { seed: number };

export const isSeeded = (sample: Sample) => 'seed' in sample;

/** Compares the chance with fair bits, digit by digit, so that nothing is rounded. */
function toss({ parts, whole }: Odds, random: Seeded): number {
  for (let rest = 2n * parts[1]; ; rest *= 2n) {
    const digit = rest >= whole ? 1 : 0;
    if (random.below(2) !== digit) return digit;
    if (digit) rest -= whole;
  }
}

/** Where the bits on the tape come from. For the judge only. */
export interface Origin {
  tape: Tape;
  /** What the source is called. */
  name: string;
  key?: Measure['key'];
  law?: Law;
  /** −log₂ of the chance that the source gave the m-th bit. Without this there is no known source. */
  surpriseAt?(m: number): number;
}

/** Bits with a repeating tail are the one sample of their own atom. */
function pasted(run: Run, bits: TypedBits): { supply: Supply; origin: Origin } {
  run.tape.label = 'pasted bits';
  const supply = run.openText({ reading: 'function', plan: { kind: 'typed', ...bits }, target: undefined });
  const source = bits.cycle.length > 0 && { law: atom(bits), surpriseAt: () => 0 };
  return { supply, origin: { tape: run.tape, name: 'the bits’ own atom', ...source } };
}

function drawn(run: Run, seed: number, target: Measure): { supply: Supply; origin: Origin } {
  const { tape } = run;
  tape.label = 'seeded sample';
  run.readsText = true;
  const random = new Seeded(seed);
  const surprises: number[] = [];
  let walk = target.walk(run.machine.scratch());
  const allowance = new Allowance(() => `The target after ${surprises.length} bits`);
  return {
    *supply() {
      const odds = walk.odds instanceof Odds ? walk.odds : (yield* allowance.ask(walk, Infinity))!;
      const bit = toss(odds, random);
      walk = walk.after(bit);
      surprises.push(odds.surprise(bit));
      return bit;
    },
    origin: { tape, name: 'the target', key: target.key, law: target.law, surpriseAt: (m) => surprises[m] },
  };
}

/** The type of what `onSample` gives for a learner. */
export type FollowedOnSample<Source = never> = Followed<Source> & { origin: Origin };

/** The driver of a learner that reads a sample. Only a seeded sample needs a target. */
export function onSample<Args extends unknown[], Made extends Construction>(
  run: Run,
  { text, target }: { text: Sample; target?: Measure },
  learner: (given: OnText, ...args: Args) => Made,
  ...args: Args
) {
  const { supply, origin } = isSeeded(text) ? drawn(run, text.seed, target!) : pasted(run, text);
  const moves = follow(run, ({ machine }) => learner({ machine, text: textFrom(run, supply) }, ...args));
  moves.atEndOfText = 'The pasted bits end here. Type the next bit to go on.';
  return Object.assign(moves, { origin });
}
