import { conjecture, Exhausted, PAUSE, step, unlabelled, wordNumbered } from '../../../kit/mathematics';
import type { OnText } from '../../../kit/mathematics';
import { byLength } from '../lib/words/languages';
import { accepts, languageOf, type Automaton } from './automata';
import { Folding, PrefixTree } from './folding';
import type { Named } from './sketch';

/** While there are at most so many red states, each round is stepped through. */
export const MOST_TOLD = 10;
export const MOST_RED = 300;
/** Pairs of states between two chances to stop. */
const STRIDE = 1024;

/** Folds a copy of the tree. `isInOrder`: the blue states were taken in the order of their names. */
function* fold(tree: PrefixTree) {
  const folding = new Folding(tree);
  const { reds } = folding;
  yield tree.marks.length >> 4;
  yield step('tree', { sketch: folding.sketch(), negatives: tree.negatives.length });
  let [isInOrder, last, untold] = [true, '', 0];
  for (let [blue] = folding.blues(1); blue; [blue] = folding.blues(1)) {
    const { name } = blue;
    isInOrder &&= byLength(last, name) < 0;
    last = name;
    const isTold = reds.length <= MOST_TOLD;
    if (isTold) yield step('blue', { blue: name });
    else untold++;
    let into: Named | undefined;
    for (const red of reds) {
      const negative = folding.merge(blue, red);
      if (folding.work >= STRIDE) {
        yield folding.work;
        folding.work = 0;
      }
      if (negative === undefined) {
        into = red;
        break;
      }
      if (isTold) yield step('refuse', { blue: name, red: red.name, negative });
    }
    if (!into) folding.promote(blue);
    if (reds.length > MOST_RED) throw new Exhausted(`A guess may have ${MOST_RED} states.`);
    yield reds.length;
    if (!isTold) continue;
    const sketch = folding.sketch();
    yield into
      ? step('merge', { blue: name, red: into.name, sketch })
      : step('promote', { blue: name, sketch });
  }
  if (untold > 0) yield step('hurry', { rounds: untold, sketch: folding.sketch() });
  return { automaton: folding.automaton(), isInOrder };
}

/** RPNI on all data so far. It folds afresh unless that is sure to give the same automaton. */
export function* learner({ text, machine }: OnText) {
  const tree = new PrefixTree();
  const seen = new Set<number>();
  let last: { automaton: Automaton; isInOrder: boolean; guess: number } | undefined;
  for (;;) {
    const datum = yield* text.next();
    const { x, isIn } = unlabelled(datum);
    const word = datum === PAUSE ? undefined : wordNumbered(x);
    const isNew = word !== undefined && !seen.has(x);
    if (isNew) {
      seen.add(x);
      tree.add(word, isIn);
    }
    const fits = !isNew || (last && accepts(last.automaton, word) === isIn);
    yield step('read', { word, isIn, isNew, fits });

    if (last && fits && (!isNew || !isIn || last.isInOrder)) {
      yield conjecture(last.guess);
      yield step('skip', { isIn, isNew, guess: last.guess });
      continue;
    }
    const { automaton, isInOrder } = yield* fold(tree);
    const guess = machine.claim(languageOf(automaton));
    yield conjecture(guess);
    yield step('guess', { guess, isSame: guess === last?.guess });
    last = { automaton, isInOrder, guess };
  }
}
