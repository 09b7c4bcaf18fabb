// The prefix tree, and what merging does to it.
import type { Work } from '../../../kit/mathematics';
import { byLength } from '../lib/words/languages';
import { LETTERS, NOWHERE, renumbered, type Automaton } from './automata';
import { sketchOf, type Named, type Sketch } from './sketch';

/** A state that is not red, with the edge that leads to it from a red one. */
export interface Blue extends Named {
  edge: number;
}

/**
 * The prefix tree, with hidden states for the paths of the negative words. These fold along with the rest, so a
 * negative word is accepted exactly if its end has come to an accepting state. No merge need then run the whole sample.
 */
export class PrefixTree {
  next = [NOWHERE, NOWHERE];
  accepting = [false];
  isShown = [true];
  /** For each state, a negative word that ends there. */
  negative: (string | undefined)[] = [undefined];
  /** How many states are shown. */
  size = 1;

  add(word: string, isIn: boolean): void {
    const { next, accepting, isShown, negative } = this;
    let state = 0;
    for (const letter of word) {
      const edge = 2 * state + Number(letter);
      if (next[edge] === NOWHERE) {
        next[edge] = accepting.push(false) - 1;
        next.push(NOWHERE, NOWHERE);
        isShown.push(false);
        negative.push(undefined);
      }
      state = next[edge];
      if (isIn && !isShown[state]) this.size++;
      isShown[state] ||= isIn;
    }
    if (isIn) accepting[state] = true;
    else negative[state] = word;
  }
}

/** States between two chances to stop. */
const STRIDE = 32;

/** A copy of the tree, in the course of being folded. */
export class Folding extends PrefixTree {
  /** In the order of their names. */
  readonly reds: Named[] = [{ state: 0, name: '' }];

  constructor(tree: PrefixTree) {
    super();
    this.next = tree.next.slice();
    this.accepting = tree.accepting.slice();
    this.isShown = tree.isShown.slice();
    this.negative = tree.negative.slice();
    this.size = tree.size;
  }

  /** Where an edge leads, if that state is shown. */
  readonly after = (edge: number): number => {
    const to = this.next[edge];
    return to !== NOWHERE && this.isShown[to] ? to : NOWHERE;
  };

  /** In the order of their names. */
  blues(): Blue[] {
    const red = new Set(this.reds.map(({ state }) => state));
    const blues: Blue[] = [];
    for (const { state: parent, name } of this.reds)
      for (const letter of LETTERS) {
        const edge = 2 * parent + letter;
        const state = this.after(edge);
        if (state !== NOWHERE && !red.has(state)) blues.push({ edge, state, name: name + letter });
      }
    return blues;
  }

  promote({ state, name }: Blue): void {
    this.reds.push({ state, name });
    this.reds.sort((a, b) => byLength(a.name, b.name));
  }

  /** Merges them, unless a negative word would then be accepted. In that case it changes nothing, and gives such a word. */
  *merge(blue: Blue, red: Named): Work<string | undefined> {
    const { next, accepting, isShown, negative } = this;
    const undoings: (() => void)[] = [];
    function set<T>(list: T[], place: number, value: T): void {
      const old = list[place];
      if (old === value) return;
      undoings.push(() => (list[place] = old));
      list[place] = value;
    }
    set(next, blue.edge, red.state);
    const pairs = [red.state, blue.state];
    let lost = 0;
    for (let i = 0; i < pairs.length; i += 2) {
      if (i % (2 * STRIDE) === 2 * STRIDE - 2) yield STRIDE;
      const [kept, gone] = [pairs[i], pairs[i + 1]];
      const [isAccepting, word] = [accepting[kept] || accepting[gone], negative[kept] ?? negative[gone]];
      if (isAccepting && word !== undefined) {
        for (const undo of undoings.reverse()) undo();
        return word;
      }
      if (isShown[kept] && isShown[gone]) lost++;
      set(accepting, kept, isAccepting);
      set(negative, kept, word);
      set(isShown, kept, isShown[kept] || isShown[gone]);
      for (const letter of LETTERS) {
        const [edge, child] = [2 * kept + letter, next[2 * gone + letter]];
        if (child === NOWHERE) continue;
        if (next[edge] === NOWHERE) set(next, edge, child);
        else pairs.push(next[edge], child);
      }
    }
    this.size -= lost;
    return undefined;
  }

  sketch(): Sketch {
    return sketchOf(this, this.reds, this.blues());
  }

  /** Without the hidden states. */
  automaton(): Automaton {
    return renumbered(this, (state) => (this.isShown[state] ? state : NOWHERE));
  }
}
