import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decimal, gridStep, precision, truncated } from '../lib/degrees';
import { allOf, degreeList, knownTarget, type Taught } from '../lib/evidence';
import { entails } from '../lib/horn';
import { escalationBound } from '../lib/learners/pool-learner';
import { BOTH_QUERIES, FRAMEWORKS, GRIDS, SAFETY, WEIGHTED_THEORIES } from '../lib/setting';
import type { Target } from '../lib/target';
import { val } from '../lib/valuations';
import type { construction } from './construction';

type Seen = RunOf<typeof construction, Taught>;

/** The marks of the equivalence query at that stage. */
const columnAt = (stage: number) => ['example', 'outcome'].map((kind) => thing.shape(`${kind} ${stage}`));

/** Tests steps against the target, unless the user teaches. */
function against<Step>(
  { values }: Seen,
  steps: readonly Step[],
  test: (step: Step, target: Target) => boolean,
) {
  const target = knownTarget(values);
  return target && allOf(steps, (step) => test(step, target));
}

/** The most equivalence queries in one round, with the learner for Horn theories. */
const longestRound = (target: Target) => escalationBound(target, 1).equivalence;

const roundsOf = ({ steps }: Seen) =>
  steps('start').map(({ digits }) => steps('ask').filter((ask) => ask.digits === digits));

export const argument: Argument<typeof construction, Taught> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: BOTH_QUERIES,
    frameworks: {
      text: tex`${FRAMEWORKS} ${SAFETY} We assume that entailment in $\mathfrak F$ is decidable in polynomial time, as it is for Horn clauses.`,
    },
    learner: {
      text: tex`Let $A$ learn a safe $\mathfrak F$ in polynomial time. We require that it offers only hypotheses that its target entails, and so can get only positive counterexamples. Our learner for Horn theories is like that. A lemma shows that any learner can be made so, if its time is polynomial in the size of the target alone. We also let $A$ stop only on a yes: it offers its output first.`,
    },
    aim: {
      text: tex`We would like one copy of $A$ for each cut of the target $t$, but do not know its degrees. ${GRIDS} We do not know that either, and a grid has too many points to try them all.`,
    },
    picture: {
      text: tex`A *round* tries one $p$. It keeps a *pool* of copies $A_\beta$, each at a grid point $\beta$, its *level*. Each is paused at an equivalence query about its hypothesis $k_\beta$. To *feed* it is to give it a counterexample, and let it run to its next such query. In ${pointer('the first chart', thing.chart(0))}, a line is a copy, and a column is one of our own equivalence queries. In the run, $A$ is our learner for Horn theories.`,
      see: { entry: 'horn-from-entailment', label: 'See the classical learner' },
    },
  },
  claims: {
    faithful: {
      text: tex`Each $A_\beta$ hears only true answers about the cut $t^*_\beta$, which is a legal target.`,
      uses: ['cuts-decide', 'valuation-by-bisection'],
      why: [
        tex`The cut is a subset of a legal target, and $\mathfrak F$ is safe. A membership query $\varphi$ is asked as $(\varphi, \beta)$, which gets a yes just if the cut entails $\varphi$.`,
        tex`A copy is fed $\varphi$ only if its level is at most the rounded valuation of $\varphi$. We round down, so its cut entails $\varphi$. And we have checked that its hypothesis does not. So $\varphi$ is a true counterexample for it.`,
      ],
      evidence({ steps }) {
        const [feed] = steps('feed');
        return (
          feed && {
            step: feed.step,
            lights: [
              ...columnAt(feed.stage),
              ...feed.fed.map((level) => thing.shape(`fed ${feed.stage} ${level}`)),
            ],
            text: `$${feed.signature.tex(feed.pair)}$ got a yes at $${decimal(feed.level)}$, so every cut up to there entails it. It is fed at ${degreeList(feed.fed)}.`,
          }
        );
      },
      holds: (seen) =>
        against(seen, seen.steps('feed'), ({ pair, fed }, { layers }) =>
          entails(layers, pair, Math.max(...fed)),
        ),
    },
    positive: {
      text: tex`Every counterexample $(\varphi, \gamma)$ that we get is positive. So $\gamma \le \mathrm{val}(\varphi, t)$, and $h$ does not entail $(\varphi, \gamma)$.`,
      uses: ['faithful', 'checked-hypotheses', 'cuts-decide'],
      why: [
        tex`$A$ offers only hypotheses that its target entails, and hears true answers. So $t^*_\beta$ entails $k_\beta$. Our hypothesis $h$ gives the formulas of each $k_\beta$ the degree $\beta$.`,
        tex`The cut of $h$ at $\gamma$ is the union of the $k_\beta$ with $\beta \ge \gamma$. Each follows from $t^*_\beta$, which is part of $t^*_\gamma$. So $t$ entails every pair that $h$ does, and the one that entails a counterexample must be $t$.`,
      ],
      evidence({ steps, values }) {
        const target = knownTarget(values);
        const asked = steps('value').slice(0, 40);
        const shown = asked.find(({ hypothesis, pair }) => val(hypothesis, pair) > 0) ?? asked.at(0);
        if (!target || !shown) return undefined;
        const { signature, pair, hypothesis } = shown;
        return {
          step: shown.step,
          lights: columnAt(shown.stage),
          text: `The counterexample is $${signature.pairTex(pair)}$. Its clause has the valuation $${decimal(target.val(pair))}$ in $t$, and only $${decimal(val(hypothesis, pair))}$ in $h$.`,
        };
      },
      holds: (seen) =>
        against(seen, seen.steps('value'), ({ pair }, target) => pair.degree <= target.val(pair)),
    },
    'too-coarse': {
      text: tex`If a counterexample neither starts nor feeds a copy, then $p$ is below the precision of $t$.`,
      uses: ['positive', 'cuts-decide', 'valuation-by-bisection'],
      why: [
        tex`Let $\beta$ be the valuation of $\varphi$, rounded down to $p$ digits. In this case $\beta = 0$, or $k_\beta$ already entails $\varphi$. Either way $\beta < \gamma$. For $\beta = 0$ that is clear. Otherwise $h$ entails $(\varphi, \beta)$, and so entails $\varphi$ to every lower degree. But it does not entail $(\varphi, \gamma)$.`,
        tex`So $\beta < \gamma \le \mathrm{val}(\varphi, t)$: rounding has changed the valuation, which is therefore off the grid. It is then neither $0$ nor $1$, and so is a degree of $t$. That degree needs more than $p$ digits.`,
      ],
      evidence({ steps }) {
        const [coarse] = steps('coarse');
        if (!coarse) return undefined;
        const { signature, pair, level, digits } = coarse;
        return {
          step: coarse.step,
          lights: columnAt(coarse.stage),
          text: tex`Here $\beta = ${decimal(level)}$ and $\gamma = ${decimal(pair.degree)}$. The valuation of $${signature.tex(pair)}$ is at least $\gamma$, and below the next grid point, $${decimal(level + gridStep(digits))}$.`,
        };
      },
      holds: (seen) =>
        against(
          seen,
          seen.steps('coarse'),
          ({ pair, level, digits }, target) => level < pair.degree && digits < precision([target.val(pair)]),
        ),
    },
    'small-pool': {
      text: tex`If $t$ has $d$ different degrees, a pool has at most $d + 1$ copies.`,
      uses: ['positive', 'cuts-decide'],
      why: [
        tex`Each copy but the first is started at the rounded valuation of a counterexample’s formula. That formula is no tautology, or $h$ would entail the pair. Its valuation is above $0$, and so is a degree of $t$. The $d$ degrees round to at most $d$ levels, and no level gets two copies.`,
      ],
      evidence({ steps, values }) {
        const [target, last] = [knownTarget(values), steps('spawn').at(-1)];
        if (!target || !last) return undefined;
        const levels = last.hypothesis.map(({ degree }) => degree);
        return {
          step: last.step,
          lights: levels.map((level) => thing.shape(`copy ${last.digits} ${level}`)),
          text: `$d = ${target.layers.length}$. With ${plural(last.digits, 'digit')}, the pool has ${levels.length} copies, at ${degreeList(levels)}.`,
        };
      },
      holds: (seen) =>
        against(
          seen,
          seen.steps('spawn'),
          ({ hypothesis, level, digits }, { layers }) =>
            hypothesis.length <= layers.length + 1 &&
            layers.some(({ degree }) => truncated(degree, digits) === level),
        ),
    },
    'round-ends': {
      text: tex`Each round ends, with a yes or with proof that $p$ is too small. Its time is polynomial in $p$, the size of $t$ and the largest counterexample. That is the paper’s Lemma 15.`,
      uses: ['faithful', 'too-coarse', 'small-pool', 'checked-hypotheses', 'valuation-by-bisection'],
      why: [
        tex`Each copy is in a true dialogue about a legal target no larger than $t$. So it always reaches its next equivalence query, and can be fed only finitely often. At any moment it has taken at most $q$ steps, for a $q$ that is polynomial in the sizes of $t$ and of the largest counterexample. So it has been fed at most $q$ times, and its hypothesis has size at most $q$.`,
        tex`Each of our equivalence queries but the last starts a copy, or feeds at least one. There are at most $d$ starts and $(d + 1)q$ feedings. So the round ends, after at most $(d + 1)(q + 1)$ equivalence queries.`,
        tex`Besides the steps of the copies, each of these costs writing $h$ down, one bisection, and at most one test of entailment for each copy. All of that takes polynomial time.`,
      ],
      evidence(seen) {
        const last = seen.steps('ask').at(-1);
        if (!last) return undefined;
        const count = (steps: readonly { digits: number }[]) =>
          steps.filter(({ digits }) => digits === last.digits).length;
        return {
          step: last.step,
          lights: [thing.chart(0)],
          text: `The round with $p = ${last.digits}$ has asked ${plural(count(seen.steps('ask')), 'equivalence query', 'equivalence queries')}. Of these, ${grouped(count(seen.steps('spawn')))} started a copy and ${grouped(count(seen.steps('feed')))} led to feeding.`,
        };
      },
      holds: (seen) => against(seen, roundsOf(seen), (asked, target) => asked.length <= longestRound(target)),
    },
    'few-rounds': {
      text: tex`The teacher says yes in a round whose $p$ is at most the precision of $t$.`,
      uses: ['too-coarse', 'round-ends'],
      why: [
        tex`Every round ends, and we go on to $p + 1$ only if $p$ is below the precision. So the round in which $p$ is the precision, if we get there, can end only with a yes. The digits of the degrees count towards the size of $t$. So neither $p$ nor the number of rounds exceeds that size.`,
      ],
      evidence({ steps, values }) {
        const [target, yes] = [knownTarget(values), steps('ask').find(({ pair }) => !pair)];
        return (
          target &&
          yes && {
            step: yes.step,
            lights: [thing.chart(0)],
            text: `The precision of $t$ is $${precision(target.pairs.map(({ degree }) => degree))}$, and the yes comes at $p = ${yes.digits}$.`,
          }
        );
      },
      holds: (seen) =>
        against(
          seen,
          seen.steps('start'),
          ({ digits }, { pairs }) => digits <= precision(pairs.map(({ degree }) => degree)),
        ),
    },
  },
  conclusion: {
    text: tex`A yes means that $h \equiv t$. It comes after polynomially many rounds, each of polynomial time. So $\mathfrak F_\pi$ is learnable in polynomial time. Theorem 10 gives the converse.`,
    see: { entry: 'possibilistic-to-classical', label: 'See the converse' },
  },
};
