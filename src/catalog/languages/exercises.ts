import { learnerOf, predictsNumber, unless, varied, type Exercise } from '../../kit/exercises';
import { parseProgram } from '../../kit/parsing';
import { assess } from '../../kit/verdicts';
import { tex } from '../../kit/words';

const LONG_LEAD = 40;

export default [
  {
    id: 'a-false-favourite',
    title: 'Build a false favourite',
    task: tex`The target is the evens, and the bound is $4$. Write a shelf on which $M'$ outputs one wrong index ${LONG_LEAD} times, and yet only a right one keeps recurring from stage 100 on.`,
    hint: 'The least index that beats its own record is chosen. For how long can a wrong set go on doing that?',
    start: {
      entry: 'upper-bound-suffices',
      values: { shelf: 'odds\nevens\nN\n3N\n4N' },
      at: { stage: 20 },
    },
    answer: { key: 'shelf' },
    model: {
      answer: 'evens - {60}\nevens\nN\n3N\n4N',
      why: 'Index 0 sets a record at every stage until its agreement reaches 60. The hole can be put as late as we like, so no count shows which index recurs.',
    },
    async check(trial) {
      const tried = await trial();
      const [look, { occurrences }] = [tried.session.look(), learnerOf(tried.session)];
      const evens = { reading: 'set', target: parseProgram('evens', 'set') } as const;
      const misleads = (e: number) =>
        occurrences.count(e) >= LONG_LEAD && assess(look, evens, e).is === 'wrong';
      return occurrences.keys.some(misleads)
        ? unless(tried, 'M′: partial', 'A wrong index leads, but no right one takes over in time.')
        : {
            text: `No wrong index is output ${LONG_LEAD} times.`,
            spot: tried.at(tried.session.run.stage - 1),
          };
    },
  },
  {
    id: 'the-verdict-that-lasts',
    title: 'Which verdict lasts?',
    hint: 'Find the first place at which the two sets differ. Whose side do the data take there in the end?',
    answer: { placeholder: 'a number' },
    ...varied(
      { hole: 10, extra: 7 },
      (random) => ({ hole: 2 + 2 * random.below(10), extra: 1 + 2 * random.below(10) }),
      ({ hole, extra }) => {
        const o = Math.min(hole, extra);
        return {
          task: tex`$M$ always says $W_0 = 2\mathbb N - \{${hole}\}$, and $M'$ always says $W_1 = 2\mathbb N \cup \{${extra}\}$. The text is for $W_1$, with $${o}$ held back until stage 30. For which $k$ does $f(0, 1, k)$ recur?`,
          start: {
            entry: 'confident-union',
            values: {
              opponent: 'def learner(data):\n    return 0',
              second: 'def learner(data):\n    return 1',
              shelf: `evens - {${hole}}\nevens ∪ {${extra}}`,
              target: `evens ∪ {${extra}}`,
              text: `ascending, delay ${o} until 30`,
            },
            at: { stage: 1, line: 0 },
          },
          model: {
            answer: String(2 * o + 1),
            why: tex`The sets first differ at $o = ${o}$. Until $${o}$ arrives the data side with $W_0$, and $k = 2o + 2$ is output. From then on they side with $W_1$, and $k = 2o + 1$.`,
          },
          check: predictsNumber(99, 'the $k$ that is output at stage 99', (session) => {
            const [, , k] = session.run.machine.peek(learnerOf(session).indices().at(-1)!)!.args as number[];
            return k;
          }),
        };
      },
    ),
  },
] satisfies Exercise[];
