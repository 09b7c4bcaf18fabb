import { upTo } from '../../../kit/mathematics';
import { hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import { isListed, keptGuess } from '../lib/evidence';
import type { trapAdversary } from '../lib/halting-trap/adversary';
import { explains, STAGES_OF_K, trapClaims, whileDuelling } from '../lib/halting-trap/claims';

export const argument: Argument<typeof trapAdversary> = {
  setting: {
    halting: { text: STAGES_OF_K },
    class: {
      text: tex`For every $e$ the class has the *ray* $[e, \infty)$ of all numbers from $e$ on. It has the *interval* $[e, e + d]$ just if $e \in K - K_d$. So if program $5$ halts at stage $3$, then $[5, 7]$ is a member, and $[5, 8]$ is not. If it never halts, no interval starts at $5$.`,
    },
    aim: {
      text: tex`We give an [[Ex]] learner $M$, which settles on one right index; $|\sigma|$ is the length of the data $\sigma$ that it has read. And we defeat any learner $M'$ (the thesis’s $N$) that tries to be [[conservative]], and so must never name a proper superset of the target. It cannot wait to see whether $e$ halts, since that may never happen.`,
    },
    overhang: {
      text: tex`Let $\sigma_d$ be the string $e, e + 1, \dots, e + d$. The conjecture of $M'$ on it *overhangs* if its set has all these numbers, and $e + d + 1$ as well. That shows in finite time, if we run the conjecture. Our program $e$ halts just when it has seen an overhang.`,
    },
    picture: {
      text: tex`Each row of ${pointer('the grid', thing.chart(0, thing.part(0)))} is the conjecture on one $\sigma_d$, with the cell past its data marked. Below are ${pointer('the length of the data', thing.curve('length'))} and ${pointer('the bound d', thing.curve('bound'))} that they show. If $e$ halts, ${pointer('a dashed line', thing.curve('halts'))} marks the stage. $M$ reads the same text as $M'$.`,
      evidence: whileDuelling,
    },
  },
  claims: {
    ex: {
      ...explains(
        'the ray',
        'the interval',
        tex`$M$ takes the least datum for $e$, and the largest for $e + d$.`,
      ),
      evidence: (seen) => keptGuess(seen, '$M$'),
    },
    ...trapClaims('the ray', 'the interval'),
    overshoots: {
      text: tex`In that case $M'$ does not learn $[e, e + d]$ conservatively.`,
      uses: ['halts-late', 'no-overshoot'],
      why: [
        tex`All data in $\sigma_d$ belong to $[e, e + d]$. The set conjectured there has all of this interval, and $e + d + 1$ too, so it is a proper superset. By the lemma, a conservative learner of the interval makes no such guess.`,
      ],
      evidence({ steps }) {
        const [halt] = steps('halt');
        return (
          halt && {
            step: halt.step,
            lights: [thing.index(halt.guess)],
            text: `${hyp(halt.guess)} has listed all of $[${halt.e}, ${halt.e + halt.d}]$, and $${halt.e + halt.d + 1}$ as well.`,
          }
        );
      },
      holds(seen) {
        const [halt] = seen.steps('halt');
        return halt && upTo(halt.d + 2).every((k) => isListed(seen, halt.guess, halt.e + k));
      },
    },
  },
  conclusion: {
    text: tex`Every learner $M'$ misses a ray, or overshoots an interval of the class. So the class is not conservatively partially learnable. $M$ may overshoot too, but an Ex learner is allowed to take that back.`,
  },
};
