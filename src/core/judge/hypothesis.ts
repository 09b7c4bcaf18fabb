import type { Argument, Exact, Opening, Term } from '../machine/term';
import { Sequence } from '../machine/sequence';
import { constantsIn } from '../texts/constants';
import { PeriodicSequence } from '../texts/periodic-sequence';
import { PeriodicSet } from '../texts/periodic-set';
import type { Answer, Observer } from '../trace/observer';

export const answerOf = (exact: Exact, x: number): Answer =>
  exact instanceof PeriodicSet ? (exact.has(x) ? 0 : null) : exact.at(x);

/** A conjecture as the judge reads it: perhaps a finite table, and after that something exact or a program. */
export class Hypothesis {
  /** Padding changes nothing, so this is the index under any padding. */
  readonly index: number;
  /** Undefined while no program has claimed the index. */
  readonly term: Term | undefined;
  readonly opening: Opening | undefined;
  /** Where the table ends. */
  readonly end: number;
  /** What it follows from there on: outright, or as the program to run. */
  readonly tail: Exact | number;
  private termKey: Term['key'] | undefined;

  constructor(observer: Observer, e: number) {
    this.index = observer.unpadded(e);
    this.term = observer.machine.peek(this.index);
    this.opening = this.term?.opening?.();
    this.end = this.opening?.end ?? 0;
    const rest = this.opening?.rest ?? this.index;
    this.tail = typeof rest === 'object' ? rest : (observer.machine.exact(rest) ?? observer.unpadded(rest));
  }

  /** Its term's key, which some terms spell out at each asking. */
  get key(): Term['key'] | undefined {
    return (this.termKey ??= this.term?.key);
  }

  get isKnown(): boolean {
    return typeof this.tail === 'object';
  }

  /** Its answer at x, if that takes no running. */
  known(x: number): Answer {
    if (x < this.end) return this.opening!.at(x) ?? null;
    return typeof this.tail === 'object' ? answerOf(this.tail, x) : undefined;
  }
}

/** A construction's own programs may do work that grows with the place, so they are tried no further out than this. */
const FARTHEST_FOR_CONSTRUCTED = 10_000_000;
const MOST_CONSTANTS = 32;
const MOST_PARTS = 48;

function numbersIn(argument: Argument): number[] {
  if (typeof argument === 'number') return [argument];
  if (argument instanceof Sequence) return [argument.length];
  if (argument instanceof PeriodicSet)
    return [argument.pattern.length, ...argument.exceptions.slice(-MOST_CONSTANTS)];
  if (argument instanceof PeriodicSequence) return [argument.opening.length - 1, argument.cycle.length];
  return Array.isArray(argument) ? argument.slice(-MOST_CONSTANTS).flatMap(numbersIn) : [];
}

/** A user's program is charged for all it does, and these only pass a place on to their parts. */
const isCheap = (term: Term) =>
  Boolean(term.source ?? term.exact ?? term.opening) || /^(patch|smn|fix)\[/.test(String(term.key));

/** The numbers written into programs and their parts, the largest first. A program that changes its ways tends to do so beside one. */
export function constantsOf({ machine }: Observer, ...roots: (Term | undefined)[]): number[] {
  const terms = new Set(roots.flatMap((term) => term ?? []));
  const numbers: number[] = [];
  for (const term of terms) {
    const written = constantsIn(term.source ?? '');
    const parts = /\b(phi|W)\(/.test(term.source ?? '') ? written.filter((e) => e < machine.shelfSize) : [];
    if (!term.opening || term.args) term.name((part) => String(parts.push(Number(part))));
    for (const part of parts.flatMap((e) => machine.peek(e) ?? []))
      if (terms.size < MOST_PARTS) terms.add(part);
    numbers.push(
      ...written,
      ...numbersIn(term.args),
      ...(term.landmarks ?? []),
      (term.opening?.()?.end ?? 1) - 1,
    );
  }
  const farthest = [...terms].every(isCheap) ? Number.MAX_SAFE_INTEGER - 2 : FARTHEST_FOR_CONSTRUCTED;
  return [...new Set(numbers.filter((n) => n <= farthest))].sort((a, b) => b - a).slice(0, MOST_CONSTANTS);
}
