import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings', 'proof'];

const changes = { entry: 'mind-change-hierarchy', hide };
const hole = { entry: 'anomaly-hierarchy', hide };
const paving = { entry: 'bc-not-ex', hide };
const wedge = { entry: 'harrington-bc-star', hide };

export default {
  title: 'Mind changes and mistakes',
  blurb:
    'What one more change of mind buys, what one error buys, and how much leniency makes every function learnable.',
  stops: [
    {
      heading: 'How much does leniency buy?',
      note: tex`An [[Ex]] learner may change its mind any finite number of times, and must end on a faultless program. Today we vary both demands, beginning with the first, for sets.

- A learner may say “?” until it is ready. Leaving “?” is free.
- A *mind change* is a guess followed by a different output.
- $\mathrm{Ex}_n$ allows $n$ of them on each text for a set of the class.

Is $\mathrm{Ex}_{n+1}$ really more than $\mathrm{Ex}_n$?`,
    },
    {
      ...changes,
      preset: 'one more is enough',
      at: { stage: 8 },
      note: tex`Take the sets with at most three members. Start with $\emptyset$, guess the numbers seen, and pay a token for each change. Only a new number costs one, so three tokens are enough.`,
    },
    {
      ...changes,
      at: { stage: 1 },
      note: tex`Could a learner $M$ manage with two? After a pause, this one guesses $\emptyset$. As in Gold’s proof, we try two ways on: only pauses, or one new number and then pauses. They are texts for different sets, so $M$ must change on one.`,
    },
    {
      ...changes,
      claim: 'overspent',
      note: tex`We go the way on which it changes, and repeat. Each round costs $M$ a token, and us at most one number. We have room for three numbers, and it has two tokens.`,
    },
    {
      ...changes,
      preset: 'within its means',
      claim: 'stuck',
      note: tex`This learner keeps to its two changes. Then it has one guess for both $\{2, 3\}$ and $\{2, 3, 4\}$. The same goes for every $n$: the sets with at most $n + 1$ members need $n + 1$ changes.`,
    },
    {
      ...changes,
      preset: 'an ordinal counter',
      at: { stage: 8 },
      note: tex`The data may set the budget. Take the sets whose size is at most their least member plus one. The counter starts at $\omega$, above all numbers, and drops to the first number seen, here $3$. No fixed budget would do: our adversary’s sets are all of this kind.`,
    },
    {
      heading: 'Now allow mistakes',
      note: tex`Back to functions, with any finite number of mind changes. An [[anomaly]] of a program is a place where it gives the wrong value, *or none*.

- $\mathrm{Ex}^n$: settle on a program with at most $n$ anomalies.
- $\mathrm{Ex}^*$: settle on one with finitely many.

Our class holds each total computable $f$ for which program $f(0)$ has at most one anomaly. Surely one error can be found, and mended?`,
    },
    {
      ...hole,
      preset: 'one anomaly',
      at: { stage: 8 },
      note: tex`“Guess $f(0)$” learns the class with one anomaly. Here program $2$ never halts on $5$: it has a *hole*. A wrong value would show in the end. But a hole looks just like a slow computation, however long we wait.`,
    },
    {
      ...hole,
      at: { stage: 2 },
      note: tex`Let $M$ claim to learn the class exactly. We write a program that begins with its own index $e$, and leave a hole. Fill it with $0$ or with $1$, and go on with zeros: that gives $f_0$ and $f_1$. We try $M$ on both, and wait for a change.`,
    },
    {
      ...hole,
      at: { stage: 3 },
      note: tex`After two more values of $f_0$, $M$ has changed its guess. So we fill the hole with $0$, keep the values that made it change, and leave a new hole after them.`,
    },
    {
      ...hole,
      claim: 'endless',
      chart: 0,
      lights: ['program', 'guess'].map(thing.shape),
      note: tex`If the hole moves for ever, every place is filled in the end. Then $\varphi_e$ is total and describes itself, so it is in the class. And on it $M$ changes its mind once for each hole.`,
    },
    {
      ...hole,
      preset: 'three repairs',
      claim: 'stuck',
      note: tex`If a hole stays, the zeros go on being written. Program $e$ then has one anomaly for $f_0$, and one for $f_1$, so both are in the class. $M$ has one last guess for the two. So $\mathrm{Ex}^1$ is more than Ex.`,
    },
    {
      heading: 'Errors can be traded for changes',
      note: tex`Each further anomaly buys more again (Case and Smith 1983; we do not prove it):

$$\mathrm{Ex} \subsetneq \mathrm{Ex}^1 \subsetneq \mathrm{Ex}^2 \subsetneq \dots \subsetneq \mathrm{Ex}^*$$

Recall [[BC]]: from some point on every guess is exactly right, but the program may keep changing.

Given an $\mathrm{Ex}^*$ learner $E$, we build a BC learner $S$. It never finds the anomalies, and need not.`,
    },
    {
      ...paving,
      at: { stage: 3 },
      note: tex`The target is $x^2$. The program of $E$ has a hole at $2$, and a wrong value at $5$. Each guess of $S$ copies *all* the data so far, and follows the program of $E$ from there on. The hole is already paved over.`,
    },
    {
      ...paving,
      at: { stage: 5 },
      ask: true,
      note: tex`Now $f(5) = 25$ comes. What does $S$ guess, and where is that guess wrong? Will $S$ ever stop changing its program?`,
    },
    {
      ...paving,
      preset: 'a late anomaly',
      claim: 'paved',
      note: tex`However late the last anomaly lies, the data pass it. Once they have, and $E$ has settled, every guess of $S$ is right. But $S$ cannot know when that is, so it goes on copying for ever.`,
    },
    {
      ...paving,
      preset: 'the hole stays',
      claim: 'learnt',
      note: tex`So $S$ learns the class of the moving hole. It copies whichever value fills the hole, while $M$ has one guess for both. We saw that no Ex learner copes with this class. So BC is more than Ex.`,
    },
    {
      heading: 'Both liberties at once',
      note: tex`[[BC-star|BC*]]: from some point on, each guess has only finitely many anomalies. The program may keep changing, and so may its anomalies.

Last time we saw that no learner BC-learns all total computable functions.

*Harrington’s theorem.* One learner BC*-learns them all.

It would like to guess the first program that fits the data, but cannot wait for programs that may never halt. So it leaves the waiting to its guess.`,
    },
    {
      ...wedge,
      at: { stage: 3 },
      note: tex`After $n$ values, guess this program. On input $x$, give each of the programs $0, \dots, n$ just $x$ steps for each of those values. Follow the first that gets them all, or else say $0$. Each row is such a guess. It errs where $x$ is too small.`,
    },
    {
      ...wedge,
      preset: 'a late impostor',
      claim: 'rivals',
      note: tex`Let $m$ be the least program for $f$. Each earlier one fails somewhere, as this impostor does from $20$ on. The upper rows follow it, and the last has seen $f(20)$. There are finitely many such rivals, so in time none is followed again.`,
    },
    {
      ...wedge,
      claim: 'finite',
      note: tex`Program $m$ gives the $n$ values in some finite time each. For every $x$ beyond the longest of these times, the guess finds $m$, and is right. So it has only finitely many errors.`,
    },
    {
      ...wedge,
      at: { stage: 11 },
      hide: ['findings', 'proof'],
      note: 'Here each new value takes three steps longer than the last. So each guess has three more errors than the one before, for ever. Yet each has only finitely many, and that is all that BC* asks.',
    },
    {
      heading: 'Two ladders',
      note: tex`Each mind change buys more, and so does each anomaly. For functions:

$$\mathrm{Ex} \subsetneq \mathrm{Ex}^1 \subsetneq \dots \subsetneq \mathrm{Ex}^* \subseteq \mathrm{BC} \subsetneq \mathrm{BC}^*$$

- Both adversaries offered two futures, which one guess cannot serve.
- BC* holds every total computable function. But its guesses may get worse for ever, and never say where their errors end.

Next time: between one final program and infinitely many.`,
    },
  ],
} satisfies ShippedTour;
