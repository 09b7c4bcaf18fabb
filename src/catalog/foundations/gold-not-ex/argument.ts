import { PAUSE, upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { adversary } from './adversary';

const [STEM, UPPER, LOWER] = ['stem', 'branch 0', 'branch 1'].map(thing.shape);

export const argument: Argument<typeof adversary> = {
  setting: {
    game: {
      text: tex`A [[text]] for a set $L$ of numbers lists all its members and nothing else, for ever. It may repeat itself, and may pause, which is written $\#$. After each item, or *datum*, a [[learner]] $M$ guesses an [[index]] $e$: the number of a program, which lists a set $W_e$.`,
    },
    aim: {
      text: tex`$M$ *settles* on $e$ if all its guesses from some point on are $e$. It learns $L$ [[Ex|in the limit]] if, on every text for $L$, it settles on an $e$ with $W_e = L$. Gold’s class holds every finite set, such as $\{0, 1\}$, and the set $\mathbb N$ of all numbers. We show that every $M$ fails to learn some member.`,
    },
    obvious: {
      text: tex`The finite sets alone are easy: guess the numbers seen so far. But on $\mathbb N$ that learner never settles. A learner that does settle on $\mathbb N$ has seen only finitely many numbers by then, and those might be all there is.`,
      see: {
        entry: 'gold-not-ex',
        preset: 'jumps to all numbers',
        at: { stage: 20 },
        label: 'A learner that settles too soon',
      },
    },
    picture: {
      text: tex`An adversary builds a text for $M$ to fail on. ${pointer('The data so far', STEM)} are called $\sigma$, and $M(\sigma)$ is the guess after them. Before it adds to $\sigma$, the adversary runs $M$ on two continuations: ${pointer('only pauses', UPPER)}, and ${pointer('all the remaining numbers', LOWER)} in order. It only compares guesses, and never asks what they mean.`,
    },
  },
  claims: {
    members: {
      text: tex`Each string that $M$ is tried on begins a text for a member of the class. So we may assume that $M$ always answers.`,
      why: [
        tex`At first the only number in $\sigma$ is $0$. If its numbers are $0, \dots, n$, then pauses add none, and the other way adds the next ones in order. So the numbers of $\sigma$ always have this form.`,
        tex`Hence $\sigma$ followed by pauses is a text for $\{0, \dots, n\}$, and $\sigma$ followed by $n + 1, n + 2, \dots$ is a text for $\mathbb N$. If $M$ gives no answer somewhere on one of these, it has already failed.`,
      ],
      evidence({ steps }) {
        const commit = steps('commit').find(({ top }) => top > 1);
        return (
          commit && {
            step: commit.step,
            lights: [thing.chart(0)],
            text: tex`The numbers of $\sigma$ are those from $0$ to $${commit.top}$. Pauses make it a text for that set, and the numbers from $${commit.top + 1}$ on make it one for $\mathbb N$.`,
          }
        );
      },
      holds({ steps }) {
        const last = steps('commit').at(-1);
        return (
          last &&
          last.stem.input
            .items()
            .filter((x) => x !== PAUSE)
            .join() === upTo(last.top + 1).join()
        );
      },
    },
    stuck: {
      text: tex`If some search finds no change of guess, $M$ fails on $\{0, \dots, n\}$ or on $\mathbb N$.`,
      uses: ['members'],
      why: [
        tex`That search goes on for ever, and tries every length of both continuations. So on both, every guess from $\sigma$ on is $e = M(\sigma)$. Thus $M$ settles on $e$ on a text for $\{0, \dots, n\}$, and on a text for $\mathbb N$.`,
        tex`But $W_e$ is one set, and cannot equal both. So $M$ fails on at least one of them.`,
      ],
      evidence({ steps, finding }) {
        const last = steps('same').at(-1);
        if (!last || finding('case')?.course !== 'stuck') return undefined;
        return {
          step: last.step,
          lights: [thing.chart(0)],
          text: `The search has gone ${plural(last.depth, 'datum', 'data')} deep, and the guess has been ${hyp(last.guess)} on both ways.`,
        };
      },
      holds: ({ steps }) =>
        steps('same')[0] && steps('same').every(({ guess, stem }) => guess === stem.guess),
    },
    endless: {
      text: tex`If every search finds a change, $\sigma$ grows into a text for a member of the class, on which $M$ never settles.`,
      uses: ['members'],
      why: [
        tex`Each search adds at least one datum, so $\sigma$ grows into an infinite text. If $n$ stops growing, it is a text for $\{0, \dots, n\}$. Otherwise it is a text for $\mathbb N$. Both are in the class.`,
        tex`Each search also adds a place at which the guess changes. So on this text there are infinitely many changes.`,
      ],
      evidence({ steps, finding }) {
        const last = steps('commit').at(-1);
        if (!last || finding('case')?.course !== 'rising') return undefined;
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: `${plural(last.stem.forks, 'search has', 'searches have')} ended, each with a change of guess, and $n$ has reached $${last.top}$.`,
        };
      },
      holds: ({ steps, outputs }) =>
        steps('commit')[0] && outputs()!.changes.length >= steps('commit').length,
    },
  },
  conclusion: {
    text: tex`One of the two cases happens, and in each $M$ fails on a member of the class. Since $M$ was any learner, the finite sets together with $\mathbb N$ cannot be learnt in the limit.`,
    see: {
      entry: 'gold-not-bc',
      at: { stage: 19 },
      label: 'It does not help to allow ever new indices of the right set',
    },
  },
};
