// Marks a submission by the homework's extra cases, and then by the breaker's runs.
import type { Field } from '../../../kit/entry';
import { FARTHEST_CONSTANT, glossesOf, Refusal, resolve } from '../../../kit/exercises';
import type { Problem, Scenario, Session } from '../../../kit/exercises';
import { Fault, upTo } from '../../../kit/mathematics';
import { InputError, placeOf, writtenLearner } from '../../../kit/parsing';
import { grouped, plain, plural, shortened } from '../../../kit/words';
import { adversariesFor, impossibility } from './adversaries';
import type { Attempt } from './attempts';
import { attemptOfCase } from './extra-cases';
import { PRACTICE_SEED, TRY_ENTRIES, type Homework, type Remark } from './homework';
import { duelOf, trialsOf, type Bench, type Challenge } from './search';
import { SHELVES } from './starters';
import { tryEntry } from './try-entry';

/** In characters. */
const LONGEST_SUBMISSION = 100_000;
/** A submission's machine steps in all: so many for each run, and enough for one run to meet its own budgets. */
const [STEPS_PER_RUN, LEAST_STEPS] = [2_000_000, 80_000_000];

function benchOf({ domain }: Homework): Bench {
  const reading = domain === 'languages' ? 'set' : 'function';
  return { id: TRY_ENTRIES[domain], entry: tryEntry(reading), reading };
}

/** Throws a `Refusal`. */
function challengeOf({ entry, reading }: Bench, homework: Homework, opponent: string): Challenge {
  const { shelf = SHELVES[reading], runs, seed = PRACTICE_SEED } = homework;
  const { values } = resolve(entry, { values: { class: homework.class, aim: homework.aim, shelf } });
  const aim = values.aim as string;
  return { opponent, class: values.class as string, aim, shelf, budget: runs, seed };
}

const classFault = (fault: Fault): string => `The class went wrong: ${String(fault)}.`;

/** What is wrong with a homework, and why nobody can pass it if that is so. A case's keys are as in `target 2`. */
export function vet(homework: Homework): { problems: Problem[]; impossible?: string } {
  const bench = benchOf(homework);
  const problems: Problem[] = [];
  function tried<T>(read: () => T, n?: number): T | undefined {
    const inCase = ({ key, full, ...rest }: Problem) => ({
      ...rest,
      key: `${key} ${n}`,
      full: `extra case ${n}, ${full}`,
    });
    try {
      return read();
    } catch (error) {
      if (error instanceof Fault) {
        const message = classFault(error);
        problems.push({ key: 'class', message, from: 0, to: 0, full: message });
      } else if (error instanceof Refusal)
        problems.push(...(n ? error.problems.map(inCase) : error.problems));
      else throw error;
      return undefined;
    }
  }
  const challenge = tried(() => challengeOf(bench, homework, ''));
  if (!challenge) return { problems };
  homework.cases.forEach((each, i) =>
    tried(() => attemptOfCase(bench.entry, bench.reading, challenge, each), i + 1),
  );
  tried(() => {
    const { attempts } = trialsOf(bench, challenge);
    for (const _ of upTo(Math.min(homework.runs, 100))) attempts.next();
  });
  return { problems, impossible: impossibility(bench.reading, challenge) };
}

/** What a form needs to edit a homework, besides what `vet` says. */
export function formOf(homework: Homework) {
  const { entry, reading } = benchOf(homework);
  const fieldOf = (key: string): Field => {
    const { label, help, editor, options } = entry.parameters[key];
    return { label, help, editor, options };
  };
  return {
    ...vet(homework),
    fields: { class: fieldOf('class'), aim: fieldOf('aim'), shelf: fieldOf('shelf') },
    glosses: glossesOf(entry, { values: { class: homework.class } }),
    usualShelf: SHELVES[reading],
  };
}

/** Only Python counts, and not the name of one of the workbench's own learners. */
function problemIn(source: string): Problem | undefined {
  if (source.trim() === '') return { message: 'It is empty.', from: 0, to: 0, full: 'It is empty.' };
  try {
    writtenLearner(source, 'The learner');
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, from, to } = error;
    const { line, column } = placeOf(source, from);
    return { message, from, to, full: `It does not parse. Line ${line}, column ${column}: ${message}` };
  }
}

const brief = (typed: string) => plain(shortened(typed.trim(), 60));

const where = ({ name, text }: Attempt) =>
  name === text || text === 'canonical' ? brief(name) : `${brief(name)}, with the text “${brief(text)}”`;

/**
 * The first remark is the mark. Of a submission that does not pass there are up to `faults`, each from another target.
 * The homework must have been vetted.
 */
export function markSubmission(homework: Homework, source: string, faults = 1): Remark[] {
  if (source.length > LONGEST_SUBMISSION)
    return [{ is: 'failed', text: `It has more than ${grouped(LONGEST_SUBMISSION)} characters, the limit.` }];
  let [spent, latest] = [0, undefined as { session: Session; scenario: Scenario } | undefined];
  const bench = benchOf(homework);
  bench.onRun = (session, scenario) => {
    spent += latest?.session.effort ?? 0;
    latest = { session, scenario };
  };
  const { id, entry, reading } = bench;
  const challenge = challengeOf(bench, homework, source);
  const problem = problemIn(source);
  if (problem) {
    const values = { opponent: source, class: challenge.class, aim: challenge.aim, shelf: challenge.shelf };
    return [{ is: 'failed', text: plain(problem.full), spot: { entry: id, values }, problem }];
  }

  const { attempts, tryOn, hasFartherConstants } = trialsOf(bench, challenge);
  const total = homework.cases.length + homework.runs;
  const allowed = Math.max(LEAST_STEPS, STEPS_PER_RUN * total);

  function remarkOn(attempt: Attempt, n: number): Remark {
    const work = tryOn(attempt, n);
    let turn = work.next();
    for (; !turn.done; turn = work.next()) {
      const { session, scenario } = latest!;
      if (spent + session.effort > allowed)
        return {
          is: 'cannot tell',
          text: `Cannot tell, which is no pass: its ${grouped(allowed)} steps ran out while it was tried on ${where(attempt)}.`,
          spot: { ...scenario, at: { stage: Math.max(0, session.run.stage - 1) } },
        };
    }
    const { is, link: spot, seen } = turn.value;
    const stage = `stage ${grouped(spot.at.stage)}`;
    const story = `${where(attempt)}, at ${stage}: ${seen.replace(`At ${stage}, `, '')}`;
    if (is === 'open') return { is: 'cannot tell', text: `Cannot tell, which is no pass. On ${story}`, spot };
    if (is === 'passed') return { is, text: seen, spot };
    if (is === 'missed') return { is: 'failed', text: `Not learnt on ${story}`, spot };
    return {
      is: 'failed',
      text: `Broken on ${story}`,
      spot,
      fault: latest!.session.run.construction.fault?.site,
    };
  }

  const found = new Map<string, Remark>();
  let last: Remark | undefined;
  try {
    for (let n = -homework.cases.length; n < homework.runs; n++) {
      const attempt =
        n < 0 ? attemptOfCase(entry, reading, challenge, homework.cases.at(n)!) : attempts.next().value;
      if (found.has(attempt.name)) continue;
      last = remarkOn(attempt, n);
      if (last.is !== 'passed') found.set(attempt.name, last);
      if (found.size >= faults || last.is === 'cannot tell') break;
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    found.set('', { is: 'cannot tell', text: plain(`Cannot tell, which is no pass. ${classFault(error)}`) });
  }
  if (found.size > 0) return [...found.values()];

  const passed = `It passed ${total === 1 ? 'this run' : `these ${plural(total, 'run')}`}`;
  const reason = impossibility(reading, challenge);
  if (reason) {
    const [duel] = adversariesFor(reading, challenge);
    const spot = duel && { ...duelOf(duel, challenge), at: { stage: duel.entry.presets[0].pointAt } };
    const text = `${passed}, but no learner meets this aim on this class. ${plain(reason)}`;
    return [{ is: 'failed', text, spot: spot ?? last!.spot }];
  }
  if (!hasFartherConstants) return [{ is: 'passed', text: `${passed}.`, spot: last!.spot }];
  const text = `Cannot tell, which is no pass. ${passed}, but it has a number above ${grouped(FARTHEST_CONSTANT)}, which may be a bound that no run goes past.`;
  return [{ is: 'cannot tell', text, spot: last!.spot }];
}
