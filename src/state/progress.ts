import * as v from 'valibot';
import { sharedStore } from './shared-store';

const answers = v.optional(v.record(v.string(), v.string()), {});
const ProgressSchema = v.object({ passed: answers, attempts: answers });

const progress = sharedStore({
  name: 'limitlab exercises',
  empty: v.parse(ProgressSchema, {}),
  read: (stored) => v.parse(ProgressSchema, stored),
  warning: 'This browser cannot store your progress. It lasts while this tab is open.',
});

/** The exercises passed in this browser, with the answer that passed; and the latest attempt at each. */
export const useProgress = progress.useStore;

const recorder = (kind: 'passed' | 'attempts') => (id: string, answer: string) =>
  progress.change((now) => ({ ...now, [kind]: { ...now[kind], [id]: answer } }));

export const recordPass = recorder('passed');
export const recordAttempt = recorder('attempts');
