import { plain, plural, pointer, subscript, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const rowOf = (e: number) => thing.chart(0, thing.row(`L${subscript(e)}`));

/** The row that has been chosen throughout the second half of the run. */
function lastingChoice({ steps, end }: Seen) {
  const e = steps('choose').at(-1)?.e;
  const since = (steps('choose').findLast((choice) => choice.e !== e)?.stage ?? -1) + 1;
  return e !== undefined && 2 * since < end.stage ? { e, since } : undefined;
}

export const argument: Argument<typeof learner> = {
  setting: {
    given: {
      text: tex`The family $L_0, L_1, \dots$ is *uniformly* [[re|r.e.]]: one program, given $e$, lists $L_e$. A set may stand in it more than once. For example, $L_{2m}$ and $L_{2m+1}$ may both be $\{m, m + 1, \dots\}$. We are given an [[Ex]] learner $M$ of the family: on each [[text]] for one of its sets, $M$ ends up repeating one [[index]] of that set.`,
    },
    aim: {
      text: tex`We want a [[confident]] partial learner $P$ that outputs only places in the family, where $e$ stands for $L_e$. On *every* text exactly one place must [[recurs|recur]], that is, come infinitely often. If the text is for a set $L$ of the family, that must be an $e$ with $L_e = L$.`,
    },
    attempt: {
      text: tex`We cannot just translate the guesses of $M$, since in general no program can tell which $L_e$ an index lists. Nor can we use Theorem 18, which needs ever new indices of one set: here a set may have a single place. Instead we find out how $M$ behaves on each $L_e$, and compare that with how it behaves on the data.`,
    },
    strings: {
      text: tex`A string *over* a set consists of its members and pauses. $M(\sigma)$ is the guess after the string $\sigma$, and $\sigma\tau$ is $\sigma$ followed by $\tau$. Say that $\sigma$ *holds $M$ on* a set if it is over that set, and $M(\sigma\tau) = M(\sigma)$ for every $\tau$ over that set. For each $e$ we keep a string $\sigma_e$, its *marker*, which is meant to hold $M$ on $L_e$.`,
    },
    tries: {
      text: tex`A stage must be finite. So each $e$ gets a *row*, and the rows join one by one, each with one pause as its marker. Nor can a stage try all strings. Each row works through two endless lists of its own, a few strings at a time: one over the part of $L_e$ listed so far, and one over the data so far. Once its numbers have appeared, every string comes up in its list again and again.`,
    },
    picture: {
      text: tex`In ${pointer('the grid', thing.chart(0))}, ${pointer('the data', thing.chart(0, thing.row('data')))} stand above a row for each $L_e$, in which σ marks the numbers of its marker. A second learner $M'$, which the thesis calls $N$, chooses a number $e$ at each stage, and $P$ is made from its choices. ${pointer('The lanes', thing.chart(1))} show the outputs of $P$ below those of $M$ on the same text.`,
    },
  },
  claims: {
    markers: {
      text: tex`Each marker has a last value, and that holds $M$ on $L_e$. From now on, $\sigma_e$ is this value.`,
      why: [
        tex`Each time the marker grows, it takes in a change of the guess of $M$, and then the first listed member of $L_e$ that it lacks, if there is one. If it grew for ever, it would spell out a text for $L_e$ on which $M$ never settles. But $M$ learns $L_e$.`,
        tex`While the marker rests, the row goes on through its list of strings over $L_e$, in which each comes up again and again. So any $\tau$ over $L_e$ that changed the guess after the last value would be found, and the marker would grow once more.`,
      ],
      evidence({ steps }) {
        const [first] = steps('slide');
        return (
          first && {
            step: first.step,
            lights: [rowOf(first.e)],
            text: tex`A string over $L_{${first.e}}$ has changed the guess of $M$, so $\sigma_{${first.e}}$ grows to (${plain(first.marker.name())}).`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('slide')[0] &&
        steps('slide').every(({ e, marker }, n, all) => {
          const before = all.slice(0, n).findLast((slide) => slide.e === e)?.marker;
          return (
            !before || (before.length < marker.length && before.items().every((x, i) => marker.at(i) === x))
          );
        }),
    },
    fits: {
      text: tex`Let the text be for any set $L$. Say that row $e$ *fits* if $\sigma_e$ holds $M$ on $L$. If $L$ is in the family, row $e$ fits exactly if $L_e = L$.`,
      uses: ['markers'],
      why: [
        tex`If $L_e = L$, the row fits by the first claim.`,
        tex`Conversely, let it fit. Follow $\sigma_e$ by a text for $L$. The whole is a text for $L$, on which $M$ stays with $M(\sigma_e)$. Since $M$ learns $L$, that is an index of $L$. But $\sigma_e$ also holds $M$ on $L_e$, so by the same argument it is an index of $L_e$. Hence $L_e = L$.`,
      ],
    },
    unfit: {
      text: tex`A row that does not fit is found by $M'$ only finitely often.`,
      uses: ['markers', 'fits'],
      why: [
        tex`Wait until its marker has its last value. If $\sigma_e$ has a number outside $L$, the data never hold that number, and the row is passed over at every stage.`,
        tex`Otherwise some $\tau$ over $L$ changes the guess after $\sigma_e$. Each time $M'$ finds the row, it has just tried the next few strings of data in this row’s list. If it found the row infinitely often, it would try $\tau$, and rule the row out. That is for good, since the marker no longer moves.`,
      ],
      evidence({ steps }) {
        const [first] = steps('object');
        return (
          first && {
            step: first.step,
            lights: [rowOf(first.e), thing.chart(0, thing.row('data'))],
            text: tex`After $\sigma_{${first.e}}$, a string of ${plural(first.objection.length, 'datum', 'data')} changes the guess of $M$. Row $${first.e}$ is out, unless its marker moves.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('object')[0] && steps('object').every(({ e, stage }) => steps('choose').at(stage)?.e !== e),
    },
    least: {
      text: tex`If some row fits, $P$ ends up repeating the least such $e$.`,
      uses: ['markers', 'unfit'],
      why: [
        tex`From some stage on, row $e$ has joined and has its last marker, and the data hold all numbers in that. The row was not out when it got this marker, and since it fits, no string of data can put it out. So $M'$ finds this row, unless it finds an earlier one.`,
        tex`The finitely many earlier rows do not fit, so in time none of them is found any more. Then $M'$ always chooses $e$, and from the next stage on $P$ always outputs $e$.`,
      ],
      evidence(seen) {
        const choice = lastingChoice(seen);
        return (
          choice && {
            step: seen.end.step,
            lights: [rowOf(choice.e)],
            text: `$M'$ has chosen row $${choice.e}$ at every stage since stage ${choice.since}.`,
          }
        );
      },
    },
    none: {
      text: tex`If no row fits, $0$ is the only output of $P$ that recurs.`,
      uses: ['unfit'],
      why: [
        tex`$P$ outputs an $e > 0$ only when $M'$ has found row $e$, and that happens finitely often. So no such $e$ recurs.`,
        tex`If $M'$ changes its choice infinitely often, $P$ outputs $0$ at each change. If not, $M'$ ends up with one choice, which can only be $0$, and $P$ follows it. Either way $0$ recurs.`,
      ],
      evidence(seen) {
        const late = seen.steps('choose').slice(seen.steps('choose').length >> 1);
        const changes = seen
          .steps('output')
          .slice(-late.length)
          .filter(({ changed }) => changed).length;
        const empty = late.filter(({ e }) => e === undefined).length;
        if (lastingChoice(seen) || changes + empty < 3) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.chart(1, thing.part(1))],
          text: `In the last ${plural(late.length, 'stage')}, $M'$ has changed its choice ${plural(changes, 'time')}, and found no row ${plural(empty, 'time')}. Each time $P$ has output the place $0$.`,
        };
      },
      holds({ steps }) {
        const defaults = steps('output').filter(({ changed }, s) => changed || !steps('choose')[s].e);
        return defaults[0] && new Set(defaults.map(({ index }) => index)).size === 1;
      },
    },
  },
  conclusion: {
    text: tex`On any text, some row fits or none does, and in both cases exactly one output of $P$ recurs. If the text is for a set $L$ of the family, the rows that fit are those with $L_e = L$. So $P$ ends up repeating the first place of $L$. It is a confident partial learner in the family’s own numbering.`,
  },
};
