// Regular expressions, and their automata.
import { NOWHERE, type Automaton } from './automata';

export type Expression =
  | { is: 'letter'; letter: string }
  | { is: 'or' | 'then'; parts: Expression[] }
  | { is: '*' | '⁺' | '?'; part: Expression };

export const NOTHING: Expression = { is: 'or', parts: [] };
export const EMPTY_WORD: Expression = { is: 'then', parts: [] };

/** The most states that a target may have, also before it is made minimal. */
export const MOST_STATES = 256;

/** With | for “or” and ⁺ for “one or more”, whichever way it was typed. */
export function expressionName(expression: Expression, binding = 0): string {
  if (expression.is === 'letter') return expression.letter;
  if ('part' in expression) {
    const name = expressionName(expression.part, 2) + expression.is;
    return binding > 1 ? `(${name})` : name;
  }
  const { is, parts } = expression;
  if (parts.length < 2) return parts[0] ? expressionName(parts[0], binding) : is === 'or' ? '∅' : 'ε';
  const own = Number(is === 'then');
  const name = parts.map((part) => expressionName(part, own)).join(is === 'or' ? '|' : '');
  return binding > own ? `(${name})` : name;
}

/** Undefined if it takes too many states. */
export function automatonOf(whole: Expression): Automaton | undefined {
  // Places in the expression, with steps that read a letter and steps that are free. A match goes from place 0 to place 1.
  const steps: { letter?: string; to: number }[][] = [[], []];
  const place = () => steps.push([]) - 1;
  function wire(expression: Expression, from: number, to: number): void {
    if (expression.is === 'letter') steps[from].push({ letter: expression.letter, to });
    else if ('part' in expression) {
      const [first, last] = [place(), place()];
      wire(expression.part, first, last);
      steps[from].push({ to: first }, ...(expression.is === '⁺' ? [] : [{ to }]));
      steps[last].push({ to }, ...(expression.is === '?' ? [] : [{ to: first }]));
    } else if (expression.is === 'or') for (const part of expression.parts) wire(part, from, to);
    else {
      for (const part of expression.parts) wire(part, from, (from = place()));
      steps[from].push({ to });
    }
  }
  wire(whole, 0, 1);

  const states: number[][] = [];
  const numbers = new Map<string, number>();
  function stateOf(places: number[]): number {
    const reached = new Set(places);
    for (const at of reached) for (const { letter, to } of steps[at]) if (!letter) reached.add(to);
    const kept = [...reached]
      .filter((at) => at === 1 || steps[at].some(({ letter }) => letter))
      .sort((a, b) => a - b);
    if (kept.length === 0 && states.length > 0) return NOWHERE;
    if (!numbers.has(kept.join())) numbers.set(kept.join(), states.push(kept) - 1);
    return numbers.get(kept.join())!;
  }
  stateOf([0]);
  const next: number[] = [];
  for (const state of states) {
    for (const read of '01')
      next.push(
        stateOf(state.flatMap((at) => steps[at].filter(({ letter }) => letter === read).map(({ to }) => to))),
      );
    if (states.length > MOST_STATES) return undefined;
  }
  return { next, accepting: states.map((state) => state.includes(1)) };
}
