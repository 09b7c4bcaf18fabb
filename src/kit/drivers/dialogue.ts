import { Dialogue } from '../../core/channels/dialogue';
import type { Turn } from '../../core/channels/dialogue';
import type { Run } from '../../core/run/run';
import type { Construction, MovesOf } from '../moves/move';
import type { Workspace } from '../moves/workspace';
import { Following, workspaceOf } from './follow';
import type { ResultOf } from './follow';

/** A teacher is an object with a method for each kind of query. */
type Queries<Teacher> = { [Kind in keyof Teacher]: (...query: never) => unknown };

/** For each kind of query: how one reads in the dialogue, given its answer. */
export type Wording<Teacher extends Queries<Teacher>> = {
  [Kind in keyof Teacher]: (answer: ReturnType<Teacher[Kind]>, ...query: Parameters<Teacher[Kind]>) => Turn;
};

/** The same teacher, with every query and its answer written down. */
export function overheard<Teacher extends Queries<Teacher>>(
  teacher: Teacher,
  dialogue: Dialogue,
  wording: Wording<Teacher>,
): Teacher {
  const kinds = Object.keys(wording) as (keyof Teacher)[];
  const passOn =
    (kind: keyof Teacher) =>
    (...query: never) => {
      const answer = teacher[kind](...query);
      dialogue.add(wording[kind](answer as never, ...query));
      return answer;
    };
  return Object.fromEntries(kinds.map((kind) => [kind, passOn(kind)])) as Teacher;
}

/** The driver of a learner that asks queries. It owns the teacher and the dialogue. */
export function inDialogue<
  Teacher extends Queries<Teacher>,
  Args extends unknown[],
  Made extends Construction,
>(
  run: Run,
  { teacher, wording }: { teacher: Teacher; wording: Wording<Teacher> },
  learner: (given: Workspace & { teacher: Teacher }, ...args: Args) => Made,
  ...args: Args
) {
  const dialogue = new Dialogue(run);
  const moves = learner({ ...workspaceOf(run), teacher: overheard(teacher, dialogue, wording) }, ...args);
  return Object.assign(new Following<MovesOf<Made>, ResultOf<Made>>(run, moves as Construction<never>), {
    dialogue,
  });
}
