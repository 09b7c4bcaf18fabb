import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { construction } from './construction';

export const argument: Argument<typeof construction, { sigma: number[] }> = {
  setting: {
    aim: {
      text: tex`A learner $M$ reads the bits $f(0), f(1), \dots$, may ask an [[oracle]] $A$, and guesses programs. It is [[confident]] if on *every* sequence exactly one guess [[recurs]]. To learn all 0/1-valued recursive functions in this way, Theorem 34 needs $A'' \ge_T K''$: the double [[K|jump]] of $A$ computes that of the halting problem $K$. We find an $A$ that passes this test and is still of no use.`,
    },
    generic: {
      text: tex`View $A$ as an infinite sequence of bits. A set $S$ of binary strings is $\Sigma_2$ if “$\rho \in S$” has the form “there is an $x$ such that for all $y$ …”, with a decidable end. Every r.e. set is one. $A$ is [[generic|2-generic]] if, for each such $S$, some prefix of $A$ is in $S$, or some prefix has no extension in $S$. A string counts as its own extension.`,
    },
    strings: {
      text: tex`Greek letters are binary strings, $\alpha\beta$ is $\alpha$ followed by $\beta$, and $\varepsilon$ is empty. Write $M^\rho(\sigma) = e$ if $M$, on the data $\sigma$ and with an oracle that begins with $\rho$, guesses $e$ without asking beyond $\rho$, in at most as many steps as $\rho$ has bits. This is decidable, and stays true when $\rho$ is extended. And $M^A(\sigma) = e$ just if it holds for some prefix $\rho$ of $A$.`,
    },
    plan: {
      text: tex`We build two functions $f_0$ and $f_1$ on which one guess $e$ recurs. Asking $M^A$ what leads it back to $e$ will not do: the functions must be recursive, so they cannot depend on $A$. Instead we prepare a way back for *every* string $\beta$ with which the oracle might go on, after a fixed prefix $\alpha$. Each way needs some further oracle bits $\gamma$.`,
    },
    picture: {
      text: tex`${pointer('The tree', thing.chart(0))} has a box for each $\beta$, with its $\gamma$ for $f_0$ and for $f_1$. A tick marks a $\gamma$ with which the oracle really goes on. ${pointer('The columns', thing.chart(1))} are the two functions. A coloured bit ends a prefix on which $M$ guesses $e$, if the oracle begins with $\alpha\beta\gamma$.`,
      evidence: ({ steps }) => steps('meet')[0] && { step: steps('meet')[0].step },
    },
  },
  claims: {
    exists: {
      text: tex`There is a 2-generic $A$ with $A'' \ge_T K''$.`,
      uses: ['jumps'],
      why: [
        tex`Let $S_n$ hold the strings $\rho$ for which there is an $x$ such that program $n$ never halts on $(\rho, x)$. These are just the $\Sigma_2$ sets, since a program can search for a $y$ that fails.`,
        tex`Build $A$ in rounds. In round $n$, if the string so far has an extension in $S_n$, go on to the first one. Then append a bit that says whether $n \in K''$. Each round meets the demand for its $S_n$, so $A$ is 2-generic.`,
        tex`“Is this string in $S_n$?” and “has it an extension in $S_n$?” both have the form “there is … for all …”, so the lemma lets $K'$ answer their negations, and hence them. With $K'$ and $A$ we can therefore replay the rounds: $K'$ finds each extension, and $A$ shows the bit after it. These bits spell out $K''$. Finally, $A''$ computes both $K'$ and $A$.`,
      ],
    },
    regain: {
      text: tex`Let $M^A$ be confident. There are a guess $e$ and data $\sigma$ such that for every $\tau$ there is a nonempty $\eta$ with $M^A(\sigma\tau\eta) = e$.`,
      uses: ['way-back'],
      why: [
        tex`Some guess of $M^A$ recurs on every sequence of bits, so the lemma applies. Let $\sigma$ be the string that it gives, and $e = M^A(\sigma)$. So far this is a fact about the true oracle only.`,
      ],
    },
    forced: {
      text: tex`$A$ has a prefix $\alpha$ such that for all $\beta$ and $\tau$ there are a $\gamma$ and a nonempty $\eta$ with $M^{\alpha\beta\gamma}(\sigma\tau\eta) = e$.`,
      uses: ['exists', 'regain'],
      why: [
        tex`Call an oracle string $\rho$ *hopeless* if there is a $\tau$ such that no $\gamma$ and no nonempty $\eta$ give $M^{\rho\gamma}(\sigma\tau\eta) = e$. This has the form “there is … for all …”, so the hopeless strings form a $\Sigma_2$ set.`,
        tex`No prefix $\rho$ of $A$ is hopeless. For each $\tau$, the last claim gives an $\eta$ with $M^A(\sigma\tau\eta) = e$. That computation is finite, so enough further bits of $A$ serve as $\gamma$.`,
        tex`As $A$ is 2-generic, it must then have a prefix $\alpha$ with no hopeless extension. That no $\alpha\beta$ is hopeless is just what we claim.`,
      ],
      see: {
        entry: 'high2-oracle-not-enough',
        preset: 'a bad prefix',
        label: 'A prefix for which this fails',
      },
    },
    recursive: {
      text: tex`Every search ends, and $f_0$ and $f_1$ are different recursive functions.`,
      uses: ['forced'],
      why: [
        tex`The part of $f_i$ written so far is some $\sigma\tau$. So for each $\beta$ there are suitable $\gamma$ and $\eta$, and trying all pairs finds them. Each $\beta$ adds at least one bit, so $f_i$ is total.`,
        tex`The construction never asks $A$. It uses only $e$, $\alpha$ and $\sigma$. We cannot compute these, but they are finite, so some program has them built in. The two functions differ at the first place after $\sigma$.`,
      ],
      evidence({ steps }) {
        const last = steps('extend').at(-1);
        if (last?.side !== 1) return undefined;
        const [first, second] = steps('extend')
          .slice(-2)
          .map(({ from, eta }) => from + eta.length);
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: tex`Both searches have ended for ${plural(steps('extend').length / 2, 'string')} $\beta$. Now $f_0$ has ${first} bits, and $f_1$ has ${second}.`,
        };
      },
      holds: ({ steps, values }) =>
        steps('extend')[0] &&
        steps('extend').every(({ from, eta }, k, all) => {
          const before = k < 2 ? values.sigma.length + 1 : all[k - 2].from + all[k - 2].eta.length;
          return eta.length > 0 && from === before;
        }),
    },
    met: {
      text: tex`With the true oracle $A$, the guess $e$ recurs on $f_0$, and also on $f_1$.`,
      uses: ['exists', 'recursive'],
      why: [
        tex`Fix $i$ and a number $n$. Let $U$ hold the strings $\alpha\beta\gamma$ in which $\beta$ has at least $n$ bits, and $\gamma$ is the one found for $\beta$ and $f_i$. The construction is computable, so $U$ is r.e., and hence $\Sigma_2$.`,
        tex`Every prefix of $A$ has an extension in $U$: lengthen it along $A$ to some $\alpha\beta$ with a long $\beta$, and append the $\gamma$ for that $\beta$. As $A$ is 2-generic, some $\alpha\beta\gamma$ in $U$ is then itself a prefix of $A$.`,
        tex`So $M^A$ guesses $e$ on the prefix of $f_i$ that was written for this $\beta$. That prefix has at least $n$ bits, since each shorter $\beta$ had added one. As $n$ was arbitrary, $e$ recurs.`,
      ],
      see: {
        entry: 'high2-oracle-not-enough',
        preset: 'an oracle that dodges',
        label: 'An oracle that is not generic',
      },
      evidence({ steps }) {
        const [meeting] = steps('meet');
        const taken = steps('extend').filter(({ met }) => met);
        const last = taken.at(-1);
        if (!meeting || !last) return undefined;
        const [beta, gamma] = [last.beta, last.gamma].map((bits) => bits.join('') || tex`\varepsilon`);
        return {
          step: meeting.step,
          lights: [thing.chart(0)],
          text: tex`After $\alpha$, the oracle given goes on with $\beta = ${beta}$ and its $\gamma = ${gamma}$. So with this oracle, $M$ guesses $e$ on the first ${last.from + last.eta.length} bits of $f_${last.side}$.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`The guess $e$ recurs on two different 0/1-valued recursive functions, and computes at most one of them. So no confident learner with the oracle $A$ learns them all, although $A'' \ge_T K''$.`,
  },
};
