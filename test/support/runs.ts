import fc from 'fast-check';
import { loadEntry } from '../../src/catalog';
import { Conjectures } from '../../src/core/channels/conjectures';
import { inspecting } from '../../src/core/run/inspect';
import { Session } from '../../src/core/run/session';

/** Runs an entry. Options other than `preset` and `stages` are parameters, as typed. */
export async function runOf(id, { preset = undefined, stages = undefined, ...values } = {}) {
  return new Session(await loadEntry(id), { preset, values }).finish(stages);
}

export const channelOf = ({ run }, key) => run.channels.find((channel) => channel.key === key);

export const recordsOf = (session, key) => [...channelOf(session, key).records(session.look())];

/** A learner's outputs, in order. */
export const outputsOf = (session, key = 'conjectures') => channelOf(session, key).indices();

export const namesOf = (session, key = 'conjectures') =>
  outputsOf(session, key).map((e) => session.run.machine.name(e));

/** The data on the tape at the end. A pause is −1. */
export const dataOf = ({ run }) => run.tape.tail(Infinity, Infinity);

/** φ_e on 0 … length − 1, with null where it has not answered. */
export function valuesOf(session, e, length = 20, steps = 100_000) {
  const { observer } = session.look();
  return Array.from({ length }, (_, x) => observer.value(e, x, steps) ?? null);
}

/** The members of W_e seen below `length`. */
export const membersOf = (session, e, length = 20, steps = 100_000) =>
  valuesOf(session, e, length, steps).flatMap((value, x) => (value === null ? [] : [x]));

/** The indices output in both of the last two quarters of a run. */
export function recurringIn(outputs) {
  const quarter = Math.floor(outputs.length / 4);
  const earlier = new Set(outputs.slice(-2 * quarter, -quarter));
  return [...new Set(outputs.slice(-quarter))].filter((e) => earlier.has(e));
}

/** The indices that keep recurring, as the judge sees it. */
export const recurringOf = (session, key = 'conjectures') => [...channelOf(session, key).recurring()];

/** The findings at the last step, by title. */
export const findingsOf = (session) =>
  Object.fromEntries(session.run.findings(session.look()).map((finding) => [finding.title, finding]));

/** The steps at which a line of the proof is taken: the stage of each, and its fields. */
export const stepsOf = ({ run, entry }, key) =>
  Array.from({ length: run.length }, (_, step) => step)
    .filter((step) => run.lineOf(step) === entry.proof[key])
    .map((step) => ({ stage: run.stageOf(step), ...run.fieldsAt(step) }));

/** The stages at which a line of the proof is taken. */
export const stagesAt = ({ run, entry }, key) =>
  Array.from({ length: run.length }, (_, step) => step)
    .filter((step) => run.lineOf(step) === entry.proof[key])
    .map((step) => run.stageOf(step));

/** All that a run has recorded, for comparing runs. */
export function traceOf(session) {
  const { run } = session;
  const look = session.look();
  return {
    state: session.state,
    steps: Array.from({ length: run.length }, (_, step) => `${run.stageOf(step)} ${run.sentence(step)}`),
    tape: dataOf(session),
    channels: run.channels.map((channel) =>
      channel instanceof Conjectures ? channel.indices() : [...channel.records(look)],
    ),
  };
}

export function inspect(session, index, steps) {
  for (const work = inspecting(session, index, steps); ;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** A seeded property. `check` may be asynchronous, and fails by throwing. */
export const forAll = (arbitrary, check, numRuns = 25) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed: 2012, numRuns },
  );
