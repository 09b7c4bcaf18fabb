import * as v from 'valibot';
import { domainOf, type Homework } from '../catalog/workbench/lib/homework';
import { presetOf, presetValues, resolve } from '../core/run/scenario';
import { checked, HomeworkSchema, readFile } from '../state/formats';
import { markPapers, rowOf, type Paper } from '../state/marks';
import { routeOf } from '../state/permalink';
import { MOST_WORKERS } from '../worker/pool';
import { UsageError } from './errors';
import { accepted, isRecord, only, whole, words } from './options';
import { open } from './source';
import type { HandedIn, Mark } from './types';

/** Its class, aim and shelf; and from the breaker, its budget and seed. */
async function homeworkOfScenario(source: unknown): Promise<Homework> {
  const { entry, place } = await open(source, 'The homework');
  const domain = domainOf(place.entry);
  if (!domain)
    throw new UsageError(
      `“${place.entry}” has no class and aim to mark by. Give a homework, or a scenario that tries or breaks a learner.`,
    );
  const typed = { ...presetValues(entry, presetOf(entry, place.preset)), ...place.values };
  const { opponent: _opponent, target: _target, text: _text, ...setting } = typed;
  const { budget: runs, seed } = resolve(entry, { values: setting }).values;
  const homework = { domain, class: typed.class, aim: typed.aim, shelf: typed.shelf, runs, seed };
  return checked(HomeworkSchema, homework, 'This scenario');
}

/** From a link, the text of a file, or what that text holds. Throws if anything in it is wrong. */
export async function openHomework(source: unknown): Promise<Homework> {
  const isFile = isRecord(source) && ('limitlab' in source || 'homework' in source);
  const text = isFile ? JSON.stringify(source) : typeof source === 'string' ? source.trim() : undefined;
  const stored = text === undefined ? undefined : text.startsWith('{') ? readFile(text) : routeOf(text);
  if (stored && !('homework' in stored || 'place' in stored))
    throw new UsageError('This is not a homework. Give its file or link, or a scenario of the workbench.');
  const homework =
    stored && 'homework' in stored ? stored.homework : await homeworkOfScenario(stored?.place ?? source);
  const [problem] = (await import('../catalog/workbench/lib/marking')).vet(homework).problems;
  if (problem) throw new UsageError(`The homework cannot be marked: ${problem.full}`);
  return homework;
}

export async function marksOf(
  homework: Homework,
  papers: Paper[],
  workers?: number,
  formula?: (tex: string) => string,
): Promise<Mark[]> {
  const { threads } = await import('./threads');
  return (await markPapers(threads, homework, papers, { workers })).map((each) => rowOf(each!, formula));
}

const SubmissionsSchema = v.array(
  only({ file: words, content: v.union([v.string(), v.instance(Uint8Array)], 'a string or bytes') }),
  'a list',
);

/** Gives what `limitlab mark --json` prints. `homework` is a link, the text of a file, or a scenario as for `run`. */
export async function mark(
  homework: string | object,
  submissions: HandedIn[],
  options: { jobs?: number } = {},
): Promise<Mark[]> {
  const papers = accepted(SubmissionsSchema, submissions, 'The submissions');
  const { jobs } = accepted(only({ jobs: v.optional(whole(1, MOST_WORKERS)) }), options, 'The options');
  return marksOf(await openHomework(homework), papers, jobs);
}
