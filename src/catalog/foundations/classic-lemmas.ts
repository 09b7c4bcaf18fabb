import { tex, type Lemma } from '../../kit/words';

export default {
  'locking-lemma': {
    title: 'locking sequences',
    text: tex`A string *over* $L$ consists of members of $L$ and pauses. If $M$ is a [[BC]] learner of $L$, every such string extends to a $\sigma$ over $L$ such that $M(\sigma\tau)$ is an index of $L$ for all $\tau$ over $L$, the empty one included. If $M$ is an [[Ex]] learner of $L$, we can have $M(\sigma\tau) = M(\sigma)$ too. Such a $\sigma$ is a [[locking|locking sequence]].`,
    why: [
      tex`Take BC first, and suppose that no extension of the given string will do. Fix a [[text]] $t_0, t_1, \dots$ for $L$. In round $n$, extend the string so far by a $\tau$ over $L$ after which $M$ is wrong, and then by $t_n$.`,
      tex`The rounds write only members of $L$ and pauses, and they write every $t_n$. So they make a text for $L$. On it $M$ is wrong once in each round, and so infinitely often. But $M$ is a BC learner of $L$.`,
      tex`For Ex, play the same rounds with a $\tau$ that changes the guess of $M$. They cannot go on for ever, since $M$ settles on every text for $L$. So they reach a $\sigma$ with $M(\sigma\tau) = M(\sigma)$ for all $\tau$ over $L$. On the text $\sigma, t_0, t_1, \dots$ the learner settles on $M(\sigma)$, which is therefore an index of $L$.`,
    ],
  },
  'agreement-in-the-limit': {
    title: 'how far two lists agree',
    text: tex`Let two sets be listed bit by bit. Their *agreement* at stage $s$ is the least number that has been listed for just one of them, or $s$ if that is smaller. If the sets are equal, the agreement tends to infinity. If they first differ at $x$, it is $x$ from some stage on.`,
    why: [
      tex`Take any $n$. Each set has finitely many members up to $n$, so from some stage past $n$ on, all of these have been listed. From then on the two lists differ up to $n$ just where the sets do.`,
      tex`If the sets are equal, the agreement is then above $n$, and $n$ was arbitrary. If they first differ at $x$, take $n = x$.`,
    ],
  },
  'one-unbounded-quota': {
    title: 'one quota without bound',
    text: tex`Give each index a *quota* that starts at $0$ and never falls, with finitely many rising at each stage. An index is *owed* while it has been served fewer times than its quota. At each stage serve the owed index that got a quota first, by outputting it. If none is owed, repeat the last output (at first, any index). If exactly one quota grows without bound, its index alone [[recurs]].`,
    why: [
      tex`Let $e$ have the unbounded quota. Any other index has a bounded one, and so is served finitely often. Only finitely many got a quota before $e$, so from some stage on none of them is served. Then $e$ is served whenever it is owed, and that is infinitely often.`,
      tex`Another index may also be output as a repeat. But each run of repeats comes at the start or follows one of its finitely many servings, and ends by the time that $e$ is next served.`,
    ],
  },
  'race-below-a-bound': {
    title: 'an upper bound on an index is enough (Theorem 17)',
    text: tex`Let a program read a [[text]] and output numbers, its *bounds*. A learner can turn the bounds into indices so that, whenever exactly one bound $d$ [[recurs]], exactly one index does. If one of $W_0, \dots, W_d$ is the set that the text shows, that index is an index of this set.`,
    uses: ['agreement-in-the-limit', 'least-recurring'],
    why: [
      tex`Each bound $d$ has a race of its own, with one round each time $d$ is output. A round measures the agreement of each of $W_0, \dots, W_d$ with the data. It chooses the least $k$ whose agreement beats its own record in this race, or $k = d + 1$ if none does. The output is $\mathrm{pad}(k, \langle d, t\rangle)$, where $t$ counts this race’s earlier choices below $k$.`,
      tex`Different races have different outputs, and only the race of the recurring $d$ has infinitely many rounds. In it, a wrong set has a bounded agreement, and so sets finitely many records. A right set sets infinitely many.`,
      tex`So the least choice that is made infinitely often is the least right $k \le d$, or $d + 1$ if there is none. By the lemma on padding, exactly one output recurs, and it is a copy of that choice.`,
    ],
  },
} satisfies Record<string, Lemma>;
