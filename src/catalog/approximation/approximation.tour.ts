import type { ShippedTour } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  title: 'Wrong, but less and less',
  blurb: 'Gao, Stephan and Zilles on approximation, read off one picture: where each guess errs.',
  stops: [
    {
      entry: 'all-re-finapprox-part',
      at: { stage: 25 },
      hide: ['side', 'findings'],
      note: 'A [[partial|partial learner]] may say anything between its right guesses. This paper asks that those guesses improve. We had only its introduction and some proofs, so each entry notes what we rebuilt. In the raster, time runs down and errors are inked.',
    },
    {
      entry: 'all-re-finapprox-part',
      claim: 'clears',
      hide: ['side', 'findings'],
      note: 'The least that one can ask is that every column clears in the end. That is [[FinApprox|finite approximation]], and it costs nothing: patch each guess with the data, and all r.e. sets are still learnt.',
    },
    {
      entry: 'initial-segments-not-weak-approx',
      preset: 'just the data',
      at: { stage: 8 },
      chart: 1,
      hide: ['side', 'findings'],
      note: 'But it says little. Merely repeating the data clears every column, one at a time. [[WeakApprox|Weak approximation]] wants infinitely many columns clear from one row on.',
    },
    {
      entry: 'initial-segments-not-weak-approx',
      at: { stage: 23 },
      hide: ['side', 'findings'],
      note: tex`That can be too much. Against $\mathbb N$ and its initial segments, an adversary shows each number just after the learner has ruled it out.`,
    },
    {
      entry: 'cofinite-weak-approx-learner',
      at: { stage: 5 },
      ask: true,
      hide: ['side', 'findings'],
      note: 'For the [[cofinite]] sets it can be done. This learner takes the unseen numbers below the newest for holes. Which does it leave out now?',
    },
    {
      entry: 'cofinite-weak-approx-learner',
      claim: 'witness',
      hide: ['side', 'findings'],
      note: 'It errs again and again, but never on a [[record]]. The shaded columns are its [[witness-set|witness set]], and the text has chosen them.',
    },
    {
      entry: 'cofinite-not-approx',
      at: { stage: 19 },
      hide: ['side', 'findings'],
      note: 'Full [[Approx|approximation]] wants the witnesses named before the text. Then the adversary delays just those numbers, and the same learner errs on each.',
    },
    {
      entry: 'cofinite-no-countable-witness-family',
      at: { stage: 41 },
      hide: ['side', 'findings'],
      note: 'Naming countably many witness sets is no better. One text has time to spoil them all.',
    },
    {
      entry: 'cofinite-not-bounded-anomalies',
      at: { stage: 21 },
      hide: ['side', 'findings'],
      note: 'Now count errors along the rows. Each guess at a cofinite set has [[BC-star|finitely many]], but no learner keeps them under a fixed bound.',
    },
    {
      entry: 'infinite-sets-weak-approx',
      at: { stage: 11 },
      hide: ['side', 'findings'],
      note: 'Rows may even have infinitely many errors while the records stay clear. The data with everything above them weakly approximate any infinite set.',
    },
    {
      entry: 'bcstar-implies-weak-approx',
      at: { stage: 15 },
      hide: ['side', 'findings'],
      note: 'So it is enough to know whether the target is finite, and a learner with finitely many errors gives that away. Its own wrong columns do not carry over.',
    },
    {
      entry: 'all-functions-approx-bcstar-part',
      at: { stage: 53 },
      note: 'For functions there is no trade-off: one learner gets every recursive function right infinitely often. Here the target is in a nap, so a rival leads, and two verdicts cannot tell yet. Each wrong guess errs only within one nap, and by stage 150 all three hold.',
    },
    {
      heading: 'Four ways to be nearly right',
      note: tex`- [[FinApprox|Finite approximation]]: each column clears in the end. All r.e. sets allow it.
- [[WeakApprox|Weak approximation]]: infinitely many columns clear together, and the text may choose them.
- [[Approx|Approximation]]: those columns are fixed before the text. The cofinite sets do not allow it.
- [[BC-star|BC*]]: each late row has only finitely many errors. That gives weak approximation.`,
    },
  ],
} satisfies ShippedTour;
