import { pointer, tex, thing, type Argument } from '../../../kit/words';
import { floorClaims } from '../lib/floors/claims';
import type { adversary } from './adversary';

export const argument: Argument<typeof adversary> = {
  setting: {
    aim: {
      text: tex`A set is [[cofinite]] if it lacks only finitely many numbers, its *holes*. So $\mathbb N - \{3, 7\}$ is cofinite, and the evens are not. Let $M$ be any [[learner]]. We find either a [[text]] for a cofinite set on which a wrong index [[recurs]], or some text on which no index recurs. A [[confident]] learner of the cofinite sets allows neither.`,
    },
    plan: {
      text: tex`One hole, made or not made, is enough to make a set differ from $W_n$, the set that program $n$ lists. On such a set $M$ must give up the index $n$. So we lead it to a point where it has given up $0$, then make it give up $1$, and so on. New holes are put beyond the data so far, so that those data stay true.`,
    },
    levels: {
      text: tex`We work in *levels* $n = 0, 1, 2, \dots$ Level $n$ has a cofinite set $L_n$, a *witness* $w_n$ at which $L_n$ is to differ from $W_n$, and a string $\sigma_n$ *over* $L_n$: it consists of members of $L_n$ and pauses. ${pointer('The grid', thing.chart(1))} has a row for each of the latest sets, with its witness framed.`,
    },
    tests: {
      text: tex`Each stage tests the levels from the bottom up, and stops at the first change. For level $n$ it runs program $n$ on $w_n$ for longer, and tries $M$ on $\sigma_n\tau$ for some $\tau$ over $L_n$. Every $\tau$ comes up again and again. If nothing changes, a new level may be built; later stages allow more and more levels.`,
    },
    picture: {
      text: tex`${pointer('The dots', thing.chart(0, thing.every('point')))} are the outputs of $M$ along the string of the top level. ${pointer('The floor', thing.curve('floor'))} steps up to height $n$ where $\sigma_n$ ends. We hope that from there on $M$ stays above $n$.`,
    },
  },
  claims: floorClaims('It is cofinite, since each level makes at most one hole.'),
  conclusion: {
    text: tex`Either some level never settles, and $M$ fails to learn a cofinite set. Or all settle, and $M$ is not confident. As $M$ was any learner, the cofinite sets are not confidently partially learnable.`,
  },
};
