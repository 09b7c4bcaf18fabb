import { Conjectures } from '../channels/conjectures';
import type { ConsoleView } from '../channels/console';
import type { TapeView } from '../channels/tape';
import type { Fault } from '../errors';
import { upTo } from '../numbers';
import type { Mention } from '../trace/look';
import type { Position, Trace } from '../trace/trace';
import type { View } from '../trace/views';
import type { Exhibit } from './argument';
import type { Finding } from './findings';
import { quizAt } from './quiz';
import type { Quiz } from './quiz';
import type { Question } from './run';
import type { Session, State } from './session';

const TIMELINE_MARKS = 200;

/** All that the page shows for one step. */
export interface Frame {
  position: Position;
  /** The step's number in the whole run, or −1 before the first. */
  step: number;
  /** Whether no later step exists so far. */
  last: boolean;
  /** Set when a move to the next event found none. */
  eventless?: boolean;
  /** The key of the proof's current line, and its sentence. */
  line: string | undefined;
  sentence: string;
  /** The step's own work is hidden, so that a class can guess it: all shows the step before, but for the datum that a hidden conjecture answers. */
  veiled: boolean;
  quiz: Quiz | undefined;
  /** For a passage of the proof: what this run shows of it, or else a preset that shows it. */
  exhibit?: Pick<Exhibit, 'text' | 'lights'> & {
    id: string;
    state: 'shown' | 'absent' | 'running' | 'failed';
    preset?: string;
  };
  tape: (TapeView & { typable: boolean }) | undefined;
  /** The text of the run that this one is compared with. */
  secondTape?: Frame['tape'];
  /** Undefined where no learner takes part and nothing is printed. */
  console: ConsoleView | undefined;
  secondConsole?: ConsoleView;
  charts: { title: string; caption: string; view: View }[];
  findings: (Omit<Finding, 'witness'> & { witness?: Position })[];
  question: Question | undefined;
  mentions: Record<number, Mention>;
  progress: {
    state: State;
    message: string;
    /** How many stages there are to look at, and how many of them are complete. */
    stages: number;
    complete: number;
    goal: number;
    events: number[];
    marked?: number;
    /** Where a program went wrong, in this run and in the one that it is compared with. */
    faults?: Fault['site'][];
  };
}

export type Unit = 'line' | 'stage' | 'event';

/** The step one unit on or back, or undefined if the trace does not reach it so far. */
export function moved(trace: Trace, step: number, unit: Unit, direction: 1 | -1): number | undefined {
  if (direction < 0) {
    const event = trace.notables.countUpTo(step - 1) - 1;
    const back = {
      line: step - 1,
      stage: trace.firstStep(trace.stageOf(step)) - 1,
      event: event < 0 ? 0 : trace.notables.at(event),
    };
    return Math.max(0, back[unit]);
  }
  if (unit === 'line') return step + 1 < trace.length ? step + 1 : undefined;
  if (unit === 'stage') {
    const stage = trace.stageOf(step + 1);
    return stage < trace.stage ? trace.stepAt({ stage }) : undefined;
  }
  const event = trace.notables.countUpTo(step);
  return event < trace.notables.length ? trace.notables.at(event) : undefined;
}

/** The stages of the notable events, at most one for each stretch of the timeline. */
function events(trace: Trace, stages: number): number[] {
  const { notables } = trace;
  const firsts = upTo(TIMELINE_MARKS).map((i) =>
    notables.countUpTo(trace.firstStep(Math.floor((i * stages) / TIMELINE_MARKS)) - 1),
  );
  return [...new Set(firsts)].filter((i) => i < notables.length).map((i) => trace.stageOf(notables.at(i)));
}

const hasLearner = ({ channels }: Trace) => channels.some((channel) => channel instanceof Conjectures);

/** The step to hide after `from` and up to `to`: the last conjecture, or where no learner takes part, the last step. */
export function stepToHide(trace: Trace, from: number, to: number): number | undefined {
  if (!hasLearner(trace)) return to > from ? to : undefined;
  const steps = trace.channels.flatMap((channel) => {
    const length = channel instanceof Conjectures ? channel.outputs.lengthAt(to) : 0;
    return length > 0 ? [(channel as Conjectures).outputs.steps.at(length - 1)] : [];
  });
  return steps.some((step) => step > from) ? Math.max(...steps) : undefined;
}

export function frameOf(session: Session, step: number, veiled = false): Frame {
  const { run, entry, state, goal } = session;
  const look = session.look(veiled ? step - 1 : step);
  // A hidden step that opens a stage has no sentence: the last one would stand under the wrong stage.
  const line = look.step < 0 || look.stage < run.stageOf(step) ? undefined : run.lineOf(look.step);
  const stages = run.length === 0 ? 0 : Math.min(goal, run.stageOf(run.length - 1) + 1);
  // The datum that a question is about belongs to the step that its answer will make.
  const asking = run.question !== undefined && step === run.length - 1;
  const quiz = veiled && step >= 0 ? quizAt(session, step) : undefined;
  for (const choice of quiz?.choices ?? []) look.rich(choice);
  // What was printed just before the run went wrong belongs to a step that never came.
  const isCutShort = look.step === run.length - 1 && state !== 'running' && state !== 'paused';
  const printed = run.console.view(isCutShort ? run.length : look.step);
  return {
    quiz,
    position: run.positionOf(step),
    step,
    last: step === run.length - 1,
    line: Object.keys(entry.proof).find((key) => entry.proof[key] === line),
    sentence: line ? look.rich(run.sentence(look.step)) : '',
    veiled,
    tape:
      run.tape.used || run.readsText
        ? { ...run.tape.view(quiz?.ofLines ? step - 1 : asking ? step + 1 : step), typable: run.readsText }
        : undefined,
    console: printed.silent && !hasLearner(run) ? undefined : printed,
    charts: run.charts.map(({ title, caption, view }) => ({ title, caption, view: view(look) })),
    findings: run.findings(look).map(({ witness, text, ...finding }, i, all) => ({
      ...finding,
      // A reason that several findings share is given under the first.
      text: look.rich(
        finding.because && all[i - 1]?.because === finding.because
          ? text.slice(0, -finding.because.length - 1)
          : text,
      ),
      witness: witness === undefined ? undefined : run.positionOf(Math.min(witness, run.length - 1)),
    })),
    progress: {
      state,
      message: look.rich(session.message),
      stages,
      complete: Math.min(goal, run.stage),
      goal,
      faults: [run.construction.fault?.site],
      // A mark at the hidden step, or beyond it, would say that something is about to happen.
      events: look.observer
        .memo('events', stages, () => events(run, stages))
        .filter((stage) => !veiled || stage < run.stageOf(step)),
    },
    question: veiled ? undefined : run.question && { ...run.question, text: look.rich(run.question.text) },
    mentions: look.mentions,
  };
}
