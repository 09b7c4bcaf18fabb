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

  constructor(observer: Observer, e: number) {
    this.index = observer.unpadded(e);
    this.term = observer.machine.peek(this.index);
    this.opening = this.term?.opening?.();
    this.end = this.opening?.end ?? 0;
    const rest = this.opening?.rest ?? this.index;
    this.tail = typeof rest === 'object' ? rest : (observer.machine.exact(rest) ?? observer.unpadded(rest));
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

const FARTHEST_CONSTANT = 10_000_000;
const MOST_CONSTANTS = 32;

function numbersIn(argument: Argument): number[] {
  if (typeof argument === 'number') return [argument];
  if (argument instanceof Sequence) return [argument.length];
  if (argument instanceof PeriodicSet)
    return [argument.pattern.length, ...argument.exceptions.slice(-MOST_CONSTANTS)];
  if (argument instanceof PeriodicSequence) return [argument.opening.length - 1, argument.cycle.length];
  return Array.isArray(argument) ? argument.slice(-MOST_CONSTANTS).flatMap(numbersIn) : [];
}

/** The numbers written into a program and its parts. A program that changes its ways tends to do so beside one. */
export function constantsOf(observer: Observer, term: Term | undefined, depth = 0): number[] {
  if (!term || depth > 3) return [];
  return observer.memo(constantsOf, term, () => {
    const parts: number[] = [];
    if (!term.opening || term.args) term.name((part) => String(parts.push(Number(part))));
    const all = [
      ...constantsIn(term.source ?? ''),
      ...numbersIn(term.args),
      ...(term.landmarks ?? []),
      ...parts.slice(0, 4).flatMap((part) => constantsOf(observer, observer.machine.peek(part), depth + 1)),
    ];
    return [...new Set(all.filter((n) => n <= FARTHEST_CONSTANT))]
      .sort((a, b) => b - a)
      .slice(0, MOST_CONSTANTS);
  });
}
