import { aside, conjecture, END_OF_STAGE, Examiner, OPPONENT, step } from '../../../kit/mathematics';
import type { Learner, OnText } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { bitByBit } from '../lib/bit-by-bit';
import { measureOf, type Coding } from './codings';
import { Decoder } from './decoder';

const LONGEST_SAMPLE = 2_000_000;

/** g(L(h(σ))): decodes a real from the sample, and outputs the measure of L's guess on it. Pasted bits end at `length`. */
export function* learner({ text, machine }: OnText, ofReals: Learner, coding: Coding, length = Infinity) {
  const decoder = new Decoder(coding);
  const { sample } = decoder;
  const examiner = new Examiner(ofReals, machine);
  for (; sample.length < LONGEST_SAMPLE; yield END_OF_STAGE) {
    do {
      decoder.read(yield* text.more());
      if (sample.length % 64 === 0) yield 64;
    } while (!decoder.due && sample.length < length);

    const before = decoder.c;
    yield* decoder.prune();
    const { c, survivors, agreed } = decoder;
    const { n, ones } = decoder.checkpoints.at(-1)!;
    yield aside('decoded', { decoder });
    if (c > before) yield step('raise', { from: before, to: c });
    yield step('prune', { n, ones, alive: survivors.length, depth: survivors[0].bits.length });

    // Before any bit is decoded, L's guess counts as 0.
    const guess = agreed.length === 0 ? 0 : yield* examiner.ask(machine.empty.concat(agreed));
    const index = machine.claim(measureOf(coding, guess));
    yield conjecture(guess, OPPONENT);
    yield conjecture(index);
    yield step('output', { n, c, agreed, guess, index });
  }
  return `The sample stops at about ${grouped(LONGEST_SAMPLE)} bits.`;
}

/** From a learner of reals to a learner of their measures. */
export const byDecoding = (ofReals: Learner, coding: Coding): Learner =>
  bitByBit(`decoding ${coding.word}(${ofReals.key})`, (given) => learner(given, ofReals, coding));
