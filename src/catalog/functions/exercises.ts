import { pairs } from 'd3-array';
import type { Curves, Markers } from '../../kit/charts';
import { channelOf, learnerOf, predictsNumber, varied, type Exercise } from '../../kit/exercises';
import { PeriodicSet, upTo } from '../../kit/mathematics';
import { parseTimedSet } from '../../kit/parsing';
import { tex } from '../../kit/words';

const LONG_REST = 20;

export default [
  {
    id: 'count-the-paths',
    title: 'How many paths survive?',
    hint: 'Count the forks that each path may keep. The two halves of the tree share one of them.',
    answer: { placeholder: 'a number' },
    ...varied(
      [1, 3],
      (random) => random.shuffle([1, 2, 3, 4]),
      ([left, right]) => ({
        task: tex`On every path that begins with $0$ the learner always guesses $${left}$, and on every other path $${right}$. How many paths does the adversary leave alive in the end?`,
        start: {
          entry: 'bc-not-confident-tree',
          values: {
            opponent: `def learner(data):\n    if 1 not in data:\n        return ${left}\n    path = data[data.index(1) + 1:]\n    return ${right} if path[:1] == [1] else ${left}`,
          },
          at: { stage: 1 },
        },
        model: {
          answer: String(2 ** left + 2 ** right),
          why: tex`A guess $d$ buys $d + 1$ forks, and the root is one. That leaves $2^${left}$ paths on one side and $2^${right}$ on the other.`,
        },
        check: predictsNumber(
          12,
          'the number of live paths at stage 12',
          (session) => [...channelOf<Curves>(session, 'curves').records(session.look())].at(-1)!.y,
        ),
      }),
    ),
  },
  {
    id: 'a-marker-that-wakes-twice',
    title: 'Wake a marker twice',
    task: `Give $W_d$ so that marker $2$ twice rests for ${LONG_REST} stages or more and then moves on, and yet is at rest from stage 150 to 199. Write \`N - {1}, 3 at 50\` to list $3$ late.`,
    hint: 'A marker cannot tell a gap from a member that is late. Where is it when it has just been woken, and what lies below it?',
    start: { entry: 'bc-not-confident-markers', values: { set: 'N - {2, 5}' }, at: { stage: 16 } },
    answer: { key: 'set' },
    model: {
      answer: 'N - {1, 100}, 3 at 40, 50 at 90',
      why: 'The late members 3 and 50 each pass for the second gap until they are listed. Only the true gap 100 holds the marker, and nothing in the run tells that rest from the others.',
    },
    async check(trial) {
      const { session, at } = await trial({ stages: 200 });
      const { xs, length } = channelOf<Markers>(session, 'markers').tracks.get(2)!;
      const moves = upTo(length).map((i) => xs.at(i));
      const wakings = pairs(moves).filter(([before, after]) => after - before > LONG_REST).length;
      const last = moves.at(-1)!;
      if (wakings < 2)
        return {
          text: `Marker 2 ${wakings ? 'wakes only once' : 'never wakes'} from a rest of that length.`,
          spot: at(199),
        };
      return last < 150 ? undefined : { text: `Marker 2 still moves at stage ${last}.`, spot: at(last) };
    },
  },
  {
    id: 'which-guesses-survive',
    title: 'Which guesses survive?',
    hint: 'What must the learner see before it may strike a guess out?',
    answer: { placeholder: '{1, 4}' },
    ...varied(
      { order: [0, 1, 2, 3, 4], cap: 20, short: 2 },
      (random) => ({
        order: random.shuffle([0, 1, 2, 3, 4]),
        cap: 8 + random.below(20),
        short: 2 + random.below(2),
      }),
      ({ order, cap, short }) => {
        const kinds = [
          { says: '$ is nowhere defined', typed: 'nowhere = None if x >= 0 else 0' },
          { says: tex`(x) = \min(x, ${cap})$`, typed: `capped = min(x, ${cap})`, errsAt: cap + 1 },
          { says: '(x) = x$', typed: 'identity = x' },
          {
            says: `(x) = x^2$ for $x < ${short}$ only`,
            typed: `short = x * x if x < ${short} else None`,
            errsAt: short > 2 ? 2 : undefined,
          },
          { says: '(x) = 0$ for even $x$ only', typed: 'even places = None if x % 2 else 0', errsAt: 2 },
        ];
        const guesses = order.map((kind) => kinds[kind]);
        return {
          task: tex`The target is $f(x) = x$, and $M$ guesses $0, 1, 2, 3, 4$ in a cycle. ${guesses.map(({ says }, e) => tex`$\varphi_${e}${says}`).join('; ')}. On which set $S$ does $N$ settle?`,
          start: {
            entry: 'vacillatory-equals-ex',
            values: {
              opponent: 'def learner(data):\n    return (len(data) - 1) % 5',
              target: 'x',
              shelf: guesses.map(({ typed }) => typed).join('\n'),
            },
            at: { stage: 1, line: 0 },
          },
          model: {
            answer: `{${guesses.flatMap(({ errsAt }, e) => (errsAt ? [] : [e])).join(', ')}}`,
            why: tex`Only a wrong value strikes a guess out: ${guesses.flatMap(({ errsAt }, e) => (errsAt ? [tex`$\varphi_${e}$ gives one at $${errsAt}$`] : [])).join(', and ')}. A program that is only partial is never struck out, and does the mixture no harm.`,
          },
          async check(trial, answer) {
            const { set } = parseTimedSet(answer);
            const { session, at } = await trial({ stages: 60 });
            const [survivors] = session.run.machine.peek(learnerOf(session).indices().at(-1)!)!
              .args as number[][];
            const e = set.combine(PeriodicSet.finite(survivors), (a, b) => a !== b).least;
            return e === undefined
              ? undefined
              : {
                  text: `At stage 59, index $${e}$ is ${set.has(e) ? 'not' : 'still'} in $S$.`,
                  spot: at(59),
                };
          },
        };
      },
    ),
  },
] satisfies Exercise[];
