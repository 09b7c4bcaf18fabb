// A learner of the user's that is told, with each datum, what the two members of a team guess.
import { InputError } from '../../core/errors';
import { duplicate } from '../../core/language/heap';
import { meter, openMeter } from '../../core/language/meter';
import type { Globals } from '../../core/language/thread';
import type { Value } from '../../core/language/values';
import type { Learner, LearnerState } from '../../core/learning/learner';
import { Caller } from '../../core/learning/written-learner';
import type { Work } from '../../core/machine/computation';
import { compileProgram, exported } from '../../core/machine/programs';
import type { Sequence } from '../../core/machine/sequence';
import { learnerParameter, picked } from '../../core/run/parameters';
import type { Option, Parameter } from '../../core/run/parameters';
import type { Team } from '../moves/learners';

const SIGNATURE = 'merge(value, a, b)';

/** Its memory is the program's globals. */
class Merging implements LearnerState {
  constructor(
    private readonly caller: Caller,
    private readonly team: Team,
    private input: Sequence,
    private readonly globals: Globals = [],
  ) {}

  *next(datum: number): Work<number> {
    const { caller, globals } = this;
    const input = (this.input = this.input.append(datum));
    const guesses = this.team(input, caller.machine);
    return caller.index(input, yield* caller.call(input, globals, 'merge', [datum, ...guesses]));
  }

  *copy(): Work<LearnerState> {
    openMeter(Infinity);
    const globals = duplicate([...this.globals] as Value[]);
    yield meter.cost;
    return new Merging(this.caller, this.team, this.input, globals);
  }
}

/** A merger of that team, or any other learner. Messages call it `name`. */
export function mergerParameter(
  label: string,
  name: string,
  team: Team,
  library: readonly Required<Option>[],
): Parameter<Learner> {
  const help = `To merge the team, define \`${SIGNATURE}\`. It gets the newest value and the two members’ guesses, returns an index, and may remember things in global variables. Any other learner will do too.`;
  const plain = learnerParameter(label, name, help, library);
  return {
    ...plain,
    parse(typed, reading) {
      const source = picked(library, typed)?.source ?? typed;
      const program = /\bmerge\b/.test(source) ? compileProgram(source) : undefined;
      if (program?.exports.has('merge') && !['learner', 'step'].some((own) => program.exports.has(own))) {
        exported(program, SIGNATURE);
        return {
          key: `merger ${JSON.stringify(source)}`,
          start: (machine) => new Merging(new Caller(program, name, machine), team, machine.empty),
        };
      }
      try {
        return plain.parse(typed, reading);
      } catch (error) {
        if (error instanceof InputError)
          error.message = error.message.replace(/^Define (?=learner)/, `Define ${SIGNATURE}, or `);
        throw error;
      }
    },
  };
}
