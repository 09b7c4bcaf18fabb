import { Computation, Driver, Machine, type Nat, type Term } from '../../../kit/mathematics';
import { GLOSS_STEPS } from '../../../kit/parsing';
import { grouped } from '../../../kit/words';
import { numberOf, spelled } from './bits';
import { AS_MASSES } from './measure';

const STRINGS = [[0], [1], [0, 0], [0, 1], [1, 0], [1, 1]];

/** The masses of the shortest strings. */
export function glossOfMeasure(measure: Term): string {
  const machine = Machine.withShelf([measure]);
  const masses: string[] = [];
  for (const bits of STRINGS) {
    const call = new Computation(machine.phi(0, numberOf(bits)));
    new Driver(call).complete(GLOSS_STEPS);
    if (call.result === undefined) {
      const why = call.fault ? 'undefined' : `no answer within ${grouped(GLOSS_STEPS)} steps`;
      return [...masses, `μ(${spelled(bits)}): ${why}`].join(', ');
    }
    masses.push(`μ(${spelled(bits)}) = ${AS_MASSES.spell.value(call.result as Nat)}`);
  }
  return `${masses.join(', ')}, …`;
}
