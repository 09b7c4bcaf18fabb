// The prefix tree, and what merging does to it.
import { byLength } from '../lib/words/languages';
import { LETTERS, NOWHERE, renumbered, type Automaton } from './automata';
import { sketchOf, type Named, type Sketch } from './sketch';

/** A state that is not red, with the edge that leads to it from a red one. */
export interface Blue extends Named {
  edge: number;
}

/** A state's mark holds three flags. Above them, counted from 1, is the number of a negative word that ends there. */
const [ACCEPTING, SHOWN, RED, FLAGS] = [1, 2, 4, 3];

/**
 * The prefix tree, with hidden states for the paths of the negative words. These fold along with the rest, so a
 * negative word is accepted exactly if its end has come to an accepting state. No merge need then run the whole sample.
 */
export class PrefixTree {
  readonly next = [NOWHERE, NOWHERE];
  readonly marks = [SHOWN];
  readonly negatives: string[] = [];
  /** How many states are shown. */
  size = 1;

  add(word: string, isIn: boolean): void {
    const { next, marks } = this;
    let state = 0;
    for (const letter of word) {
      const edge = 2 * state + Number(letter);
      if (next[edge] === NOWHERE) {
        next[edge] = marks.push(0) - 1;
        next.push(NOWHERE, NOWHERE);
      }
      state = next[edge];
      if (!isIn || marks[state] & SHOWN) continue;
      this.size++;
      marks[state] |= SHOWN;
    }
    marks[state] |= isIn ? ACCEPTING : this.negatives.push(word) << FLAGS;
  }
}

/** A copy of the tree, in the course of being folded. */
export class Folding {
  /** In the order of their names. */
  readonly reds: Named[] = [{ state: 0, name: '' }];
  /** How many states are shown. */
  size: number;
  /** The pairs of states that merges have looked at, since the caller last paid for them. */
  work = 0;
  private readonly next: number[];
  private readonly marks: number[];
  private readonly negatives: readonly string[];
  // What the current merge has to join, and what undoes it. Most merges fail at once, so they share these lists.
  private readonly pairs: number[] = [];
  private readonly oldMarks: number[] = [];
  private readonly newEdges: number[] = [];

  constructor(tree: PrefixTree) {
    this.next = tree.next.slice();
    this.marks = tree.marks.slice();
    this.marks[0] |= RED;
    this.negatives = tree.negatives;
    this.size = tree.size;
  }

  /** Where an edge leads, if that state is shown. */
  after(edge: number): number {
    const to = this.next[edge];
    return to !== NOWHERE && this.marks[to] & SHOWN ? to : NOWHERE;
  }

  accepts(state: number): boolean {
    return (this.marks[state] & ACCEPTING) !== 0;
  }

  /** The first few, in the order of their names. */
  blues(most = Infinity): Blue[] {
    const blues: Blue[] = [];
    for (const { state: parent, name } of this.reds)
      for (let edge = 2 * parent; edge < 2 * parent + 2; edge++) {
        const state = this.after(edge);
        if (state === NOWHERE || this.marks[state] & RED) continue;
        if (blues.push({ edge, state, name: name + (edge & 1) }) === most) return blues;
      }
    return blues;
  }

  promote({ state, name }: Blue): void {
    const before = this.reds.findLastIndex((red) => byLength(red.name, name) < 0);
    this.reds.splice(before + 1, 0, { state, name });
    this.marks[state] |= RED;
  }

  /** Merges them, unless a negative word would then be accepted. In that case it changes nothing, and gives such a word. */
  merge(blue: Blue, red: Named): string | undefined {
    const { next, marks, pairs, oldMarks, newEdges } = this;
    let [end, added, lost] = [2, 0, 0];
    next[blue.edge] = pairs[0] = red.state;
    pairs[1] = blue.state;
    for (let i = 0; i < end; i += 2) {
      this.work++;
      const kept = pairs[i];
      const gone = pairs[i + 1];
      const own = marks[kept];
      const other = marks[gone];
      const joined = own | (own >> FLAGS ? other & (ACCEPTING | SHOWN) : other);
      if (joined & ACCEPTING && joined >> FLAGS) {
        while (i > 0) marks[pairs[(i -= 2)]] = oldMarks[i >> 1];
        while (added > 0) next[newEdges[--added]] = NOWHERE;
        next[blue.edge] = blue.state;
        return this.negatives[(joined >> FLAGS) - 1];
      }
      if (own & other & SHOWN) lost++;
      oldMarks[i >> 1] = own;
      marks[kept] = joined;
      for (let letter = 0; letter < 2; letter++) {
        const edge = 2 * kept + letter;
        const child = next[2 * gone + letter];
        if (child === NOWHERE) continue;
        if (next[edge] === NOWHERE) {
          next[edge] = child;
          newEdges[added++] = edge;
        } else {
          pairs[end++] = next[edge];
          pairs[end++] = child;
        }
      }
    }
    this.size -= lost;
    return undefined;
  }

  sketch(): Sketch {
    return sketchOf(this, this.reds, this.blues());
  }

  /** Once no state is blue. The hidden states are left out. */
  automaton(): Automaton {
    const places = new Map(this.reds.map(({ state }, place) => [state, place]));
    return renumbered({
      next: this.reds.flatMap(({ state }) =>
        LETTERS.map((letter) => places.get(this.after(2 * state + letter)) ?? NOWHERE),
      ),
      accepting: this.reds.map(({ state }) => this.accepts(state)),
    });
  }
}
