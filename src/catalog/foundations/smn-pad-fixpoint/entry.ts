import { count, defineEntry, follow, program } from '../../../kit/entry';
import { named } from '../../../kit/parsing';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const FACTORIAL = `def main(a, x):
    # No recursion here: it only calls program number a.
    if x == 0:
        return 1
    return x * phi(a, x - 1)`;

export default defineEntry({
  title: 'Fixing, padding and fixed points',
  kind: 'construction',
  sources: ['Gao 2012, Theorems 8, 9 and 10'],
  order: 1,
  blurb: 'Write a program, and get one that knows its own index.',
  statement: tex`An argument of a program can be fixed effectively, every [[index]] has a larger one for the same function, and every total [[recursive]] $f$ has infinitely many $e$ with $\varphi_e = \varphi_{f(e)}$.`,
  idea: tex`Writing a program is not running it, so $d(u)$, “do whatever $\varphi_u(u)$ names”, always exists. Apply $d$ to an index of $f \circ d$, and the result does whatever $f$ makes of it. With $f(e) = \mathrm{smn}(p, e)$, that is $p$ being handed its own index.`,
  proof,
  argument,
  notable: 'a new program is made',
  cost: 'Seven stages. Each value gets the steps that you allow.',
  parameters: {
    program: program(
      'Program p',
      'function',
      'It is program 0. `main(a, x)` is given the two parts of its input $\\langle a, x\\rangle$.',
    ),
    f: program('Transformation f', 'function', 'It is program 1, and maps indices to indices.', [
      { name: 'smn(0, x)' },
      { name: 'x + 1' },
      { name: 'patch(x, 3, 7)' },
    ]),
    steps: count('Steps for each value', 'A value that takes longer is shown as “?”.', 1, 100_000_000),
  },
  presets: [
    {
      name: 'factorial',
      about: tex`$p$ multiplies by $x$ and passes the rest of the work to program $a$. When $a$ is its own index, that is the factorial.`,
      values: { program: FACTORIAL, f: 'smn(0, x)', steps: '5000' },
      stages: 8,
      pointAt: 5,
    },
    {
      name: 'own index',
      about: tex`$p$ returns $a$. Each fixed point outputs its own number, on every input.`,
      values: { program: 'def main(a, x):\n    return a' },
      stages: 8,
      pointAt: 6,
    },
    {
      name: 'one more than itself',
      about: tex`$p$ asks program $a$ and adds one. No value can equal itself plus one, so the fixed points are nowhere defined.`,
      values: { program: 'def main(a, x):\n    return phi(a, x) + 1' },
      stages: 8,
      pointAt: 5,
    },
    {
      name: 'a patch',
      about: tex`$f$ sets the value at $3$ to $7$. Its fixed points here are defined at that one place.`,
      values: { program: 'def main(a, x):\n    return 10 * a + x', f: 'patch(x, 3, 7)' },
      stages: 8,
      pointAt: 5,
    },
  ],
  shelf: (values) => [named(values.program, 'p'), named(values.f, 'f')],
  predict: () =>
    tex`Wherever $f(e)$ is defined, $e$ and $f(e)$ compute the same partial function. It may be defined nowhere.`,
  construct(run, { steps }) {
    const moves = follow(run, construction, steps);
    drawCharts(moves);
    giveVerdicts(moves, steps);
    return moves;
  },
});
