import type { TextbookFact } from '../../kit/topic';
import { tex } from '../../kit/words';

export default [
  {
    left: 'BC',
    is: 'separated',
    right: 'weak EX',
    witness: 'the measures that hide, between coin tosses, the reals of a class that is BC but not Ex',
    proof: [
      tex`Theorem 32 of Gao’s thesis gives a class $C$ of computable [[real|reals]] that is [[BC]] but not [[confident|confidently]] partially learnable, and so not [[Ex]]. Let $\mu_Z$ put $Z$ at the even places and fair tosses at the odd ones, and take the $\mu_Z$ with $Z \in C$.`,
      tex`A real that is [[random-real|random]] for $\mu_Z$ has $Z$ at its even places, since any other prefix has mass $0$. Give those bits to the BC learner of $C$, and turn each guess $e$ into a program for the measure that hides $\varphi_e$. Almost all of these name $\mu_Z$, so the measures are [[measure-BC|BC-learnable]]. If they were [[weak-learning|weakly]] EX-learnable, then $C$ would be Ex, by Lemma 3.18 of Barmpalias, Fang and Stephan, the hard half of their Theorem 1.7. Our entry for it repairs one step of the printed proof.`,
    ],
    uses: ['bc-not-confident-markers', 'interleaved-measure'],
  },
] satisfies TextbookFact[];
