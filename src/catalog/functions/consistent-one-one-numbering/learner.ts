import { Matches, PadFilter, padFiltered, template, type Learner } from '../../../kit/mathematics';

/**
 * ψ_a: the union of the prefixes of φ_a on which M′ says a, having been consistent all the way.
 * The print also makes them prefixes of a second program, `along`. In the repair that is a itself.
 */
export const kept = template('kept', (learner: Learner, a: number, along: number) => ({
  name: () => (along === a ? `ψ(${a})` : `ψ(${along}, ${a})`),
  about: `Follows program ${a}, and takes on a prefix only when the padded learner says ${a} on it.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    const state = learner.start(machine);
    const padding = new PadFilter(machine);
    const matches = new Matches(machine);
    for (let data = machine.empty; ;) {
      const value = yield* machine.phi(a, data.length);
      if (typeof value !== 'number' || value !== (yield* machine.phi(along, data.length))) return;
      data = data.append(value);
      const guess = yield* state.next(value);
      if (!(yield* matches.of(guess).reaches(data, Infinity))) return;
      if (padding.pass(guess).index === a)
        while (ledger.size < data.length) ledger.write(ledger.size, data.at(ledger.size));
    }
  },
}));

/** Theorem 57: where M′ says a, this says ψ_a. So all its guesses come from the one-one numbering. */
export const inOneOneNumbering = (learner: Learner): Learner => ({
  key: `inOneOneNumbering(${learner.key})`,
  start(machine) {
    const state = padFiltered(learner).start(machine);
    return {
      *next(datum) {
        const a = yield* state.next(datum);
        return machine.claim(kept(learner, a, a));
      },
    };
  },
});
