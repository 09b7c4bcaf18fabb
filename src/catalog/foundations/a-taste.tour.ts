import { tex, thing } from '../../kit/words';
import type { ShippedTour } from '../../kit/topic';

export default {
  title: 'A taste of partial learning',
  blurb: 'One confident learner, two adversaries, and why no finite run shows a limit.',
  stops: [
    {
      entry: 'gold-confident',
      preset: 'a finite set',
      at: { stage: 0, line: 0 },
      hide: ['side', 'findings', 'proof'],
      note: tex`Someone has a set of numbers in mind, and lists its members for ever, in any order. That list is the [[text]], on the tape above the chart. Its first datum is $3$. Nobody has guessed yet, so the chart is empty.`,
    },
    {
      entry: 'gold-confident',
      preset: 'a finite set',
      at: { stage: 2 },
      hide: ['side', 'findings', 'proof'],
      note: tex`After each datum a [[learner]] guesses a program for the set. This one says “all of $\mathbb N$” when it sees a new number, and “just what I have seen” when it does not. The bars count its guesses.`,
    },
    {
      entry: 'gold-confident',
      preset: 'a finite set',
      at: { stage: 4 },
      ask: true,
      hide: ['side', 'findings', 'proof'],
      note: tex`Your turn. The text so far is $3, 1, 3, \#, 4$, where $\#$ is a pause. What does the learner say now?`,
    },
    {
      entry: 'gold-confident',
      preset: 'a finite set',
      at: { stage: 24 },
      lights: [thing.bar(4)],
      hide: ['side', 'findings', 'proof'],
      note: 'This set is finite, so new numbers stop and the guesses settle on the right one. That is learning *in the limit*. The learner never knows that it has arrived: a new number could still come.',
    },
    {
      entry: 'gold-confident',
      at: { stage: 36 },
      chart: 1,
      hide: ['side', 'findings', 'proof'],
      note: tex`On a text for $\mathbb N$ the same learner never settles. Gold showed that none can cope with both: a learner that settles on $\mathbb N$ is fooled by the finite set that it has seen by then.`,
    },
    {
      entry: 'gold-confident',
      at: { stage: 120 },
      lights: [thing.bar(0)],
      hide: ['side', 'findings'],
      note: tex`So ask for less. In [[partial|partial learning]] exactly one guess must come back infinitely often, and it must be right. Each finite set has its turn and fades. Only $\mathbb N$ keeps growing.`,
    },
    {
      entry: 'gold-confident',
      preset: 'the evens',
      at: { stage: 40 },
      chart: 2,
      hide: ['side', 'proof'],
      note: tex`The evens are not in this learner’s class, and it gets them wrong. But exactly one guess still [[recurs]]. A learner that behaves so on every text is [[confident]].`,
    },
    {
      entry: 'smn-pad-fixpoint',
      preset: 'own index',
      at: { stage: 4 },
      hide: ['side', 'findings'],
      note: tex`To show that a class *cannot* be learnt, we build a target that plays against the learner. The tool is the [[recursion-theorem|recursion theorem]]: a program may use its own number. Here program $e$ outputs $e$.`,
    },
    {
      entry: 'bc-not-confident-tree',
      claim: 'twins',
      hide: ['side', 'findings'],
      note: 'This adversary grows a tree of functions, and prunes it by the learner’s own guesses. Two different paths end up with one recurring guess, which cannot be right for both.',
    },
    {
      entry: 'bc-not-confident-markers',
      preset: 'a late member',
      at: { stage: 119 },
      chart: 1,
      lights: [0, 1, 2, 3].map(thing.curve),
      hide: ['side', 'proof'],
      note: tex`A last warning. The [[marker|markers]] $0$ to $3$ have not moved for a hundred stages, and look settled. Only the verdict knows better, because it has been told the set that they wait for.`,
    },
    {
      entry: 'bc-not-confident-markers',
      preset: 'a late member',
      at: { stage: 200 },
      chart: 1,
      lights: [thing.curve(2), thing.curve(3)],
      hide: ['side', 'proof'],
      note: 'Markers $2$ and $3$ have moved after all. No finite run shows a limit, so Limitlab says “holds so far” or “too early to tell”, and leaves “for ever” to the proof.',
    },
    {
      heading: 'What you have seen',
      note: tex`- A [[learner]] reads a [[text]], and guesses a program after each datum.
- It may be right in the end without ever knowing it.
- If settling is too much to ask, one right guess may still come back for ever.
- To show that no learner succeeds, build the target against the learner.

Now open any entry. “Go on” walks its proof, and “Set-up” takes a target or a learner of your own.`,
    },
  ],
} satisfies ShippedTour;
