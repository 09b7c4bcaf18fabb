import type { ShippedTour } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  title: 'Learning how certain the rules are',
  blurb: 'Persia and Ozaki’s paper, from one weighted theory to a learner for them all.',
  stops: [
    {
      entry: 'cuts-decide-entailment',
      at: { stage: 2 },
      hide: ['side', 'findings'],
      note: tex`A [[possibilistic|possibilistic theory]] says how certain each of its rules is. The rules down to some degree form a [[degree-cut|cut]], which is an ordinary theory. In the cut at $0.8$, rain makes the road wet, and no more.`,
    },
    {
      entry: 'cuts-decide-entailment',
      at: { stage: 3 },
      hide: ['side', 'findings'],
      note: tex`One layer lower, the chain from *rain* to *late* is complete. So that conclusion has the [[valuation]] $0.6$, the degree of its weakest link.`,
    },
    {
      entry: 'horn-from-entailment',
      at: { stage: 15 },
      hide: ['side', 'findings'],
      note: 'An ordinary Horn theory can be learnt by asking “does this follow?” ([[MQ]]) and “is this all?” ([[EQ]]). The paper asks whether such a learner can be made to find the degrees too.',
    },
    {
      entry: 'find-valuation',
      at: { stage: 7 },
      hide: ['side', 'findings'],
      note: 'For one clause that is easy, if you know how many digits you want. Each membership query halves the interval.',
    },
    {
      entry: 'one-learner-per-grid-level',
      at: { stage: 11 },
      hide: ['side', 'findings'],
      note: 'With the number of digits known, you could also learn the cut at every grid point. But most rows repeat the one below, and each further digit makes ten times as many.',
    },
    {
      entry: 'climb-the-levels',
      at: { stage: 3 },
      hide: ['side', 'findings'],
      note: 'Bisection tells where the next different cut lies. This learner records a cut at just three of a thousand grid points.',
    },
    {
      entry: 'membership-alone-fails',
      at: { stage: 7 },
      hide: ['side', 'findings'],
      note: 'If the number of digits is unknown, membership queries alone are not enough. Wherever the learner stops, a second degree fits all its answers.',
    },
    {
      entry: 'precision-escalation',
      at: { stage: 3 },
      hide: ['side', 'findings'],
      note: tex`Equivalence queries mend that. Guess one digit, and start a classical learner at each level to which a counterexample points. The learner at $0.3$ has just been given $b \to c$.`,
    },
    {
      entry: 'precision-escalation',
      at: { stage: 4 },
      ask: true,
      hide: ['side', 'findings'],
      note: tex`Your turn. The teacher returns $b \to c$ again, and bisection again says $0.3$. What can the learner conclude?`,
    },
    {
      entry: 'precision-escalation',
      at: { stage: 11 },
      hide: ['side', 'findings'],
      note: 'The learner at that level had the clause already, so the true degree lay between two grid points. With one more digit the pool finds the whole theory. That is the main theorem; Theorem 10 is its converse.',
    },
    {
      entry: 'unsafe-separation',
      at: { stage: 8 },
      hide: ['side', 'findings'],
      note: 'The theorem needs every cut to be a legal target. Otherwise a hard theory can hide behind a contradiction, which covers everything without degrees and only the bottom with them.',
    },
    {
      entry: 'horn-and-pac',
      at: { stage: 24 },
      hide: ['side', 'findings'],
      note: 'If nobody can answer equivalence queries, random examples can stand in for them. The result is then probably nearly right. Membership queries are still used.',
    },
    {
      heading: 'From one learner to a pool',
      note: tex`- A weighted theory is a stack of ordinary ones, its [[degree-cut|cuts]].
- Membership queries find a degree to any number of digits, but not how many it has.
- If the learner at its level already entails a counterexample, a digit is missing.
- So copies of a classical learner, one for each level, learn the degrees too. Every cut must be a legal target, and every counterexample positive.

Now open the set-up of the pool of learners, type a theory of your own, or be the teacher yourself.`,
    },
  ],
} satisfies ShippedTour;
