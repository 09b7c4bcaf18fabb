import { learnerOf, onWorkbench, predictsNumber, stagesPast, varied } from '../../kit/exercises';
import type { Exercise, TestCase } from '../../kit/exercises';
import { PAUSE, PeriodicSet, upTo } from '../../kit/mathematics';
import { tex } from '../../kit/words';
import { PATIENT } from './lib/duels/opponents';

const RIGHT_AT = [2, 3, 7];

const holesLearner = (bound: string) => `def start():
    return set(), cofinite([])

def step(state, x):
    seen, guess = state
    if x is not None and x not in seen:
        seen.add(x)
        below = set(range(${bound}))
        guess = cofinite(below - seen)
    return (seen, guess), guess`;

/** Multiples of 5 come later and later, so that one is always overdue and no fixed allowance covers them. */
const NEVER_CAUGHT_UP = upTo(13)
  .map((k) => `delay ${5 * k + 5} until ${10 * k + 13}`)
  .join(', ');

/** Each multiple of 5 is held back until `far` larger numbers have come. */
const overdue = (far: number) =>
  upTo(Math.ceil(stagesPast(far) / 5))
    .map((k) => `delay ${5 * k + 5} until ${5 * k + 15 + far}`)
    .join(', ');

export default [
  {
    id: 'right-on-cue',
    title: 'Right three times, on cue',
    task: tex`Type the numbers $0$ to $7$, each once, so that the guess is $\mathbb N$ at stages 2, 3 and 7, and at no other. Stages count from 0.`,
    hint: 'The guess has no hole just when nothing below the newest number is missing. Numbers above it do not matter.',
    start: {
      entry: 'cofinite-weak-approx-learner',
      values: { text: '0, 1, 2, 3, 4, 5, 6, 7' },
      at: { stage: 7 },
    },
    answer: { key: 'text' },
    model: {
      answer: '2, 7, 0, 1, 6, 5, 4, 3',
      why: tex`The guess is right just when the datum is the least number not yet seen. On any text for $\mathbb N$ that happens infinitely often, however far the records run ahead.`,
    },
    async check(trial) {
      const { session, at } = await trial({ stages: 9 });
      const data = session.run.tape.tail(Infinity, Infinity);
      if (data.length !== 8 || new Set(data).size !== 8 || data.some((x) => x === PAUSE || x > 7))
        return { text: 'The text must be the numbers 0 to 7, each once.', spot: at(session.run.stage) };
      const { observer } = session.look();
      const off = learnerOf(session)
        .indices()
        .findIndex(
          (e, n) => PeriodicSet.ALL.equals(observer.exact(e) as PeriodicSet) !== RIGHT_AT.includes(n),
        );
      if (off < 0) return undefined;
      const fault = RIGHT_AT.includes(off) ? 'has a hole' : tex`is $\mathbb N$`;
      return { text: `At stage ${off} the guess ${fault}.`, spot: at(off) };
    },
  },
  {
    id: 'when-the-wait-ends',
    title: 'When does the wait end?',
    hint: 'Write out the text. The adversary is in no hurry: what is it waiting for?',
    answer: { placeholder: 'a stage' },
    ...varied(
      5,
      (random) => 3 + random.below(12),
      (w) => ({
        task: tex`This learner omits an unseen $x$ only when the newest datum is at least $x + 6$. It claims to be right on $V = \{${w}, ${2 * w}, ${3 * w}, \dots\}$, with $L = \mathbb N$. At which stage, counting from 0, does the adversary show $${w}$?`,
        start: {
          entry: 'cofinite-not-approx',
          values: { opponent: PATIENT.name, witness: `${w}N + ${w}` },
          at: { stage: 2 },
        },
        model: {
          answer: String(w + 6),
          why: tex`The text skips $${w}$, so $${w + 6}$ comes at stage ${w + 5}. That guess omits $${w}$, which is shown next. Any learner of $\mathbb N - \{${w}\}$ must give in at some stage, so more patience would not help.`,
        },
        check: predictsNumber(w + 15, `the stage at which $${w}$ is shown`, ({ run }) =>
          run.tape.tail(Infinity, Infinity).indexOf(w),
        ),
      }),
    ),
  },
  {
    id: 'repair-the-holes',
    title: 'Repair: too many holes',
    task: 'This learner takes every gap in its data for a hole. It should be a consistent [[partial|partial learner]] of the [[cofinite]] sets, on every text. Repair it.',
    hint: 'Some texts always have a gap that is going to be filled. At which moments can the learner be sure to overlook it?',
    ...onWorkbench(
      'set',
      holesLearner('max(seen)'),
      { class: 'cofinite sets', target: 'N - {2}', aim: 'partial' },
      (far): TestCase[] => [
        { on: 'an ascending text', values: { text: 'ascending' }, aim: 'partial' },
        {
          on: 'a text that always has a number overdue',
          values: { text: NEVER_CAUGHT_UP },
          aim: 'partial',
        },
        {
          on: tex`a shuffled text for $\mathbb N - \{0, 7, 25\}$`,
          values: { target: 'N - {0, 7, 25}', text: 'shuffled 3, pauses 25%' },
          aim: 'partial',
        },
        { on: 'a text with a late member', values: { text: 'ascending, delay 4 until 40' }, aim: 'partial' },
        { on: 'a text with repeats', values: { text: 'ascending, repeats 50%' }, aim: 'partial' },
        {
          on: tex`a text for $\mathbb N - \{${far}\}$`,
          values: { target: `N - {${far}}`, text: 'ascending' },
          aim: 'partial',
        },
        {
          on: `a text that always has a number overdue by ${far}`,
          values: { text: overdue(far) },
          aim: 'partial',
        },
        { on: 'a shuffled text', values: { text: 'shuffled 5' }, aim: 'consistent' },
        { on: 'a text with repeats and pauses', values: { text: 'twice, pauses 25%' }, aim: 'consistent' },
      ],
    ),
    model: {
      answer: holesLearner('x'),
      why: 'Below the maximum there may be a false hole at every stage. But infinitely often the newest number is the least member still unseen, and below it all holes are real.',
    },
  },
] satisfies Exercise[];
