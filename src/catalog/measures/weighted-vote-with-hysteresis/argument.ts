import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { percent } from '../lib/mass';
import { LEARNING, MEASURE_OF_REAL, SAMPLES, stepsChanging } from '../lib/passages';
import {
  isCoinOfTarget,
  ORTHOGONAL_IS_ONE_ONE,
  POLL,
  realIsOutput,
  weightsAreKnown,
} from '../lib/votes/claims';
import type { learner } from './learner';

export const argument: Argument<typeof learner, { margin: number }> = {
  setting: {
    ...SAMPLES,
    map: MEASURE_OF_REAL,
    aim: {
      text: tex`${LEARNING} Let $V$ do so for the measures $f(Z)$ of some computable reals $Z$. Assume that $f$ is [[orthogonal]], as coins are: no real is random for two of the $f(Y)$. We build a learner that reads such a $Z$, and settles on a program for it.`,
    },
    picture: {
      text: tex`${POLL} In the ${pointer('tree', thing.chart(0))}, width is mass and colour is the vote. The ${pointer('bands', thing.chart(1))} show the weights, round by round.`,
    },
    incumbent: {
      text: tex`The obvious choice is the heaviest index. But two indices of the right measure may swap the lead for ever, and then we never settle. So we keep an *incumbent*, at first the index $0$, and replace it only when it is outweighed more than threefold. The ${pointer('lanes', thing.chart(2))} show the leader above the incumbent.`,
      see: {
        entry: 'weighted-vote-with-hysteresis',
        preset: 'no margin',
        label: 'See the leader change for ever',
      },
    },
  },
  claims: {
    known: weightsAreKnown,
    limits: {
      text: tex`Each weight has a limit $w(e)$, and there is a greatest limit $w > 0$. From some round $n_0$ on, every weight is less than $w/5$ from its limit.`,
      uses: ['known', 'weights-converge'],
      why: [
        tex`$V$ settles on every real that is random for $f(Z)$, so the lemma applies: $w(e)$ is the chance that it settles on $e$. The limits add up to $1$. So one is positive, only finitely many are larger than that one, and there is a greatest. Now take $\delta = w/5$ in the lemma.`,
      ],
      evidence({ steps }) {
        const votes = steps('vote');
        if (votes.length < 4) return undefined;
        const [half, last] = [votes[(votes.length >> 1) - 1], votes.at(-1)!];
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: `The greatest weight was ${percent(half.weight)} in round ${half.n}, and is ${percent(last.weight)} in round ${last.n}.`,
        };
      },
    },
    settles: {
      text: tex`From round $n_0$ on, the incumbent is replaced at most once.`,
      uses: ['limits'],
      why: [
        tex`In these rounds the index with the limit $w$ weighs more than $4w/5$. A new incumbent is the heaviest index, so it weighs more than $4w/5$ too. Then its limit is above $3w/5$, and in every later round it weighs more than $2w/5$.`,
        tex`No limit is above $w$, so no weight reaches $6w/5$. That is three times $2w/5$. So the new incumbent is never outweighed threefold. With a smaller $\delta$, the same works for any margin above $1$.`,
      ],
      evidence({ steps }) {
        const last = steps('output').at(-1);
        if (!last) return undefined;
        const leads = stepsChanging(steps('vote'), ({ leader }) => leader);
        const changes = stepsChanging(steps('output'), ({ incumbent }) => incumbent);
        return {
          step: last.step,
          lights: [thing.chart(2)],
          text: `The lead has changed ${plural(leads.length, 'time')}, and the incumbent ${plural(changes.length, 'time')}.`,
        };
      },
      holds: ({ steps, values }) =>
        steps('replace')[0] &&
        steps('replace').every(({ mine, theirs }) => mine + 1e-8 > values.margin * theirs),
    },
    right: {
      text: tex`The final incumbent has a positive limit, and so it is an index of $f(Z)$.`,
      uses: ['limits', 'settles', 'almost-all-random'],
      why: [
        tex`If its limit were $0$, it would weigh less than $w/5$ from round $n_0$ on. The heaviest index weighs more than $4w/5$, and would replace it.`,
        tex`So with positive chance $V$ settles on this index, and hence it does so on some real $X$ that is random for $f(Z)$. Since $V$ learns the class, the index names a member $f(Y)$ for which $X$ is random. But $f$ is orthogonal, so $Y = Z$.`,
      ],
      evidence(seen) {
        const last = seen.steps('output').at(-1);
        if (!last || !isCoinOfTarget(seen, last.incumbent)) return undefined;
        return {
          step: last.step,
          lights: [thing.index(last.incumbent)],
          text: `The incumbent ${hyp(last.incumbent)} weighs ${percent(last.weight)}. As far as we can check, it names the coin of $Z$.`,
        };
      },
      holds: ({ steps, values }) =>
        steps('output')[0] &&
        steps('output').every(({ weight }, i) => values.margin * weight + 1e-8 > steps('vote')[i].weight),
    },
    real: realIsOutput(
      ['right'],
      tex`${ORTHOGONAL_IS_ONE_ONE} And from some round on, the incumbent is one fixed index of $f(Z)$.`,
    ),
  },
  conclusion: {
    text: tex`The output depends only on the incumbent. So it settles too, on a program for $Z$. This holds for every $Z$ whose measure is in the class of $V$, so these reals are EX-learnable.`,
  },
};
