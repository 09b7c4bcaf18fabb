import { grouped, listed, plural, pointer, subscript, tex, thing } from '../../../kit/words';
import type { Argument, RunOf } from '../../../kit/words';
import { allOf, knownTarget, type Taught } from '../lib/evidence';
import { isSubset, type Atoms, type HornClause } from '../lib/horn';
import type { construction } from './construction';

type Seen = RunOf<typeof construction, Taught>;

const breaks = (world: Atoms, { body, heads }: HornClause) =>
  isSubset(body, world) && !isSubset(heads, world);

const rowAt = (row: number) => thing.row(`A${subscript(row + 1)}`);

const shrinkings = ({ steps }: Seen) => steps('meet').filter(({ meet }) => meet.heads);

/** The list of bodies after each change. */
function listsOf(seen: Seen) {
  const changes = [
    ...seen.steps('append').map(({ step, row, clause }) => ({ step, row, clause })),
    ...shrinkings(seen).map(({ step, row, meet }) => ({ step, row, clause: meet })),
  ].sort((a, b) => a.step - b.step);
  let list: HornClause[] = [];
  return changes.map(({ step, row, clause }) => {
    list = list.toSpliced(row, 1, clause);
    return { step, list };
  });
}

export const argument: Argument<typeof construction, Taught> = {
  setting: {
    clauses: {
      text: tex`A [[Horn|Horn clause]] $P \to c$ says that if all atoms of its *body* $P$ are true, so is its *head* $c$, an atom or the contradiction $\bot$. So $a \land b \to c$ is one, and $a \to b \lor c$ is not. A hidden theory $k$ has $m$ such clauses, over $n$ atoms that we know. There are no degrees here: this is the classical learner on which the possibilistic ones are built.`,
    },
    queries: {
      text: tex`We may ask a *teacher* two things. A [[MQ|membership query]] asks whether the *target* $k$ entails a clause. An [[EQ|equivalence query]] offers a theory, the *hypothesis*. The teacher says yes if it is equivalent to $k$, and else returns a *counterexample*: a clause that just one of them entails. It is *positive* if $k$ does. We want a yes, in time polynomial in $m$ and $n$.`,
    },
    padding: {
      text: tex`Why not just collect the counterexamples? For the target $\{a \to c\}$, the teacher may return $a \land b \land d \to c$, then $a \land b \land e \to c$, and so on through exponentially many padded bodies. So we intersect bodies, to strip the padding off.`,
    },
    breaking: {
      text: tex`Read a set $X$ of atoms as the truth assignment that makes just these true. It *breaks* $P \to c$ if $P \subseteq X$ and $c \notin X$. The *heads* of $X$ are the $c \notin X$, with $\bot$ among the candidates, for which $k$ entails $X \to c$. At most $n + 1$ membership queries find them. We keep a list $A_1, A_2, \dots$ of sets, and the hypothesis $h$ has $A_i \to c$ for each head $c$ of each $A_i$.`,
    },
    picture: {
      text: tex`In ${pointer('the table', thing.chart(0))}, each column is an atom. ${pointer('The top row', thing.row('B'))} is the body $B$ of the counterexample, with a plus for each atom that $h$ derives from it. Below it come the listed bodies, from ${pointer('the first', rowAt(0))} on. Arrows mark heads, and dropped atoms are struck out. A small target is shown in grey.`,
    },
  },
  claims: {
    heads: {
      text: tex`A set of atoms has a head iff it breaks a clause of $k$.`,
      why: [
        tex`If $X$ breaks the clause $P \to c$ of $k$, then $k$ entails the weaker clause $X \to c$, so $c$ is a head of $X$. If $X$ breaks no clause of $k$, it is a model of $k$. It breaks $X \to c$ for every $c \notin X$, so $k$ entails none of these.`,
      ],
    },
    positive: {
      text: tex`Every counterexample $B \to c$ is positive. Once $B$ has gained all that $h$ derives from it, it breaks a clause of $k$, and none of $h$.`,
      uses: ['heads', 'forward-chaining'],
      why: [
        tex`Each clause of $h$ got a yes in a membership query. So $k$ entails all that $h$ does, and a counterexample is entailed by $k$ and not by $h$.`,
        tex`Hence forward chaining with $h$ from $B$ reaches neither $c$ nor $\bot$, and ends in a set that breaks no clause of $h$. From now on $B$ is this larger set. It lacks $c$, and $k$ still entails $B \to c$. So it has a head, and breaks a clause of $k$.`,
      ],
      evidence({ steps, values }) {
        const closing = steps('close').find(({ body, closed }) => body !== closed) ?? steps('close').at(0);
        const broken = closing && knownTarget(values)?.pairs.find((clause) => breaks(closing.closed, clause));
        return (
          broken && {
            step: closing.step,
            lights: [thing.row('B')],
            text: `$B = ${closing.signature.set(closing.closed)}$ breaks the target’s clause $${closing.signature.tex(broken)}$.`,
          }
        );
      },
      holds({ steps, values }) {
        const target = knownTarget(values);
        return (
          target &&
          allOf(steps('close'), ({ closed }) => target.pairs.some((clause) => breaks(closed, clause)))
        );
      },
    },
    shrinkable: {
      text: tex`Let $B$ break the clause $P \to c$ of $k$, and let a listed $A$ contain $P$. Then $A$ *can shrink*: $A \cap B$ is smaller than $A$, and has a head.`,
      uses: ['heads', 'positive'],
      why: [
        tex`$A \cap B$ contains $P$ and lacks $c$. So it breaks the clause, and $c$ is a head of it.`,
        tex`Suppose that it were all of $A$. Then $c$ is a head of $A$, so $h$ has the clause $A \to c$. But $A \subseteq B$ and $c \notin B$, so $B$ breaks this clause of $h$, which it cannot.`,
      ],
      evidence(seen) {
        const [first] = shrinkings(seen);
        if (!first) return undefined;
        const { signature, row, meet, step } = first;
        return {
          step,
          lights: [rowAt(row), thing.row('B')],
          text: `$A_{${row + 1}}$ shrinks to $${signature.set(meet.body)}$, which implies $${signature.list(meet.heads)}$.`,
        };
      },
    },
    invariant: {
      text: tex`At all times: if a listed body breaks a clause of $k$, then no body earlier in the list contains the body of that clause.`,
      uses: ['shrinkable'],
      why: [
        tex`This is true of the empty list, and we show that each change keeps it true. First let $B$ be appended, and let it break $P \to c$. If an earlier body contained $P$, that body could shrink. But $B$ is appended only when none can.`,
        tex`Now let $A_j$ be replaced by $A_j \cap B$. A smaller set contains no more than before, so the claim stays true for the bodies after it. It remains to look at a clause $P \to c$ of $k$ that $A_j \cap B$ itself breaks. Both $A_j$ and $B$ contain $P$, and one of them lacks $c$.`,
        tex`If $A_j$ lacks $c$, it broke the clause before the change, so no earlier body contains $P$. If $B$ lacks $c$, it breaks the clause, so an earlier body that contained $P$ could shrink. But $A_j$ was the *first* that could.`,
      ],
      holds(seen) {
        const target = knownTarget(seen.values);
        return (
          target &&
          allOf(listsOf(seen), ({ list }) =>
            target.pairs.every((clause) => {
              const first = list.findIndex(({ body }) => isSubset(clause.body, body));
              return list.every(({ body }, j) => j === first || !breaks(body, clause));
            }),
          )
        );
      },
    },
    'short-list': {
      text: tex`The list never has more than $m$ bodies.`,
      uses: ['heads', 'positive', 'invariant'],
      why: [
        tex`Each listed body has a head, and so breaks a clause of $k$. If two broke the same clause, the earlier would contain the body of a clause that the later breaks. So different listed bodies break different clauses, and there are only $m$.`,
      ],
      evidence(seen) {
        const [target, last] = [knownTarget(seen.values), listsOf(seen).at(-1)];
        if (!target || !last) return undefined;
        const broken = (i: number) => target.pairs.find((clause) => breaks(last.list[i].body, clause))!;
        return {
          step: last.step,
          lights: last.list.map((_, i) => rowAt(i)),
          text: `${listed(last.list.length, (i) => `$A_{${i + 1}}$ breaks $${target.signature.tex(broken(i))}$`, 5)}. The list has ${plural(last.list.length, 'body', 'bodies')}, and $m = ${target.pairs.length}$.`,
        };
      },
      holds: ({ steps, values }) =>
        knownTarget(values) && allOf(steps('append'), ({ row }) => row < values.theory.length),
    },
    few: {
      text: tex`There are at most $m(n + 1)$ counterexamples, and each costs at most $(m + 1)(n + 1)$ membership queries.`,
      uses: ['short-list'],
      why: [
        tex`Each counterexample appends a body or shrinks one. No body leaves the list, so at most $m$ are appended. Each starts with at most $n$ atoms and never gains one, so it shrinks at most $n$ times.`,
        tex`For one counterexample we need the heads of at most $m$ intersections, and of $B$. The run remembers the heads that it has found, which only saves queries. The rest of the work is forward chaining and intersecting sets.`,
      ],
      evidence(seen) {
        const [target, last] = [knownTarget(seen.values), listsOf(seen).at(-1)];
        if (!target || !last) return undefined;
        const [m, n] = [target.pairs.length, target.signature.names.length];
        return {
          step: last.step,
          lights: [thing.curve('EQ'), thing.curve('EQ bound')],
          text: `Of the counterexamples, ${grouped(last.list.length)} appended a body and ${grouped(shrinkings(seen).length)} shrank one. With $m = ${m}$ and $n = ${n}$, there can be at most ${grouped(m * (n + 1))} in all.`,
        };
      },
      holds(seen) {
        const target = knownTarget(seen.values);
        return (
          target && seen.steps('close').length <= target.pairs.length * (target.signature.names.length + 1)
        );
      },
    },
  },
  conclusion: {
    text: tex`The teacher runs out of counterexamples, and must say yes by equivalence query number $m(n + 1) + 1$. Then $h$ is equivalent to $k$. The time is polynomial in $m$ and $n$, and every counterexample was positive.`,
  },
};
