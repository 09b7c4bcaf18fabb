import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings', 'proof'];

const finite = { entry: 'finite-sets-ex', hide };
const late = { ...finite, preset: 'a late number' };
const gold = { entry: 'gold-not-ex', hide };

export default {
  title: 'Learning in the limit in ten minutes',
  blurb: 'From “guess my set” to Gold’s theorem, for someone who has met neither.',
  stops: [
    {
      ...finite,
      at: { stage: 0, line: 0 },
      note: 'I am thinking of a set of numbers, and I show you its members one at a time, for ever. That list is called a *text*. It stands above the picture, and so far it is just $3$.',
    },
    {
      ...finite,
      at: { stage: 2 },
      note: tex`After each item you guess the whole set. A rule for guessing is called a *learner*. Here is the simplest: guess just the numbers seen. The sign $\#$ is a pause, a turn in which I show nothing. Turns are called *stages*.`,
    },
    {
      ...finite,
      at: { stage: 4 },
      ask: true,
      note: 'Your turn. Now $4$ has come. What does this learner guess? Each guess has a number, its *index*, written №. If you expect a new guess, choose “another”.',
    },
    {
      ...finite,
      at: { stage: 12 },
      note: 'My set is finite, so new numbers run out. From then on the guess is right, and never changes: the rows are all alike. That is all that is asked of a learner: the set has been *learnt in the limit*.',
    },
    {
      ...late,
      at: { stage: 32 },
      note: 'Another game. The guess has stood for thirty turns. Is it right?',
    },
    {
      ...late,
      at: { stage: 33 },
      note: 'It was not. A learner can never be sure, and nobody tells it. Still, on every finite set this one is right in the end.',
    },
    {
      ...finite,
      preset: 'all numbers',
      at: { stage: 8 },
      note: tex`Now my set is $\mathbb N$, all the numbers $0, 1, 2, \dots$. The guess changes for ever, and is never right. Could a cleverer learner cope with every finite set, and with $\mathbb N$ too?`,
    },
    {
      ...gold,
      at: { stage: 0 },
      note: tex`Let me play against any learner, $M$. My text so far, $\sigma$, is just $0$, and I can go on in two ways. If I pause for ever, my set is $\{0\}$. If I show the other numbers, it is $\mathbb N$. One guess cannot be right for both.`,
    },
    {
      ...gold,
      at: { stage: 2, line: 0 },
      note: 'So I try the learner on both ways, and wait for it to change its guess. This one is our simple learner, and it does so on the lower way. I go that way.',
    },
    {
      ...gold,
      at: { stage: 12 },
      note: 'Then I have the same choice again, and again. If I always find a change, the learner never settles, and loses.',
    },
    {
      ...gold,
      preset: 'jumps to all numbers',
      at: { stage: 18 },
      note: tex`This learner is bolder: after five numbers it says $\mathbb N$ for good. I find no change, on either way. But then I pause for ever, and its last guess is wrong. It loses too.`,
    },
    {
      heading: 'Gold’s theorem, 1967',
      note: tex`No learner can learn every finite set and also $\mathbb N$. Whatever it is, one of two things happens.

- I can always make it change its guess. Then it never settles.
- At some point I cannot. Then it gives one guess for two different sets.

Speed and cleverness do not come into it. The text simply never says “that was all”.`,
    },
    {
      entry: 'informant-learns-more',
      at: { stage: 8 },
      hide,
      note: tex`One way out is to give the learner more. Let me also show the numbers that are *not* in my set, marked $-$. Now it can say $\mathbb N$ until the first of those, and afterwards just the members seen.`,
    },
    {
      entry: 'gold-confident',
      at: { stage: 120 },
      lights: [thing.bar(0)],
      hide,
      note: tex`Another is to ask for less: let the right guess be the only one that keeps coming back. This learner says $\mathbb N$ at each new number, and otherwise the numbers seen. My set is $\mathbb N$, and the bars count the guesses. This is *partial learning*.`,
    },
    {
      heading: 'What you have seen',
      note: tex`- A learner reads a text, and guesses the set after each item.
- It may be right in the end without ever knowing it.
- The finite sets can be learnt. With $\mathbb N$ added, they cannot.
- To show that no learner succeeds, build the text against the learner.

The course goes on from here. In any entry, “Go on” walks the proof, and “Set-up” takes a set or a learner of your own.`,
    },
  ],
} satisfies ShippedTour;
