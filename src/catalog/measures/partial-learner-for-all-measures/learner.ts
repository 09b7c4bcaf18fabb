import { aside, asLearner, conjecture, pad, step } from '../../../kit/mathematics';
import type { Learner, Machine, OnText } from '../../../kit/mathematics';
import { Deficiencies, STEPS_PER_STAGE, type TestedMeasure } from '../lib/deficiency';
import { NOWHERE } from '../lib/laws';
import { measureTerm, Totality, walkOf } from '../lib/measure';

const NO_MEASURE = measureTerm(
  'none',
  { name: () => 'no guess', about: 'Undefined beyond the empty string.' },
  () => NOWHERE,
);

/** The two places at which the printed learner differs, and a slow approximation to K. */
export interface Variant {
  printedTest?: boolean;
  printedPadding?: boolean;
  lagging?: boolean;
}

/** The i-th measure of the list. */
interface Candidate {
  readonly i: number;
  readonly index: number;
  readonly tested: TestedMeasure;
  readonly totality: Totality;
  isOut: boolean;
  /** The last stage at which it did what moves the padding of those after it. */
  acted: number;
}

/** The list repeats the shelf for ever, and after each pass takes the next of all programs. */
function indexListed(machine: Machine, i: number): number {
  const period = machine.shelfSize + 1;
  return i % period < machine.shelfSize ? i % period : machine.reservedIndex(Math.floor(i / period));
}

/** Outputs the least candidate that fires, padded past the last firing of a smaller one. */
export function* learner({ text, machine }: OnText, { printedTest, printedPadding, lagging }: Variant = {}) {
  const deficiencies = new Deficiencies(machine, lagging);
  const candidates: Candidate[] = [];
  /** By index. The copies of one measure share its deficiency. */
  const measures: TestedMeasure[] = [];
  const passesOn = ({ tested, i }: Candidate, length: number) =>
    length <= tested.reach && deficiencies.at(tested, length) <= i;
  const passes = (candidate: Candidate) =>
    printedTest ? passesOn(candidate, deficiencies.bits.length) : !candidate.isOut;

  for (let s = 0; ; s++) {
    const bit = yield* text.next();
    deficiencies.read(bit);
    for (let i = candidates.length; i < 2 * machine.shelfSize + Math.log2(s + 2); i++) {
      const index = indexListed(machine, i);
      const start = walkOf(machine, index);
      measures[index] ??= deficiencies.admit(start);
      candidates.push({
        i,
        index,
        tested: measures[index],
        totality: new Totality(start),
        isOut: false,
        acted: -1,
      });
      yield aside('list', { i, index });
    }

    const steps = (s + 1) * STEPS_PER_STAGE;
    for (let e = 0; e < machine.shelfSize; e++) yield* deficiencies.follow(measures[e], steps);
    const expanded: Candidate[] = [];
    for (let i = 0; i < candidates.length; i++) {
      // Dovetailing: candidate i has a turn at every (i + 2)-th stage.
      if ((s + 1) % (i + 2) !== 0) continue;
      const { tested, totality } = candidates[i];
      if (tested.reach <= s) yield* deficiencies.follow(tested, steps);
      if (yield* totality.expand(steps)) expanded.push(candidates[i]);
    }
    yield aside('test', { deficiencies, candidates, expanded });
    yield step('read', { s, bit, length: deficiencies.codeLength(s + 1) });

    for (let i = 0; i < candidates.length && !printedTest; i++) {
      const { index, tested, isOut } = candidates[i];
      if (isOut || tested.worst <= i) continue;
      candidates[i].isOut = true;
      yield step('reject', { i, e: index, worst: tested.worst });
    }

    const fired = expanded.filter(passes);
    const least = fired.at(0);
    let disturbed = -1;
    for (let k = 0; k < (least?.i ?? 0); k++) disturbed = Math.max(disturbed, candidates[k].acted);
    const acting = printedPadding ? expanded.filter((each) => passesOn(each, each.i)) : fired;
    for (const candidate of acting) candidate.acted = s;

    const output = machine.claim(least ? pad(least.index, disturbed + 1) : pad(machine.claim(NO_MEASURE), s));
    yield conjecture(output);
    yield aside('firings', { expanded, fired, output });
    yield least
      ? step('fire', { i: least.i, strings: least.totality.length, disturbed, output })
      : step('none', { output });
  }
}

export const partialMeasureLearner: Learner = asLearner('partial learner of measures', learner);
