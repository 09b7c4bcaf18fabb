import { tex, type Lemma } from '../../kit/words';

export default {
  'partial-locking': {
    title: 'locking a partial learner',
    text: tex`Let $S$ be a nonempty set of *symbols*: numbers, and perhaps the pause. Call a sequence over $S$ *full* if it shows every symbol, and let some guess of $M$ [[recurs|recur]] on every full sequence. Then some string $\sigma$ over $S$ *locks* $M$: for every $\tau$ over $S$ there is an $\eta$ over $S$ with $M(\sigma\tau\eta) = M(\sigma)$. And whenever $\sigma$ locks $M$, the guess $M(\sigma)$ recurs on some full sequence.`,
    why: [
      tex`If the symbols are the members of $L$ and the pause, the full sequences are [[text|texts]] for $L$, and we say that $\sigma$ locks $M$ *on* $L$. All strings below are over $S$, and each counts as an extension of itself. Nothing has to be computed, so $M$ may have an oracle.`,
      tex`Say that a string *bans* the index $d$ if $M$ says $d$ neither on it nor on any extension. Suppose that no extension of $\rho$ bans $d$. Then $M$ says $d$ on some extension $\sigma$ of $\rho$, and can be brought back to $d$ from every extension of $\sigma$. So $\sigma$ locks $M$.`,
      tex`Hence, if no string locks $M$, every string can be extended to ban any index that we choose. Fix a full sequence $t_0, t_1, \dots$ In round $n$, extend the string so far to ban $n$, and append $t_n$. The rounds make a full sequence, on which $M$ never says $n$ after round $n$. No guess recurs on it, which we assumed impossible.`,
      tex`Now let $\sigma$ lock $M$, and start from $\sigma$. In round $n$ append $t_n$, and then an $\eta$ that brings $M$ back to $M(\sigma)$. That makes a full sequence on which $M(\sigma)$ recurs.`,
    ],
  },
  'no-overshoot': {
    title: 'a conservative learner never overshoots',
    text: tex`Let $\sigma$ consist of members of $L$ and pauses. A learner *overshoots* $L$ on $\sigma$ if its guess there names a proper superset of $L$. A [[conservative]] learner of $L$ never does.`,
    why: [
      tex`Follow $\sigma$ by a list of all of $L$. That is a [[text]] for $L$, so an index of $L$ recurs on it. The guess on $\sigma$ names another set, so it is another index, and its set contains $L$ too. A conservative learner may output only one index whose set contains $L$.`,
    ],
  },
} satisfies Record<string, Lemma>;
