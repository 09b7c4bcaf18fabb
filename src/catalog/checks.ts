// The checks that exercises share.
import type { Conjectures } from '../core/channels/conjectures';
import { InputError } from '../core/errors';
import type { Criterion } from '../core/judge/criteria';
import { assess } from '../core/judge/assessment';
import type { Counterexample, Exercise, Tried } from '../core/run/exercise';
import { count } from '../core/run/parameters';
import { learnersOf } from '../core/run/report';
import type { Session } from '../core/run/session';
import type { Channel } from '../core/trace/trace';
import { parseProgram } from '../core/texts/parse-program';
import { asPlainText, plain } from '../core/trace/rich-text';

/** The run's own learner, or else its opponent. */
export const learnerOf = (session: Session): Conjectures => learnersOf(session)[0];

export const channelOf = <Kind extends Channel>({ run }: Session, key: string): Kind =>
  run.channels.find((channel) => channel.key === key) as Kind;

/** Rich text of one run, for showing beside another: indices become names. */
export const named = ({ run }: Session, text: string): string =>
  text.replace(/⟦(\d+)⟧/g, (index) => plain(asPlainText(index, (e) => run.machine.name(e))));

/** The typed set or function must be the one conjectured at that stage. */
export const predictsConjecture =
  (stage: number, reading: 'set' | 'function'): Exercise['check'] =>
  async (trial, answer) => {
    const target = parseProgram(answer, reading);
    const { session, at } = await trial({ stages: stage + 1 });
    const learner = learnerOf(session);
    const index = learner.indexAt(learner.outputs.length - 1);
    const { is, at: place } = assess(session.look(), { reading, target, unread: true }, index);
    return is === 'right'
      ? undefined
      : {
          text: `The conjecture differs from yours${place === undefined ? '' : ` at $${place}$`}.`,
          spot: at(stage),
        };
  };

/** The typed number must be what `measure` finds in the run up to that stage. `what` completes "That is not …". */
export const predictsNumber =
  (stage: number, what: string, measure: (session: Session) => number): Exercise['check'] =>
  async (trial, answer) => {
    const guess = count('', '', 0, Number.MAX_SAFE_INTEGER).parse(answer);
    const { session, at } = await trial({ stages: stage + 1 });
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
  { session, at }: Tried,
  title: Criterion | (string & {}),
  where: string,
): Counterexample | undefined {
  const { run } = session;
  const finding = run.findings(session.look()).find((each) => each.title === title);
  if (finding?.status === 'holds' || finding?.status === 'exact') return undefined;
  const text = finding ? named(session, finding.text) : 'The run ended before anything could be checked.';
  return { text: `${where} ${text}`, spot: at(run.stageOf(finding?.witness ?? run.length - 1)) };
}

/** One run that an answer must pass. */
export interface Case {
  /** Completes "On …". */
  on: string;
  values: Record<string, string>;
  /** The finding that must hold. */
  aim: Criterion | (string & {});
  stages?: number;
}

/** Each run must go to its end with its finding holding. The first that does not is the counterexample. */
export const passesAll =
  (cases: Case[]): Exercise['check'] =>
  async (trial) => {
    for (const { on, values, aim, stages } of cases) {
      const tried = await trial({ values, stages });
      const { state, message, run } = tried.session;
      if (state !== 'paused')
        return {
          text: `On ${on}, the run stops early. ${named(tried.session, message)}`,
          spot: tried.at(run.stage),
        };
      const failure = unless(tried, aim, `On ${on}, the check “${aim}” fails.`);
      if (failure) return failure;
    }
    return undefined;
  };

/** The same for a learner, which must be written out: the name of a ready-made one repairs nothing. */
export const repairs =
  (cases: Case[]): Exercise['check'] =>
  async (trial, answer) => {
    if (!/\bdef\b/.test(answer))
      throw new InputError('Write the learner out as a program.', 0, answer.length);
    return passesAll(cases)(trial, answer);
  };

/** A repair on the workbench. It starts from `learner`, on the first case. */
export function onWorkbench(
  reading: 'set' | 'function',
  learner: string,
  common: Record<string, string>,
  cases: Case[],
): Pick<Exercise, 'start' | 'answer' | 'check'> {
  const aimed = cases.map((each) => ({ ...each, values: { ...common, ...each.values, aim: each.aim } }));
  return {
    start: {
      entry: reading === 'set' ? 'try-language-learner' : 'try-function-learner',
      values: { ...aimed[0].values, opponent: learner },
      at: { stage: 24 },
    },
    answer: { key: 'opponent' },
    check: repairs(aimed),
  };
}
