// Finite automata over 0 and 1.
import { template, type Term } from '../../../kit/mathematics';
import { plural, shortened } from '../../../kit/words';
import { acceptor, firstWords, lister } from '../lib/words/languages';

/** State 0 is the start. `next[2q + a]` is where the letter a leads from q, or `NOWHERE`, which rejects. */
export interface Automaton {
  next: number[];
  accepting: boolean[];
}

export const NOWHERE = -1;
export const LETTERS = [0, 1];

export function accepts({ next, accepting }: Automaton, word: string): boolean {
  let state = 0;
  for (let i = 0; i < word.length && state !== NOWHERE; i++)
    state = next[2 * state + Number(word[i] === '1')];
  return state !== NOWHERE && accepting[state];
}

/** The states that can be reached, numbered in the order of the first words that lead to them. Those of one `kind` become one. */
export function renumbered({ next, accepting }: Automaton, kind = (state: number) => state): Automaton {
  const states = [0];
  const numbers = new Map([[kind(0), 0]]);
  const edges: number[] = [];
  for (const state of states)
    for (const letter of LETTERS) {
      const to = next[2 * state + letter];
      const isEdge = to !== NOWHERE && kind(to) !== NOWHERE;
      if (isEdge && !numbers.has(kind(to))) numbers.set(kind(to), states.push(to) - 1);
      edges.push(isEdge ? numbers.get(kind(to))! : NOWHERE);
    }
  return { next: edges, accepting: states.map((state) => accepting[state]) };
}

/** The least automaton of its language, without a state that rejects everything. Equal languages have equal ones. */
export function minimal(automaton: Automaton): Automaton {
  const { next, accepting } = automaton;
  // States are told apart by ever longer words. Those that accept none of them go with `NOWHERE`.
  let kinds = accepting.map((isAccepting): number => (isAccepting ? 0 : NOWHERE));
  for (let count = 0; ;) {
    const seen = new Map([[`${NOWHERE} ${NOWHERE} ${NOWHERE}`, NOWHERE]]);
    const kindOf = (state: number) => (state === NOWHERE ? NOWHERE : kinds[state]);
    kinds = kinds.map((kind, state) => {
      const key = `${kind} ${kindOf(next[2 * state])} ${kindOf(next[2 * state + 1])}`;
      return seen.get(key) ?? seen.set(key, seen.size - 1).size - 2;
    });
    if (seen.size === count) return renumbered(automaton, kindOf);
    count = seen.size;
  }
}

/** The first word that leads to each state of a renumbered automaton. */
export function firstWordsTo({ next }: Automaton): string[] {
  const words = [''];
  next.forEach((to, edge) => {
    if (to !== NOWHERE) words[to] ??= words[edge >> 1] + (edge & 1);
  });
  return words;
}

/** The first word that is accepted from just one of two states, by default the starts. */
export function firstDifference(a: Automaton, b: Automaton, from = [0, 0]): string | undefined {
  const after = ({ next }: Automaton, state: number, letter: number) => next[2 * state + letter] ?? NOWHERE;
  const pairs = new Map([[from.join(), { p: from[0], q: from[1], word: '' }]]);
  for (const { p, q, word } of pairs.values()) {
    if (Boolean(a.accepting[p]) !== Boolean(b.accepting[q])) return word;
    for (const letter of LETTERS) {
      const pair = { p: after(a, p, letter), q: after(b, q, letter), word: word + letter };
      if (!pairs.has(`${pair.p},${pair.q}`)) pairs.set(`${pair.p},${pair.q}`, pair);
    }
  }
  return undefined;
}

/** Its words, by length and then by the alphabet. Undefined is a step of work. */
export function* acceptedBy({ next, accepting }: Automaton): Generator<string | undefined, void> {
  // For each length, the states from which some word of that length is accepted.
  const finishers = [accepting];
  while (finishers.at(-1)!.includes(true)) {
    const open = [{ state: 0, word: '' }];
    while (open.length > 0) {
      const { state, word } = open.pop()!;
      const left = finishers.length - 1 - word.length;
      if (!finishers[left][state]) continue;
      yield left === 0 ? word : undefined;
      if (left > 0)
        open.push(...[1, 0].map((letter) => ({ state: next[2 * state + letter], word: word + letter })));
    }
    const last = finishers.at(-1)!;
    finishers.push(last.map((_, state) => LETTERS.some((letter) => last[next[2 * state + letter]])));
    yield;
  }
}

/** Its rows, as a target can be typed. */
export const tableOf = ({ next, accepting }: Automaton): string[][] =>
  accepting.map((isAccepting, state) => [
    `${state === 0 ? '->' : ''}${isAccepting ? '*' : ''}q${state}`,
    ...LETTERS.map((letter) => next[2 * state + letter]).map((to) => (to === NOWHERE ? '-' : `q${to}`)),
  ]);

const regular = template('automaton', (next: number[], accepting: boolean[]) => {
  const automaton = { next, accepting };
  let name: string | undefined;
  const states = plural(accepting.length, 'state');
  return {
    name: () => (name ??= `${states}: ${shortened(firstWords(acceptedBy(automaton), 3), 40)}`),
    about: `The words that an automaton with ${states} accepts. Its table gives each state, and where 0 and 1 lead from it. The start has ->, and accepting states have *.`,
    source: tableOf(automaton)
      .map((row) => row.map((cell) => cell.padStart(7)).join(''))
      .join('\n'),
    ...acceptor(function* (word) {
      yield word.length;
      return accepts(automaton, word);
    }),
    ...lister(() => acceptedBy(automaton)),
  };
});

/** The automaton must be renumbered, so that it has one index. */
export const languageOf = ({ next, accepting }: Automaton): Term => regular(next, accepting);

/** Undoes `languageOf`. */
export function automatonIn({ key, args }: Term): Automaton | undefined {
  if (!String(key).startsWith('automaton[')) return undefined;
  const [next, accepting] = args as [number[], boolean[]];
  return { next, accepting };
}
