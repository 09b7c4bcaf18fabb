import { PAUSE, PeriodicSet, upTo } from '../../../kit/mathematics';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

const [TEXT, INTERVAL, RAY] = ['text', 'interval', 'ray'].map(thing.shape);

type Seen = RunOf<typeof learner | typeof adversary>;

const guessesOf = ({ steps }: Seen) =>
  [...steps('interval'), ...steps('ray')].sort((a, b) => a.step - b.step);

export const argument: Argument<typeof learner | typeof adversary> = {
  setting: {
    game: {
      text: tex`A [[learner]] reads a [[text]] for a set: all its members and nothing else, with repeats and pauses allowed. After each datum it guesses an [[index]] $e$, the number of a program that lists a set $W_e$. [[Ex]] asks it to settle on one right index. [[Vac]] lets it *vacillate*: from some point on, all its guesses must come from finitely many right indices.`,
    },
    class: {
      text: tex`For every $e$ the class has two sets. The *ray* $H_e$ holds all numbers from $e$ on. The *interval* $L_e$ holds those from $e$ to $e + |W_e|$, where $|W_e|$ is the size of $W_e$. So if program $1$ lists three numbers, then $\{1, 2, 3, 4\}$ is in the class and $\{1, 2\}$ is not. If $W_e$ is infinite, $L_e$ has no end, and equals $H_e$.`,
    },
    indices: {
      text: tex`From $e$ we can write a program for $H_e$, and one for $L_e$: list $e$, and then one further number whenever program $e$ lists a new one. To “guess $L_e$” is always to output that one index, and so for $H_e$. The two indices differ even when the sets are equal, and no algorithm tells when they are.`,
    },
    picture: {
      text: tex`The rows show ${pointer('how far the data reach', TEXT)}, ${pointer('as much of $L_e$ as has been listed', INTERVAL)}, and ${pointer('$H_e$', RAY)}. Our learner $V$ only asks which of the first two is ahead. Against a learner $M$ that tries to settle, an adversary controls both: it builds the text $\sigma$, and lists $W_e$ too.`,
    },
  },
  claims: {
    settles: {
      text: tex`On a text for $L_e$ or $H_e$ with $W_e$ finite, $V$ settles on a right index.`,
      why: [
        tex`In time $e$ appears, and stays the least number. In time, too, $V$ runs program $e$ for long enough to see all $|W_e|$ of its members.`,
        tex`On a text for $L_e$ we then always have $a \le |W_e|$, so $V$ guesses $L_e$ for good. On a text for $H_e$ the number $a$ grows beyond $|W_e|$, and from then on $V$ guesses $H_e$.`,
      ],
      evidence(seen) {
        const last = guessesOf(seen).at(-1);
        const listed = last && seen.look().observer.exact(last.e);
        if (!last || !(listed instanceof PeriodicSet && listed.isFinite)) return undefined;
        return {
          step: last.step,
          lights: [TEXT, INTERVAL],
          text: `$W_{${last.e}}$ has ${plural(listed.exceptions.length, 'member')}, and $V$ has seen ${grouped(last.listed)}. With $a = ${last.a}$ it guesses ${hyp(last.guess)}.`,
        };
      },
    },
    vacillates: {
      text: tex`If $W_e$ is infinite, $V$ ends up using only two indices, and both are right.`,
      why: [
        tex`Once $e$ has appeared, $V$ guesses only $L_e$ and $H_e$. It may switch between them for ever, as the data and the listing overtake each other. But with $W_e$ infinite these are the same set, the target.`,
      ],
      evidence(seen) {
        const last = guessesOf(seen).at(-1);
        const listed = last && seen.look().observer.exact(last.e);
        if (!last || !(listed instanceof PeriodicSet) || listed.isFinite) return undefined;
        const times = (name: 'interval' | 'ray') =>
          plural(seen.steps(name).filter(({ e }) => e === last.e).length, 'time');
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: `$W_{${last.e}}$ is infinite. $V$ has guessed the interval ${times('interval')}, and the ray ${times('ray')}.`,
        };
      },
      holds(seen) {
        const all = guessesOf(seen);
        return (
          all[0] && new Set(all.filter(({ e }) => e === all.at(-1)!.e).map(({ guess }) => guess)).size <= 2
        );
      },
    },
    chases: {
      text: tex`During each search of the adversary, the numbers in $\sigma$ are just those from $e$ to $e + k$, where $k$ members of $W_e$ have been listed.`,
      uses: ['fixed-point'],
      why: [
        tex`The adversary is a program, since it only runs $M$ and compares numbers. By the recursion theorem it may know an index $e$ of the set that it lists.`,
        tex`At first $\sigma = e$ and $k = 0$. Pauses add no number. The other way adds the next numbers in order, and for each of them one more member of $W_e$ is listed. Nothing is listed during a search.`,
      ],
      evidence({ steps, point }) {
        const commit = steps('commit').findLast(({ step }) => step <= point.step);
        return (
          commit && {
            step: commit.step,
            lights: [TEXT, INTERVAL],
            text: tex`$k = ${commit.size}$, and the numbers in $\sigma$ run from $${commit.e}$ to $${commit.e + commit.size}$.`,
          }
        );
      },
      holds({ steps, look }) {
        const last = steps('commit').at(-1);
        if (!last) return undefined;
        const { stem, e, size } = last;
        const numbers = stem.input.items().filter((x) => x !== PAUSE);
        return (
          numbers.join() ===
            upTo(size + 1)
              .map((i) => e + i)
              .join() && upTo(size).every((x) => look().observer.value(e, x, 2 ** 40) !== undefined)
        );
      },
    },
    stuck: {
      text: tex`If some search never ends, $M$ fails on $L_e$ or on $H_e$, even if its last guess may be wrong at finitely many numbers.`,
      uses: ['chases'],
      why: [
        tex`Then $W_e$ grows no more, so $L_e$ is the finite set of the numbers in $\sigma$. The pauses complete $\sigma$ to a text for $L_e$, and the next numbers to one for $H_e$. If $M$ gives no answer somewhere on one of them, it has failed. The same goes for no answer on the first datum.`,
        tex`Otherwise $M$ settles on the same index $i$ on both. If $W_i$ is finite, it lacks infinitely many members of $H_e$. If it is infinite, it has infinitely many numbers outside $L_e$.`,
      ],
      evidence({ steps, finding }) {
        const last = steps('same').at(-1);
        if (!last || finding('case')?.course !== 'stuck') return undefined;
        return {
          step: last.step,
          lights: [INTERVAL, RAY, ...['guess', 'way 0', 'way 1', 'answer 0', 'answer 1'].map(thing.shape)],
          text: `The search has gone ${plural(last.depth, 'datum', 'data')} deep, and the guess has been ${hyp(last.guess)} on both ways.`,
        };
      },
    },
    endless: {
      text: tex`If every search ends, $\sigma$ grows into a text for $L_e$ on which $M$ never settles.`,
      uses: ['chases'],
      why: [
        tex`Each search adds at least one datum, so $\sigma$ grows into an infinite text. Its numbers keep step with $L_e$, so it is a text for $L_e$, whether $W_e$ ends up finite or not. Each search also adds a change of guess.`,
      ],
      evidence({ steps, finding }) {
        const last = steps('commit').at(-1);
        if (!last || finding('case')?.course !== 'rising') return undefined;
        return {
          step: last.step,
          lights: [thing.chart(1)],
          text: `${plural(last.stem.forks, 'search has', 'searches have')} ended, each with a change of guess, and $W_e$ has ${plural(last.size, 'member')}.`,
        };
      },
      holds: ({ steps, outputs }) =>
        steps('commit')[0] && outputs()!.changes.length >= steps('commit').length,
    },
  },
  conclusion: {
    text: tex`So $V$ learns the class by vacillating between at most two indices. Every learner $M$ fails to settle on some member, or settles on a guess with infinitely many [[anomaly|anomalies]]. The class is in Vac, but in neither Ex nor $\mathrm{Ex}^*$.`,
    see: { entry: 'vacillatory-equals-ex', label: 'For functions, vacillation gains nothing' },
  },
};
