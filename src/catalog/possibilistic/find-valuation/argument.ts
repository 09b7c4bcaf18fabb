import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal, gridStep, ONE, truncated, type Degree } from '../lib/degrees';
import { allOf, type Taught } from '../lib/evidence';
import { mostHalvings } from '../lib/learners/bisection';
import type { WrittenClause } from '../lib/parse-theory';
import { WHY_BRACKET, WHY_HALVING } from '../lib/reasons';
import { WEIGHTED_THEORIES } from '../lib/setting';
import { targetOf } from '../lib/target';
import type { learner } from './learner';

type Values = Taught & { clause: WrittenClause; digits: number };
type Seen = RunOf<typeof learner, Values>;

const repliesOf = ({ steps }: Seen) => [...steps('yes'), ...steps('no')].sort((a, b) => a.step - b.step);

/** Undefined if the user teaches. */
function valuationOf({ values }: Seen): Degree | undefined {
  const { signature, val } = targetOf(values.theory, values.clause);
  return values.teacher === 'you' ? undefined : val(signature.read(values.clause));
}

/** How many grid points there are at first, and after each answer. */
const sizesOf = (seen: Seen) =>
  [{ low: 0, high: ONE }, ...repliesOf(seen)].map(
    ({ low, high }) => (high - low) / gridStep(seen.values.digits) + 1,
  );

export const argument: Argument<typeof learner, Values> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: {
      text: tex`A *teacher* knows $t$, and we do not. We may ask [[MQ|membership queries]]: “does $t$ entail $(\varphi, \alpha)$?”, answered yes or no. Given a formula $\varphi$ and a number $p \ge 1$, we want the first $p$ digits of its valuation.`,
    },
    grid: {
      text: tex`The *grid* with $p$ digits consists of the $10^p + 1$ multiples of $10^{-p}$ from $0$ to $1$. We look for $\beta$, the valuation rounded *down* to the grid: for $0.37$ and $p = 1$, that is $0.3$. Asking about each grid point in turn would find it, but may take $10^p$ queries.`,
    },
    picture: {
      text: tex`The *bracket* is the stretch of grid points that may still be $\beta$. In ${pointer('the first chart', thing.chart(0))}, each line is a bracket and its diamond is the query. The half that is kept is enlarged to make the next line. The second chart shows the ${pointer('upper', thing.curve('high'))} and ${pointer('lower', thing.curve('low'))} ends at true scale.`,
    },
  },
  claims: {
    bracket: {
      text: tex`The bracket always holds $\beta$.`,
      uses: ['cuts-decide'],
      why: WHY_BRACKET,
      evidence(seen) {
        const reply = repliesOf(seen).slice(0, 3).at(-1);
        if (!reply) return undefined;
        const exact = valuationOf(seen);
        const inside =
          exact === undefined
            ? ''
            : tex` It holds $\beta = ${decimal(truncated(exact, seen.values.digits))}$.`;
        return {
          step: reply.step,
          lights: [thing.chart(0)],
          text: `The answers so far leave the bracket from $${decimal(reply.low)}$ to $${decimal(reply.high)}$.${inside}`,
        };
      },
      holds(seen) {
        const exact = valuationOf(seen);
        if (exact === undefined) return undefined;
        const wanted = truncated(exact, seen.values.digits);
        return allOf(repliesOf(seen), ({ low, high }) => low <= wanted && wanted <= high);
      },
    },
    halving: {
      text: tex`After at most $\lceil \log_2(10^p + 1) \rceil \le 4p$ queries, the bracket is a single point.`,
      why: WHY_HALVING,
      evidence(seen) {
        const last = repliesOf(seen).at(-1);
        const sizes = sizesOf(seen);
        return (
          last && {
            step: last.step,
            lights: [thing.curve('high'), thing.curve('low')],
            text: `The number of points goes ${sizes.length > 12 ? `from ${grouped(sizes[0])} to ${grouped(sizes.at(-1)!)}` : sizes.join(', ')}. That took ${plural(sizes.length - 1, 'query', 'queries')}, of at most ${mostHalvings(seen.values.digits)}.`,
          }
        );
      },
      holds(seen) {
        const sizes = sizesOf(seen);
        return allOf(
          sizes.slice(1),
          (size, i) => size <= Math.ceil(sizes[i] / 2) && i < mostHalvings(seen.values.digits),
        );
      },
    },
  },
  conclusion: {
    text: tex`The point that is left is $\beta$, found in time polynomial in $p$ and the size of $\varphi$. If $\beta > 0$, the cut at $\beta$ entails $\varphi$, because we rounded down. If all degrees of $t$ lie on the grid, $\beta$ is the valuation itself.`,
  },
};
