import { assess } from '../../../kit/verdicts';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { percent, share } from '../lib/mass';
import { nearPoint, neverFalls, SAMPLES, stepsChanging } from '../lib/passages';
import type { learner } from './learner';

export const argument: Argument<typeof learner> = {
  setting: {
    ...SAMPLES,
    class: {
      text: tex`For a real $Z$, the measure $\mu_Z$ draws $Z(0)$, a fair toss, $Z(1)$, a fair toss, and so on. If $Z = 000\dots$, it gives $0100$ the mass $1/4$, and $0110$ the mass $0$. A learner guesses an index after each bit. It EX-learns $Z$ if, reading $Z$, it settles on a program for it. It BC-learns $Z$ if all but finitely many guesses are such programs.`,
    },
    weak: {
      text: tex`A learner $V$ [[weak-learning|weakly]] EX-learns $\mu_Z$ if, on every real that is random for $\mu_Z$, it settles on an index of *some* measure for which that real is random. For BC, all but finitely many guesses must name one such measure. That measure need not be $\mu_Z$, so we cannot read $Z$ off it. We show that a class of computable reals is learnable just if their measures are weakly learnable.`,
    },
    branches: {
      text: tex`A *branch* of level $m$ is $m$ bits of $Z$, each followed by a toss. The ${pointer('tree', thing.chart(0))} colours the $2^m$ branches by the guess of $V$. A branch *answers* when that guess gives its chances for the next bit, or gives the branch mass $0$. It *votes* for a bit whose chance is above $1/2$. The ${pointer('columns', thing.chart(1))} show the votes on each $Z(m)$. An answer that is not a vote for $Z(m)$ is *amiss*.`,
    },
    picture: {
      text: tex`The program $g(\rho)$ copies the string $\rho$. For each later bit, it forms the branches from the bits that it has so far, and waits until two thirds vote alike. The ${pointer('table', thing.chart(2))} shows what such programs compute. The danger is a vote that never reaches two thirds: the program then stalls, and never gives a wrong bit by which we could catch it.`,
      see: { entry: 'interleaved-measure', preset: 'a stall, as printed', label: 'See a program stall' },
    },
  },
  claims: {
    forward: {
      text: tex`If a class of computable reals is EX- or BC-learnable, so are their measures $\mu_Z$, and hence weakly so.`,
      uses: ['reals-to-measures'],
      why: [
        tex`A prefix of $Z$ fixes the masses of all strings up to twice its length, so the map from $Z$ to $\mu_Z$ is computable. A real that is random for $\mu_Z$ has no prefix of mass $0$, so it has $Z$ at its even places. So no real is random for two of these measures, and the lemma applies.`,
      ],
      see: { entry: 'decode-parameter-from-sample', preset: 'interleaved', label: 'See this direction run' },
    },
    predicts: {
      text: tex`Conversely, let $V$ weakly learn $\mu_Z$, in either sense, for a computable $Z$. Then the share of the branches of level $m$ that vote for $Z(m)$ tends to $1$.`,
      uses: ['fitting-measures-predict', 'late-failures'],
      why: [
        tex`Take a real that is random for $\mu_Z$. Its prefixes of even length are branches. From some level on, the guesses on them all name one computable $\nu$ for which the real is random. A measure that fits comes to predict: the chance that $\nu$ gives to $Z(m)$ tends to $1$. So only finitely many of these branches fail to vote for the bit of $Z$.`,
        tex`Late failures are unlikely, so the chance that a sample fails at level $m$ tends to $0$. All branches of a level are equally likely, so that chance is the share of those that fail.`,
        tex`If programs give masses only approximately, a branch answers once it has found its mass positive, and fractions within $1/4$ of its two chances, with sum $1$. It votes by the first such fractions that one fixed search finds, so its vote is the same whoever asks. A chance that tends to $1$ still wins the vote, and nothing below changes.`,
      ],
      evidence({ steps, point }) {
        const next = nearPoint(steps('ask'), point);
        const vote = steps('vote').find(({ n }) => n + 1 === next?.n);
        return (
          vote && {
            step: next!.step,
            lights: [thing.chart(1)],
            text: `$Z(${vote.n})$ turns out to be $${next!.bit}$. Before it was read, ${percent(next!.bit ? vote.one : vote.zero)} of the branches of level ${vote.n} voted for that.`,
          }
        );
      },
    },
    bc: {
      text: tex`For all large enough $n$, the program $g(Z{\upharpoonright}n)$ computes $Z$. So outputting it after $n$ bits BC-learns $Z$.`,
      uses: ['predicts'],
      why: [
        tex`Let $n$ be so large that at every level $m \ge n$, two thirds vote for $Z(m)$. The program copies $n$ right bits. If its first $m$ bits are right, it forms the true branches of level $m$. It runs their guesses side by side, and sees two thirds vote for $Z(m)$. The other bit cannot have two thirds as well. So its next bit is right too.`,
      ],
      evidence({ steps, point, source, look }) {
        if (!source?.target) return undefined;
        const now = nearPoint(steps('copy'), point);
        if (!now || assess(look(now.step), source, now.index).is !== 'right') return undefined;
        return {
          step: now.step,
          lights: [thing.row('Z'), thing.index(now.index)],
          text: `${hyp(now.index)} copies ${plural(now.n, 'bit')}, and agrees with $Z$ as far as we have checked.`,
        };
      },
    },
    steady: {
      text: tex`Let $V$ weakly EX-learn $\mu_Z$. After $n$ bits, let $a$ be the least level since which $5/6$ of the branches have kept their guess. Let $b$ be one past the last level at which more than $1/6$ are seen to answer amiss. Then $n_0 = \max(a, b)$ settles.`,
      uses: ['predicts', 'late-failures'],
      why: [
        tex`The share of the branches that have kept their guess since a given level can only fall as $n$ grows. So $a$ never falls. On a random real $V$ changes its mind finitely often. By the lemma there is a level after which, with chance at least $5/6$, it never does. So $a$ never passes that level.`,
        tex`At each stage we recount the levels below $n$, whose next bit we know, and give the guesses more steps. An answer once seen stays. So $b$, which starts at $1$, never falls. From some level on, more than $5/6$ vote for the bit of $Z$, and $b$ never passes that level. Whole numbers that never fall and are bounded must settle.`,
      ],
      evidence({ steps }) {
        const last = steps('settle').at(-1);
        if (!last || last.printed) return undefined;
        const since = stepsChanging(steps('settle'), ({ index }) => index).at(-1) ?? steps('settle')[0];
        return {
          step: last.step,
          lights: [thing.index(last.index)],
          text: `$a = ${last.steady}$ and $b = ${last.sound}$. The output has been ${hyp(last.index)} since stage ${since.stage}.`,
        };
      },
      holds({ steps }) {
        const ours = steps('settle').filter(({ printed }) => !printed);
        return neverFalls(ours.map(({ steady }) => steady)) && neverFalls(ours.map(({ sound }) => sound));
      },
    },
    total: {
      text: tex`For the final $n_0$, the program $g(Z{\upharpoonright}n_0)$ computes $Z$. So outputting it EX-learns $Z$.`,
      uses: ['steady', 'bc', 'almost-all-random'],
      why: [
        tex`At every level, $5/6$ have kept their guess since $n_0$. So with chance at least $5/6$, a sample keeps that guess for ever, and almost all such samples are random. On those, the guess is the last that $V$ makes. So it is an index of a measure for which the sample is random, and it answers on all the sample’s branches.`,
        tex`So at each level $m \ge n_0$, at least $5/6$ of the branches still have their guess of level $n_0$, and answer. At most $1/6$ answer amiss, or we would see it in time, and $b$ would pass $m$. That leaves $2/3$ that vote for $Z(m)$. As for BC, the program then gets one bit after another right.`,
      ],
      evidence({ steps }) {
        const last = steps('settle').at(-1);
        if (!last || last.printed) return undefined;
        const from = Math.max(last.steady, last.sound);
        const { real } = nearPoint(steps('ask'), last)!;
        const shares = nearPoint(steps('vote'), last)!
          .counts.slice(from - 1, -1)
          .map(({ votes, whole }, i) => share(votes[real.at(from + i)], whole));
        if (shares.length === 0) return undefined;
        return {
          step: last.step,
          lights: [thing.chart(1), thing.index(last.index)],
          text: `From level $n_0 = ${from}$ to level ${real.length - 1}, the vote for the bit of $Z$ is never below ${percent(Math.min(...shares))}.`,
        };
      },
    },
    oracle: {
      text: tex`For EX, this also works if $V$ uses an [[oracle]]. The new learner then uses it too, but the programs that it outputs do not.`,
      uses: ['steady', 'total'],
      why: [
        tex`The program $g(Z{\upharpoonright}n_0)$ runs $V$, so it would need the oracle. Instead, build into it the finite table of the guesses at level $n_0$, and let each later branch use the guess that it had at that level.`,
        tex`The two thirds that we found to vote for $Z(m)$ all still have their guess of level $n_0$. So they vote for $Z(m)$ in the new program too, and it computes $Z$. It depends only on $n_0$ and $Z{\upharpoonright}n_0$, so it settles.`,
      ],
    },
  },
  conclusion: {
    text: tex`A learner of the reals gives a learner of their measures $\mu_Z$. And even a weak learner of the measures gives a learner of the reals. Both hold for EX and for BC.`,
  },
};
