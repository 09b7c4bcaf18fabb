import { tex, thing } from '../../kit/words';
import type { ShippedTour } from '../../kit/topic';

export default {
  title: 'From Gold’s theorem to partial learning',
  blurb: 'Why settling on an answer asks too much, and how asking less makes every r.e. set learnable.',
  stops: [
    {
      entry: 'identification-by-enumeration',
      at: { stage: 9 },
      hide: ['side', 'findings'],
      note: 'Functions from a list are easy to learn. Every wrong one is refuted by some value, so the first that fits the data is right in the end.',
    },
    {
      entry: 'tell-tales',
      preset: 'without tell-tales',
      at: { stage: 20 },
      lights: [thing.row('data'), thing.row('L₀')],
      hide: ['side', 'findings'],
      note: tex`Try that on sets. A [[text]] only shows what is *in* the set, so nothing refutes a guess that is too large. The target is $6\mathbb N$, and this learner says $\mathbb N$ for ever.`,
    },
    {
      entry: 'tell-tales',
      at: { stage: 20 },
      hide: ['side', 'findings'],
      note: tex`The cure is a [[tell-tale]]: a finite sign that a set is not too large. This learner will not say $\mathbb N$ before it has seen $1$, or the evens before $2$.`,
    },
    {
      entry: 'locking-sequence',
      at: { stage: 20 },
      hide: ['side', 'findings'],
      note: 'Such a sign must exist. Whoever learns a set can be shown finitely many members, after which nothing from the set changes their mind: a [[locking|locking sequence]].',
    },
    {
      entry: 'gold-not-bc',
      preset: 'fails on a finite set',
      claim: 'stuck',
      hide: ['side', 'findings'],
      note: tex`Now take all finite sets together with $\mathbb N$. This learner locks on $\mathbb N$ after five numbers. So the adversary shows it no sixth, and it is wrong for good.`,
    },
    {
      entry: 'gold-not-bc',
      at: { stage: 19 },
      hide: ['side', 'findings'],
      note: tex`A learner that always falls back on the finite set is led up a staircase, and is wrong about $\mathbb N$ at each red cross. Every learner goes one way or the other. That is Gold’s theorem.`,
    },
    {
      entry: 'gold-confident',
      at: { stage: 36 },
      lights: [thing.bar(0)],
      hide: ['side', 'findings'],
      note: tex`But on that staircase the right answer did keep coming back. [[partial|Partial learning]] asks just that: one index [[recurs]], and it is correct. Now Gold’s class is learnable.`,
    },
    {
      entry: 'friedberg-numbering',
      at: { stage: 24 },
      note: 'To go further, each set needs a single name, since two right indices must not both recur. A [[friedberg|Friedberg numbering]] gives that: duplicates lose [[follower]] after follower.',
    },
    {
      entry: 'all-re-partial',
      claim: 'right',
      hide: ['side', 'findings'],
      note: 'Output each set as often as the length of its agreement with the data. Near misses stop at their first error, and only the target goes on. This one learner copes with every [[re|r.e. set]].',
    },
    {
      entry: 'all-re-partial',
      preset: 'a false lead',
      at: { stage: 70 },
      lights: [thing.index(9)],
      hide: ['side', 'findings'],
      note: 'The price is that no stage tells you the answer. The longest bar here belongs to a set that the data have already refuted.',
    },
    {
      entry: 'vac-to-confident',
      at: { stage: 30 },
      note: 'Since everything is partially learnable, the theory asks for more. A [[confident]] learner has exactly one recurring index on every text whatever. Any learner that ends up among finitely many right indices can be made so.',
    },
    {
      entry: 'cofinite-not-confident',
      at: { stage: 56 },
      hide: ['side', 'findings'],
      note: 'Confidence is a real demand: even the [[cofinite]] sets are beyond it. The adversary keeps raising a floor under the learner’s outputs, so that no index can recur.',
    },
    {
      entry: 'gold-not-conservative',
      at: { stage: 9 },
      note: tex`A [[conservative]] learner must never overshoot the target. Under that demand Gold’s argument returns: to learn $\mathbb N$ you must say it once, and once is too often.`,
    },
    {
      heading: 'Three demands, three answers',
      note: tex`- Be right from some point on: the finite sets together with $\mathbb N$ are already too many.
- Return for ever to one right index: every [[re|r.e. set]] can be learnt, by one learner.
- Return to one index on every text whatever: Gold’s class can be learnt, and the [[cofinite]] sets cannot.`,
    },
    {
      entry: 'upper-bound-suffices',
      at: { stage: 32 },
      hide: ['side', 'findings'],
      note: 'A postscript, on how a learner is made confident. It need only return to one *bound* on a right index, here $4$. The sets up to the bound race to agree with the data. The wrong ones stall, but two are right.',
    },
    {
      entry: 'upper-bound-suffices',
      claim: 'renamed',
      hide: ['side', 'findings'],
      note: 'Only one of them may recur. So output [[pad|padded]] copies, and let each advance of an index rename all larger ones. In the end only the least right index keeps its name.',
    },
  ],
} satisfies ShippedTour;
