// The adversaries that several theorems share. `start` is the line at which each opens.
import { step, type InDuel } from '../../../../kit/mathematics';
import { firstZeroLearner, leastValueLearner } from '../self-describing';
import { ABOVE_ALL_GUESSES, EscapeOrCollide, type EscapeRule } from './construction';

/**
 * Theorem 45, proof 1. All values tried are at least i, which is above a and b. So a is the least value of a text
 * that ends in a's, and b of one that ends in b's: the double fixed point puts both texts of a collision in the class.
 */
export function* againstLeastValue<Start extends string>(duel: InDuel, start: Start) {
  const [a, b] = ['a', 'b'].map((name) => duel.ownIndex(name, { reading: 'function' }));
  const i = duel.ownIndex('i', { reading: 'function', above: Math.max(a.index, b.index) });
  const search = new EscapeOrCollide(duel, {
    least: i.index,
    bound: (x) => i.index + x,
    learner: leastValueLearner,
  });
  i.write(0, i.index);
  yield* search.open(i.index);
  yield step(start, { a: a.index, b: b.index, i: i.index });
  const collision = yield* search.untilCollision((x, value) => i.write(x, value));
  search.text.input.items().forEach((value, x) => a.write(x, value));
  search.twin!.input.items().forEach((value, x) => b.write(x, value));
  yield step('collide', collision);
  yield* search.tails(a.index, b.index, (x) => {
    a.write(x, a.index);
    b.write(x, b.index);
  });
}

/** A self-describing text, for as long as the guesses escape. After a collision come zeros, and φₑ stays finite. */
export function* selfDescribingEscapes<Start extends string>(duel: InDuel, start: Start, rule: EscapeRule) {
  const e = duel.ownIndex('e', { reading: 'function', above: rule.least - 1 });
  const search = new EscapeOrCollide(duel, rule);
  e.write(0, e.index);
  yield* search.open(e.index);
  yield step(start, { e: e.index });
  const collision = yield* search.untilCollision((x, value) => e.write(x, value));
  yield step('collide', collision);
  yield* search.tails(0, 0);
}

/** Theorem 45, proof 2. No 0 is ever tried, so the text can end in L either way: self-describing, or with zeros. */
export const againstFirstZero = <Start extends string>(
  duel: InDuel,
  start: Start,
  bound: EscapeRule['bound'],
) => selfDescribingEscapes(duel, start, { least: 1, bound, learner: firstZeroLearner });

/**
 * For a class that forgives one hole. It writes f(x) to φₑ(x − shift) while the guesses escape.
 * At a collision it leaves the hole, so both of the colliding values lead into the class.
 */
export function* holeAtCollision(duel: InDuel, shift: 0 | 1) {
  const e = duel.ownIndex('e', { reading: 'function', about: 'The description that the adversary writes.' });
  const search = new EscapeOrCollide(duel, { least: 0, bound: ABOVE_ALL_GUESSES });
  if (shift === 0) e.write(0, e.index);
  yield* search.open(e.index);
  yield step('start', { e: e.index });
  const collision = yield* search.untilCollision((x, value) => e.write(x - shift, value));
  yield step('collide', collision);
  yield* search.tails(0, 0, (x) => e.write(x - shift, 0));
}
