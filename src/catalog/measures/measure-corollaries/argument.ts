import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { LEARNING, SAMPLES, stepsChanging } from '../lib/passages';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const argument: Argument<typeof adversary | typeof learner> = {
  setting: {
    ...SAMPLES,
    learning: {
      text: tex`${LEARNING} It EX-learns a computable real if, reading that real, it settles on a program for it. The [[coin-coding|coin of a real]] has $01$ for each $0$, and $10$ for each $1$, as the binary digits of its bias.`,
    },
    oracles: {
      text: tex`A learner may have an [[oracle]] $A$, a set that it can ask about. It makes *finitely many queries* if, on each real that it must serve, it asks about finitely many numbers in all. $A \le_T B$ says that $B$ computes $A$, and $A \oplus B$ is both oracles together. $B'$ is the halting problem for programs with the oracle $B$. So $\emptyset'$ is the usual one, and $\emptyset''$ can tell which programs are total.`,
    },
    duel: {
      text: tex`A real is *self-describing* if it opens with $e$ zeros and a $1$, and program $e$ computes it. It *ends in zeros* if it has finitely many ones: $1000\dots$ does, and $111\dots$ does not. Against a learner $N$ that claims to learn both these classes, we build ${pointer('a real', thing.chart(0))}, whose bits so far are $\sigma$. Under it are the digits of its bias. The ${pointer('guesses of $N$', thing.chart(1))} are drawn against time.`,
      evidence: ({ steps }) => steps('classes')[0] && {},
    },
    question: {
      text: tex`One run shows how to do without an oracle. Its class has a measure for each $e$, which always draws $e$ zeros, a $1$, and then ones if program $e$ halts on $0$, and zeros if not. One ${pointer('query', thing.part(0))} to $\emptyset'$ tells which. We answer it by running the program for longer and longer, and the ${pointer('guesses', thing.part(1))} follow the answer. (“Oracle K” is another name for $\emptyset'$, unrelated to $K(\sigma)$.)`,
      evidence: ({ steps }) => steps('query')[0] && {},
    },
  },
  claims: {
    transfer: {
      text: tex`A class of computable reals is EX-learnable just if the class of their coins is. The same holds with any oracle.`,
      uses: ['coins-are-orthogonal', 'reals-to-measures', 'measures-to-reals'],
      why: [
        tex`Each bit of a real gives two digits of the bias, so the map from reals to coins is computable. No real is random for the coins of two different reals. So Theorem 1.6 applies, in both directions.`,
      ],
    },
    each: {
      text: tex`The reals that end in zeros are EX-learnable, and so are the self-describing reals.`,
      why: [
        tex`For the first class, guess a program for the bits up to the last $1$ seen, followed by zeros. After the real’s last $1$, this guess is right and stays. For the second, wait for the first $1$, and guess the number of zeros before it.`,
      ],
    },
    union: {
      text: tex`No learner $N$ EX-learns both classes. So their coins form two EX-learnable classes whose union is not EX-learnable.`,
      uses: ['fixed-point', 'transfer', 'each'],
      why: [
        tex`Given $e$, start with $\sigma = 0^e1$. For $k = 1, 2, \dots$, try $N$ on $\sigma 0^k$ and $\sigma 1 0^k$. When a guess differs from that on $\sigma$, make that string the new $\sigma$, and start again. This is a program that writes the bits of $\sigma$. By the recursion theorem we can choose $e$ to be an index of it.`,
        tex`If $\sigma$ is extended infinitely often, program $e$ computes a whole real, which opens with $0^e1$. So the real is self-describing. But on it $N$ changes its mind infinitely often.`,
        tex`Otherwise some search never ends. Then $N$ settles on the same program on $\sigma 000\dots$ as on $\sigma 1000\dots$, and these are different reals that end in zeros, so it is wrong on one of them. Finally, the first claim carries all three facts over to the coins.`,
      ],
      evidence({ steps, end }) {
        const [extended, searched] = [steps('extend').at(-1), steps('search').at(-1)];
        if (!extended && !searched) return undefined;
        const waiting =
          searched && searched.step > (extended?.step ?? -1)
            ? ` The present search has reached $k = ${searched.k}$, with the guess ${hyp(searched.guess)} on both strings.`
            : '';
        return {
          step: end.step,
          lights: [thing.chart(1)],
          text: `$N$ has been made to change its mind ${plural(extended?.changes ?? 0, 'time')}.${waiting}`,
        };
      },
      holds: ({ steps }) =>
        steps('extend')[1] &&
        steps('extend').every(
          ({ guess, length }, i, all) =>
            i === 0 || (guess !== all[i - 1].guess && length > all[i - 1].length),
        ),
    },
    approximate: {
      text: tex`Let $B$ compute approximations $A_0, A_1, \dots$ that are in the end right about each member and non-member of $A$. What is EX-learnable with finitely many queries to $A$ is EX-learnable with the oracle $B$.`,
      why: [
        tex`After $n$ bits, run the old learner on each prefix for $n$ steps, and answer its queries from $A_n$. Output its guess on the longest prefix on which it has finished, or $0$ if there is none. The limit on steps is needed, since wrong answers may send it into a loop.`,
        tex`With the true oracle it asks about finitely many numbers on this real. From some $n$ on, $A_n$ is right about all of them, and then every simulation follows the true computation. It finishes on longer and longer prefixes. So the new learner settles on the same index as the old. This is Lemma 4.6.`,
      ],
      evidence({ steps }) {
        const asked = steps('query').filter(({ e }) => e !== undefined);
        const now = asked.find(({ halts }) => halts) ?? asked.at(-1);
        return (
          now && {
            step: now.step,
            lights: [thing.part(0), thing.index(now.guess)],
            text: now.halts
              ? `Program $${now.e}$ is seen to halt. That answer is final, and so is the guess ${hyp(now.guess)}.`
              : `Program $${now.e}$ has not halted in ${plural(now.steps, 'step')}, so for now the guess is ${hyp(now.guess)}.`,
          }
        );
      },
      holds({ steps }) {
        const asked = steps('query').filter(({ e }) => e !== undefined);
        return asked[0] && stepsChanging(asked, ({ guess }) => guess).length <= 1;
      },
    },
    high: {
      text: tex`If finitely many queries to $A$ EX-learn all computable measures, then $\emptyset'' \le_T A \oplus \emptyset'$.`,
      uses: ['approximate', 'jump-inversion', 'all-measures-need-high'],
      why: [
        tex`Take a $B$ whose jump $B'$ is exactly as strong as $A \oplus \emptyset'$. It computes approximations to $A$, so by the last claim it EX-learns all computable measures. Only a high oracle does that. So $\emptyset'' \le_T B' \le_T A \oplus \emptyset'$.`,
      ],
    },
    list: {
      text: tex`Conversely, let $\emptyset'' \le_T A \oplus \emptyset'$. Then $A$ computes a list of indices of measures, which includes every measure whose program gives exact fractions.`,
      uses: ['jumps'],
      why: [
        tex`Call $e$ *total* if it gives every string an exact fraction, and these are the masses of a measure. That has the form “for every string there is a number of steps …”. By the lemma, which writes $K'$ for $\emptyset''$, that oracle decides it. So some program decides it with $A$ and $\emptyset'$.`,
        tex`For each pair $(e, s)$, run that program for $s$ steps. Answer its questions “does this halt?” by waiting $s$ steps. Unless it says “total”, put the fair coin on the list.`,
        tex`If it does, it has relied on finitely many answers “does not halt”. List this measure: copy the masses of $e$, one length at a time, once they are seen to be at least $0$ and to add up rightly. Meanwhile keep running the programs that were said not to halt. If one does, stop copying, and go on with fair tosses.`,
        tex`If one of them halts, this is a measure. If none does, all the answers were true, so $e$ is total and we copy it for ever. So all that we list are measures. And for a total $e$ and a large enough $s$, the run is the true one, so the measure of $e$ is listed.`,
      ],
    },
    queries: {
      text: tex`Then finitely many queries to $A$ EX-learn all computable measures.`,
      uses: ['list', 'exact-masses', 'listed-measures'],
      why: [
        tex`A real that is random for a computable measure is random for one with exact masses, and so for a member of the list. Use the learner for listed families. It settles on an index of a measure for which the real is random.`,
        tex`If $c$ bounds the cost of a member that fits, that learner only ever looks at the first $c + 1$ members. It needs $A$ only to find their indices, and each of these takes finitely many queries.`,
      ],
      see: { entry: 'uniform-family-of-measures', label: 'See the learner for listed families' },
    },
    low: {
      text: tex`Suppose that every class of computable measures that is EX-learnable with the oracle $A$ is EX-learnable without it. Then the same is true of classes of computable reals.`,
      uses: ['transfer'],
      why: [
        tex`Let $A$ EX-learn a class of computable reals. By the first claim, it EX-learns their coins. By assumption, the coins are then EX-learnable without an oracle. By the first claim again, so are the reals.`,
      ],
    },
  },
  conclusion: {
    text: tex`So learnable classes of coins are not closed under union. Finitely many queries to $A$ learn all computable measures just if $\emptyset'' \le_T A \oplus \emptyset'$. And an oracle that is no help with measures is none with reals. The paper leaves two questions open. Can an oracle help with measures, and not with reals? If one BC-learns all computable functions, does it learn all computable measures?`,
  },
};
