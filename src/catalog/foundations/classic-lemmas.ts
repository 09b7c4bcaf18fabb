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
} satisfies Record<string, Lemma>;
