// The constructed programs that every topic uses.
import { numeral } from '../notation';
import { pairNat } from '../numbers';
import type { Nat } from '../numbers';
import { PeriodicSequence } from '../texts/periodic-sequence';
import { PeriodicSet } from '../texts/periodic-set';
import { hashOf } from './growing-set';
import type { Ledger } from './ledger';
import type { Sequence } from './sequence';
import { LONGEST_EXACT, template } from './term';
import type { Exact, Machine, NameOf, Opening, Term } from './term';

/** A class and not a template, since a pad filter makes one at every stage. */
class Padded implements Term {
  readonly key: string;

  constructor(
    readonly copies: Nat,
    private readonly tag: Nat,
  ) {
    this.key = `pad[${copies},${tag}]`;
  }

  get about() {
    return `This is pad(${this.copies}, ${this.tag}). It runs program ${this.copies}, and the tag ${this.tag} only makes the index different.`;
  }

  get above() {
    return this.copies;
  }

  get args() {
    return [this.copies, this.tag];
  }

  name(nameOf: NameOf) {
    return `copy ${numeral(this.tag)} of ${nameOf(this.copies)}`;
  }

  compute(x: Nat, machine: Machine) {
    return machine.phi(this.copies, x);
  }

  enumerate(ledger: Ledger, machine: Machine) {
    return machine.copy(this.copies, ledger);
  }

  exact(exactOf: (index: Nat) => Exact | undefined) {
    return exactOf(this.copies);
  }
}

export const pad = (e: Nat, tag: Nat): Term => new Padded(e, tag);

export const smn = template('smn', (e: Nat, a: Nat) => ({
  name: (nameOf) => `${nameOf(e)} given ${numeral(a)}`,
  about: `On x, runs program ${e} on the pair ⟨${a}, x⟩.`,
  reading: 'function',
  compute: (x, machine) => machine.phi(e, pairNat(a, x)),
}));

export const patch = template('patch', (e: Nat, place: Nat, value: Nat) => ({
  name: (nameOf) => `${nameOf(e)} with ${numeral(value)} at ${numeral(place)}`,
  about: `Gives ${value} at ${place}, and elsewhere runs program ${e}.`,
  reading: 'function',
  *compute(x, machine) {
    return x === place ? value : yield* machine.phi(e, x);
  },
}));

/** An index e with φ_e = φ_{φ_f(e)}. */
export const fixedPoint = template('fix', (f: Nat) => ({
  name: (nameOf) => `a fixed point of ${nameOf(f)}`,
  about: `Runs program ${f} on its own index, and then the program whose index that gives.`,
  *compute(x, machine, self) {
    return yield* machine.phi((yield* machine.phi(f, self))!, x);
  },
}));

const copying = (values: Sequence, rest: Opening['rest']): Opening => ({
  end: values.length,
  at: (x) => values.at(x),
  rest,
  log: values.log,
  logged: values.length,
  whole: (tail) => (tail instanceof PeriodicSequence ? tail.startingWith(values.items()) : undefined),
});

/** A class and not a template, since a learner may make one at every stage. */
class ZeroExtended implements Term {
  constructor(private readonly values: Sequence) {}

  get key() {
    return `table[${this.values.key}]`;
  }

  get about() {
    return 'A table of values, and 0 everywhere after it.';
  }

  get reading() {
    return 'function' as const;
  }

  get args() {
    return [this.values];
  }

  name() {
    return this.values.length === 0 ? '0^∞' : `${this.values.name(' ')} 0^∞`;
  }

  *compute(x: Nat) {
    return x < this.values.length ? this.values.at(Number(x)) : 0;
  }

  exact() {
    return this.values.length <= LONGEST_EXACT ? new PeriodicSequence(this.values.items(), [0]) : undefined;
  }

  opening() {
    return copying(this.values, PeriodicSequence.ZEROS);
  }
}

const trimmed = new WeakMap<Sequence, Sequence>();

/** σ followed by zeros. Trailing zeros of σ make no difference to the index. */
export function table(values: Sequence): Term {
  if (values.last !== 0) return new ZeroExtended(values);
  const end = values.ancestor((prefix) => prefix.last !== 0 || trimmed.has(prefix));
  trimmed.set(values, trimmed.get(end) ?? end);
  return new ZeroExtended(trimmed.get(values)!);
}

/** Copies σ, and from |σ| on follows φ_e. */
export const splice = template('splice', (values: Sequence, e: Nat) => ({
  name: (nameOf) => `${values.length > 6 ? `${values.length} values` : values.name(' ')}, then ${nameOf(e)}`,
  about: `Copies ${values.length} values, and after them runs program ${e}.`,
  reading: 'function',
  *compute(x, machine) {
    return x < values.length ? values.at(Number(x)) : yield* machine.phi(e, x);
  },
  opening: () => (typeof e === 'number' ? copying(values, e) : undefined),
}));

export const periodicFunction = template('values', (values: PeriodicSequence) => ({
  name: () => values.name(),
  about: 'An eventually periodic function, given by its values.',
  reading: 'function',
  *compute(x) {
    return values.at(x);
  },
  exact: () => values,
}));

/** Lists each member x at step pace · x (0 at step 1), or at the step that `late` gives for it. */
const scheduledSet = template(
  'set',
  (set: PeriodicSet, pace: number = 1, late: readonly (readonly [x: number, step: number])[] = []) => ({
    name: () =>
      [set.name(), ...(pace > 1 ? [`pace ${pace}`] : []), ...late.map(([x, s]) => `${x} at ${s}`)].join(', '),
    about: `Lists each member x at step ${pace > 1 ? pace : ''}x${late.length > 0 ? ', except for those given a step' : ''}.`,
    reading: 'set',
    *compute(x) {
      if (!set.has(x)) return undefined;
      yield Math.max(0, (late.find(([y]) => y === x)?.[1] ?? (pace > 1 ? pace * Number(x) : 0)) - 1);
      return 0;
    },
    *enumerate(ledger) {
      const timed = late.filter(([x]) => set.has(x)).sort((a, b) => a[1] - b[1]);
      const apart = new Set(timed.map(([x]) => x));
      const ascending = set.ascending();
      let clock = 1;
      for (let next = ascending.next(); !next.done || timed.length > 0;) {
        const regular = !next.done && !(timed[0]?.[1] < pace * next.value);
        const [x, step] = regular ? [next.value!, pace * next.value!] : timed.shift()!;
        if (regular) next = ascending.next();
        if (regular && apart.has(x)) continue;
        if (step > clock) yield step - clock;
        clock = Math.max(clock, step);
        ledger.write(x);
      }
    },
    exact: () => set,
    ...(set.exceptions.length > 250 && { numbersListed: () => set.exceptions.length }),
  }),
);

/** A cofinite set with more holes is known by their hash, so that naming it need not spell them out. */
export const MOST_SPELLED_HOLES = 64;

export const periodicSet: typeof scheduledSet = (...args) => {
  const [set] = args;
  const term = scheduledSet(...args);
  if (args.length > 1 || !set.isCofinite || set.exceptions.length <= MOST_SPELLED_HOLES) return term;
  return {
    ...term,
    key: ~hashOf(set.exceptions),
    sameAs: (other) => isExactly(other, set),
  };
};

export function isExactly(term: Term, set: PeriodicSet): boolean {
  const exact = term.exact?.(() => undefined);
  return exact instanceof PeriodicSet && exact.equals(set);
}

/** A learner's “?”. It has an index like any output, and computes nothing. */
export const NO_GUESS: Term = {
  key: '?',
  name: () => '?',
  about: 'The learner makes no guess. This is right for no target, and leaving it is no change of mind.',
  *compute() {
    return undefined;
  },
};

export const naturals = (): Term => periodicSet(PeriodicSet.ALL);

export const cofinite = (holes: Iterable<number>): Term =>
  periodicSet(PeriodicSet.finite(holes).complement());
