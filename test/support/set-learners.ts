import fc from 'fast-check';
import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { parseShelf } from '../../src/core/texts/parse-program';
import { asLearner, Move } from '../../src/kit/mathematics';
import { dataOf } from './runs';

/** Runs a `Learner` value on data, with −1 for a pause, in a machine of its own. */
export function conjecturesOn(learner, data, shelf = '') {
  const machine = machineWithShelf(parseShelf(shelf, 'set'));
  const state = learner.start(machine);
  function* read() {
    const outputs = [];
    for (const datum of data) outputs.push(yield* state.next(datum));
    return outputs;
  }
  return { machine, outputs: attempt(read(), 2 ** 50) };
}

/** The outputs of a `Learner` value on a session's data and shelf, in a machine of its own. */
export function replayOf(session, learner) {
  const machine = machineWithShelf(session.entry.shelf(session.values));
  const state = learner.start(machine);
  const outputs = dataOf(session).map((datum) => attempt(state.next(datum), 1e12));
  return { outputs, names: outputs.map((e) => machine.name(e)) };
}

/** Runs a learner's construction on data, and gives the fields of its moves of that name, asides included. */
export function fieldsAlong(name, construction, data, shelf) {
  const fields = [];
  function* overheard(given) {
    for (const move of construction(given)) {
      if (move instanceof Move && move.name === name) fields.push(move.fields);
      yield move;
    }
  }
  conjecturesOn(asLearner('overheard', overheard), data, shelf);
  return fields;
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
