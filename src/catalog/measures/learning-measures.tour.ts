import type { ShippedTour } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  title: 'Learning a measure from one sample',
  blurb: 'Barmpalias, Fang and Stephan: why coins are exactly as hard to learn as sequences.',
  stops: [
    {
      entry: 'uniform-family-of-measures',
      at: { stage: 40 },
      hide: ['side', 'findings'],
      note: tex`Someone tosses a biased coin for ever, and we must name it. No bits ever contradict a coin. So each guess is charged its place in a list, plus its [[deficiency]]: how much better the bits compress than it expects.`,
    },
    {
      entry: 'uniform-family-of-measures',
      at: { stage: 7000 },
      hide: ['side', 'findings'],
      note: tex`The wrong coins have priced themselves out, the nearest last. Our [[code-length|code]] can reject a coin but never certify one, and these bits come from a seeded generator.`,
    },
    {
      entry: 'not-closed-under-subsets',
      at: { stage: 5 },
      hide: ['side', 'findings'],
      note: tex`One sample may be [[random-real|random]] for several measures, and the answer must be in the class. So a subclass can be harder than the class. For [[orthogonal]] measures, such as coins, this cannot happen.`,
    },
    {
      entry: 'decode-parameter-from-sample',
      claim: 'cutting',
      hide: ['side', 'findings'],
      note: tex`The main theorem says that reals and [[coin-coding|their coins]] are equally hard to learn. One way is decoding: the sample cuts away wrong prefixes, and a classical learner reads what is left.`,
    },
    {
      entry: 'weighted-vote-with-hysteresis',
      at: { stage: 3 },
      hide: ['side', 'findings'],
      note: tex`For the other way we have the real, and a learner $V$ that wants a random sample. We cannot make one, so every string votes for $V$’s guess on it, as loudly as it is likely.`,
    },
    {
      entry: 'weighted-vote-with-hysteresis',
      preset: 'a tie',
      at: { stage: 17 },
      chart: 2,
      hide: ['side', 'findings'],
      note: 'Two right indices can swap the lead for ever. A challenger must therefore outweigh the incumbent threefold.',
    },
    {
      entry: 'majority-measure',
      claim: 'wins',
      hide: ['side', 'findings'],
      note: tex`If $V$ is only a [[measure-BC|BC learner]], no index keeps its votes. Then the output itself takes a vote on each mass, without waiting for voters that never answer.`,
    },
    {
      entry: 'vote-with-elimination',
      at: { stage: 64 },
      hide: ['side', 'findings'],
      note: tex`A [[weak-learning|weak learner]] may prefer look-alikes of the true coin. Knowing the real, we can catch each of them out, so long as the truth gets some votes.`,
    },
    {
      entry: 'interleaved-measure',
      at: { stage: 12 },
      hide: ['side', 'findings'],
      note: 'With the real hidden between fair tosses, the truth needs no votes at all. Every measure that fits must come to predict the hidden bits, and the predictions vote.',
    },
    {
      entry: 'measure-corollaries',
      at: { stage: 14 },
      hide: ['side', 'findings'],
      note: 'Now classical counterexamples carry over. This adversary shows that two learnable classes of coins can have a union that is not learnable.',
    },
    {
      entry: 'high-oracle-least-cost',
      at: { stage: 520 },
      hide: ['side', 'findings'],
      note: tex`To learn *all* computable measures, least cost must be told which programs are total. Exactly the [[high]] oracles can do that in the limit.`,
    },
    {
      entry: 'partial-learner-for-all-measures',
      at: { stage: 699 },
      hide: ['side', 'findings'],
      note: tex`A [[partial|partial learner]] needs no oracle. Each candidate fires while it grows more total and stays under its threshold, and only the least that never stops keeps its index.`,
    },
    {
      entry: 'partial-learner-for-all-measures',
      preset: 'padding as printed',
      at: { stage: 699 },
      chart: 2,
      hide: ['side', 'findings'],
      note: 'The padding clause has a misprint. Taken literally, it leaves only the fair coin a level line, which ends when that coin is rejected. The true coin’s index climbs on. Compare the default preset.',
    },
    {
      heading: 'Coins are as hard as sequences',
      note: tex`- From a sample to a sequence: cut away the prefixes whose coins the sample rejects.
- From a sequence to a sample: let every string vote, as loudly as it is likely.
- So the counterexamples of classical learning carry over to coins.
- To settle on every computable measure takes a [[high]] oracle. To return to it for ever takes none.`,
    },
  ],
} satisfies ShippedTour;
