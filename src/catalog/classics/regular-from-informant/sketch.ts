// What a step keeps of an automaton, for its picture.
import { firstWordsTo, LETTERS, NOWHERE, type Automaton } from './automata';

/** A red or blue state, and its name: the word that leads to it. */
export interface Named {
  state: number;
  name: string;
}

/** The part of an automaton that fits a picture. */
export interface Sketch {
  states: { state: number; isAccepting: boolean; name?: string; colour?: 'red' | 'blue'; isCut: boolean }[];
  edges: { from: number; letter: number; to: number }[];
  /** How many states it has in all. */
  size: number;
}

/** More would be too small to read. */
const [MOST_EDGES, MOST_BRANCHES] = [40, 10];

/** `after` says where an edge leads. */
interface Sketched {
  after(edge: number): number;
  accepts(state: number): boolean;
  size: number;
}

/** The red and blue states come first, and then those nearest to them. */
export function sketchOf(whole: Sketched, reds: readonly Named[], blues: readonly Named[] = []): Sketch {
  const named = new Map(
    [...reds, ...blues].map(({ state, name }, i) => [
      state,
      { name, colour: i < reds.length ? ('red' as const) : ('blue' as const) },
    ]),
  );
  const sketch: Sketch = { states: [], edges: [], size: whole.size };
  const [reached, waiting] = [new Set([0]), [0]];
  let ends = 0;
  while (waiting.length > 0) {
    const [from] = waiting.splice(
      Math.max(
        0,
        waiting.findIndex((state) => named.get(state)?.colour === 'red'),
      ),
      1,
    );
    const edges = LETTERS.map((letter) => ({ from, letter, to: whole.after(2 * from + letter) })).filter(
      ({ to }) => to !== NOWHERE,
    );
    const forks = edges.length > 1 && named.get(from)?.colour !== 'red';
    const isCut =
      (edges.length > 0 && sketch.edges.length >= MOST_EDGES) ||
      (forks && ends + waiting.length + 2 > MOST_BRANCHES);
    if (isCut || edges.length === 0) ends++;
    sketch.states.push({ state: from, isAccepting: whole.accepts(from), ...named.get(from), isCut });
    for (const edge of isCut ? [] : edges) {
      sketch.edges.push(edge);
      if (!reached.has(edge.to)) waiting.push(edge.to);
      reached.add(edge.to);
    }
  }
  return sketch;
}

/** A finished automaton, each state of which is named by the first word that leads to it. */
export const sketchOfWhole = (automaton: Automaton): Sketch =>
  sketchOf(
    {
      after: (edge) => automaton.next[edge],
      accepts: (state) => automaton.accepting[state],
      size: automaton.accepting.length,
    },
    firstWordsTo(automaton).map((name, state) => ({ state, name })),
  );
