import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { fractionName, percent } from '../lib/mass';
import { MEASURE_OF_REAL, nearPoint, SAMPLES } from '../lib/passages';
import { ORTHOGONAL_IS_ONE_ONE, POLL, realIsOutput, weightsAreKnown } from '../lib/votes/claims';
import type { learner } from './learner';

export const argument: Argument<typeof learner, { rule: string }> = {
  setting: {
    ...SAMPLES,
    map: MEASURE_OF_REAL,
    aim: {
      text: tex`A learner $V$ guesses an index after each bit. Let it [[measure-BC|BC-learn]] the measures $f(Z)$ of some computable reals: on a real that is random for one of them, all but finitely many guesses name one member for which that real is random. Assume that $f$ is [[orthogonal]], as coins are: no real is random for two of the $f(Y)$. We build a learner that reads such a $Z$, and from some point on outputs only programs for it.`,
    },
    poll: {
      text: tex`${POLL} In the ${pointer('tree', thing.chart(2))}, width is mass and colour is the measure voted for.`,
    },
    picture: {
      text: tex`We cannot just take the ${pointer('heaviest index', thing.curve('index'))}. The right votes may be spread over ever more indices, and we cannot decide which of them name the same measure. So we output a program that asks them all, and counts their *answers*. The ${pointer('rows', thing.chart(0))} show that count for the mass of the string $1$. One ${pointer('answer', thing.curve('answer'))} can pass a half although no index does.`,
    },
  },
  claims: {
    known: weightsAreKnown,
    tends: {
      text: tex`From some round on, the indices of $f(Z)$ together have more than half the weight.`,
      uses: ['known', 'late-failures'],
      why: [
        tex`A real that is random for $f(Z)$ is random for no other member. So on it, only finitely many guesses of $V$ are not indices of $f(Z)$. By the lemma, the chance of such a guess after $n$ bits tends to $0$.`,
        tex`The weights are off by less than $2^{-n}$ in all. We round them down to keep the program short, which loses less than $2^{-n}$ more. So the weight of the indices of $f(Z)$ tends to $1$.`,
      ],
      evidence({ steps, point }) {
        const now = nearPoint(steps('agree'), point);
        if (!now?.mass) return undefined;
        return {
          step: now.step,
          lights: [thing.chart(1)],
          text: `The heaviest index has ${percent(nearPoint(steps('vote'), now)!.weight)} of the weight. Those that give the string 1 the mass ${fractionName(now.mass)} have ${percent(now.weight)} together.`,
        };
      },
    },
    wins: {
      text: tex`In such a round, the majority program is an index of $f(Z)$.`,
      uses: ['tends'],
      why: [
        tex`Given a string, it runs all the round’s indices side by side, until some with more than half the weight give the same mass. It never waits for all, since some may never answer. The indices of $f(Z)$ do answer, and agree, so the wait ends.`,
        tex`The weights add up to at most $1$. So any group with more than half the weight includes an index of $f(Z)$, and its answer is the true mass.`,
        tex`If programs give masses only approximately, wait for an interval, as narrow as was asked, in which more than half the weight has placed the mass. The indices of $f(Z)$ come to do so for any interval with the true mass strictly inside. And again one of them is in every majority.`,
      ],
      evidence({ steps, point }) {
        const now = nearPoint(steps('agree'), point);
        if (!now?.mass) return undefined;
        return {
          step: now.step,
          lights: [thing.chart(0)],
          text: `The round has ${plural(now.voters, 'index', 'indices')}. The majority gives the string 1 the mass ${fractionName(now.mass)}, whatever the other ${percent(1 - now.weight)} of the weight may say.`,
        };
      },
      holds: ({ steps }) =>
        steps('agree')[0] &&
        steps('agree').every(({ mass, weight }) => (mass ? weight >= 0.5 : weight <= 0.5)),
    },
    real: realIsOutput(
      ['wins'],
      tex`${ORTHOGONAL_IS_ONE_ONE} And from some round on, each majority program is an index of $f(Z)$.`,
    ),
  },
  conclusion: {
    text: tex`Each round outputs a new program, and all but finitely many of them compute $Z$. This holds for every $Z$ whose measure is in the class of $V$, so these reals are BC-learnable.`,
  },
};
