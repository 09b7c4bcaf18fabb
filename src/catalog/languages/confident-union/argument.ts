import { OPPONENT } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { commonestOutput, showCommonest } from '../lib/commonest-output';
import { SECOND, type byFirstDifference, type byUpperBound } from './learner';

type Proofs = typeof byFirstDifference | typeof byUpperBound;
type Seen = RunOf<Proofs, { proof: string }>;

const [PAIRS, BELOW] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

const inProof = (proof: string) => (seen: Seen) => (seen.values.proof === proof ? {} : undefined);

/** The outputs that the two learners have made most of late. */
function mainPair(seen: Seen) {
  const [i, j] = [OPPONENT, SECOND].map((by) => commonestOutput(seen, by)?.index);
  return i === undefined || j === undefined ? undefined : { i, j };
}

/** The last ruling that was told of that pair. A ruling of 0 is told as agreement. */
function rulingOf(seen: Seen) {
  const main = mainPair(seen);
  const isMain = ({ i, j }: { i: number; j: number }) => i === main?.i && j === main.j;
  const [agreed, differed] = [seen.steps('agree').findLast(isMain), seen.steps('differ').findLast(isMain)];
  return (agreed?.step ?? -1) > (differed?.step ?? -1) ? { agreed } : { differed };
}

export const argument: Argument<Proofs, { proof: string }> = {
  setting: {
    given: {
      text: tex`We are given [[confident]] partial learners $M$ and $M'$ for two classes. So on *every* [[text]], each has exactly one output that [[recurs]], that is, comes infinitely often. Let $L$ be the set that the text shows. If $L$ is in the learner’s own class, that output is an [[index]] of $L$. We want one such learner $R$ for both classes. The thesis calls the second learner $N$.`,
    },
    attempt: {
      text: tex`Passing on the outputs of both would let two indices recur, and we are not told which class $L$ is in. So $R$ looks at *pairs*: an output $i$ of $M$, and an output $j$ of $M'$. The two that recur may never come at the same stage. So we pair by counting: the *count* $c$ of a pair is how often $M$ has output $i$, or $M'$ has output $j$, whichever is less.`,
      see: {
        entry: 'confident-union',
        preset: 'never together',
        at: { stage: 40 },
        label: 'Two recurring indices that never meet',
      },
    },
    rulings: {
      text: tex`The *agreement* $o$ of $W_i$ and $W_j$ is the least number listed so far in just one, or the stage if that is smaller. A *ruling* $k$ is a guess about the pair. The ruling $0$ says that the sets are equal. The ruling $2o + 2$ says that they first differ at $o$, and that the data side with $W_i$: they hold $o$ just if $W_i$ does. The ruling $2o + 1$ says this of $W_j$.`,
    },
    quotas: {
      text: tex`By [[pad|padding]], we can give each triple its own index $f(i, j, k)$, which lists $W_i$ if $k$ is even, and $W_j$ if $k$ is odd. $R$ keeps a *quota* for each of these indices: how often it means to output it. A quota never falls, and an index is *owed* while it is short of its quota. That is the first proof. A second, shorter one rests on Theorem 17.`,
    },
    picture: {
      text: tex`${pointer('The upper grid', PAIRS)} shows the counts, with a row for each $i$ and a column for each $j$. ${pointer('The lower grid', BELOW)} shows $W_i$ and $W_j$ for the pair with the largest count, and the data between them. Their first difference is framed. ${pointer('The lanes', thing.chart(1))} show the outputs of $M$, $M'$ and $R$.`,
      evidence: inProof('first difference'),
    },
  },
  claims: {
    pair: {
      text: tex`Exactly one pair has a count that grows without bound: the two recurring indices. From now on, $i$ and $j$ are these.`,
      why: [
        tex`The smaller of two growing counts is unbounded just if both are. Both learners are confident, so on any text that is so for exactly one $i$ and one $j$.`,
        tex`$R$ looks at a pair whenever one of its indices is output. So it looks at the recurring pair infinitely often, and at finitely many pairs in each stage. No quota is set above the count, so the indices of every other pair have bounded quotas.`,
      ],
      evidence(seen) {
        const main = mainPair(seen);
        if (!main) return undefined;
        const [ofM, ofSecond] = (['i', 'j'] as const).map(
          (side) => seen.steps('count').filter((outputs) => outputs[side] === main[side]).length,
        );
        return {
          step: seen.end.step,
          lights: [`${PAIRS} ${thing.cell(main.i, main.j)}`],
          text: `$M$ has output ${hyp(main.i)} ${plural(ofM, 'time')}, and $M'$ has output ${hyp(main.j)} ${plural(ofSecond, 'time')}. So their count is $${Math.min(ofM, ofSecond)}$.`,
        };
      },
      holds({ steps }) {
        const told = [...steps('agree'), ...steps('differ')];
        const times = (side: 'i' | 'j', index: number, step: number) =>
          steps('count').filter((outputs) => outputs.step < step && outputs[side] === index).length;
        return (
          told[0] &&
          told.every(({ i, j, c, step }) => c === Math.min(times('i', i, step), times('j', j, step)))
        );
      },
    },
    equal: {
      text: tex`If $W_i = W_j$, then $f(i, j, 0)$ is the only index with an unbounded quota.`,
      uses: ['pair', 'agreement-in-the-limit'],
      why: [
        tex`The agreement $o$ tends to infinity, and so does the count $c$. So the quota of $f(i, j, 0)$, which is raised to the smaller of the two, has no bound.`,
        tex`One list may lag behind the other, so the sets may seem to differ again and again. But a ruling $2x + 1$ or $2x + 2$ gains only while the agreement is exactly $x$. That is so at finitely many stages, so its quota is bounded.`,
      ],
      evidence(seen) {
        const { agreed } = rulingOf(seen);
        return (
          agreed && {
            step: agreed.step,
            lights: [BELOW],
            text: `The lists of ${hyp(agreed.i)} and ${hyp(agreed.j)} agree below $${agreed.o}$. With $c = ${agreed.c}$, the ruling $0$ has a quota of $${Math.min(agreed.c, agreed.o)}$.`,
          }
        );
      },
    },
    unequal: {
      text: tex`If $W_i$ and $W_j$ first differ at $x$, just one index has an unbounded quota. It lists whichever of the two sets is right about whether $x$ is in $L$.`,
      uses: ['pair', 'agreement-in-the-limit'],
      why: [
        tex`From some stage on, the agreement is $x$. So the quota of the ruling $0$ is bounded, and the rulings about other places than $x$ gain nothing more.`,
        tex`If $x \in L$, the text shows it at some stage. If not, it never does. So from some stage on, the data are right about $x$, as are both lists. Exactly one of the two sets has $x$. So the data side with the same set at every later stage.`,
        tex`From then on, the same one of the rulings $2x + 1$ and $2x + 2$ has its quota raised to $c$ each time, and the other is left behind. As $c$ has no bound, nor has that quota.`,
      ],
      evidence(seen) {
        const { differed } = rulingOf(seen);
        if (!differed) return undefined;
        const { i, j, o, k, c, step } = differed;
        return {
          step,
          lights: [`${BELOW} ${thing.column(o)}`],
          text: `The lists first differ at $${o}$, which the text has ${differed.seen ? '' : 'not '}shown. So the data side with ${hyp(k % 2 === 0 ? i : j)}, and the ruling $${k}$ has a quota of $${c}$.`,
        };
      },
      holds: ({ steps, run }) =>
        steps('differ')[0] &&
        steps('differ').every(
          ({ i, j, o, k, index }) =>
            (k - 1) >> 1 === o && run.machine.peek(index)!.copies === (k % 2 === 0 ? i : j),
        ),
    },
    right: {
      text: tex`So exactly one output of $R$ recurs. If $L$ is in either class, it is an index of $L$.`,
      uses: ['equal', 'unequal', 'one-unbounded-quota'],
      why: [
        tex`In both cases exactly one quota is unbounded. $R$ serves quotas as the lemma says, so that index recurs, and no other does.`,
        tex`If $L$ is in one of the classes, then $W_i = L$ or $W_j = L$. If the two sets are equal, $f(i, j, 0)$ lists $L$. If they first differ at $x$, then the one that is $L$ is right about $x$, and the other is not. So the recurring index lists $L$.`,
      ],
      evidence: (seen) => inProof('first difference')(seen) && showCommonest(seen),
    },
    bound: {
      text: tex`*Second proof.* Give the number $\langle i, j\rangle$ the count of its pair as a quota. Then exactly one number recurs, and Theorem 17 turns it into a right index.`,
      uses: ['pair', 'one-unbounded-quota', 'race-below-a-bound'],
      why: [
        tex`The [[pairing|pairing function]] gives each pair its own number, and exactly one pair has an unbounded count. So on every text, exactly one number $d = \langle i, j\rangle$ recurs.`,
        tex`This $d$ is at least $i$, and at least $j$. If $L$ is in either class, it is $W_i$ or $W_j$, and so one of $W_0, \dots, W_d$. That is all that Theorem 17 needs of a bound.`,
      ],
      evidence(seen) {
        const last = seen.steps('code').at(-1);
        return (
          last && {
            step: last.step,
            lights: [BELOW],
            text: tex`The bound is $\langle ${last.i}, ${last.j}\rangle = ${last.bound}$. The bars show the race of Theorem 17 below it, which gives ${hyp(last.index)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('code')[0] && steps('code').every(({ i, j, bound }) => bound >= i && bound >= j),
    },
  },
  conclusion: {
    text: tex`By either proof, $R$ is a confident partial learner of the union. Confidence was needed: on a text from one class, the learner of the other must still have exactly one recurring index. Repeating the step joins any finite number of classes.`,
  },
};
