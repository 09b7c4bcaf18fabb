import { tex, type Lemma } from '../../kit/words';

export default {
  'ramsey-pairs': {
    title: 'Ramsey’s theorem for pairs',
    text: 'Colour each pair of different natural numbers red or blue. Then there is an infinite set all of whose pairs have one colour.',
    why: [
      tex`Start with $S_0 = \mathbb N$. Given an infinite $S_k$, let $a_k$ be its least member. Its pairs with the other members come in two colours, so infinitely many of them share a colour. Call that the colour of $a_k$, and let $S_{k+1}$ hold those other members.`,
      tex`Every later $a_l$ lies in $S_{k+1}$, so the pair $a_k, a_l$ has the colour of $a_k$. Infinitely many of the $a_k$ have the same colour, and they form the set that we want.`,
    ],
  },
} satisfies Record<string, Lemma>;
