import { Fault, placeOf } from '../errors';
import { mayHold } from '../language/heap';
import type { Globals } from '../language/thread';
import { integer, isInteger, shown } from '../language/values';
import type { Value } from '../language/values';
import type { Work } from '../machine/computation';
import { compileProgram, exported } from '../machine/programs';
import { PAUSE } from '../machine/sequence';
import type { Machine } from '../machine/term';
import { LentList } from './lent-list';
import { Caller } from './written-learner';

/** An adversary partway through a duel. */
export interface AdversaryState {
  /** Hears the conjecture on its last datum, if there was one, and gives the next datum. */
  next(guess?: number): Work<number>;
}

export interface Adversary {
  start(machine: Machine): AdversaryState;
}

/** Its lists are paid for as block moves. */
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
      const guesses: number[] = [];
      let lent = [new LentList(), new LentList()];
      let input = machine.empty;
      return {
        *next(guess) {
          if (guess !== undefined) guesses.push(guess);
          yield Math.ceil((2 * input.length + 1) / COPIED_IN_A_STEP);
          const lists = [lent[0].ofData(input), lent[1].of(guesses, guesses.length)];
          const answer = yield* caller.call(input, globals, 'adversary', lists);
          // A list that it has kept is its own from now on.
          if (mayHold(globals, lists, 64 + input.length)) lent = [new LentList(), new LentList()];
          const datum = datumOf(answer, reading);
          if (typeof datum === 'string') {
            const message = `returned ${shown(answer)}, ${datum}`;
            const site = { source: program.source, line, message: `it ${message}` };
            throw Object.assign(new Fault(`${caller.on(input)} ${message}`), { site });
          }
          input = input.append(datum);
          return datum;
        },
      };
    },
  };
}
