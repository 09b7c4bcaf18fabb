import {
  aside,
  conjecture,
  END_OF_STAGE,
  numberOfBits,
  present,
  reach,
  step,
  upTo,
} from '../../../kit/mathematics';
import type { InDuel, Sequence } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { Frontier, type Leaf } from './pruning';

const DEEPEST = 2000;
/** In bytes. */
const NODE = 200;

/** A node of the tree, with the opponent's guess on 0^e 1 followed by its bits. */
export interface Branch extends Leaf {
  input: Sequence;
  guess: number;
  parent?: Branch;
}

/** Every stage grows forks at the tips. One counts as progress once the tree has grown on by a third. */
const oldEnough = (depth: number): number => depth - Math.floor(depth / 4);

export function* adversary({ machine, opponent, ownIndex }: InDuel, values: { budget: string; cap: number }) {
  const forbidden = ownIndex('the cut strings', {
    reading: 'set',
    about: 'Lists each string that this construction cuts, by its place in the list ε, 0, 1, 00, 01, ….',
  });
  const e = forbidden.index;
  const opening = machine.empty.concat([...upTo(e).map(() => 0), 1]);
  let leaves: Branch[] = [{ bits: '', input: opening, guess: 0, value: 0 }];
  yield present(opening);
  yield step('start', { e });
  yield END_OF_STAGE;

  const ranks = new Map<number, number>();
  for (let depth = 1; depth <= DEEPEST; depth++, yield END_OF_STAGE) {
    if (2 * leaves.length > values.cap)
      return `The tree has outgrown its cap: the next stage needs ${grouped(2 * leaves.length)} leaves, and ${grouped(values.cap)} are allowed. A guess $d$ permits $2^{d+1}$ paths. Raise the cap, or budget by rank.`;

    const children: Branch[] = [];
    for (const parent of leaves)
      for (const bit of [0, 1]) {
        const input = parent.input.append(bit);
        const guess = yield* opponent.ask(input);
        if (!ranks.has(guess)) ranks.set(guess, ranks.size);
        const value = values.budget === 'index' ? guess : ranks.get(guess)!;
        children.push({ bits: parent.bits + bit, input, guess, value, parent });
      }
    // A node keeps its bits, a byte each.
    machine.memory.book(children.length * (NODE + depth));
    const frontier = new Frontier(children);
    const order = frontier.order();
    yield aside('sprout', { children });
    yield step('grow', { depth, leaves: children.length, least: order[0].guess });

    const gone = new Set<Branch>();
    for (const leaf of order) {
      const pruned = gone.has(leaf) ? undefined : frontier.prune(leaf);
      yield 20;
      if (!pruned) continue;
      for (const cut of pruned.cut) gone.add(cut);
      yield step('prune', { leaf, fork: pruned.depth, cut: pruned.cut });
    }

    for (const { bits } of gone) forbidden.write(numberOfBits(bits));
    leaves = frontier.leaves;
    const { pair: twins, depth: fork } = frontier.twins()!;
    yield conjecture(twins[0].guess);
    yield present(twins[0].input);
    yield reach(frontier.twins(oldEnough(depth))!.depth);
    yield step('list', { cut: gone.size, frontier, twins, fork });
  }
  return `The tree is followed to depth ${grouped(DEEPEST)}.`;
}
