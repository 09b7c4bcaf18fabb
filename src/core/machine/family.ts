// A class of sets or functions that the user gives as a program `main(i, x)`.
import { Fault } from '../errors';
import { Thread } from '../language/thread';
import { isInteger, shown, truth } from '../language/values';
import type { Value } from '../language/values';
import { numeral, shortened } from '../notation';
import type { Nat } from '../numbers';
import { outcomeOf } from './computation';
import type { Work } from './computation';
import { attempt } from './driver';
import { machineWithShelf } from './machine';
import { compileProgram, exported } from './programs';
import type { Host } from './programs';
import type { Family, Machine, Term } from './term';

/** What `name(i)` may take. After that, or after an error, a member goes by its number. */
const NAMING_STEPS = 20_000;

export interface WrittenFamily extends Family {
  /** What `main(i, x)` returns. An error in it is reported. */
  answer(i: Nat, x: Nat, machine: Machine): Work<Value>;
  /** What `name(i)` returns, if the program has one. */
  label?(i: Nat): Work<string>;
}

export function writtenFamily(source: string, reading: 'set' | 'function'): WrittenFamily {
  const program = compileProgram(source);
  const main = exported(program, 'main(i, x)');
  const isNamed = program.exports.has('name') && !!exported(program, 'name(i)');
  const call = (machine: Machine, routine: string, args: Nat[]) =>
    outcomeOf<Value>(
      new Thread(program, [], { machine } satisfies Host, true, routine, args),
      () => `The class’s ${routine}(${args.map(numeral).join(', ')})`,
    );

  function* answer(i: Nat, x: Nat, machine: Machine): Work<Value> {
    const value = yield* call(machine, 'main', [i, x]);
    if (isInteger(value) ? reading === 'set' || Number(value) >= 0 : reading === 'set' && value === null)
      return value;
    const wanted = reading === 'set' ? 'True or False' : 'a natural number';
    const message = `main(${numeral(i)}, ${numeral(x)}) returned ${shown(value)}, and not ${wanted}`;
    const line = source.slice(0, main.from).split('\n').length;
    throw Object.assign(new Fault(`The class’s ${message}`), { site: { source, line, message } });
  }

  function* label(i: Nat): Work<string> {
    const value: unknown = yield* call(machineWithShelf(), 'name', [i]);
    return typeof value === 'string' ? value : shown(value as Value);
  }

  const behaviours = {
    set(i: Nat): Partial<Term> {
      function* decides(x: Nat, machine: Machine): Work<boolean> {
        return truth(yield* answer(i, x, machine));
      }
      return {
        decides,
        *compute(x, machine) {
          return (yield* decides(x, machine)) ? 0 : undefined;
        },
        *enumerate(ledger, machine) {
          for (let x = 0; ; x++) if (yield* decides(x, machine)) ledger.write(x);
        },
      };
    },
    function: (i: Nat): Partial<Term> => ({ compute: (x, machine) => answer(i, x, machine) as Work<Nat> }),
  };

  function termOf(i: Nat): Term {
    let name: string | undefined;
    const nameIt = () => (isNamed && attempt(label(i), NAMING_STEPS)?.trim()) || `member ${numeral(i)}`;
    return {
      key: `member ${i} of ${source}`,
      name: () => (name ??= shortened(nameIt().replace(/\s+/g, ' '), 60)),
      about: `Member ${numeral(i)} of the class. On x, it runs main(${numeral(i)}, x).`,
      source,
      reading,
      ...behaviours[reading](i),
    };
  }

  // A learner names one member stage after stage, and its key is as long as the program.
  let latest: { i: Nat; term: Term } | undefined;
  const member = (i: Nat) => (latest = latest?.i === i ? latest : { i, term: termOf(i) }).term;
  return { member, answer, label: isNamed ? label : undefined };
}
