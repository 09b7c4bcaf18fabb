import { OPPONENT } from '../../../kit/mathematics';
import { assess } from '../../../kit/verdicts';
import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { commonest, outputsUntil, timesIn, until } from '../lib/at-point';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

/** The new prefixes that have a row in the chart, each with its member. */
const charted = ({ steps, point }: Seen) =>
  until(point, steps('fresh')).flatMap(({ length, guess }) => {
    const renamed = steps('rename')[length - 1];
    return length <= 10 && renamed ? { length, guess, index: renamed.index } : [];
  });

export const argument: Argument<typeof learner> = {
  setting: {
    given: {
      text: tex`A learner $M$ maps each nonempty string $\sigma$ of values to a guess $M(\sigma)$; $\varphi_e$ is the function that program $e$ computes. Let $M$ be a [[confident]] learner of a class. On *every* infinite sequence exactly one guess [[recurs]], that is, comes infinitely often. On a function of the class, that guess computes the function.`,
    },
    aim: {
      text: tex`We want a [[one-one-numbering|one-one numbering]] that covers the class: a list of partial functions, its *members*, all computed by one program, with none twice. A learner $N$ is to learn its total members confidently, with positions in this list as its guesses. Listing the guesses of $M$ will not do, since two of them may compute the same function.`,
    },
    strings: {
      text: tex`Our list has a member $f_\sigma$ for each nonempty string $\sigma$; strings can be numbered, so they serve as positions. Call $\sigma$ *new* if $M(\sigma)$ differs from the guesses on all shorter prefixes of $\sigma$, and *old* if not. If $M$ guesses $5, 5, 8, 5$, the first and third prefixes are new. A *hole* of a function is an input at which it has no value, though it has one at a larger input.`,
    },
    picture: {
      text: tex`${pointer('Each row', thing.chart(0, thing.every('row')))} is the member for one prefix $\sigma$ of the data, whose length is $|\sigma|$. It starts with $\sigma$, shaded. Beside it stand $M(\sigma)$, and whether $\sigma$ is new. The lanes show when ${pointer('$M$', thing.chart(1, thing.part(0)))} and ${pointer('$N$', thing.chart(1, thing.part(1)))} make each guess.`,
    },
  },
  claims: {
    shapes: {
      text: tex`One program computes all members. That of an old string has one hole, and a value everywhere else. That of a new string $\sigma$ is total, or is a finite string on which $M$ guesses $M(\sigma)$.`,
      why: [
        tex`Running $M$ on the prefixes of $\sigma$ decides whether it is new. If it is old, the member is given outright.`,
        tex`If it is new, let $e = M(\sigma)$. Write $\sigma$, and compute $\varphi_e(0), \varphi_e(1), \dots$ in turn. If these start with $\sigma$, give them to $M$, and write them out each time that $M$ guesses $e$ again. So what is written is always a string on which $M$ guesses $e$. Either it grows for ever, or it stays at one such string.`,
      ],
      evidence({ steps, point }) {
        const old = until(point, steps('old')).find(({ length }) => length <= 10);
        return (
          old && {
            lights: [thing.chart(0, thing.row(`|σ| = ${old.length}`))],
            text: `The prefix of length $${old.length}$ is old, since $M$ had guessed ${indexName(old.guess)} before. Its member has its hole at $${old.length}$.`,
          }
        );
      },
      holds({ steps, look }) {
        const { observer } = look();
        const members = steps('rename').slice(0, 6);
        return (
          members[0] &&
          members.every(({ index, length }) => observer.value(index, length - 1, 100_000) !== undefined)
        );
      },
    },
    total: {
      text: tex`$f_\sigma$ is total just if $\sigma$ is new, its guess $e$ computes a total function that starts with $\sigma$, and $e$ recurs on that function. Then $f_\sigma = \varphi_e$.`,
      uses: ['shapes'],
      why: [
        tex`The member of an old string has a hole. That of a new one grows only to prefixes of $\varphi_e$ that extend $\sigma$ and on which $M$ guesses $e$, and it grows to each of these. So it is total just if there are infinitely many of them.`,
      ],
      evidence(seen) {
        const { source, point, look, outputs } = seen;
        if (!source?.target) return undefined;
        const guesses = outputsUntil(point, outputs(OPPONENT));
        const [best] = charted(seen)
          .filter(({ guess }) => assess(look(point.step), source, guess).is === 'right')
          .map((each) => ({ ...each, times: timesIn(guesses, each.guess) }))
          .sort((a, b) => b.times - a.times);
        return (
          best && {
            lights: [thing.index(best.index), thing.index(best.guess)],
            text: `The prefix of length $${best.length}$ is new, and its guess ${hyp(best.guess)} is seen to agree with the target. $M$ has made it ${plural(best.times, 'time')}, last at place $${guesses.lastIndexOf(best.guess)}$, so the member grows at least that far.`,
          }
        );
      },
    },
    covers: {
      text: tex`Every function of the class is a member.`,
      uses: ['total'],
      why: [
        tex`On a function $f$ of the class some guess $e$ recurs, and $\varphi_e = f$. Let $\sigma$ be the shortest prefix of $f$ on which $M$ guesses $e$. It is new, so $f_\sigma = \varphi_e = f$.`,
      ],
    },
    distinct: {
      text: tex`Different strings have different members.`,
      uses: ['shapes', 'total'],
      why: [
        tex`Let $f_\sigma = f_\tau$. If this function has a hole, both strings are old, and each is just the values before the hole. So $\sigma = \tau$.`,
        tex`If it has none, both are new, and both are prefixes of it. Suppose that they differ, with $\tau$ the longer. As $\tau$ is new, $M(\tau) \ne M(\sigma)$.`,
        tex`If the function is a finite string, the guess of $M$ on that string is both $M(\sigma)$ and $M(\tau)$, which is impossible. If it is total, both guesses recur on it, and that is impossible because $M$ is confident.`,
      ],
      see: {
        entry: 'confident-one-one-numbering',
        preset: 'not confident',
        label: 'Without confidence, two members are equal',
      },
      evidence(seen) {
        const [first, second] = charted(seen);
        return (
          second && {
            lights: [first, second].map(({ index }) => thing.chart(0, thing.index(index))),
            text: `The new prefixes of lengths $${first.length}$ and $${second.length}$ have the guesses ${indexName(first.guess)} and ${indexName(second.guess)}. Their members could be equal only if both guesses recurred on one function.`,
          }
        );
      },
    },
    learns: {
      text: tex`$N$ is confident, and on a total member $f_\sigma$ its recurring guess is $\sigma$.`,
      uses: ['total'],
      why: [
        tex`Along any sequence, $N$ replaces each guess of $M$ by the prefix on which it was first made. Equal guesses get the same prefix, and different guesses get different ones. Exactly one guess of $M$ recurs, so exactly one of $N$ does.`,
        tex`If $f_\sigma$ is total, then $M(\sigma)$ recurs on it. That guess is first made on $\sigma$, because $\sigma$ is new. So the guess of $N$ that recurs is $\sigma$, the position of this very function in the list.`,
      ],
      evidence({ outputs, point }) {
        const own = outputsUntil(point, outputs());
        const leader = commonest(own);
        if (!leader) return undefined;
        const guess = outputs(OPPONENT)!.indexAt(own.indexOf(leader.index));
        return {
          lights: [guess, leader.index].map((index) => thing.chart(1, thing.index(index))),
          text: `$N$ has output ${hyp(leader.index)} ${plural(leader.times, 'time')}, at just the stages at which $M$ guessed ${indexName(guess)}.`,
        };
      },
      holds({ outputs, end }) {
        const guesses = outputsUntil(end, outputs(OPPONENT));
        const own = outputsUntil(end, outputs());
        return own.length > 0
          ? own.every((index, n) => own.indexOf(index) === guesses.indexOf(guesses[n]))
          : undefined;
      },
    },
  },
  conclusion: {
    text: tex`The members $f_\sigma$ form a one-one numbering that covers the class. Each is a finite string, has just one hole, or is total, so its domain is finite or cofinite. And $N$ confidently learns all the total ones, with guesses from this numbering.`,
  },
};
