import type { Tally } from '../memory';
import type { Nat } from '../numbers';
import type { PeriodicSequence } from '../texts/periodic-sequence';
import type { PeriodicSet } from '../texts/periodic-set';
import type { Computation, Process, Work } from './computation';
import type { Enumerated, Ledger } from './ledger';
import type { Sequence } from './sequence';

export type Purpose = 'running' | 'making data' | 'looking';

/** The class that a run is about, where its members have numbers. */
export interface Family {
  member(i: Nat): Term;
}

/** A run's acceptable numbering φ. It is declared beside the terms, since it runs them and they call it. */
export interface Machine {
  /** The empty string, from which all of the run's sequences grow. */
  readonly empty: Sequence;
  /** A machine over the same terms, in which anything may be tried without changing this one. */
  scratch(purpose?: Purpose): Machine;
  /** Takes what a user's learner or adversary prints. Only the machine of a run has it, so looking prints nothing. */
  print?: (text: string) => void;
  /** A construction books here what it keeps, where that is more than a few numbers to a step. */
  readonly memory: Tally;
  readonly shelfSize: number;
  readonly family: Family | undefined;
  /** The index of the reserved program of that rank, from 0. These compute every partial recursive function. */
  reservedIndex(rank: number): number;
  /** The term's index, claimed now if it has none. */
  claim(term: Term): number;
  /** φ_{e,steps}(x), or undefined. Without a bound it returns only if the computation halts. */
  phi(e: Nat, x: Nat, steps?: number): Work<Nat | undefined>;
  /** W_{e,steps}: what the one enumerator of W_e has listed after that many steps in all. */
  W(e: Nat, steps: number): Work<Enumerated>;
  /** The member of W_e listed i-th, from 0, if that happens within `steps`. */
  member(e: Nat, i: number, steps?: number): Work<Nat | undefined>;
  /** Writes all of W_e into `into`, each member x as `recode(x)`, at a pace proportional to W_e's own. */
  copy(e: Nat, into: Ledger, recode?: (x: Nat) => Nat | undefined): Work;
  /** Claims an index whose function is whatever `writer` goes on to write: a fixed point of the writer. */
  claimWritten(
    writer: Computation,
    key: string,
    behaviour: Omit<Behaviour, 'compute' | 'enumerate'>,
  ): Ledger & { index: number };
  /** For showing an index. Unlike reading it, this changes nothing. */
  peek(e: Nat): Term | undefined;
  name(e: Nat): string;
  /** The set or function of an index, where that is known outright. For the judge only. */
  exact(e: Nat): Exact | undefined;
}

/** Gives the short name of another index. */
export type NameOf = (index: Nat) => string;

/**
 * What a program does. It has `compute`, `enumerate` or both. `self` is its own index, so any term may be
 * a fixed point. A term must depend on its arguments alone: other machines run it afresh.
 */
export interface Behaviour {
  name(nameOf: NameOf): string;
  /** For the inspector: a sentence on what it does, in plain text. */
  about?: string;
  source?: string;
  /** φ(x). Returning undefined is divergence. Without this, φ is what `enumerate` writes. */
  compute?(x: Nat, machine: Machine, self: number): Work<Nat | undefined> | Process;
  /** Writes W, or the whole function, in stages. Without this, W is found by dovetailing `compute`. */
  enumerate?(ledger: Ledger, machine: Machine, self: number): Work;
  /** For a decidable set: whether x is a member. A text is made by asking this, so an error in it is reported. */
  decides?(x: Nat, machine: Machine): Work<boolean>;
  /** For a set too sparse to be found by `decides`: its members in order, for a text. Undefined is a step of work. */
  ascending?(): Iterator<Nat | undefined, void>;
  /** The index of which this is a padded copy. */
  copies?: Nat;
  /** Its index must be larger than this. */
  above?: Nat;
  /** Whether it is meant as a set or as a function, where it is clear. */
  reading?: 'set' | 'function';
  /** For the inspector: how a place and its value read, if not as numbers. A padded copy reads the same. */
  spell?: { place(x: number): string; value(value: Nat): string };
  /** An exact description, if one is cheap. For the judge only. */
  exact?(exactOf: (index: Nat) => Exact | undefined): Exact | undefined;
  /** Places at which it is known to be odd, beyond the numbers in its source and arguments. For the judge only. */
  landmarks?: readonly number[];
  /** For a program that starts with a finite table, such as a copy of the data. For the judge only, and O(1). */
  opening?(): Opening | undefined;
}

export interface Opening {
  /** The table covers the places below this. */
  end: number;
  at(x: number): Nat | undefined;
  /** What the program follows from `end` on: something exact, or another index. */
  rest: Exact | number;
  /** The table holds the first `logged` items of this growing list: members of a set, or the values of a function in order. */
  log: readonly number[];
  logged: number;
  /** The table of a set holds those items and nothing else. */
  bare?: boolean;
  /** How many holes `whole` would spell out, if they are too many to do that for every conjecture. */
  holes?: number;
  /** The log holds a function's data as codes of pairs. */
  pairs?: boolean;
  /** The whole program outright, given its rest, at whatever cost. */
  whole(rest: Exact): Exact | undefined;
}

export type Exact = PeriodicSet | PeriodicSequence;

/** A longer table is not spelled out for a chart. The judge reads it through its `opening`. */
export const LONGEST_EXACT = 5000;

export interface Term extends Behaviour {
  /** Terms with one key get one index. A numeric key is a hash, and `sameAs` confirms it. */
  readonly key: string | number;
  /** A template's arguments. */
  args?: Argument;
  /** How many numbers a claim of it adds to the run's memory, if its key does not show that. Asked once. */
  numbersListed?(): number;
  sameAs?(other: Term): boolean;
  /** Set for a term that the run's own construction writes. */
  ledger?: Ledger;
}

export type Argument = Nat | string | boolean | undefined | { readonly key: string } | readonly Argument[];

function spell(argument: Argument): string {
  if (typeof argument === 'string') return JSON.stringify(argument);
  if (typeof argument !== 'object') return String(argument);
  return 'key' in argument ? argument.key : `[${argument.map(spell)}]`;
}

/** A family of constructed programs. Equal arguments give one term, and so one index. `id` must be unique. */
export function template<Args extends Argument[]>(
  id: string,
  make: (...args: Args) => Behaviour,
): (...args: Args) => Term {
  return (...args) => Object.assign(make(...args), { key: id + spell(args), args });
}
