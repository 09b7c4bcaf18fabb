// Measures in the run's numbering: φ_e of the x-th bit string is ⟨a, b⟩, where a/b is that string's mass.
import { Fraction } from 'fraction.js';
import {
  bitsNumbered,
  Computation,
  Fault,
  Halting,
  narrow,
  pairNat,
  unpairNat,
} from '../../../kit/mathematics';
import type { Behaviour, Machine, Nat, Sequence, Term, Work } from '../../../kit/mathematics';
import { bitsName, placeOfString } from './bits';
import { FAIR, fractionName, Odds, ONE } from './mass';

/**
 * A measure after some string: the odds of the next bit, at hand or by work that may never end.
 * A measure with finitely many states has one object for each, so equal objects have equal futures.
 */
export interface Walk {
  readonly odds: Odds | (() => Work<Odds>);
  after(bit: number): Walk;
}

/** A walk whose odds are always at hand. */
export interface Law extends Walk {
  readonly odds: Odds;
  after(bit: number): Law;
}

/** `walk` follows a long string one bit at a time, where φ would start again from ε. */
export interface Measure extends Term {
  walk(machine: Machine): Walk;
  /** For the judge: the odds that it gives wherever it answers, without its delays. */
  law?: Law;
  /** For the judge: where it is known to be undefined, in words that complete "it …". */
  gap?: string;
}

export function* oddsOf({ odds }: Walk): Work<Odds> {
  return odds instanceof Odds ? odds : yield* odds();
}

export const codeOf = ({ n, d }: Fraction): Nat => pairNat(narrow(n), narrow(d));

/** Undefined if the number is the code of no mass. */
export function massCoded(code: Nat): Fraction | undefined {
  const [a, b] = unpairNat(code);
  return b > 0 && a <= b ? new Fraction(BigInt(a), BigInt(b)) : undefined;
}

/** How the inspector writes a measure's places and values. */
export const AS_MASSES = {
  reading: 'function',
  spell: {
    place: (x: number) => bitsName(bitsNumbered(x)),
    value: (code: Nat) => fractionName(massCoded(code) ?? ONE),
  },
} as const;

export function measureTerm(
  key: string,
  described: Pick<Behaviour, 'name' | 'about' | 'source'>,
  walk: Measure['walk'],
): Measure {
  return {
    ...described,
    ...AS_MASSES,
    key: `measure ${key}`,
    walk,
    *compute(x, machine) {
      let here = walk(machine);
      let mass = ONE;
      for (const bit of bitsNumbered(x)) {
        mass = mass.mul((yield* oddsOf(here)).chance(bit));
        here = here.after(bit);
        yield;
      }
      return codeOf(mass);
    },
  };
}

/** A program has answered, but with something that no measure gives. */
export class NoMeasure extends Fault {}

/** The walk of a measure given by its masses. It is undefined wherever they do not add up. */
export function walkOfMasses(massOf: (bits: number[]) => Work<Fraction>, string: Sequence): Walk {
  return {
    *odds() {
      yield string.length;
      const bits = string.items();
      const whole = yield* massOf(bits);
      if (bits.length === 0 && !whole.equals(ONE))
        throw new NoMeasure(`the masses do not add up: the empty string has ${fractionName(whole)}, not 1`);
      const [zero, one] = [yield* massOf([...bits, 0]), yield* massOf([...bits, 1])];
      if (!zero.add(one).equals(whole))
        throw new NoMeasure(
          `the masses do not add up: ${bitsName(bits)} has ${fractionName(whole)}, but its two extensions have ${fractionName(zero)} and ${fractionName(one)}`,
        );
      return whole.n === 0n ? FAIR : new Odds(one.div(whole));
    },
    after: (bit) => walkOfMasses(massOf, string.append(bit)),
  };
}

/** The index of which e is a padded copy, or e itself. */
export function unpadded(machine: Machine, e: number): number {
  while (machine.peek(e)?.copies !== undefined) e = Number(machine.peek(e)!.copies);
  return e;
}

/** μ_{e,steps}(σ), through φ. */
export function* massWithin(machine: Machine, e: Nat, x: Nat, steps: number): Work<Fraction | undefined> {
  const code = yield* machine.phi(e, x, steps);
  return code === undefined ? undefined : massCoded(code);
}

/** The term of an index, if it was made as a measure. */
export function measureAt(machine: Machine, e: number): Measure | undefined {
  const term = machine.peek(unpadded(machine, e));
  return term && 'walk' in term ? (term as Measure) : undefined;
}

/** Any index can be read as a partial measure. */
export function walkOf(machine: Machine, e: number): Walk {
  const measure = measureAt(machine, e);
  if (measure) return measure.walk(machine);
  return walkOfMasses(function* (bits) {
    const mass = yield* massWithin(machine, e, placeOfString(bits), Infinity);
    if (!mass) throw new Fault(`program ${e} gives ${bitsName(bits)} no mass`);
    return mass;
  }, machine.empty);
}

/** Asks for odds one after another, on one allowance of steps. A question left open must be the next one asked. */
export class Allowance {
  private spent = 0;
  private open: Computation | undefined;

  constructor(private readonly about?: () => string) {}

  /** Undefined if the answer has not come within `total` steps, counted over all questions. */
  *ask({ odds }: Walk, total: number): Work<Odds | undefined> {
    const left = total - this.spent;
    if (left < 1) return undefined;
    if (odds instanceof Odds) {
      this.spent++;
      return odds;
    }
    this.open ??= new Computation(odds());
    const { open } = this;
    yield new Halting(open, left, this.about);
    if (open.haltedAt > left) return undefined;
    this.spent += open.haltedAt;
    this.open = undefined;
    return open.result as Odds;
  }
}

/** ℓ: on how many strings, in length-lexicographic order, a measure has split its mass. It grows for ever iff the measure is total. */
export class Totality {
  length = 0;
  private readonly walks: Walk[];
  private readonly allowance: Allowance;

  constructor(start: Walk, about?: () => string) {
    this.allowance = new Allowance(about);
    this.walks = [start];
  }

  /** Tries the next string, with `total` steps for all strings so far. */
  *expand(total: number): Work<boolean> {
    const { walks } = this;
    if (!(yield* this.allowance.ask(walks[this.length], total))) return false;
    walks.push(walks[this.length >> 1].after(this.length & 1));
    this.length++;
    return true;
  }
}
