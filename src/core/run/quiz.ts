import { hyp } from '../trace/rich-text';
import { learnersOf } from './report';
import type { Session } from './session';

/** A question about a hidden step, made from the run itself. Everything in it is rich text. */
export interface Quiz {
  question: string;
  choices: string[];
  right: number;
  /** Its choices are the numbers of the proof's lines. */
  ofLines?: boolean;
}

const RECENT = 3;

/** For a conjecture: which of the latest, or another? For any other step: which line of the proof? */
export function quizAt(session: Session, step: number): Quiz {
  const { run, entry } = session;
  for (const learner of learnersOf(session)) {
    const length = learner.outputs.lengthAt(step - 1);
    if (length === 0 || learner.outputs.lengthAt(step) === length) continue;
    const latest = new Set(learner.leaders(length, 1));
    for (let row = length - 1; row >= Math.max(0, length - 100) && latest.size < RECENT; row--)
      latest.add(learner.indexAt(row));
    const known = [...latest].sort((a, b) => a - b);
    const right = known.indexOf(learner.indexAt(length));
    return {
      question: 'Which index is output next?',
      choices: [...known.map(hyp), 'another'],
      right: right < 0 ? known.length : right,
    };
  }
  const lines = Object.values(entry.proof).flatMap((line, i) =>
    line.say ? [{ line, label: `line ${i + 1}` }] : [],
  );
  return {
    ofLines: true,
    question: 'Which line of the proof comes next?',
    choices: lines.map(({ label }) => label),
    right: lines.findIndex(({ line }) => line === run.lineOf(step)),
  };
}
