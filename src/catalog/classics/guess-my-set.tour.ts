import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings'];

const finite = { entry: 'finite-sets-ex', hide };
const gold = { entry: 'gold-not-ex', hide };
const informed = { entry: 'informant-learns-more', hide };

export default {
  title: 'Guess my set',
  blurb:
    'What it means to learn in the limit, with the first proof that it can be done and the first that it cannot.',
  stops: [
    {
      heading: 'Guess my set',
      note: tex`I have a set of natural numbers in mind, and show you its members one by one. You never see them all at once, and I never say whether you are right. Which sets can you learn?

- We make the game exact.
- We win it on the finite sets.
- We add one set, and prove that nobody wins.
- We change the data, and win again.`,
    },
    {
      ...finite,
      at: { stage: 2 },
      lights: [thing.row('seen')],
      note: tex`My set is the *target*. A [[text]] for it lists every member and nothing else, for ever, in any order. It may repeat itself, and may pause, written $\#$. This one begins $3, \#, 1$. Each item is a *datum*, read at a *stage*.`,
    },
    {
      ...finite,
      at: { stage: 3 },
      ask: true,
      note: 'A [[learner]] is a program that guesses after each datum. Its guess is an [[index]]: the number, written №, of a program that lists a set. Ours guesses just the numbers seen. Now $3$ comes again. What does it say?',
    },
    {
      heading: 'Learning in the limit',
      note: tex`Write $W_e$ for the set that program $e$ lists. A learner *settles* on $e$ if all its guesses from some stage on are $e$.

- It *learns* $L$ if, on every text for $L$, it settles on an $e$ with $W_e = L$.
- It learns a *class* of sets if it learns each of them. This is called [[Ex]].

One set $W_e$ alone is no challenge: always say $e$. The difficulty is that one learner must serve the whole class.`,
    },
    {
      ...finite,
      claim: 'same',
      note: 'Our first theorem: this learner learns the class of all finite sets. It must settle on one *index*, and a set has many. So it writes its program from the sorted numbers alone. Here $3$ came again, and the index is the same.',
    },
    {
      ...finite,
      claim: 'all',
      note: 'Here we use that the target is finite. Each member has a stage at which it first comes, and finitely many stages have a latest.',
    },
    {
      ...finite,
      claim: 'settles',
      note: 'After that the numbers seen are the target, since a text shows nothing else. Nothing new can come, so the rows are all alike, and the index stays. That is the whole proof, for every text.',
    },
    {
      ...finite,
      preset: 'a late number',
      claim: 'unsure',
      note: 'Another text for the same set, with $4$ held back. Any data so far also begin a text for a larger finite set. So the definition asks the learner to be right in the end, and not to know when.',
    },
    {
      ...finite,
      preset: 'all numbers',
      at: { stage: 8 },
      note: tex`On $\mathbb N$, the set of all numbers, every guess of this learner is finite, and so wrong. The learner that always says $\mathbb N$ has the opposite fault. Can one learner do both jobs?`,
    },
    {
      heading: 'Gold’s theorem',
      note: tex`*Gold’s class* holds every finite set, and $\mathbb N$. No learner learns it.

Trying a few learners proves nothing. We need, for *every* learner $M$, a member of the class and a text for it on which $M$ fails.

So we play the *adversary*. It may run $M$ on any data that it likes, and builds the text from what $M$ says.`,
    },
    {
      ...gold,
      at: { stage: 0 },
      note: tex`The text so far is $\sigma$, at first just $0$. It has two ways to go on: pauses for ever, or all the remaining numbers. The adversary tries $M$ on both, a datum further each time, until a guess changes.`,
    },
    {
      ...gold,
      at: { stage: 2, line: 0 },
      note: tex`This $M$ is our first learner. A pause did not move it, but $1$ does. The adversary adds that datum to $\sigma$, and starts a new search from there.`,
    },
    {
      ...gold,
      preset: 'back and forth',
      at: { stage: 18 },
      note: tex`A cleverer $M$ says $\mathbb N$ until two data in a row bring nothing new, and then the numbers seen. Now pauses move it too: blue marks each change. The adversary needs no new idea: it takes whichever way shows a change.`,
    },
    {
      ...gold,
      claim: 'members',
      note: tex`Now the proof, for any $M$. The numbers in $\sigma$ are always $0, \dots, n$. So both ways are fair: one is a text for a finite set, and the other for $\mathbb N$.`,
    },
    {
      ...gold,
      preset: 'back and forth',
      claim: 'endless',
      note: tex`First case: every search ends. Each adds a change of guess to $\sigma$, so this line rises for ever. The text is for $\{0, \dots, n\}$ if $n$ stops growing, and otherwise for $\mathbb N$.`,
    },
    {
      ...gold,
      preset: 'jumps to all numbers',
      claim: 'stuck',
      note: tex`Second case: some search never ends, as with this $M$, which says $\mathbb N$ after five numbers. Then $M$ settles on one index for two different sets. We need not know which case holds: $M$ fails in both.`,
    },
    {
      heading: 'Being told what is out',
      note: tex`In a text, a number that has not come may be out, or only late. The adversary lived on that doubt.

An [[informant]] for $L$ shows *every* number, in any order, with a label: $+$ if it is in $L$, and $-$ if not.

$$0{+},\ 1{+},\ 2{-},\ 3{+},\ 4{-},\ \dots$$

The aim is as before: on every informant for $L$, settle on an index of $L$.`,
    },
    {
      ...informed,
      at: { stage: 1 },
      note: tex`A learner for Gold’s class: say $\mathbb N$ until some number is labelled $-$, and from then on the numbers labelled $+$. So far $0$ and $1$ are in, and it says $\mathbb N$.`,
    },
    {
      ...informed,
      at: { stage: 2 },
      ask: true,
      note: 'Now $2$ is labelled $-$. What does the learner guess? Could a text ever have told it this?',
    },
    {
      ...informed,
      preset: 'all numbers',
      claim: 'everything',
      note: tex`The proof has a case for each kind of member. If the target is $\mathbb N$, no $-$ can come, in whatever order the numbers do. The first guess stands.`,
    },
    {
      ...informed,
      preset: 'a late no',
      claim: 'leaves',
      note: tex`A finite set lacks some number, and an informant must mention it. Here the target is $\{0, \dots, 40\}$. The $-$ may be late, but it comes.`,
    },
    {
      ...informed,
      claim: 'settles',
      note: 'From then on this is our first learner, reading the numbers labelled $+$. They run out, and it settles. So Gold’s class can be learnt from informants.',
    },
    {
      ...informed,
      claim: 'no-loss',
      note: 'And nothing is lost. Turn each $-$ into a pause, and an informant becomes a text: the second row shows what is left. So informants teach all that texts do, and strictly more.',
    },
    {
      heading: 'What we have proved',
      note: tex`- The finite sets can be learnt from texts: guess what you have seen.
- With $\mathbb N$ added they cannot: a learner never settles, or gives one guess for two sets.
- From informants they can: one $-$ refutes $\mathbb N$.

No text ever refutes a guess that is too large. Next time: which classes can be learnt from texts all the same?`,
    },
  ],
} satisfies ShippedTour;
