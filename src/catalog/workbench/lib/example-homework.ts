import type { Homework } from './homework';

/** What the lecturer's page starts from. Each copy is given a seed of its own. */
export const EXAMPLE_HOMEWORK: Homework = {
  title: 'Ex-learn the arithmetic progressions',
  task: `An arithmetic progression is a set $\\{a, a + d, a + 2d, \\dots\\}$ of natural numbers. If $d = 0$, it is $\\{a\\}$. Its index is \`member(pair(a, d))\`.

Write a [[learner]] that settles on one right index on every [[text]] for every progression. The data come in any order and may repeat, and \`None\` is a pause.`,
  domain: 'languages',
  class: 'progressions',
  aim: 'Ex',
  starter: `def learner(data):
    numbers = [x for x in data if x is not None]
    a = min(numbers, default=0)
    d = 1  # What do the data say about d?
    return member(pair(a, d))
`,
  cases: [
    { target: 'member(pair(3, 4))', text: 'delay 3 until 30' },
    { target: 'member(pair(7, 0))', text: 'ascending, after 20 pauses' },
  ],
  runs: 40,
  model: `from math import gcd

def learner(data):
    numbers = [x for x in data if x is not None]
    a = min(numbers, default=0)
    d = 0
    for x in numbers:
        d = gcd(d, x - a)
    return member(pair(a, d))
`,
};
