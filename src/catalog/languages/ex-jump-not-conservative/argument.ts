import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { keptGuess, nearPoint } from '../lib/evidence';
import type { adversary } from './adversary';
import type { construction } from './construction';

const GRID = thing.chart(0, thing.part(0));

const row = (label: string) => `${GRID} ${thing.row(label)}`;

export const argument: Argument<typeof adversary | typeof construction> = {
  setting: {
    class: {
      text: tex`Write $\{e\} \oplus X$ for the set of $2e$ and all $2z + 1$ with $z \in X$. A *hole* of $W_e$ is a number that it lacks. The class holds $\{e\} \oplus \mathbb N$ for every $e$. If $W_e$ is [[cofinite]], it also holds $\{e\} \oplus (W_e \cup D)$ for every finite $D$. So if the holes are just $1$ and $13$, then $\{e\} \oplus (\mathbb N - \{13\})$ is a member, and $\{e\} \oplus (\mathbb N - \{2\})$ is not.`,
    },
    aim: {
      text: tex`By Theorem 28, an [[Ex]] learner of infinite sets with the [[oracle]] $K$ can be made [[conservative]]. We show that this fails for the next oracle, [[K|K′]]. So we give an Ex learner $M$ that asks $K'$, and show that no learner $M'$ (the thesis’s $N$) is conservative on the class. The prime on $M'$ is no jump: it has no oracle.`,
    },
    covers: {
      text: tex`Feed $M'$ the text $2e, 1, 3, 5, \dots$ for $\{e\} \oplus \mathbb N$. *Conjecture $k$* is its guess just after $2k + 1$. It *covers* a set if it lists every member. We defeat $M'$ in two ways, and either is enough. The thesis’s *test* turns it into a way to decide cofiniteness. Our *duel* builds one $W_e$ on which it fails.`,
    },
    gains: {
      text: tex`The duel keeps a list $h_0 < h_1 < \dots$ of the present holes. At each stage it runs conjecture $k$ for longer, for each $k$ such that the list has an $h_k$. It looks for one that has listed $\{e\} \oplus [0, z]$ for some $z \ge h_k$. The first such $k$ *gains*, and its largest $z$ is its *record*. To count again, it must beat its record.`,
    },
    picture: {
      text: tex`Column $z$ stands for the datum $2z + 1$, and column $k$ is marked. The rows are ${pointer('the set with its holes', row('Wₑ'))}, ${pointer('the data up to k', row('M′ has seen'))}, and ${pointer('conjecture k', row('M′ says'))}. ${pointer('The last row', row('Wₑ ∪ [0, k]'))} is another set that fits these data. A hole above $k$ is still a hole in it.`,
    },
  },
  claims: {
    ex: {
      text: tex`With the oracle $K'$, the learner $M$ learns the class explanatorily.`,
      uses: ['jumps'],
      why: [
        tex`“Has $W_e$ no hole above $x$?” asks whether for every $z > x$ there is a stage at which $z$ is listed. So $K'$ answers it, and also whether a given $z$ is a hole. The datum $2e$ comes in time. If $W_e$ is coinfinite, the target can only be $\{e\} \oplus \mathbb N$. No $x$ is ever found, and $M$ always says that set, by one index.`,
        tex`If $W_e$ is cofinite, the target is $\{e\} \oplus (W_e \cup D)$ for a set $D$ of holes, perhaps all of them. Once the data are long enough, $M$ always finds the same $x$, and knows all the holes. Once $2z + 1$ has come for each $z \in D$, the holes that the data fill are just $D$. Its index depends only on $e$ and $D$, so it settles, and is right.`,
      ],
      evidence: (seen) => seen.steps('learn')[0] && keptGuess(seen, '$M$'),
    },
    commits: {
      text: tex`If $M'$ learns the class, then for every $e$ there is a first $k$ such that conjecture $k$ covers $\{e\} \oplus \mathbb N$, and $K'$ finds it.`,
      uses: ['jumps'],
      why: [
        tex`$\{e\} \oplus \mathbb N$ is in the class whatever $W_e$ is, so an index of it recurs on our text. Hence some conjecture covers it. “Does conjecture $k$ cover it?” asks whether for every member there is a stage at which that is listed. So $K'$ can try $k = 0, 1, 2, \dots$ in turn.`,
      ],
      evidence(seen) {
        const found = nearPoint(
          seen.steps('commit').filter(({ k }) => k !== undefined),
          seen,
        );
        return (
          found && {
            step: found.step,
            lights: [row('M′ has seen'), row('M′ says')],
            text: tex`The first conjecture that seems to cover $\{e\} \oplus \mathbb N$ is ${hyp(found.guess)}, at $k = ${found.k}$.`,
          }
        );
      },
    },
    overshoots: {
      text: tex`If conjecture $k$ covers $\{e\} \oplus \mathbb N$, and $W_e$ is cofinite with a hole above $k$, then $M'$ is not a conservative learner of the class.`,
      uses: ['no-overshoot'],
      why: [
        tex`Let $L = \{e\} \oplus (W_e \cup [0, k])$. It is in the class, since $W_e$ is cofinite, and it holds all the data $2e, 1, \dots, 2k + 1$. If $z$ is the hole above $k$, then $L$ lacks $2z + 1$. So on data from $L$, the learner has named a proper superset of $L$. The lemma rules that out.`,
      ],
      evidence(seen) {
        const found = nearPoint(
          seen.steps('commit').filter(({ hole, lastHole }) => hole !== undefined && lastHole !== undefined),
          seen,
        );
        return (
          found && {
            step: found.step,
            lights: [`${GRID} ${thing.column(found.hole!)}`, row('Wₑ ∪ [0, k]')],
            text: tex`The oracle calls $W_e$ cofinite, with a hole at $${found.hole}$ above $k = ${found.k}$. So by its answers $L$ lacks $${2 * found.hole! + 1}$.`,
          }
        );
      },
    },
    decides: {
      text: tex`With a conservative learner of the class, the test would let $K'$ decide whether $W_e$ is cofinite. So there is no such learner.`,
      uses: ['commits', 'overshoots', 'cofiniteness-is-hard'],
      why: [
        tex`Given $e$, the oracle finds $k$, and tells whether $W_e$ has a hole above $k$. If it has none, it is cofinite. If it has one, then by the last claim it is not cofinite. So the test is right for every $e$, and by the lemma no test with $K'$ can be.`,
      ],
      evidence(seen) {
        const test = nearPoint(seen.steps('test'), seen);
        return (
          test && {
            step: test.step,
            lights: [row('Wₑ')],
            text:
              test.hole === undefined
                ? `No hole is known above $k = ${test.k}$, so the test calls $W_e$ cofinite.`
                : `$${test.hole}$ is taken for a hole above $k = ${test.k}$, so the test calls $W_e$ coinfinite.`,
          }
        );
      },
    },
    built: {
      text: tex`*The duel.* If conjecture $k$ is the first that covers $\{e\} \oplus \mathbb N$, then $h_0, \dots, h_k$ come to rest. They are all the holes of the $W_e$ that we build, and $h_k > k$.`,
      uses: ['fixed-point'],
      why: [
        tex`The construction is computable from $e$, so by the recursion theorem $W_e$ can be the set that it lists. Each conjecture before $k$ lacks a member of $\{e\} \oplus \mathbb N$. So its records are bounded, and it gains only finitely often.`,
        tex`After the last of these gains, no hole up to $h_k$ is ever filled. The list grows by one at each stage, so it soon has an $h_k$, and $h_0, \dots, h_k$ stay for good. They are different positive numbers in rising order, so $h_k > k$.`,
        tex`Conjecture $k$ lists more and more of $\{e\} \oplus \mathbb N$, so it gains infinitely often, and each time all later holes are filled. Every positive number joins the list at some stage. So all but $h_0, \dots, h_k$ end up in $W_e$.`,
      ],
      evidence({ steps, end }) {
        const gains = steps('keep').filter(({ k }) => k !== undefined);
        const last = gains.at(-1);
        if (!last || 2 * last.stage < end.stage) return undefined;
        const { hole } = steps('keep').findLast(
          ({ newest, step }) => newest === last.k && step <= last.step,
        )!;
        return {
          step: last.step,
          lights: [row('Wₑ'), thing.chart(1, thing.curve(last.k!))],
          text: `Conjecture $${last.k}$ has gained ${plural(gains.filter(({ k }) => k === last.k).length, 'time')}. Its hole is $h_{${last.k}} = ${hole}$, and all later ones have been filled.`,
        };
      },
      holds: ({ steps }) =>
        steps('keep')[0] &&
        steps('keep').every(({ newest, hole, k = newest, filled }) => hole > newest && filled === newest - k),
    },
    loses: {
      text: tex`So $M'$ fails on the $e$ of the duel.`,
      uses: ['built', 'overshoots'],
      why: [
        tex`If no conjecture covers $\{e\} \oplus \mathbb N$, then $M'$ never names this member of the class on a text for it. Otherwise take the first $k$ that does. $W_e$ is cofinite with the hole $h_k$ above $k$, and so $M'$ has overshot a member.`,
      ],
    },
  },
  conclusion: {
    text: tex`The class has an Ex learner with the oracle $K'$, and no conservative learner. $M$ only has to find the last hole in the limit. A conservative learner would have to know, at one point of the text, that no hole is left to come.`,
  },
};
