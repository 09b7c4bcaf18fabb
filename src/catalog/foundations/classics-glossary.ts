import { tex } from '../../kit/words';
import type { Glossary } from '../glossary';

export default {
  'indexed-family': [
    'uniformly recursive (indexed family)',
    tex`A list of sets $L_0, L_1, \dots$ for which one program decides, given $i$ and $x$, whether $x \in L_i$. For functions, one program computes every $f_i(x)$, and always halts.`,
  ],
  'tell-tale': [
    'tell-tale',
    tex`A finite subset $T$ of a set $L$ in a class, such that no member of the class contains $T$ and is a proper subset of $L$. Once $T$ has been seen, $L$ cannot be too large a guess.`,
  ],
  friedberg: [
    'Friedberg numbering',
    'An effective list of all r.e. sets, or of all partial recursive functions, in which each appears exactly once.',
  ],
  follower: [
    'follower',
    'An index of a numbering under construction that copies one program for the time being. When it is released it stops copying, and that program is given a new follower.',
  ],
} satisfies Glossary;
