import fc from 'fast-check';
import { attempt } from '../../src/core/machine/driver';
import { Machine } from '../../src/core/machine/machine';
import { parseShelf } from '../../src/core/texts/parse-program';

/** Runs a `Learner` value on data, with −1 for a pause, in a machine of its own. */
export function conjecturesOn(learner, data, shelf = '') {
  const machine = Machine.withShelf(parseShelf(shelf, 'set'));
  const state = learner.start(machine);
  function* read() {
    const outputs = [];
    for (const datum of data) outputs.push(yield* state.next(datum));
    return outputs;
  }
  return { machine, outputs: attempt(read(), 2 ** 50) };
}

export const smallSets = fc.uniqueArray(fc.nat(5), { maxLength: 4 }).map((set) => set.sort());

export const setNotation = (set) => `{${set.join(', ')}}`;

/** A typed text for a finite set, with a repeating tail. */
export const textFor = (set) => `${['#', ...set].join(', ')}, (#)*`;

/** A learner that outputs `opening`, and then `cycle` again and again. */
export const scripted = (opening, cycle) => `def start():
    return 0

def step(n, datum):
    opening, cycle = [${opening}], [${cycle}]
    return n + 1, opening[n] if n < len(opening) else cycle[(n - len(opening)) % len(cycle)]`;
