// The checks that exercises share.
import type { Conjectures } from '../../core/channels/conjectures';
import { InputError } from '../../core/errors';
import { assess } from '../../core/judge/assessment';
import { grouped } from '../../core/notation';
import type { Counterexample, Exercise, Instance, TryScenario, TriedScenario } from '../../core/run/exercise';
import { observe } from '../../core/run/exhibit';
import { count } from '../../core/run/parameters';
import { learnersOf } from '../../core/run/report';
import type { Session } from '../../core/run/session';
import type { Channel } from '../../core/trace/channel';
import { constantsIn } from '../../core/texts/constants';
import { parseProgram } from '../../core/texts/parse-program';
import type { Seeded } from '../../core/texts/random';
import { asPlainText, plain } from '../../core/trace/rich-text';

/** The run's own learner, or else its opponent. */
export const learnerOf = (session: Session): Conjectures => learnersOf(session)[0];

export const channelOf = <Kind extends Channel>({ run }: Session, key: string): Kind =>
  run.channels.find((channel) => channel.key === key) as Kind;

/** The fields of the steps that one line of the proof has taken, in order. */
export const stepsOf = <Fields>(session: Session, line: string) =>
  observe(session).steps(line) as readonly Fields[];

/** Rich text of one run, for showing beside another: indices become names. */
export const withNames = ({ run }: Session, text: string): string =>
  text.replace(/⟦(\d+)⟧/g, (index) => plain(asPlainText(index, (e) => run.machine.name(e))));

/** A question on some numbers: those of its `first` instance, or fresh ones from `draw`. */
export const varied = <Numbers>(
  first: Numbers,
  draw: (random: Seeded) => Numbers,
  instance: (numbers: Numbers) => Instance,
): Instance & Pick<Exercise, 'fresh'> => ({ ...instance(first), fresh: (random) => instance(draw(random)) });

/** The typed set or function must be the one conjectured at that stage. */
export const predictsConjecture =
  (stage: number, reading: 'set' | 'function'): Exercise['check'] =>
  async (tryScenario, answer) => {
    const target = parseProgram(answer, reading);
    const { session, at } = await tryScenario({ stages: stage + 1 });
    const learner = learnerOf(session);
    const index = learner.indexAt(learner.outputs.length - 1);
    const { is, at: place } = assess(session.look(), { reading, target, unread: true }, index);
    if (is === 'right') return undefined;
    const fault = is === 'wrong' ? 'differs from yours' : 'is not seen to agree with yours';
    return {
      text: `The conjecture ${fault}${place === undefined ? '' : ` at $${place}$`}.`,
      spot: at(stage),
    };
  };

/** The typed number must be what `measure` finds in the run up to that stage. `what` completes "That is not …". */
export const predictsNumber =
  (stage: number, what: string, measure: (session: Session) => number): Exercise['check'] =>
  async (tryScenario, answer) => {
    const guess = count('', '', 0, Number.MAX_SAFE_INTEGER).parse(answer);
    const { session, at } = await tryScenario({ stages: stage + 1 });
    const found = measure(session);
    return guess === found
      ? undefined
      : {
          text: `That is not ${what}: the run gives a ${found > guess ? 'larger' : 'smaller'} number.`,
          spot: at(stage),
        };
  };

/** The finding with that title must hold at the run's end. */
export function unless(
  { session, at }: TriedScenario,
  title: string,
  where: string,
): Counterexample | undefined {
  const { run } = session;
  const finding = run.findings(session.look()).find((each) => each.title === title);
  if (finding?.status === 'holds' || finding?.status === 'exact') return undefined;
  const text = finding ? withNames(session, finding.text) : 'The run ended before anything could be checked.';
  return { text: `${where} ${text}`, spot: at(run.stageOf(finding?.witness ?? run.length - 1)) };
}

/** One run that an answer must pass. */
export interface TestCase {
  /** Completes "On …". */
  on: string;
  values: Record<string, string>;
  /** The finding that must hold. */
  aim: string;
  stages?: number;
  /** If it has not passed by then, it goes on to this many stages. For answers that may rightly be slow. */
  patience?: number;
}

/** Runs go past a learner's constants up to this size. */
export const FARTHEST_CONSTANT = 1000;

/** `far` is larger than every constant in the answer, so that a fixed bound cannot stand in for the idea. */
export type TestCases = (far: number) => TestCase[];

/** Enough for a learner that waits for its constants to settle in the first half. */
export const stagesPast = (far: number): number => Math.max(120, 3 * far + 40);

function beyondConstants(answer: string): number {
  const [largest = 0] = constantsIn(answer);
  if (largest > FARTHEST_CONSTANT)
    throw new InputError(
      `The check must go past every constant in it, and can do so up to ${grouped(FARTHEST_CONSTANT)}. A right answer needs no larger one.`,
    );
  return Math.max(largest, 9) + 3;
}

/** Each run must go to its end with its finding holding. The first that does not is the counterexample. */
export const passesAll =
  (cases: TestCases): Exercise['check'] =>
  async (tryScenario, answer) => {
    for (const { on, values, aim, stages, patience } of cases(beyondConstants(answer))) {
      let tried = await tryScenario({ values, stages });
      if (patience && unless(tried, aim, '')) tried = await tryScenario({ values, stages: patience });
      const { state, message, run } = tried.session;
      if (state !== 'paused')
        return {
          text: `On ${on}, the run stops early. ${withNames(tried.session, message)}`,
          spot: tried.at(run.stage),
        };
      const failure = unless(tried, aim, `On ${on}, the check “${aim}” fails.`);
      if (failure) return failure;
    }
    return undefined;
  };

/** The same for a learner, which must be written out: the name of a ready-made one repairs nothing. */
export const repairs =
  (cases: TestCases): Exercise['check'] =>
  async (tryScenario, answer) => {
    if (!/\bdef\b/.test(answer))
      throw new InputError('Write the learner out as a program.', 0, answer.length);
    return passesAll(cases)(tryScenario, answer);
  };

/** The breaker must find nothing against the answer. */
async function withstands(
  tryScenario: TryScenario,
  entry: string,
  values: Record<string, string>,
): Promise<Counterexample | undefined> {
  const { session, at } = await tryScenario({ entry, values });
  const { status, text, link } = session.run
    .findings(session.look())
    .find(({ title }) => title === 'seeded search')!;
  return status === 'holds'
    ? undefined
    : { text: `It passes the cases, but not the breaker. ${text}`, spot: link ?? at(session.run.stage) };
}

/** A repair on the workbench. It starts from `learner`, on the first case. With `aim`, the class is the one that the task means, and the breaker runs too. */
export function onWorkbench(
  reading: 'set' | 'function',
  learner: string,
  { aim, ...common }: Record<string, string>,
  cases: TestCases,
): Pick<Exercise, 'start' | 'answer' | 'check'> {
  const noun = reading === 'set' ? 'language' : 'function';
  const aimed: TestCases = (far) =>
    cases(far).map((each) => ({
      stages: stagesPast(far),
      ...each,
      values: { ...common, ...each.values, aim: each.aim },
    }));
  return {
    start: {
      entry: `try-${noun}-learner`,
      values: { ...aimed(0)[0].values, opponent: learner },
      at: { stage: 24 },
    },
    answer: { key: 'opponent' },
    check: async (tryScenario, answer) =>
      (await repairs(aimed)(tryScenario, answer)) ??
      (aim
        ? withstands(tryScenario, `break-${noun}-learner`, { class: common.class, aim, budget: '24' })
        : undefined),
  };
}
