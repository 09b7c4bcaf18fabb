import { outcomeOf, type Machine, type Work } from '../../../kit/mathematics';
import { compileProgram, exported, Thread, type Host, type Value } from '../../../kit/parsing';
import type { Layers } from './horn';

/** A query learner at work. It yields its moves, and numbers of steps spent so that it can be paused. */
export type Learning<Move extends object, Result = Layers> = Generator<Move | number, Result, void>;

/** Runs a learner to its end, and has `show` record each move. */
export function* follow<Move extends object, Result>(
  learning: Learning<Move, Result>,
  show: (move: Move) => Work,
): Work<Result> {
  for (;;) {
    const next = learning.next();
    if (next.done) return next.value;
    if (typeof next.value === 'number') yield next.value;
    else yield* show(next.value);
  }
}

/** Calls a user's learner. `about` names the call in messages. */
export type Call = (machine: Machine, args: Value[], about: string) => Work<Value>;

/** Query learners return queries and not indices, so they are called directly. */
export function writtenCall(source: string, signature: string): Call {
  const program = compileProgram(source);
  exported(program, signature);
  return function* (machine, args, about) {
    return yield* outcomeOf<Value>(
      new Thread(program, [], { machine } satisfies Host, true, 'learner', args),
      () => about,
    );
  };
}
