import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { Friedberg } from '../lib/friedberg/numbering';
import type { Numbered } from '../lib/friedberg/rows';
import type { construction } from './construction';

type Seen = RunOf<typeof construction, { numbered: Numbered }>;

const lightsOf = (e: number) => [thing.chart(1, thing.row(`e = ${e}`)), thing.chart(2, thing.curve(e))];

/** For each drawn program that has lost a follower, its losses. */
function lossesOf({ steps }: Seen) {
  const programs = new Set(steps('release').map(({ e }) => e));
  return [...programs].map((e) => steps('release').filter((release) => release.e === e));
}

const rowsOf = ({ run, values }: Seen) => Friedberg.of(run.machine, values.numbered).rows;

export const argument: Argument<typeof construction, { numbered: Numbered }> = {
  setting: {
    aim: {
      text: tex`Program $e$ lists a set $W_e$, and the sets that programs list are called [[re|r.e.]] Each of them has infinitely many programs, so $W_0, W_1, \dots$ is full of repeats. We want *rows* $F_0, F_1, \dots$ in which each r.e. set stands exactly once. One program must fill all the rows: it may add a number to a row, and can never take one out. It opens the rows in order, as it needs them.`,
    },
    attempt: {
      text: tex`The obvious plan is to copy $W_e$ into a row unless an earlier program lists the same set. But no program can tell that. Two lists may differ for a long time, and become equal when a late member arrives. By then both have rows, and we cannot delete one.`,
      see: {
        entry: 'friedberg-numbering',
        preset: 'a late member',
        at: { stage: 50 },
        label: 'A repeat that shows late',
      },
    },
    even: {
      text: tex`Instead we turn an unwanted row into a set that no other row has, and keep the finite sets of odd size for that. So that copying never makes such a set, $A_e$ takes the members of $W_e$ two at a time. If program $e$ lists just $1, 4, 6$, then $A_e = \{1, 4\}$, since $6$ finds no partner.`,
    },
    followers: {
      text: tex`Programs join one by one, so each stage has finitely many. Once $e$ has joined, one row at a time is its [[follower]], and copies $A_e$. The *agreement* of $A_e$ and $A_j$ at stage $s$ is the least number that is so far in just one of them, or $s$ if that is smaller. It sets a *record* when it is larger than ever before. A record with some $j < e$ is a sign that $e$ is a repeat, and costs $e$ its follower.`,
    },
    picture: {
      text: tex`In ${pointer('the tiles', thing.chart(0))}, each line is a program. Its last tile is its follower. The grey ones are *frozen*: former followers, which never change again. ${pointer('The grid', thing.chart(1))} shows what each follower holds, and ${pointer('the curves', thing.chart(2))} count the followers that each program has lost. Only the first few programs are drawn.`,
    },
  },
  claims: {
    copies: {
      text: tex`The sets $A_e$ are just the r.e. sets that are infinite or of even size.`,
      why: [
        tex`$A_e$ is listed by a program, and grows by two members at a time. So it is r.e., and infinite or of even size. Conversely, if $W_e$ is infinite or of even size, each of its members finds a partner, and $A_e = W_e$.`,
      ],
      holds: (seen) => rowsOf(seen).every(({ source }) => (source?.members.length ?? 0) % 2 === 0),
    },
    repeat: {
      text: tex`If $A_e = A_j$ for some $j < e$, then $e$ loses every follower that it gets.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`The two sets are equal, so their agreement tends to infinity, and sets infinitely many records. Each record costs $e$ the follower that it has then.`,
      ],
      evidence(seen) {
        const [losses] = lossesOf(seen).sort((a, b) => b.length - a.length);
        const last = losses?.at(-1);
        if (!last || 4 * last.stage < 3 * seen.end.stage) return undefined;
        return {
          step: last.step,
          lights: lightsOf(last.e),
          text: `Program ${hyp(last.e)} has lost ${plural(losses.length, 'follower')}. Now $A_{${last.e}}$ agrees with $A_{${last.rival}}$ below $${last.length}$.`,
        };
      },
      holds: (seen) =>
        seen.steps('release')[0] &&
        lossesOf(seen).every((losses) =>
          losses.every(
            ({ e, rival, length }, n) =>
              rival < e &&
              length > (losses.slice(0, n).findLast((loss) => loss.rival === rival)?.length ?? 0),
          ),
        ),
    },
    first: {
      text: tex`Otherwise $e$ keeps some follower for ever, and that row is $A_e$.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`For each $j < e$, the sets $A_j$ and $A_e$ differ. So their agreement is bounded, and sets finitely many records. There are finitely many such $j$, so $e$ loses finitely many followers.`,
        tex`The next one stays. Like every follower, it starts with all that $A_e$ holds so far, and gets each later member. So it is $A_e$.`,
      ],
      evidence(seen) {
        const resting = lossesOf(seen).filter((losses) => 2 * losses.at(-1)!.stage < seen.end.stage);
        const [losses] = resting.sort((a, b) => b.length - a.length);
        if (!losses) return undefined;
        const { e, stage, next } = losses.at(-1)!;
        return {
          step: seen.end.step,
          lights: lightsOf(e),
          text: `Program ${hyp(e)} lost ${plural(losses.length, 'follower')}, and has kept ${next} since stage ${stage}.`,
        };
      },
    },
    odd: {
      text: tex`Every row that is not a follower for ever is a finite set of odd size, and each such set is exactly one of these rows.`,
      why: [
        tex`When a follower is released, it holds finitely many numbers, and evenly many. Adding one more makes its size odd. There are infinitely many numbers to choose from, and only finitely many sets have been used, that is, given a frozen row. So we can find a number that makes an unused set.`,
        tex`The only other rows are those opened for an unused set of odd size, and they are frozen at once. So no set is used twice. And each is used: we go through all finite sets of odd size, and give each a row at its turn unless it has one.`,
      ],
      evidence({ steps }) {
        const release = steps('release').slice(0, 14).at(-1);
        return (
          release && {
            step: release.step,
            lights: [thing.chart(3)],
            text: `${release.old} has followed ${hyp(release.e)}. It gains one more member, which makes an unused set of odd size, and is frozen.`,
          }
        );
      },
      holds(seen) {
        const sets = rowsOf(seen)
          .filter(({ frozen }) => frozen)
          .map((row) => [...new Set(row.members().map(String))].sort());
        return sets.every(({ length }) => length % 2 === 1) && new Set(sets.map(String)).size === sets.length;
      },
    },
    once: {
      text: tex`Every r.e. set that is infinite or of even size is exactly one row.`,
      uses: ['copies', 'repeat', 'first', 'odd'],
      why: [
        tex`Such a set is $A_e$ for some $e$. The least such $e$ keeps a follower, so the set has a row. Every later $e$ with the same $A_e$ keeps none. The lasting followers of other programs are other sets, and all remaining rows have odd size.`,
      ],
    },
    functions: {
      text: tex`In the same way, the partial computable functions can be listed without repetition.`,
      uses: ['odd', 'once'],
      why: [
        tex`Replace $W_e$ by the graph of $\varphi_e$: the set of the pairs $\langle x, \varphi_e(x)\rangle$. A released follower gains a pair $\langle x, 0\rangle$ with a new $x$, and there are again infinitely many to choose from. Go through the finite graphs of odd size in place of the finite sets. Then every row is the graph of a function, and the claims hold as before.`,
      ],
      evidence: ({ values, steps }) =>
        values.numbered === 'graphs' && steps('copy')[0]
          ? {
              lights: [thing.chart(1)],
              text: tex`The rows are functions $\psi_i$, and a cell shows a value.`,
            }
          : undefined,
    },
  },
  conclusion: {
    text: tex`Every r.e. set is exactly one row: a frozen one if its size is odd, and otherwise a follower that lasts. Each stage is a finite computation that only opens rows and adds numbers to them. Infinitely many rows are opened, so each $i$ gets one. A program that is given $i$ can run the stages and list $F_i$. It never needs to know which followers last.`,
  },
};
