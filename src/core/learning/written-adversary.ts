import { Fault, placeOf } from '../errors';
import type { Globals } from '../language/thread';
import { integer, isInteger, shown } from '../language/values';
import type { Value } from '../language/values';
import type { Work } from '../machine/computation';
import { compileProgram, exported } from '../machine/programs';
import { PAUSE } from '../machine/sequence';
import type { Machine } from '../machine/term';
import { asValue, Caller } from './written-learner';

/** An adversary partway through a duel. */
export interface AdversaryState {
  /** Hears the conjecture on its last datum, if there was one, and gives the next datum. */
  next(guess?: number): Work<number>;
}

export interface Adversary {
  start(machine: Machine): AdversaryState;
}

/** Copying a list is a block move, far quicker than a step for each item. */
const COPIED_IN_A_STEP = 64;

/** Why that is no datum, or else the datum. */
function datumOf(answer: Value, reading: 'set' | 'function'): number | string {
  if (answer === null) return reading === 'set' ? PAUSE : 'but a function has no pauses';
  const n = isInteger(answer) ? integer(answer) : -1;
  if (n < 0) return `which is no natural number${reading === 'set' ? ' or None' : ''}`;
  return typeof n === 'number' ? n : 'and data must stay below 2**53';
}

/** `adversary(data, guesses)` in the Python subset. Its top level runs once, so its globals last through the duel. */
export function writtenAdversary(source: string, reading: 'set' | 'function'): Adversary {
  const program = compileProgram(source);
  const { line } = placeOf(program.source, exported(program, 'adversary(data, guesses)').from);
  return {
    start(machine) {
      const caller = new Caller(program, 'The adversary', machine);
      const globals: Globals = [];
      const data: Value[] = [];
      const guesses: Value[] = [];
      let input = machine.empty;
      return {
        *next(guess) {
          if (guess !== undefined) guesses.push(guess);
          yield Math.ceil((2 * data.length + 1) / COPIED_IN_A_STEP);
          // It gets copies, since it may well sort them or pop from them.
          const answer = yield* caller.call(input, globals, 'adversary', [data.slice(), guesses.slice()]);
          const datum = datumOf(answer, reading);
          if (typeof datum === 'string') {
            const message = `returned ${shown(answer)}, ${datum}`;
            const site = { source: program.source, line, message: `it ${message}` };
            throw Object.assign(new Fault(`${caller.on(input)} ${message}`), { site });
          }
          data.push(asValue(datum));
          input = input.append(datum);
          return datum;
        },
      };
    },
  };
}
