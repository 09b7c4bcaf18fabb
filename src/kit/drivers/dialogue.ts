import { Dialogue } from '../../core/channels/dialogue';
import type { Turn } from '../../core/channels/dialogue';
import type { Work } from '../../core/machine/computation';
import type { Run } from '../../core/run/run';
import type { Construction, Move, MovesOf } from '../moves/move';
import { line } from '../moves/proof';
import type { InDialogue, QueryCounts } from '../moves/workspace';
import { Following, workspaceOf } from './follow';

/** A teacher is an object with a method for each kind of query. */
type AnyTeacher<Teacher> = { [Kind in keyof Teacher]: (...query: never) => unknown };

/** For each kind of query: how one reads, given its answer. A turn that stands for several `queries` says so. */
export type QueryWording<Teacher extends AnyTeacher<Teacher>> = {
  [Kind in keyof Teacher]: (
    answer: ReturnType<Teacher[Kind]>,
    ...query: Parameters<Teacher[Kind]>
  ) => Turn & { queries?: number };
};

export interface Teaching<Teacher extends AnyTeacher<Teacher>> {
  teacher: Teacher;
  wording: QueryWording<Teacher>;
  /** Names the transcript in exports, where a run has two. */
  key?: string;
}

/** The queries put to one teacher, with their answers. `inDialogue` makes one; make another for a second teacher. */
export class Transcript<Teacher extends AnyTeacher<Teacher>> extends Dialogue {
  /** The same teacher, with every query counted and written down. */
  readonly teacher = {} as Teacher;
  readonly asked = {} as QueryCounts<Teacher>;

  constructor(run: Run, { teacher, wording, key }: Teaching<Teacher>) {
    super(run, key);
    for (const kind of Object.keys(wording) as (keyof Teacher)[]) {
      const passOn = (...query: never) => {
        const answer = teacher[kind](...query);
        const turn = wording[kind](answer as never, ...query);
        this.asked[kind] += turn.queries ?? 1;
        this.add(turn);
        return answer;
      };
      this.asked[kind] = 0;
      this.teacher[kind] = passOn as Teacher[keyof Teacher];
    }
  }
}

class Unanswered {}

/**
 * For a teacher who is the user, on a query that the replies so far leave open: asks as `run.ask` does, and ends
 * the run at the proof's line `teacher`. It is run again with the reply.
 */
export function waitForUser(run: Run, ...question: Parameters<Run['ask']>): never {
  run.ask(...question);
  throw new Unanswered();
}

/** The line `teacher` of a proof, at which a dialogue stands while the user is being asked. */
export const teacherLine = (text: string) =>
  line(text, () => 'You are the teacher, and the learner waits for your answer.');

/** A construction being run against a teacher. */
export class FollowingDialogue<Teacher, Moves extends Move = never> extends Following<Moves, string | void> {
  constructor(
    run: Run,
    construction: Construction<string | void>,
    readonly transcript: Dialogue,
    readonly asked: Readonly<QueryCounts<Teacher>>,
  ) {
    super(run, construction);
  }

  override *[Symbol.iterator](): Work<string | void> {
    try {
      return yield* super[Symbol.iterator]();
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      this.run.flag();
      yield this.run.record(this.run.proof.teacher, {});
      return 'The learner waits for your answer.';
    }
  }
}

/** The type of what `inDialogue` gives for a construction, as in `FollowedInDialogue<typeof learner>`. */
export type FollowedInDialogue<Source> = Source extends (
  given: InDialogue<infer Teacher>,
  ...args: never
) => unknown
  ? FollowingDialogue<Teacher, MovesOf<Source>>
  : never;

/** The driver of a learner that asks queries. It owns the teacher, the transcript and the counts of queries. */
export function inDialogue<
  Teacher extends AnyTeacher<Teacher>,
  Args extends unknown[],
  Made extends Construction<string | void>,
>(
  run: Run,
  teaching: Teaching<Teacher>,
  learner: (given: InDialogue<Teacher>, ...args: Args) => Made,
  ...args: Args
) {
  const transcript = new Transcript(run, teaching);
  const { teacher, asked } = transcript;
  const moves = learner({ ...workspaceOf(run), teacher, asked }, ...args);
  return new FollowingDialogue<Teacher, MovesOf<Made>>(run, moves, transcript, asked);
}
