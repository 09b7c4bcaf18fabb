import type { Run, Tape } from '../../../kit/charts';
import { Seeded, type Work } from '../../../kit/mathematics';
import type { TypedBits } from '../../../kit/parsing';
import { atom, type Law } from './laws';
import type { Odds } from './mass';
import { Allowance, type Measure } from './measure';

/** Bits that the user has pasted, or a seed with which to draw them from the target. */
export type Sample = TypedBits | { seed: number };

export const BITS_END = 'The pasted bits end here. Type the next bit to go on.';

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

export interface OpenSample {
  /** Each bit drawn goes on the tape. Undefined means that pasted bits have ended. */
  nextBit(): Work<number | undefined>;
  origin: Origin;
}

/** Bits with a repeating tail are the one sample of their own atom. */
export function readPasted(run: Run, bits: TypedBits): OpenSample {
  const nextBit = run.read({ reading: 'function', plan: { kind: 'typed', ...bits }, target: undefined });
  const source = bits.cycle.length > 0 && { law: atom(bits), surpriseAt: () => 0 };
  return { nextBit, origin: { tape: run.tape, name: 'the bits’ own atom', ...source } };
}

export function readSample(run: Run, sample: Sample, target: Measure): OpenSample {
  const { tape } = run;
  tape.label = isSeeded(sample) ? 'seeded sample' : 'pasted bits';
  if (!isSeeded(sample)) return readPasted(run, sample);
  run.readsText = true;
  const random = new Seeded(sample.seed);
  const surprises: number[] = [];
  let walk = target.walk(run.machine.scratch());
  const allowance = new Allowance(() => `The target after ${surprises.length} bits`);
  return {
    *nextBit() {
      const odds = (yield* allowance.ask(walk, Infinity))!;
      const bit = toss(odds, random);
      walk = walk.after(bit);
      surprises.push(odds.surprise(bit));
      tape.push(bit);
      return bit;
    },
    origin: { tape, name: 'the target', key: target.key, law: target.law, surpriseAt: (m) => surprises[m] },
  };
}
