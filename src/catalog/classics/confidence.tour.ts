import type { Panel, ShippedTour } from '../../kit/topic';
import { tex } from '../../kit/words';

const hide: Panel[] = ['side', 'findings'];

const zeros = { entry: 'confident-not-bc', hide };
const tree = { entry: 'bc-not-confident-tree', hide };
const markers = { entry: 'bc-not-confident-markers', hide };
const hole = { entry: 'bc-and-confident-not-ex', hide };

export default {
  title: 'Confidence on functions',
  blurb:
    'Neither confident partial learning nor BC contains the other, and a class can have both and still no Ex learner.',
  stops: [
    {
      heading: 'Confidence on functions',
      note: tex`A learner reads $f(0), f(1), \dots$ and guesses programs. Recall two ways to ask less than [[Ex]]:

- [[BC]]: almost all guesses compute $f$, though they may keep changing.
- [[confident|Confident partial learning]]: on *any* data just one index recurs, that is, comes infinitely often. On the class it computes $f$.

Does either contain the other? And if a class has both kinds of learner, has it an Ex learner?`,
    },
    {
      ...zeros,
      preset: 'finite support',
      at: { stage: 8 },
      ask: true,
      note: tex`Recall the union that Ex cannot learn: the $f$ with $f = \varphi_{f(0)}$, and those that end in zeros. After a $0$, our learner $M$ says the *table* of the data: these values, and then zeros. Otherwise it says $f(0)$. A $0$ has just come. What will it say?`,
    },
    {
      ...zeros,
      preset: 'self-describing',
      claim: 'one-recurs',
      note: 'If the zeros last, one table recurs. If they are always broken, as here, each table is dropped for good, and only $f(0)$ recurs. So $M$ is confident, and on both halves of the class it is right.',
    },
    {
      ...zeros,
      claim: 'caught',
      note: tex`Against a BC learner $N$, write a function that opens with its own index. Add zeros until a guess of $N$ predicts one more, here red, and then write $1$. If that always happens, the function is in the class, and $N$ errs infinitely often.`,
    },
    {
      ...zeros,
      preset: 'twice bitten',
      claim: 'stuck',
      note: 'This $N$ stops predicting $0$. Then let the zeros go on for ever. That function is in the class too, and all later guesses are wrong. So confidence does not give BC.',
    },
    {
      heading: 'BC does not give confidence: a tree',
      note: tex`Read $W_e$ as a list of forbidden binary strings. A *path* is an infinite sequence of bits with no forbidden prefix. It is [[isolated]] if it has a prefix that no other path shares.

The class holds each function $0^e 1 A$: first $e$ zeros, then a $1$, and then an isolated path $A$ of $W_e$.

We give it a BC learner. Then we make any confident learner return to one index on two different members.`,
    },
    {
      ...tree,
      preset: 'the learner',
      claim: 'bc',
      note: tex`Read $e$ off the opening. Guess a program that copies the data, and for each further bit waits until $W_e$ has ruled out the other. A “?” is such a wait. Once the data isolate the path, every wait ends rightly, by König’s lemma.`,
    },
    {
      ...tree,
      at: { stage: 4 },
      note: 'Now let $N$ be confident. We grow a tree, and $W_e$ lists the leaves that we cut. A node’s colour is the guess $v$ of $N$ there. A *fork* has live leaves on both sides. The rule: smaller guesses go first, and the guess $v$ buys a leaf $v + 1$ forks.',
    },
    {
      ...tree,
      preset: 'a constant guess',
      at: { stage: 8 },
      note: 'This $N$ always says $2$. Each path may keep three forks, so eight paths survive, with one index for them all. Before you go on: how many would the guess $3$ leave?',
    },
    {
      ...tree,
      claim: 'at-most',
      note: 'It would leave sixteen. A confident $N$ has a recurring guess $d$ on each path. Whenever it comes, the rule cuts that path back to $d + 1$ forks, as here for $d = 0$. So every path is isolated, and there are finitely many.',
    },
    {
      ...tree,
      claim: 'at-least',
      note: 'Guesses below $d$ come only finitely often on such a path. After the last, nothing can take its first $d + 1$ forks away. So it has exactly $d + 1$, and the tree’s shape tells the recurring guess. The lit path has four forks, and $d = 3$.',
    },
    {
      ...tree,
      claim: 'twins',
      note: 'Take a deepest fork. The two paths through it have equally many forks, and so the same recurring index. Both give members of the class, and one program cannot compute both.',
    },
    {
      heading: 'A second proof: count the quantifiers',
      note: tex`Take the recursive $f$ with values $0$ and $1$ whose opening names a near miss: a program that computes $f$ at almost all places. To BC-learn them, copy the data and then run that program.

A *gap* of $W_d$ is a number outside it. “Finitely many gaps” is $\Sigma_3$-complete, so the oracle $K'$ cannot decide it.

We build a partial $\theta_d$ that has a recursive extension just if the gaps are finitely many. With a confident learner, $K'$ could tell which.`,
    },
    {
      ...markers,
      at: { stage: 8, line: 0 },
      note: tex`Each cell is an input of $\theta_d$. Blanks are filled with $0$, row by row. But marker $i$ saves its own cell, to contradict $\varphi_i$ if that halts there. It may stay only where $i$ gaps seem to lie at or below its row. Here the gaps are $2$ and $5$.`,
    },
    {
      ...markers,
      claim: 'cofinite',
      note: tex`With finitely many gaps, almost all markers climb for ever, and the cells that they leave are filled. So $\theta_d$ is a near miss for each of its completions.`,
    },
    {
      ...markers,
      preset: 'the evens',
      claim: 'coinfinite',
      note: tex`With infinitely many gaps, every marker comes to rest. Each total $\varphi_i$ halts on the cell of marker $i$, and is contradicted there. So no completion of $\theta_d$ is recursive.`,
    },
    {
      heading: 'The learner would know too much',
      note: tex`We cite the low basis theorem: some oracle $A$ completes all the $\theta_d$, while $A''$ is no stronger than $K'$. Give the completion the opening that names $\theta_d$, and feed it to a confident learner of the class.

- One index $p$ recurs, even on noncomputable data. $A''$ finds it.
- $A''$ also tells whether $\varphi_p$ agrees with all the data.
- It does just if $W_d$ has finitely many gaps.

So $K'$ would decide that, and it cannot.`,
    },
    {
      ...hole,
      preset: 'the frontier rests',
      at: { stage: 6 },
      note: tex`Our last class: $\varphi_{f(0)}$ computes $f$, but may have one *hole*, where it does not halt. To BC-learn it, copy the data and then run that program. The *frontier* is the first place not yet seen to halt. Here it stood at place $2$, which was only slow, and has just moved on.`,
    },
    {
      ...hole,
      preset: 'the frontier rests',
      at: { stage: 7 },
      ask: true,
      note: 'When the frontier moves, the confident learner says $e = f(0)$. While it stands still, it says $e$ *patched* with the datum at that place. The frontier is still at place $5$. What does it say?',
    },
    {
      ...hole,
      preset: 'the frontier never rests',
      claim: 'one-recurs',
      note: 'At a real hole the frontier stops, and that patch recurs. With no hole, as here, each patch is dropped, and only $e$ recurs. On the class, that index is right in both cases.',
    },
    {
      ...hole,
      claim: 'all-close',
      note: tex`Against an Ex learner $N$, keep a hole open at $k$, and write zeros after it. Row $t$ has its guesses with $t$ in the hole. If one is above $k$, fill in that $t$, and open a new hole. If all holes close, the guesses are unbounded.`,
    },
    {
      ...hole,
      preset: 'a hole stays',
      claim: 'one-stays',
      note: tex`If a hole stays open, every way to fill it gives a member. On each, $N$ ends among the programs $0, \dots, k$. Finitely many programs cannot compute infinitely many functions.`,
    },
    {
      heading: 'Three separations',
      note: tex`- Confident, but not BC: a bet on zeros costs a partial learner one index, and a BC learner one more error.
- BC, but not confident: a recurring index on *all* data gives too much away, to a tree or to an oracle.
- Both, but not Ex: a hole looks just like a slow place.

Next time: guesses that must fit the data.`,
    },
  ],
} satisfies ShippedTour;
