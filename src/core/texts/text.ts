import { Exhausted } from '../errors';
import { outcomeOf } from '../machine/computation';
import type { Work } from '../machine/computation';
import { PAUSE } from '../machine/sequence';
import { periodicFunction, periodicSet } from '../machine/templates';
import type { Machine, Term } from '../machine/term';
import { numeral } from '../notation';
import type { Nat } from '../numbers';
import type { Recipe, TextPlan } from './parse-text';
import { PeriodicSequence } from './periodic-sequence';
import { PeriodicSet } from './periodic-set';
import { Seeded } from './random';
import { labelled, LONGEST_WORD, wordNumbered, WORDS } from './spelling';

/** The steps that a stage gives the enumerator of a target written as a program. */
const STEPS_PER_DATUM = 500;
/** The numbers that a stage tries, where the target is decidable. */
export const PLACES_PER_DATUM = 20;

/** A text and what it is a text for. */
export interface TextSource {
  reading: 'set' | 'function';
  plan: TextPlan;
  /** Ground truth: for monitors and predictions, never for learners. Unknown for a typed text without a tail. */
  target: Term | undefined;
  /** The target's index, if it is on the shelf and the text is generated from there. */
  shelved?: number;
}

export function textSource(reading: TextSource['reading'], plan: TextPlan, chosen: Term): TextSource {
  if (plan.kind === 'generated') return { reading, plan, target: chosen };
  const { opening, cycle } = plan;
  if (cycle.length === 0) return { reading, plan, target: undefined };
  if (reading === 'function')
    return { reading, plan, target: periodicFunction(new PeriodicSequence(opening, cycle)) };
  return {
    reading,
    plan,
    target: periodicSet(PeriodicSet.finite([...opening, ...cycle].filter((x) => x !== PAUSE))),
  };
}

/** The target, where it is known outright. */
export const exactTarget = ({ target }: TextSource) => target?.exact?.(() => undefined);

/** The next datum, or undefined when a typed text has ended. */
export type Supply = () => Work<number | undefined>;

function datumOf(value: Nat): number {
  if (typeof value === 'number') return value;
  throw new Exhausted(`The target gives ${numeral(value)}, and data must stay below 2⁵³.`);
}

/** `scratch` must be a machine of the text's own, so that making data claims none of the run's indices. */
export function supplyOf(source: TextSource, scratch: Machine, shelved?: number): Supply {
  const { plan } = source;
  let n = 0;
  if (plan.kind === 'typed') {
    const { opening, cycle } = plan;
    return function* () {
      return n < opening.length ? opening[n++] : cycle[(n++ - opening.length) % cycle.length];
    };
  }
  const e = shelved ?? scratch.claim(source.target!);
  if (source.reading === 'function')
    return function* () {
      const x = n++;
      const value = yield* outcomeOf<Nat>(scratch.phi(e, x), () => `The target at ${x}`);
      return datumOf(value);
    };
  const exact = exactTarget(source);
  if (plan.spelling?.labels) {
    const { write } = plan.spelling.labels;
    const places = arranged(plan, function* () {
      return n++;
    });
    return function* () {
      const x = (yield* places())!;
      if (x === PAUSE) return x;
      if (exact instanceof PeriodicSet) return labelled(x, exact.has(x));
      const isIn = source.target!.decides!(x, scratch);
      return labelled(x, yield* outcomeOf<boolean>(isIn, () => `The target on ${write(x)}`));
    };
  }
  if (exact instanceof PeriodicSet) {
    const members = exact.ascending();
    return arranged(plan, function* () {
      return members.next().value;
    });
  }
  if (source.target?.ascending) return inOrder(plan, source.target.ascending());
  const decides = source.target?.decides;
  if (decides)
    return arranged(plan, function* () {
      for (const end = n + PLACES_PER_DATUM; n < end;) if (yield* decides(n++, scratch)) return n - 1;
      return undefined;
    });
  let given = 0;
  return arranged(plan, function* () {
    // Only as far as the next member, so that a dense set is not listed far ahead of its text.
    const member = yield* scratch.member(e, given, ++n * STEPS_PER_DATUM);
    if (member === undefined) return undefined;
    given++;
    return datumOf(member);
  });
}

/** A text of words ends where they grow too long, once all shorter ones have been shown. */
function inOrder(plan: Recipe & TextPlan, members: Iterator<Nat | undefined, void>): Supply {
  let isTooLong = false;
  function* nextMember(): Work<number | undefined> {
    while (!isTooLong) {
      const { done, value } = members.next();
      if (done) break;
      if (value === undefined) yield;
      else if (plan.spelling === WORDS && wordNumbered(value).length > LONGEST_WORD) isTooLong = true;
      else return datumOf(value);
    }
    return undefined;
  }
  return arranged(plan, nextMember, () => {
    if (isTooLong)
      throw new Exhausted(
        `The text has shown all the target’s words of up to ${LONGEST_WORD} letters, and a word may have no more.`,
      );
  });
}

/** Every member comes at some stage, whatever the recipe. When none is at hand, the text pauses; `onEmpty` hears if none is held back either. */
function arranged(recipe: Recipe, nextMember: Supply, onEmpty?: () => void): Supply {
  const random = new Seeded(recipe.seed);
  const shown: number[] = [];
  const held: number[] = [];
  let block: number[] = [];
  let [stage, encores, current] = [-1, 0, PAUSE];

  function* fresh(): Work<number> {
    const due = held.findIndex((x) => recipe.delays.get(x)! <= stage);
    if (due >= 0) return held.splice(due, 1)[0];
    if (block.length === 0) {
      while (block.length < recipe.block) {
        const x = yield* nextMember();
        if (x === undefined) break;
        ((recipe.delays.get(x) ?? 0) > stage ? held : block).push(x);
      }
      block = random.shuffle(block).reverse();
    }
    if (block.length + held.length === 0) onEmpty?.();
    return block.pop() ?? PAUSE;
  }

  return function* () {
    if (++stage < recipe.silence) return PAUSE;
    if (random.chance(recipe.pauses)) return PAUSE;
    if (shown.length > 0 && random.chance(recipe.repeats)) return shown[random.below(shown.length)];
    if (encores-- > 0) return current;
    current = yield* fresh();
    encores = current === PAUSE ? 0 : recipe.times - 1;
    if (recipe.repeats > 0 && current !== PAUSE) shown.push(current);
    return current;
  };
}
