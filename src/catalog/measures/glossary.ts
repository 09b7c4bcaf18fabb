import type { Glossary } from '../../kit/topic';
import { tex } from '../../kit/words';

export default {
  real: ['real', tex`An infinite sequence of bits. $X{\upharpoonright}n$ is the string of its first $n$.`],
  measure: [
    'measure',
    tex`A mass $\mu(\sigma)$ for each bit string, with $\mu(\varepsilon) = 1$ and $\mu(\sigma) = \mu(\sigma 0) + \mu(\sigma 1)$: the chance that a sample begins with $\sigma$. A program that leaves some mass undefined gives a partial measure. Here $\varphi_e$ maps the $x$-th string to $\langle a, b\rangle$ when its mass is $a/b$.`,
  ],
  deficiency: [
    'deficiency',
    tex`How many bits shorter a string’s best description is than the measure expects: $d(\sigma) = \lceil -\log_2 \mu(\sigma)\rceil - K(\sigma)$, where $K$ is prefix-free complexity. A large deficiency is evidence against $\mu$.`,
  ],
  'random-real': [
    'random real',
    tex`$X$ is $\mu$-random, in Martin-Löf’s sense, if the deficiencies of its prefixes are bounded. Almost every sample from $\mu$ is. No finite part shows it, and a seeded generator only imitates it.`,
  ],
  'code-length': [
    'code length',
    tex`$\hat K(\sigma)$, which stands in for $K$: the shortest of a few computable codes, built from counts of bits, short memories, short periods and the measures on trial. Under $\mu$, the deficiency that it gives ever exceeds $c$ with probability below $2^{-c}$. So it can reject a measure, and never certify one: it misses every pattern that its models lack.`,
  ],
  'measure-EX': [
    'EX learning of measures',
    tex`On every real that is random for a measure of the class, the guesses converge to one index of a measure *of the class* for which that real is random.`,
  ],
  'measure-BC': [
    'BC learning of measures',
    'On every real that is random for a measure of the class, all but finitely many guesses are indices of one measure of the class for which that real is random. The index may keep changing.',
  ],
  'weak-learning': [
    'weak learning of measures',
    'EX or BC learning in which the measure found may lie outside the class. It must be computable, and the real must be random for it.',
  ],
  orthogonal: [
    'effectively orthogonal',
    'No real is random for both measures. Two coins with different biases are an example.',
  ],
  'effectively-closed': [
    'effectively closed',
    'The set of reals that avoid some enumerable list of forbidden prefixes.',
  ],
  'coin-coding': [
    'coin of a real',
    tex`Write $01$ for each $0$ of $Z$ and $10$ for each $1$, and read the result as a bias in binary. So $0^\omega$, $(01)^\omega$, $(10)^\omega$ and $1^\omega$ give $1/3$, $2/5$, $3/5$ and $2/3$, and different reals give different coins.`,
  ],
  expansionary: [
    'expansionary stage',
    tex`A stage at which a measure is seen to be defined on a longer initial run of the strings $\varepsilon, 0, 1, 00, \dots$ than before. There are infinitely many exactly if the measure is total.`,
  ],
} satisfies Glossary;
