import { outcomeOf, type Machine, type Work } from '../../../kit/mathematics';
import { compileProgram, exported, Thread, type Host, type Value } from '../../../kit/parsing';

/** Query learners return queries and not indices, so they are called directly. `about` names the call in messages. */
export function writtenCall(source: string, signature: string) {
  const program = compileProgram(source);
  exported(program, signature);
  return (machine: Machine, args: Value[], about: string): Work<Value> =>
    outcomeOf(
      new Thread(program, [], { machine, print: machine.print } satisfies Host, true, 'learner', args),
      () => about,
    );
}
