import { attempt, pairNat, PAUSE, upTo } from '../../../kit/mathematics';
import { FIRST_STEPS } from '../../../kit/verdicts';
import { grouped, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { FAMILY, type generator, type Rule } from './construction';
import { isGood } from './verdicts';

type Seen = RunOf<typeof generator, { rule: Rule }>;

/** The outputs of the theorem's own generator. */
const outputsIn = ({ steps, values }: Seen) => (values.rule === 'last critical' ? steps('output') : []);

const isIn = ({ look }: Seen, i: number, x: number) =>
  attempt(look().observer.machine.phi(FAMILY, pairNat(i, x), FIRST_STEPS), FIRST_STEPS + 3);

export const argument: Argument<typeof generator, { rule: Rule }> = {
  setting: {
    game: {
      text: tex`A [[text]] shows the members of a hidden set $K$, the target. A *generator* need not name $K$. After each datum it outputs a number, and that is *right* if it is in $K$ and *unseen*: the text has not shown it so far. It [[generation|generates in the limit]] from $K$ if, on every text for $K$, only finitely many outputs are wrong. It may repeat an output of its own.`,
    },
    family: {
      text: tex`We are given sets $L_0, L_1, \dots$, and one program that decides, from $i$ and $x$, whether $x \in L_i$. Every $L_i$ is infinite, and $K$ is one of them. For example, let $L_i$ hold the multiples of $i + 1$. Then the even numbers are a possible target, and the odd numbers are not.`,
    },
    naive: {
      text: tex`At stage $n$, call $L_i$ *kept* if $i \le n$ and $L_i$ contains all the data. The obvious attempt is to draw from the first kept set. But that may be too large for ever: no datum rules out $L_0 = \mathbb N$. It is safer to draw from a small set.`,
      see: {
        entry: 'generation-in-the-limit',
        preset: 'the first kept set',
        at: { stage: 12 },
        label: 'The obvious attempt fails',
      },
    },
    critical: {
      text: tex`No program can test whether one infinite set lies within another, so we test only up to a bound $m$. A kept set is *critical up to $m$* if each of its members up to $m$ lies in every earlier kept set. The first kept set always is. The generator draws from the *last* critical set.`,
    },
    picture: {
      text: tex`Under ${pointer('the data', thing.chart(0, thing.row('data')))}, each row is a set of the family. A cross is a datum that rules it out. A “!” is a member that an earlier kept set lacks, so that row is not critical. The numbered cell of the chosen row is the output. ${pointer('The list', thing.chart(1))} says which outputs were right.`,
    },
  },
  claims: {
    ends: {
      text: tex`At each stage, the search through $m = 0, 1, 2, \dots$ ends.`,
      why: [
        tex`A set that is not critical up to $m$ is not critical up to any larger bound. So as $m$ grows, the last critical set can only move to an earlier place. It never runs out of places, since the first kept set is always critical. So from some $m$ on it is one fixed set.`,
        tex`That set is infinite, and the data are finite. So it has an unseen member, and the search ends at the latest when $m$ has also reached that. Each test asks finitely many questions of the family’s program.`,
      ],
      evidence(seen) {
        const pass = seen.steps('pass').findLast(({ step }) => step <= seen.point.step);
        const made = outputsIn(seen).find(({ step }) => step > (pass?.step ?? Infinity));
        if (!pass || !made) return undefined;
        return {
          step: made.step,
          text: `$L_{${pass.i}}$ stops being critical at $m = ${pass.x}$. The search ends at $m = ${made.m}$, with the member $${made.output}$ of $L_{${made.i}}$.`,
        };
      },
      holds(seen) {
        const made = outputsIn(seen).slice(0, 60);
        const isFresh = (x: number, stage: number) =>
          seen.steps('read').every((read) => read.stage > stage || read.datum !== x);
        return (
          made[0] &&
          made.every(
            ({ output, i, m, stage }) => output <= m && isFresh(output, stage) && isIn(seen, i, output) !== 0,
          )
        );
      },
    },
    target: {
      text: tex`Let $K = L_z$. From some stage on, $L_z$ is kept, and is critical up to every $m$.`,
      why: [
        tex`$L_z$ contains all the data, so it is kept from stage $z$ on. Take $j < z$. If $L_j$ lacks some member of $K$, the text shows that member in the end, and $L_j$ is never kept again.`,
        tex`There are only finitely many such $j$. So from some stage on, every kept set before $L_z$ contains the whole of $L_z$. Then $L_z$ is critical, whatever $m$ is.`,
      ],
      evidence({ steps }) {
        const last = steps('keep').findLast(({ dropped }) => dropped > 0);
        if (!last) return undefined;
        return {
          step: last.step,
          lights: [thing.chart(0)],
          text: `A datum rules out ${plural(last.dropped, 'set')} that had been kept. That does not happen again in this run.`,
        };
      },
    },
    right: {
      text: tex`From that stage on, every output is an unseen member of $K$.`,
      uses: ['ends', 'target'],
      why: [
        tex`Let the search end at $m$, with the output $x \le m$, an unseen member of the last critical set $L_i$. Since $L_z$ is critical too, $i \ge z$. If $i = z$, then $x \in K$. If $i > z$, then $L_z$ is an earlier kept set, so it contains every member of $L_i$ up to $m$. Again $x \in K$.`,
      ],
      evidence(seen) {
        const { source, look } = seen;
        const last = outputsIn(seen).at(-1);
        if (!last || !source || !isGood(look(), source, { ...last, set: last.i })) return undefined;
        return {
          step: last.step,
          text: `The output $${last.output}$, from $L_{${last.i}}$, is an unseen member of the target.`,
        };
      },
      holds(seen) {
        const made = outputsIn(seen).filter(({ stage }) => stage < 25);
        const data = (stage: number) =>
          seen.steps('read').filter((read) => read.stage <= stage && read.datum !== PAUSE);
        return (
          made[0] &&
          made.every(({ output, i, stage }) =>
            upTo(i).every(
              (j) => isIn(seen, j, output) !== 0 || data(stage).some(({ datum }) => !isIn(seen, j, datum)),
            ),
          )
        );
      },
    },
    harder: {
      text: tex`Naming the target is harder. No learner identifies $\mathbb N$ and all the sets $\mathbb N - \{x\}$, though they form such a family.`,
      uses: ['locking-lemma'],
      why: [
        tex`Suppose that a [[learner]] ends up naming the target, on every text for each of these sets. By the lemma, there is a finite string $\sigma$ of data after which it always names $\mathbb N$, whatever follows. Take an $x$ that is not in $\sigma$, and follow $\sigma$ by all the other numbers. That is a text for $\mathbb N - \{x\}$, on which the learner is wrong for ever.`,
      ],
      see: {
        entry: 'generation-in-the-limit',
        preset: 'one hole',
        at: { stage: 7 },
        label: 'Generating from this family',
      },
    },
    finite: {
      text: 'The sets must be infinite. A finite target defeats every generator, and any finite member may stall this one.',
      why: [
        'Once a text has shown all of a finite target, no unseen member is left, and every output is wrong.',
        tex`Even if the target is infinite, the data may at some stage be exactly a finite $L_i$. That set lies within every kept set, so it is critical up to every $m$. If it is the last kept set, the search looks for an unseen member of it for ever. Nothing is output, and the next datum is never read.`,
      ],
      evidence({ steps }) {
        const [stalled] = steps('starve');
        return (
          stalled && {
            step: stalled.step,
            text: `$L_{${stalled.i}}$ is chosen, and the run finds no unseen member of it below ${grouped(stalled.below)}.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: 'Every such family has a generator, even one that has no learner. The generator need never find out which set is the target. The price is breadth: it may draw from ever smaller sets, and its outputs need not cover the target.',
  },
};
