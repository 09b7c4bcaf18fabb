import { grouped, line, plural, tex } from '../../../kit/words';
import type { Pair } from '../lib/horn';
import type { Signature } from '../lib/target';
import type { Test } from './sampling';

export const proof = {
  exact: line(
    tex`Horn theories are [[safe]] and learnable in polynomial time. So the main theorem gives an exact learner for the possibilistic ones.`,
    (digits: number) => `Start the pool of learners, with ${plural(digits, 'digit')}.`,
  ),
  test: line(
    tex`In place of its $i$-th [[EQ]], draw $\lceil (\ln\frac1\delta + i \ln 2) / \varepsilon \rceil$ labelled examples. One that the hypothesis $h$ gets wrong is a counterexample.`,
    (names: Signature, { number, drawn, quota }: Test, pair: Pair) =>
      `Test ${number}: $h$ is wrong on example ${grouped(drawn)} of ${grouped(quota)}, which is $${names.pairTex(pair)}$.`,
  ),
  resume: line(
    'Let the learner go on with it, asking membership queries as before.',
    (outcome: string, queries: number) =>
      `After ${plural(queries, 'membership query', 'membership queries')}, ${outcome}.`,
  ),
  accept: line(
    tex`If $h$ gets them all right, output it.`,
    ({ number, quota }: Test) =>
      `Test ${number}: $h$ is right on all ${plural(quota, 'example')}, so it is the output.`,
  ),
  union: line(
    tex`An $h$ with error above $\varepsilon$ passes test $i$ with probability below $\delta / 2^i$. These add up to less than $\delta$.`,
  ),
};
