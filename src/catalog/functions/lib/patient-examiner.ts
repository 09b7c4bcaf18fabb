import type { Run } from '../../../kit/charts';
import { Computation, Examiner, Halting } from '../../../kit/mathematics';
import type { Learner, Sequence, Work } from '../../../kit/mathematics';
import { grouped, line, type Line } from '../../../kit/words';

/** The steps that one stage gives to one question. */
export const PATIENCE = 100_000;

const silence = (input: Sequence, steps: number) =>
  `$N$ has not answered on ${input.name()} after ${grouped(steps)} steps.`;

/** The line of a proof at which a duel stands while its opponent is silent. */
export const waitingLine = (text: string) => line(text, silence);

/** Does work that may never end. After each `PATIENCE` steps without a result, `meanwhile` has a turn. */
export function* patiently<T>(work: Work<T>, meanwhile: (steps: number) => Work): Work<T> {
  const answer = new Computation(work);
  for (let steps = PATIENCE; ; steps += PATIENCE) {
    yield new Halting(answer, steps);
    if (answer.fault) throw answer.fault;
    if (answer.haltedAt <= steps) return answer.result as T;
    yield* meanwhile(steps);
  }
}

/** Shows a silence under that title, until it is withdrawn. */
export function reportSilence(run: Run, title: string, input: Sequence, steps: number): void {
  if (steps === PATIENCE) run.flag();
  run.tape.show(input);
  run.find(title, 'searching', () => silence(input, steps));
}

/** Questions an opponent that may never answer. Its silence is a case of the proof, so stages go on passing. */
export class PatientExaminer {
  readonly examiner: Examiner;
  /** The finding that reports a silence. It replaces the case, unless the duel is already decided. */
  title = 'case';

  constructor(
    private readonly run: Run,
    opponent: Learner,
    private readonly waiting: Line<[input: Sequence, steps: number]>,
  ) {
    this.examiner = new Examiner(opponent, run.machine);
  }

  *ask(input: Sequence): Work<number> {
    const { run, title, waiting } = this;
    let waited = false;
    const guess = yield* patiently(this.examiner.ask(input), function* (steps) {
      waited = true;
      reportSilence(run, title, input, steps);
      yield run.at(waiting, input, steps);
      yield run.endStage();
    });
    if (waited) run.withdraw(title);
    return guess;
  }
}
