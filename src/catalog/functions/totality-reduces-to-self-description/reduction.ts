import { template } from '../../../kit/mathematics';

/** n(e): its own index at 0, and 0 at x > 0 once φ_e has halted on all of 0 … x. */
export const shadow = template('totality shadow', (e: number) => ({
  name: () => `n(${e})`,
  about: `Gives its own index at 0. It gives 0 at a later x once program ${e} has halted on 0, …, x.`,
  reading: 'function',
  *enumerate(ledger, machine, self) {
    ledger.write(0, self);
    yield* machine.phi(e, 0);
    for (let x = 1; ; x++) {
      yield* machine.phi(e, x);
      ledger.write(x, 0);
    }
  },
}));
