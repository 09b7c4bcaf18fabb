import { upTo } from '../../../kit/mathematics';
import { hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import { isListed, keptGuess } from '../lib/evidence';
import { explains, STAGES_OF_K, trapClaims, whileDuelling } from '../lib/halting-trap/claims';
import type { adversary } from './adversary';
import { inColumns } from './columns';

const [SMALL, CONJECTURED] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

const [LARGE_SET, SMALL_SET] = ['the large set', 'the small set'];

export const argument: Argument<typeof adversary, { space: string; rule: string }> = {
  setting: {
    halting: {
      text: tex`${STAGES_OF_K} The set $X \oplus Y \oplus Z$ has three *columns*: it holds $3x$ for $x \in X$, $3y + 1$ for $y \in Y$, and $3z + 2$ for $z \in Z$.`,
    },
    class: {
      text: tex`For every $e$ the class has the *large set* $\{e\} \oplus \mathbb N \oplus \mathbb N$. It has the *small set* $\{e\} \oplus [0, d] \oplus \mathbb N$ just if $e \in K - K_d$. So if program $5$ halts at stage $3$, its small set for $d = 2$ is a member, and the one for $d = 3$ is not. The third column makes every member infinite.`,
    },
    aim: {
      text: tex`We give an [[Ex]] learner $M$; $|\sigma|$ is the length of the data $\sigma$ that it has read. And we defeat any learner $M'$ (the thesis’s $N$) that tries to be [[conservative]] with *hypotheses from the class*. That means that each of its outputs names a member of the class, and that from the output we can list that member.`,
    },
    overhang: {
      text: tex`Let $\sigma_d$ be the string $3e, 1, 2, 4, 5, \dots, 3d + 1, 3d + 2$. The conjecture of $M'$ on it *overhangs* if its set has $e$ in the first column and $d + 1$ in the middle. That shows in finite time, if we list the set. Our program $e$ halts just when it has seen an overhang.`,
    },
    picture: {
      text: tex`Each column is drawn as a row. ${pointer('The upper grid', SMALL)} is the small set for the present $d$, and ${pointer('the lower grid', CONJECTURED)} is the conjecture on $\sigma_d$. A “+” is a member beyond the small set. A “?” is a member of the small set that the conjecture has not listed.`,
      evidence: whileDuelling,
    },
  },
  claims: {
    ex: {
      ...explains(
        LARGE_SET,
        SMALL_SET,
        tex`$M$ reads $e$ off the multiple of $3$, and takes the largest number seen in the middle column for $d$.`,
      ),
      evidence: (seen) => (seen.values.rule === 'repaired' ? keptGuess(seen, '$M$') : undefined),
    },
    ...trapClaims(LARGE_SET, SMALL_SET),
    overshoots: {
      text: tex`In that case $M'$ does not learn this small set conservatively.`,
      uses: ['halts-late', 'no-overshoot'],
      why: [
        tex`The set conjectured on $\sigma_d$ is a member of the class, with $e$ in its first column. So its third column is full, and its middle column is $\mathbb N$ or an interval from $0$. That column has $d + 1$, and so all smaller numbers too.`,
        tex`Hence it is a proper superset of $\{e\} \oplus [0, d] \oplus \mathbb N$, although we saw only two of its members. All data in $\sigma_d$ belong to this small set. By the lemma, a conservative learner of it makes no such guess.`,
      ],
      evidence({ steps, values }) {
        const [halt] = steps('halt');
        if (!halt || values.space !== 'the class') return undefined;
        return {
          step: halt.step,
          lights: [CONJECTURED],
          text: `${hyp(halt.guess)} names a member of the class with $${halt.e}$ in its first column and $${halt.d + 1}$ in the middle. The middle column of the small set ends at $${halt.d}$.`,
        };
      },
      holds(seen) {
        const [halt] = seen.steps('halt');
        if (!halt || seen.values.space !== 'the class') return undefined;
        return upTo(3 * halt.d + 30).every(
          (x) => !inColumns(x, halt.e, halt.d + 1) || isListed(seen, halt.guess, x),
        );
      },
    },
    free: {
      text: tex`With arbitrary r.e. indices the class does have a conservative learner.`,
      uses: ['ex'],
      why: [
        tex`Its members are infinite, and it has an Ex learner. Theorem 28 turns that into a conservative learner, whose guesses may stop growing.`,
        tex`Such a guess escapes the last claim. It can list the large set for as long as $e$ has not halted, and then stop. If it overhangs, it ends up finite, and so contains no member of the class.`,
      ],
      cited: 'Theorem 28 of Gao 2012, which is proved in its own entry.',
      evidence({ steps, values, finding, end }) {
        const found = steps('halt')[0] && values.space !== 'the class' ? finding('case') : undefined;
        return found?.course === 'stuck'
          ? { step: end.step, lights: [CONJECTURED], text: found.text }
          : undefined;
      },
    },
  },
  conclusion: {
    text: tex`Every learner $M'$ with hypotheses from the class misses a large set, or overshoots a small one. Yet all members are infinite, and $M$ learns them explanatorily. So Theorem 28 needs the freedom to guess sets outside the class.`,
  },
};
