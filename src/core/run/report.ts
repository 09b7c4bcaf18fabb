// A whole run as data, for files and the command line.
import { Conjectures } from '../channels/conjectures';
import { csvLine } from '../csv';
import { Entries } from '../json';
import { FiniteTerm } from '../machine/growing-set';
import { upTo } from '../numbers';
import type { Look } from '../trace/look';
import { asPlainText } from '../trace/rich-text';
import { STATUS_WORDS } from './findings';
import { WINDOW_PLACES } from './inspect';
import type { Session } from './session';

const WINDOW_STEPS = 100_000;
const SUMMARISED = 100;

type Formula = (tex: string) => string;

const worded = (look: Look, text: string, formula?: Formula) =>
  asPlainText(text, (index) => look.title(index), formula);

function* hypotheses(session: Session, look: Look, learners: Conjectures[], most: number) {
  // `count` is the run's own learner's, or the opponent's where it has none. Other learners' indices count 0.
  const [own] = learners;
  const idle = new Map<number, number>();
  for (let i = 0; own && i < own.idleRows.length; i++) {
    const index = own.indexAt(own.idleRows.at(i));
    idle.set(index, (idle.get(index) ?? 0) + 1);
  }
  const countOf = (index: number) => own.occurrences.count(index) + (idle.get(index) ?? 0);
  const all =
    learners.length === 1
      ? own.occurrences.keys
      : [...new Set(learners.flatMap(({ occurrences }) => occurrences.keys))];
  let { observer } = look;
  const isSet = session.run.reading === 'set';
  const place = (index: number, x: number) => {
    const term = observer.machine.peek(index);
    const value =
      term instanceof FiniteTerm
        ? term.has(x)
          ? 0
          : undefined
        : observer.glimpse(index, x, Math.max(WINDOW_STEPS, session.run.chartSteps));
    return isSet ? Number(value !== undefined) : typeof value === 'bigint' ? String(value) : (value ?? null);
  };
  const kept = most < all.length ? all.toSorted((a, b) => countOf(b) - countOf(a)).slice(0, most) : all;
  for (const index of Float64Array.from(kept).sort()) {
    // An observer that has grown heavy is replaced.
    ({ observer } = session.look());
    const window = upTo(WINDOW_PLACES).map((x) => place(index, x));
    yield [index, { name: observer.machine.name(index), count: countOf(index), window }] as const;
  }
}

/** The run's own learner first. */
export function learnersOf({ run }: Session): Conjectures[] {
  const learners = run.channels.filter((channel) => channel instanceof Conjectures);
  return learners.sort((a, b) => Number(b.key === 'conjectures') - Number(a.key === 'conjectures'));
}

/** Where an adversary tries data and takes them back: the rows of the conjectures on the text that it built. */
function rowsOnText({ run: { tape } }: Session, { outputs }: Conjectures): number[] | undefined {
  if (!tape.hasTrials) return undefined;
  const stands = tape.standing();
  return upTo(outputs.length).filter((row) => stands(outputs.steps.at(row)));
}

/** Those of the run's own learner, or of the opponent where it has none. */
export function mindChangesOf(session: Session): { mindChanges: number; lastChange: number } {
  const [learner] = learnersOf(session);
  if (!learner) return { mindChanges: 0, lastChange: 0 };
  const rows = rowsOnText(session, learner);
  return rows ? learner.mindChangesIn(rows) : learner.mindChanges();
}

function findingsOf(session: Session, formula?: Formula) {
  const [{ run }, look] = [session, session.look()];
  return run.findings(look, 'all').map(({ title, status, text, link, witness, harder, until }) => ({
    title,
    link,
    status: STATUS_WORDS[status],
    text: worded(look, text, formula),
    witness: witness === undefined ? undefined : run.stageOf(Math.min(witness, run.length - 1)),
    harder,
    until,
  }));
}

/** For `jsonOf` or `asData`, once. With `summary`, the per-stage lists and all but the most frequent hypotheses are left out. */
export function reportOf(session: Session, summary = false, formula?: Formula) {
  const { run, entry, state } = session;
  // First, and in a look of their own, whose memory is then free for the lists.
  const findings = findingsOf(session, formula);
  const look = session.look();
  const learners = learnersOf(session);
  function* withData(learner: Conjectures, only?: number[]) {
    const kept = only && new Set(only);
    let row = 0;
    for (const { stage, ...rest } of learner.records()) {
      const datum = learner.answered.get(row) ?? run.tape.datumAt(learner.outputs.steps.at(row));
      if (kept?.has(row) !== false) yield { stage, datum: run.tape.exported(datum), ...rest };
      row++;
    }
  }
  const lists = () => ({
    conjectures: learners.length > 0 ? withData(learners[0], rowsOnText(session, learners[0])) : [],
    ...(run.tape.used && {
      text: run.tape.tail(Infinity, Infinity).map((datum) => run.tape.exported(datum)),
    }),
    ...Object.fromEntries(
      run.channels.map((channel) => [
        channel.key,
        channel instanceof Conjectures ? withData(channel) : channel.records(look),
      ]),
    ),
  });
  return {
    preset: session.preset.name,
    stages: run.stage,
    state,
    message: worded(look, session.message, formula),
    prediction: worded(look, entry.predict(session.values), formula),
    findings,
    ...mindChangesOf(session),
    ...(!summary && lists()),
    hypotheses: new Entries(hypotheses(session, look, learners, summary ? SUMMARISED : Infinity)),
  };
}

function* rowsOf(session: Session, ...last: string[]): Generator<string> {
  const { run, entry } = session;
  const keys = new Map(Object.entries(entry.proof).map(([key, line]) => [line, key]));
  const [learner] = learnersOf(session);
  let look = session.look();
  for (let step = 0, row = 0; step < run.length; step++) {
    if (step % 4096 === 0) look = session.look();
    let index;
    for (; learner && row < learner.outputs.length && learner.outputs.steps.at(row) <= step; row++)
      index = learner.indexAt(row);
    const datum = run.tape.lengthAt(step) === 0 ? '' : (run.tape.exported(run.tape.datumAt(step)) ?? '#');
    const name = index === undefined ? '' : look.mention(index).name;
    const cells = [
      run.stageOf(step),
      keys.get(run.lineOf(step)),
      datum,
      index ?? '',
      name,
      worded(look, run.sentence(step)),
      ...last,
    ];
    yield csvLine(cells);
  }
}

/** The lines of a CSV file with one row for each step. A second run follows the first, and a last column tells them apart. */
export function* csvOf(session: Session, versus?: Session): Generator<string> {
  yield `stage,line,datum,index,name,sentence${versus ? ',run' : ''}\n`;
  if (!versus) return yield* rowsOf(session);
  yield* rowsOf(session, 'A');
  yield* rowsOf(versus, 'B');
}
