import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings'];

const lock = { entry: 'locking-sequence', hide };
const tellTales = { entry: 'tell-tales', hide };
const patterns = { entry: 'pattern-languages', hide };
const elasticity = { entry: 'finite-elasticity', hide };

export default {
  title: 'What text can teach',
  blurb: 'Locking sequences, tell-tales, and two rich classes that can be learnt from members alone.',
  stops: [
    {
      heading: 'What text can teach',
      note: tex`A [[text]] shows only members. It refutes a guess that lacks something, and never one that is too large. That defeated every learner for the finite sets with $\mathbb N$. When can we win all the same?

- A learner that succeeds is convinced by finitely many data.
- That tells us exactly which families can be learnt.
- Two that can: patterns, and unions of progressions.`,
    },
    {
      ...lock,
      at: { stage: 7 },
      note: tex`The target is $L = \mathbb N - \{4\}$, and $M$ takes the least unseen number for the gap. After a string $\sigma$ we try further members of $L$, on the right. Whenever they move $M$, we add them to $\sigma$.`,
    },
    {
      ...lock,
      preset: 'no lock',
      at: { stage: 24 },
      note: tex`Another $M$ only repeats its data, and $L$ is the evens. Old members leave it alone, but each search reaches a new one. So $\sigma$ grows into a text for $L$ on which $M$ never settles: it does not learn $L$.`,
    },
    {
      ...lock,
      claim: 'rests',
      note: tex`So if $M$ learns $L$, we get stuck, as with our first $M$ once $\sigma$ holds $0$ to $3$. That guess lasts along a whole text for $L$, so it is right. We call $\sigma$ a [[locking|locking sequence]].`,
    },
    {
      heading: 'Tell-tales',
      note: tex`Let $\sigma$ lock $M$ on $L$. A smaller set that holds the numbers of $\sigma$ has a text that begins with $\sigma$. On it $M$ says $L$ for ever, and is wrong.

So if $M$ learns a family, each member $L_i$ has a [[tell-tale]]: a finite part $T_i$ such that no member $L_j$ has

$$T_i \subseteq L_j \subsetneq L_i.$$

*Angluin’s theorem.* Let one program decide whether $x \in L_i$. The family can be learnt exactly if one program lists a tell-tale for each $L_i$.`,
    },
    {
      ...tellTales,
      preset: 'without tell-tales',
      at: { stage: 8 },
      note: tex`Let $L_i$ hold the multiples of $i + 1$, and let the target be $L_5$. Why not guess the first set that holds the data? That is $L_0 = \mathbb N$, and no datum will ever refute it.`,
    },
    {
      ...tellTales,
      at: { stage: 8 },
      note: tex`Give $L_i$ the tell-tale $\{i + 1\}$. The learner skips a set that lacks a datum, at a cross, and also one whose tell-tale T has not come. So far it skips them all.`,
    },
    {
      ...tellTales,
      at: { stage: 9 },
      ask: true,
      note: tex`Now $6$ comes. Four sets hold all the data. Which does the learner guess, and can the other three ever have their turn?`,
    },
    {
      ...tellTales,
      at: { stage: 20 },
      note: tex`It guesses $L_5$. The other three are larger than the target, so it lacks part of their tell-tales, and they wait for ever. Every other wrong set lacks a member, which comes in time.`,
    },
    {
      ...tellTales,
      preset: 'no tell-tale for all numbers',
      at: { stage: 12 },
      note: tex`In Gold’s class, $L_0 = \mathbb N$ has no tell-tale. Whatever we try, here $\{0, 1\}$, a finite target contains it. The text is for $\{0, 1, 2\}$, and the learner is stuck on $\mathbb N$.`,
    },
    {
      heading: 'Patterns',
      note: tex`Now the data are words of the letters $0$ and $1$. A *pattern* also has variables. Replace each variable, everywhere, by one nonempty word:

$$x\,1\,x\,y \quad\longrightarrow\quad 00\;1\;00\;10 \qquad (x = 00,\ y = 10)$$

All the words made in this way form its *language*. Which pattern is behind these?

$$0010,\ 1011,\ 00110,\ 0000,\ \dots$$`,
    },
    {
      ...patterns,
      at: { stage: 1 },
      note: 'The shortest words put one letter for each variable, so they line up with the pattern. Stack them. Where they agree, keep the letter. The first and last columns change together, so they share a variable.',
    },
    {
      ...patterns,
      at: { stage: 2 },
      note: tex`A longer word does not line up, and the learner ignores it. Its guess $x01x$ even lacks this word. No matter: only the last guess must be right.`,
    },
    {
      ...patterns,
      at: { stage: 3 },
      ask: true,
      note: tex`Now $0000$ comes, and goes under $0010$ and $1011$. What is the next guess? Does the third place get $x$, or a variable of its own?`,
    },
    {
      ...patterns,
      preset: 'long words first',
      at: { stage: 19 },
      note: tex`Another text holds the words of four letters back. The learner builds a pattern of five, and has no way to know that it is too long. The first shorter word will make it start afresh.`,
    },
    {
      ...patterns,
      preset: 'a longer pattern',
      claim: 'settles',
      lights: [thing.chart(0)],
      note: 'A pattern has finitely many shortest words, so they all come. By then each variable has had both letters, and any two variables have differed. So the columns spell the pattern.',
    },
    {
      heading: 'Finite elasticity',
      note: tex`Is there a simple test that a class can be learnt? Suppose that each guess holds all the data so far, and a later datum breaks it. That makes a *chain* of numbers $w_n$ and sets $G_n$ of the class:

$$w_0, \dots, w_{n-1} \in G_n, \qquad w_n \notin G_n.$$

A class with no infinite chain has [[finite-elasticity|finite elasticity]]. The patterns have it, since only finitely many of them give $w_0$.

We try it on the unions of two progressions, such as $2\mathbb N \cup (3\mathbb N + 1)$.`,
    },
    {
      ...elasticity,
      at: { stage: 4 },
      note: tex`The learner guesses a *minimal* union $A \cup B$ for the data: none that holds them lies strictly within it. It keeps that until a datum breaks it. So far the evens and $\{1\}$ will do.`,
    },
    {
      ...elasticity,
      at: { stage: 5 },
      ask: true,
      note: tex`Now $7$ comes, and breaks the guess. One half must stretch to reach it, and no further than it has to. What is the new guess?`,
    },
    {
      ...elasticity,
      claim: 'lasts',
      lights: [0, 1, 2, 3].map((n) => thing.row(`link ${n}`)),
      note: 'The broken guesses form a chain. Each of these rows misses its own cross, and holds the crosses of the rows below it. If every chain is finite, some guess is never broken.',
    },
    {
      ...elasticity,
      preset: 'counting down',
      at: { stage: 12 },
      note: 'A chain may be as long as you like: just count down. But for single progressions, each link lowers the start or the step of the least one through the data. Those cannot fall for ever.',
    },
    {
      heading: 'Unions keep it',
      note: tex`Suppose that unions $G_n = A_n \cup B_n$ made an infinite chain.

- For $m < n$, colour the pair $m, n$ red if $w_m \in A_n$, and otherwise blue.
- By Ramsey’s theorem, infinitely many places have all their pairs in one colour.
- Keep just those places. If it is red, the $A_n$ form an infinite chain. If it is blue, the $B_n$ do.

So if a class has finite elasticity, so have the unions of two of its sets.`,
    },
    {
      ...elasticity,
      claim: 'right',
      note: tex`The guess that lasts holds the whole target. It was minimal, so it is no larger than the target either. Here it is the target $2\mathbb N \cup (3\mathbb N + 1)$, written another way.`,
    },
    {
      heading: 'What we have proved',
      note: tex`- A learner of $L$ has a locking sequence for it.
- A family with one program for membership can be learnt exactly if tell-tales can be listed.
- Patterns can be learnt: stack the shortest words.
- Unions of two progressions can be learnt: guess a minimal one, and finite elasticity does the rest.

Each learner takes care not to stay on too large a set. Next time: data that refute *every* wrong guess.`,
    },
  ],
} satisfies ShippedTour;
