import { count, defineEntry, follow, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction, MOST_PROGRAMS } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const GAP = `gap at 5:
    def main(x):
        while x == 5:
            pass
        return x % 3`;

const LATE = `late at 5:
    def main(x):
        if x == 5:
            for _ in range(200):
                pass
        return x % 3`;

const orbit = (name: string, factor: number) => `${name}:
    def main(x):
        # The steps that x + 1 takes to reach 1.
        n, steps = x + 1, 0
        while n != 1:
            n = ${factor} * n + 1 if n % 2 else n // 2
            steps += 1
        return steps`;

export default defineEntry({
  title: 'Self-description is as hard as totality',
  kind: 'construction',
  sources: ['Gao 2012, Theorem 59'],
  order: 59,
  blurb: 'Every program has an image that describes itself just if the program always halts.',
  statement: tex`There is a [[recursive]] $n$ such that $\varphi_e$ is total if and only if $\varphi_{n(e)}$ is [[self-describing]]. So totality is m-reducible to self-description.`,
  idea: 'Naming itself costs a program nothing, by the recursion theorem. What is hard about being self-describing is being total. So the image names itself, and then only reports how far the given program has halted.',
  proof,
  argument,
  notable: 'an image is named, is held up, or moves again',
  cost: 'Linear in the stages. The first five programs of the shelf are followed.',
  parameters: {
    shelf: shelf('function', `The programs to be reduced; the first ${MOST_PROGRAMS} are shown.`),
    steps: count('Steps a stage', 'How many machine steps each stage buys.', 1, 100_000),
  },
  presets: [
    {
      name: 'total and not',
      about: 'The squares get a self-describing image. One gap stops an image, whatever comes after it.',
      values: { shelf: `squares = x * x\n${GAP}\nnowhere = {}`, steps: '3' },
      stages: 100,
      pointAt: 16,
    },
    {
      name: 'gap or delay',
      about: 'For sixty stages these two look the same. Only one of them is total.',
      values: { shelf: `${GAP}\n${LATE}` },
      stages: 160,
      pointAt: 90,
    },
    {
      name: 'Collatz',
      about:
        'The first image is self-describing just if the Collatz conjecture is true. With $5n + 1$, the number $5$ runs in a cycle.',
      values: { shelf: `${orbit('3n + 1', 3)}\n${orbit('5n + 1', 5)}`, steps: '60' },
      stages: 160,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    'The image of a total program grows for ever and is self-describing. Any other image stops at the first gap.',
  construct(run, values) {
    const moves = follow(run, construction, values.steps);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
