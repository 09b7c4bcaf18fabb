import * as v from 'valibot';
import type { Homework } from '../catalog/workbench/lib/homework';
import { sharedStore } from './shared-store';

const AnswersSchema = v.object({
  name: v.optional(v.string(), ''),
  sources: v.optional(v.record(v.string(), v.string()), {}),
});

const answers = sharedStore({
  name: 'limitlab homework answers',
  empty: v.parse(AnswersSchema, {}),
  read: (stored) => v.parse(AnswersSchema, stored),
  warning: 'This browser cannot store your work. It is safe while this tab is open: “Hand in” saves it.',
});

/** A student's name, and their work on each homework. */
export const useAnswers = answers.useStore;

/** Leaves out the task, the starter and the cases, so that work carries over to a corrected link. */
export const answerKey = (homework: Homework): string =>
  JSON.stringify([homework.title, homework.domain, homework.class, homework.aim]);

export const recordName = (name: string): void => answers.change((now) => ({ ...now, name }));

export const recordAnswer = (key: string, source: string): void =>
  answers.change((now) => ({ ...now, sources: { ...now.sources, [key]: source } }));
