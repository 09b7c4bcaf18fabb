import { sum } from 'd3-array';
import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { ONE, type Degree } from '../lib/degrees';
import { allOf, type Taught } from '../lib/evidence';
import { entails } from '../lib/horn';
import { BOTH_QUERIES, WEIGHTED_THEORIES } from '../lib/setting';
import { targetOf } from '../lib/target';
import type { construction } from './construction';

type Values = Taught & { epsilon: Degree; delta: Degree };
type Seen = RunOf<typeof construction, Values>;

const testsOf = ({ steps }: Seen) => [...steps('test'), ...steps('accept')];

const percent = (share: number) => `${Number((100 * share).toPrecision(3))}%`;

export const argument: Argument<typeof construction, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: BOTH_QUERIES,
    examples: {
      text: tex`Here the formulas are [[Horn|Horn clauses]] over known atoms: $a \land b \to c$ is one, and $a \lor b$ is not. The list of atoms counts towards the size of the target. We do without equivalence queries. Instead we may draw *examples*: pairs chosen independently from a fixed, unknown distribution, each labelled with whether the target $t$ entails it. The *error* of a hypothesis $h$ is the probability that $h$ and $t$ disagree on such a pair.`,
    },
    aim: {
      text: tex`Rare mistakes may never be drawn, and any sample may be unlucky. So we ask only to be [[PAC|probably approximately correct]]. For every target and distribution, and given $\varepsilon$ and $\delta$ between $0$ and $1$, the output must have error at most $\varepsilon$ with probability at least $1 - \delta$. The time must be polynomial in $1/\varepsilon$, $1/\delta$ and the sizes of $t$ and of the longest example. Membership queries are still allowed.`,
      see: { entry: 'horn-and-pac', preset: 'bad luck', label: 'See an unlucky sample' },
    },
    picture: {
      text: tex`*Test* $i$ stands in for the $i$-th equivalence query, and draws up to $s_i = \lceil (\ln\frac1\delta + i \ln 2) / \varepsilon \rceil$ examples. ${pointer('The curve', thing.curve('error'))} is the true error of each hypothesis, which the learner cannot see, and ${pointer('the dashed line', thing.curve('epsilon'))} is $\varepsilon$. ${pointer('Each bar', thing.every('bar'))} counts the examples that a test drew before it found a mistake, or was passed.`,
    },
  },
  claims: {
    'exact-learner': {
      text: tex`With both kinds of query, possibilistic Horn theories are learnable in polynomial time, by a learner that stops only on a yes.`,
      uses: ['forward-chaining'],
      cited: 'the entries “Horn theories from queries” and “A pool of learners on a grid that refines”',
      why: [
        tex`The first entry gives a polynomial learner for classical Horn theories. The second turns such a learner into one for theories with degrees, by running a pool of copies of it. It has three conditions. The classical learner must get only positive counterexamples, and ours does. Subsets of legal targets must be legal, and a subset of a Horn theory is one. Entailment must be decidable in polynomial time, and forward chaining does that.`,
      ],
      see: { entry: 'precision-escalation', label: 'See the exact learner' },
    },
    'true-answers': {
      text: tex`Until a test is passed, the exact learner hears only true answers. So some test is passed, after polynomially many.`,
      uses: ['exact-learner'],
      why: [
        tex`Membership queries go to the teacher as before. An example that $h$ labels wrongly is entailed by just one of $h$ and $t$, and so is a counterexample that a teacher might have chosen.`,
        tex`The exact learner takes polynomial time against every teacher. So it can be given only polynomially many counterexamples, and it does not stop without a yes. Each failed test gives it one.`,
      ],
      evidence({ steps }) {
        const failed = steps('test').at(-1);
        return (
          failed && {
            step: failed.step,
            lights: [thing.bar(failed.test.number)],
            text: `Test ${failed.test.number} draws $${failed.signature.pairTex(failed.pair)}$, which $t$ entails and $h$ does not.`,
          }
        );
      },
      holds({ steps, values }) {
        const { layers } = targetOf(values.theory);
        return allOf(
          steps('test'),
          ({ pair, mistakes }) => mistakes > 0 && entails(layers, pair, pair.degree),
        );
      },
    },
    'one-test': {
      text: tex`A hypothesis with error above $\varepsilon$ passes test $i$ with probability at most $\delta / 2^i$.`,
      why: [
        tex`The hypothesis is fixed before the test, and the examples are fresh and independent. It gets each right with probability below $1 - \varepsilon$, and so all $s_i$ with probability at most $(1 - \varepsilon)^{s_i}$.`,
        tex`Now $1 - \varepsilon \le e^{-\varepsilon}$, and we chose $s_i$ so that $\varepsilon s_i \ge \ln\frac1\delta + i \ln 2$. Hence $(1 - \varepsilon)^{s_i} \le e^{-\varepsilon s_i} \le \delta / 2^i$.`,
      ],
      evidence(seen) {
        const bad = testsOf(seen).findLast(
          ({ mistakes, examples }) => mistakes / examples > seen.values.epsilon / ONE,
        );
        if (!bad) return undefined;
        const { number, quota, drawn, mistake } = bad.test;
        return {
          step: bad.step,
          lights: [thing.bar(number)],
          text: tex`The hypothesis of test ${number} has error ${percent(bad.mistakes / bad.examples)}, above $\varepsilon$. ${mistake ? `It is caught at example ${grouped(drawn)} of ${grouped(quota)}` : `By bad luck it gets all ${plural(quota, 'example')} right`}.`,
        };
      },
      holds(seen) {
        const [epsilon, delta] = [seen.values.epsilon / ONE, seen.values.delta / ONE];
        return allOf(testsOf(seen), ({ test }) => (1 - epsilon) ** test.quota <= delta / 2 ** test.number);
      },
    },
    'all-tests': {
      text: tex`The output has error above $\varepsilon$ with probability at most $\delta$.`,
      uses: ['one-test'],
      why: [
        tex`For that to happen, there must be an $i$ such that test $i$ is reached with such a hypothesis, and passed. Whatever came before, this has probability at most $\delta / 2^i$. The probability that it happens for some $i$ is at most the sum, $\delta/2 + \delta/4 + \dots = \delta$. The tests grow so that we need not know how many there will be.`,
      ],
      evidence({ steps, values }) {
        const [passed] = steps('accept');
        return (
          passed && {
            step: passed.step,
            lights: [thing.curve('error'), thing.curve('epsilon')],
            text: tex`Test ${passed.test.number} is passed by a hypothesis with error ${percent(passed.mistakes / passed.examples)}, where $\varepsilon$ is ${percent(values.epsilon / ONE)}. One run cannot show a probability.`,
          }
        );
      },
    },
    time: {
      text: tex`The time is polynomial.`,
      uses: ['true-answers', 'cuts-decide', 'forward-chaining'],
      why: [
        tex`Let there be $r$ tests, which is polynomial in the sizes of $t$ and of the longest example. They draw at most $r s_r$ examples, and $s_r$ is polynomial in $r$, $1/\varepsilon$ and $\ln\frac1\delta$. To see how $h$ labels an example, chain forward in one cut of $h$. All other steps are those of the exact learner.`,
      ],
      evidence(seen) {
        const tests = testsOf(seen);
        const last = tests.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.every('bar')],
            text: `In ${plural(tests.length, 'test')}, the learner has drawn ${plural(
              sum(tests, ({ test }) => test.drawn),
              'example',
            )}. The last test was allowed ${grouped(last.test.quota)}.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`The learner stops in polynomial time, and with probability at least $1 - \delta$ its output has error at most $\varepsilon$. Nothing was assumed about the distribution. So possibilistic Horn theories are PAC learnable with membership queries.`,
  },
};
