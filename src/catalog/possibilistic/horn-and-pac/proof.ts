import { grouped, line, plural, tex, type Proof } from '../../../kit/words';
import { decimal, type Degree } from '../lib/degrees';
import type { construction } from './construction';

const OUTCOMES = {
  spawn: (level: Degree) => `a learner is started at $${decimal(level)}$`,
  feed: (level: Degree) => `the learners up to $${decimal(level)}$ have the clause`,
  coarse: () => 'the grid proves too coarse',
};

export const proof: Proof<typeof construction> = {
  exact: line(
    tex`Run the exact learner for possibilistic Horn theories: the pool of the main theorem.`,
    ({ digits }) => `Start the pool of learners, with ${plural(digits, 'digit')}.`,
  ),
  test: line(
    tex`In place of its $i$-th [[EQ]], draw $\lceil (\ln\frac1\delta + i \ln 2) / \varepsilon \rceil$ labelled examples. One that the hypothesis $h$ gets wrong is a counterexample.`,
    ({ signature, test: { number, drawn, quota }, pair }) =>
      `Test ${number}: $h$ is wrong on example ${grouped(drawn)} of ${grouped(quota)}, which is $${signature.pairTex(pair)}$.`,
  ),
  resume: line(
    'Let the learner go on with it, asking membership queries as before.',
    ({ outcome, level, queries }) =>
      `After ${plural(queries, 'membership query', 'membership queries')}, ${OUTCOMES[outcome](level)}.`,
  ),
  accept: line(
    tex`If $h$ gets them all right, output it.`,
    ({ test: { number, quota } }) =>
      `Test ${number}: $h$ is right on all ${plural(quota, 'example')}, so it is the output.`,
  ),
};
