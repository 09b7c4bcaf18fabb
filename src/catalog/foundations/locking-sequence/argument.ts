import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { construction } from './construction';

type Seen = RunOf<typeof construction>;

/** The values of σ, in order. */
const stringsOf = ({ steps }: Seen) => [...steps('start'), ...steps('extend')];

/** The latest search, if σ has withstood it for half of the run. */
function restOf(seen: Seen) {
  const [held, search] = [stringsOf(seen).at(-1), seen.steps('probe').at(-1)];
  if (!held || !search || search.step < held.step || 2 * held.stage > seen.end.stage) return undefined;
  return { ...search, sigma: held.sigma, since: held.stage };
}

export const argument: Argument<typeof construction> = {
  setting: {
    learning: {
      text: tex`A [[text]] for a set $L$ of numbers shows all its members, in any order, with any repeats and pauses $\#$. After each item, a [[learner]] $M$ guesses an [[index]] $e$: the number of a program, which lists a set $W_e$. Suppose that $M$ *learns* $L$: on every text for $L$ it ends up repeating one $e$, and $W_e = L$.`,
    },
    strings: {
      text: tex`A string *over* $L$ is a finite sequence of members of $L$ and pauses. If $L$ is the set of even numbers, then $4, \#, 0, 4$ is one, and $4, 3$ is not. We write $\sigma\tau$ for the string $\sigma$ followed by $\tau$, and $M(\sigma)$ for the guess after reading $\sigma$. A [[mind-change|mind change]] is a guess that differs from the one before.`,
    },
    aim: {
      text: tex`We want a string $\sigma$ over $L$ that *locks* $M$: its guess is right, and nothing from $L$ can change it any more. That is, $M(\sigma\tau) = M(\sigma)$ for every string $\tau$ over $L$. So finitely many data convince $M$ for good, as long as the rest come from $L$.`,
    },
    attempt: {
      text: tex`It is tempting to take any text for $L$, and cut it where $M$ has settled. But that only shows that $M$ stays put along this one text. Another continuation may still move it. So we have to try all continuations.`,
      see: {
        entry: 'locking-sequence',
        preset: 'not on this text',
        at: { stage: 12 },
        label: 'A text of which no part locks the learner',
      },
    },
    picture: {
      text: tex`In ${pointer('the diagram', thing.chart(0))}, the boxes on the left are the latest values of $\sigma$, each with the guess of $M$. On the right are the latest strings tried after $\sigma$. ${pointer('The curve', thing.chart(1))} counts how often $\sigma$ has grown, and ${pointer('the grid', thing.chart(2))} compares the guesses with $L$. The run’s own text only tells the search which numbers are in $L$.`,
    },
  },
  claims: {
    endless: {
      text: tex`If $\sigma$ grows for ever, it spells out a text for $L$ on which $M$ changes its mind infinitely often.`,
      why: [
        tex`Each value of $\sigma$ extends the one before, so together they make one endless sequence. It holds only members of $L$ and pauses. Every member of $L$ is read in time, and then has only finitely many before it in the fixed text. Each time $\sigma$ grows we add the next of these, so its turn comes. Hence the sequence is a second text for $L$.`,
        tex`Each time, both $\sigma$ and $\sigma\tau$ are initial parts of this second text, and $M(\sigma\tau) \ne M(\sigma)$. So $M$ changes its mind somewhere within each $\tau$.`,
      ],
      evidence({ steps }) {
        const last = steps('extend').at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.shape(last.sigma.key), thing.chart(1, thing.curve(0))],
            text: tex`$\sigma$ has grown ${plural(steps('extend').length, 'time')}, each time past a mind change, and has ${plural(last.sigma.length, 'item')}.`,
          }
        );
      },
      holds(seen) {
        const strings = stringsOf(seen);
        return (
          strings[1] &&
          strings.slice(1).every(({ sigma }, k) => {
            const before = strings[k];
            const isExtended = before.sigma.items().every((datum, i) => sigma.at(i) === datum);
            return isExtended && seen.steps('found')[k].guess !== before.guess;
          })
        );
      },
    },
    rests: {
      text: tex`So $\sigma$ has a last value. For that one, $M(\sigma\tau) = M(\sigma)$ for every string $\tau$ over $L$.`,
      uses: ['endless'],
      why: [
        tex`$M$ learns $L$, so it changes its mind only finitely often on each text for $L$. By the first claim, $\sigma$ cannot grow for ever.`,
        tex`The search goes through all strings over the members read so far, and comes back to each again and again. A string $\tau$ over $L$ has finitely many members, so it is tried in time. If it changed the guess, $\sigma$ would grow once more.`,
      ],
      evidence(seen) {
        const rest = restOf(seen);
        return (
          rest && {
            step: rest.step,
            lights: [thing.chart(0)],
            text: tex`$\sigma$ has stood since stage ${rest.since}. None of ${plural(rest.tried, 'try', 'tries')} has moved $M$ from ${hyp(rest.guess)}.`,
          }
        );
      },
    },
    locked: {
      text: tex`The guess on this last $\sigma$ is an index of $L$.`,
      uses: ['rests'],
      why: [
        tex`Follow $\sigma$ by any text for $L$. The whole is again a text for $L$, since $\sigma$ holds nothing from outside $L$. On it, every guess from $\sigma$ on is $M(\sigma)$. So that is the index which $M$ ends up repeating, and as $M$ learns $L$, it is right.`,
      ],
      evidence(seen) {
        const rest = restOf(seen);
        const found = rest && seen.finding('correct', rest.step);
        if (!rest || found?.status !== 'holds') return undefined;
        return {
          step: rest.step,
          lights: [thing.chart(2, thing.row('target')), thing.chart(2, thing.index(rest.guess))],
          text: found.text,
        };
      },
      see: {
        entry: 'locking-sequence',
        preset: 'stuck but wrong',
        at: { stage: 10 },
        label: 'A learner that rests, but does not learn the set',
      },
    },
  },
  conclusion: {
    text: tex`The last $\sigma$ is a string over $L$, the guess on it is right, and no string over $L$ changes that guess. So it is a locking sequence. The search reaches it after finitely many moves, but can never be sure that it has.`,
  },
};
