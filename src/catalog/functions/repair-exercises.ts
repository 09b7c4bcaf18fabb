import { onWorkbench, stagesPast, type Exercise, type TestCase } from '../../kit/exercises';
import { tex } from '../../kit/words';

const unionLearner = (hasEnded: string) => `def learner(data):
    if ${hasEnded}:
        return table(data)
    return data[0]`;

const paddingLearner = (pick: string) => `def learner(data):
    d = data[-1]
    lower = [n for n in range(len(data))
             if data[n] < d]
    return pad(d, ${pick}(lower, default=0))`;

const frontierLearner = (isOpen: string) => `def frontier(data):
    for x, y in enumerate(data):
        v = phi(data[0], x, len(data))
        if v ${isOpen}:
            return x

def learner(data):
    x = frontier(data)
    moved = x != frontier(data[:-1])
    if x is None or moved:
        return data[0]
    return patch(data[0], x, data[x])`;

const FAULTY_SHELF = `gappy = None if x == 3 else x
wrong at 4 = 1, 1, 1, 1, 7, (1)*
slow:
    def main(x):
        for turn in range(3 * x):
            pass
        return x + 2`;

const values = (target: string, aim: TestCase['aim'] = 'partial'): TestCase => ({
  on: `the function \`${target}\``,
  values: { target },
  aim,
});

/** The identity, after that many steps. */
const slowly = (steps: number | string) =>
  `slow:\n    def main(x):\n        for turn in range(${steps}):\n            pass\n        return x`;

/** The run must see that many stretches of length `far`. By default the target is index 0. */
const scaled = (far: number, periods: number, on: string, target: string, shelf = target): TestCase => ({
  on,
  values: { target, shelf },
  aim: 'partial',
  stages: stagesPast(periods * far),
});

export default [
  {
    id: 'repair-the-first-zero',
    title: 'Repair: a zero is not the end',
    task: 'This should be a [[confident|confident partial learner]] of the [[self-describing]] functions together with those that are 0 from some place on (Theorem 35). Repair it.',
    hint: 'A self-describing function may have zeros too, even infinitely many. No finite part tells the two classes apart, and none has to.',
    ...onWorkbench(
      'function',
      unionLearner('0 in data'),
      {
        class: 'all recursive functions',
        shelf: '(0, 1)*\n1, (2, 3)*\n2, (0, 0, 0, 0, 0, 0, 0, 1)*\n3, 0, (5)*',
      },
      (far) => [
        values('1, 2, 3, 2, (0)*'),
        values('3, 0, (5)*'),
        values('1, (2, 3)*'),
        values('(0, 1)*'),
        values('2, (0, 0, 0, 0, 0, 0, 0, 1)*'),
        values('2, 0, 0, 0, 0, 0, 0, 0, 1, (0)*'),
        values('1, (0, 0, 4)*', 'confident'),
        scaled(far, 4, `a function with ${far} zeros in each period`, `(${'0, '.repeat(far)}1)*`),
        scaled(
          far,
          1,
          `a function whose last 1 comes after ${far} zeros`,
          `1, ${'0, '.repeat(far)}1, (0)*`,
          '(0)*\n(1)*',
        ),
      ],
    ),
    model: {
      answer: unionLearner('data[-1] == 0'),
      why: tex`If the zeros go on for good, one table is output from then on. Otherwise $f(0)$ recurs, and each table lasts for just one run of zeros.`,
    },
  },
  {
    id: 'repair-the-padding',
    title: 'Repair: padding that settles',
    task: tex`Here the least value that $f$ takes infinitely often is an index of $f$. The learner echoes each value, [[pad|padded]] as in Lemma 37 so that only that one should [[recurs|recur]]. Repair it.`,
    hint: 'Which tags should stop changing, and which should never stop?',
    ...onWorkbench(
      'function',
      paddingLearner('min'),
      {
        class: 'eventually periodic',
        shelf: '(0)*\n(3, 1, 2)*\n0, 4, 1, 1, 1, 0, (2, 4, 4, 4, 4)*\n5, 5, 2, (4, 3, 5, 5)*',
      },
      (far) => [
        ...['(3, 1, 2)*', '(0)*', '0, 4, 1, 1, 1, 0, (2, 4, 4, 4, 4)*', '5, 5, 2, (4, 3, 5, 5)*'].map((f) =>
          values(f),
        ),
        {
          ...scaled(
            far,
            1,
            'a function whose least value comes at the powers of 3',
            '0 if 3 ** 20 % max(x, 1) == 0 else 1',
          ),
          // Well after 243, so that the tag which ended there has faded and the next has not yet lasted.
          stages: 335,
        },
        scaled(
          far,
          4,
          `a function whose least value comes once in ${far + 1} places`,
          `(${'1, '.repeat(far)}0)*`,
        ),
        scaled(
          far,
          1,
          `a function that starts with ${far} zeros`,
          `${'0, '.repeat(far)}(1, 2)*`,
          `{}\n${'0, '.repeat(far)}(1, 2)*`,
        ),
      ],
    ),
    model: {
      answer: paddingLearner('max'),
      why: 'The first place of a smaller value settles for every value. The latest place settles just if no smaller value recurs. Counting the smaller values works too.',
    },
  },
  {
    id: 'repair-the-exception',
    title: 'Repair: two kinds of exception',
    task: tex`Here $\varphi_{f(0)}$ computes $f$ at all places but at most one, as in Theorem 49 without its shift. The learner patches the place at which it has been kept waiting. Make it a [[partial|partial learner]] of the class.`,
    hint: 'In how many ways can a program fail to compute a value? Keep in mind that it may also just be slow.',
    ...onWorkbench(
      'function',
      frontierLearner('is None'),
      { class: 'all recursive functions', shelf: FAULTY_SHELF },
      (far) => [
        values('x'),
        values('(1)*'),
        values('x + 2'),
        values('1, 1, 1, 1, 7, (1)*'),
        values('9 if x == 6 else x + 2'),

        scaled(far, 4, 'a program that takes 12x steps', 'x', slowly('12 * x')),
        scaled(far, 1, `a program with a hole at ${far}`, 'x', `gappy = None if x == ${far} else x`),
        scaled(far, 1, `a program that takes ${far} steps`, 'x', slowly(far)),
      ],
    ),
    model: {
      answer: frontierLearner('!= y'),
      why: tex`The frontier must stop at a wrong value as it does at a missing one. If there is no exception, it keeps moving or vanishes, and $f(0)$ recurs.`,
    },
  },
] satisfies Exercise[];
