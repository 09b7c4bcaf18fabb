import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { nearPoint } from '../lib/evidence';
import type { againstBC } from './bc-adversary';
import type { againstConfidence } from './confidence-adversary';
import type { GraphLearner } from './learner';

type Moves = GraphLearner | typeof againstBC | typeof againstConfidence;
type Seen = RunOf<Moves, { part: string }>;

const [GRID, BARS] = [thing.chart(0, thing.part(0)), thing.chart(0, thing.part(1))];

const hasQuotas = ({ values }: Seen) => values.part === 'the learner';

/** The indices that have been output most, each with its quota and the stage of its last rise, the largest first. */
function leadersOf(seen: Seen) {
  if (!hasQuotas(seen)) return [];
  const { run, end } = seen;
  const outputs = seen.outputs()!;
  return outputs
    .leaders(outputs.outputs.lengthAt(end.step), 5)
    .flatMap((index) => {
      const quota = outputs.quotas.get(index, end.step);
      return quota ? [{ index, quota, since: run.stageOf(outputs.quotas.changedAt(index, end.step)) }] : [];
    })
    .sort((a, b) => b.quota - a.quota);
}

export const argument: Argument<Moves, Seen['values']> = {
  setting: {
    class: {
      text: tex`The *graph* of a function $f$ is the set of all [[pairing|pairs]] $\langle x, f(x)\rangle$. The class holds the graph of every [[recursive]] function, one that a program computes at every $x$. So the set of all $\langle x, 0\rangle$ is a member, and no finite set is. We give a [[conservative]] learner, and then show that no learner is [[BC]], and none is [[confident]].`,
    },
    numbering: {
      text: tex`The learner uses a list $\psi_0, \psi_1, \dots$ in which every partial recursive function stands exactly once. At each stage it runs finitely many of them for a while. It has one index for the graph of each. $\psi_i$ *matches* the data below $n$ if for each $x < n$ a pair $\langle x, y\rangle$ has come, and $\psi_i(x)$ has been seen to be $y$. The largest such $n$ so far is its *quota*: how often the learner means to output it.`,
    },
    picture: {
      text: tex`In ${pointer('the grid', GRID)}, the top row has the values that the data give. Each other row is one $\psi_i$, tinted as far as it matches. ${pointer('The bars', BARS)} count the outputs, and the dashed outline behind each is its quota.`,
      evidence: (seen) => (hasQuotas(seen) ? {} : undefined),
    },
    predictions: {
      text: tex`In the two duels, $M$ is any learner that reads the values $f(0), f(1), \dots$ in order, and names functions. We use only the values $0$ and $1$. Write $\sigma 0^k$ for the string $\sigma$ followed by $k$ zeros. A guess *predicts* the value that it gives at the next place. In ${pointer('the tree', thing.every('node'))} of the duel against BC, a cross is a prediction that we have made false.`,
      evidence: ({ steps }) => steps('search')[0] && {},
    },
    returns: {
      text: tex`A string of bits $\alpha$ *locks* $M$ if every extension of it can be extended further to one on which $M$ says $M(\alpha)$ again. The duel against confidence tries ${pointer('many strings', thing.chart(1))} as $\alpha$. ${pointer('The two paths', thing.every('node'))} part after the best so far, and each ring is a return to $M(\alpha)$.`,
      evidence: ({ steps }) => steps('steer')[0] && {},
    },
  },
  claims: {
    listed: {
      text: tex`There is such a list $\psi$, and one program computes $\psi_i(x)$ from $i$ and $x$. The target $f$ is $\psi_i$ for exactly one $i$, and the learner sees each value of that $\psi_i$ in time.`,
      why: [
        tex`Friedberg’s construction for r.e. sets also works for graphs of partial functions. The target is recursive, so it stands in the list just once.`,
        tex`At stage $s$, let the learner run $\psi_0, \dots, \psi_s$ on the inputs up to $s$, for $s$ steps each. Then only finitely many quotas rise at a stage, and every value that is defined is seen in time. The proof needs that only for the target’s $\psi_i$, so a run skips some of the others; a note says which.`,
      ],
      cited: 'Friedberg 1958.',
    },
    'one-quota': {
      text: tex`The quota of the target’s $\psi_i$ grows without bound, and every other quota is bounded. So just the index of its graph [[recurs]].`,
      uses: ['listed', 'quotas'],
      why: [
        tex`Take any $n$. In time the text has shown $\langle x, f(x)\rangle$ for all $x < n$, and $\psi_i$ has given these values. Then its quota is at least $n$. It does not matter how far $\psi_i$ lags behind the text.`,
        tex`Any other $\psi_j$ differs from $f$. Since $f$ is total, there is an $x$ at which $\psi_j$ is undefined or has another value. It never matches there, so its quota never passes $x$. The lemma on quotas does the rest.`,
      ],
      evidence(seen) {
        const [best, next] = leadersOf(seen);
        if (!best || 2 * best.since < seen.end.stage) return undefined;
        const rival = next
          ? ` That of ${hyp(next.index)} has stood at $${next.quota}$ since stage ${next.since}.`
          : '';
        return {
          step: seen.end.step,
          lights: [best, next ?? best].map(({ index }) => thing.index(index)),
          text: `The quota of ${hyp(best.index)} has reached $${best.quota}$, and last rose at stage ${best.since}.${rival}`,
        };
      },
      holds(seen) {
        const [best] = leadersOf(seen);
        return best && best.quota <= seen.steps('read').at(-1)!.gap;
      },
    },
    conservative: {
      text: tex`No other index that the learner outputs names a superset of the target. So it is conservative.`,
      uses: ['listed'],
      why: [
        tex`Until some quota rises, the learner says the empty set. Every other output names the graph of some $\psi_j$. If that graph contains the graph of $f$, then $\psi_j(x) = f(x)$ for every $x$, because $f$ is total. So $\psi_j = f$. The list has no repetition, so $j = i$, and the output is the recurring index.`,
      ],
    },
    'in-order': {
      text: tex`A BC learner of the graphs would give a BC learner $M$ of the recursive functions from their values in order. The same goes for a confident learner.`,
      why: [
        tex`$M$ turns the values into the pairs $\langle 0, f(0)\rangle, \langle 1, f(1)\rangle, \dots$, and passes these on. It turns the answer $e$ into a program that, given $x$, lists $W_e$ until a pair $\langle x, y\rangle$ comes, and outputs $y$. If $W_e$ is the graph of $f$, this program computes $f$.`,
        tex`By [[pad|padding]], different $e$ can be given different programs. So right guesses stay right, and a program recurs just if its $e$ does.`,
      ],
    },
    'search-hangs': {
      text: tex`*Not BC.* If the search after some $\sigma$ never ends, $M$ is wrong infinitely often on the recursive function with the values $\sigma 0 0 0 \dots$`,
      why: [
        tex`The search runs the guess on each $\sigma 0^k$ for more and more steps. So if it never ends, none of these guesses gives $0$ at the next place. The function does have $0$ there. Hence every guess from $\sigma$ on is wrong.`,
      ],
      evidence({ steps, end }) {
        const last = steps('search').at(-1);
        if (!last || 2 * last.k <= end.stage || steps('refute').at(-1)?.stage === last.stage)
          return undefined;
        return {
          step: last.step,
          lights: [thing.chart(0)],
          text: `$M$ has been offered up to ${plural(last.k, 'zero')}, and no guess has been seen to predict another.`,
        };
      },
    },
    'searches-end': {
      text: tex`If every search ends, $M$ is wrong infinitely often on the recursive function that we build. So in neither case is it a BC learner.`,
      uses: ['search-hangs'],
      why: [
        tex`Each round adds at least one value, and never changes an earlier one. So the rounds define a total function, and running them computes it. In each round a guess on some of its values gave $0$ at the next place, where we then put $1$. That is one more wrong guess in every round.`,
      ],
      evidence(seen) {
        const refuted = nearPoint(seen.steps('refute'), seen);
        return (
          refuted && {
            step: refuted.step,
            lights: [thing.index(refuted.guess)],
            text: `${hyp(refuted.guess)} gives $0$ at $${refuted.place}$, where the function has $1$. That is wrong guess number ${refuted.errors}.`,
          }
        );
      },
      holds: ({ steps, look }) =>
        steps('refute')[0] &&
        steps('refute').every(({ guess, place }) => look().observer.value(guess, place, 1_000_000) === 0),
    },
    locked: {
      text: tex`*Not confident.* If $M$ is confident, some string of bits $\alpha$ locks it.`,
      uses: ['partial-locking'],
      why: [
        tex`A confident learner has a recurring guess on every sequence of bits, computable or not. That is what the lemma asks for, with the two bits as its symbols.`,
      ],
      see: {
        entry: 'rec-graphs-conservative',
        preset: 'no guess returns',
        label: 'A learner that no string locks',
      },
    },
    twins: {
      text: tex`Then $M(\alpha)$ recurs on two different recursive functions, so $M$ fails on one of them.`,
      uses: ['locked'],
      why: [
        tex`Start from $\alpha 0$. Try all proper extensions by bits in turn, until $M$ says $M(\alpha)$ on one. Since $\alpha$ locks $M$, the search ends. Go on from that extension, and repeat for ever. This computes a total function on which $M(\alpha)$ recurs. We may be unable to find $\alpha$, but it is one finite string, so some program has it built in.`,
        tex`Do the same from $\alpha 1$. The two functions differ just after $\alpha$. One program cannot compute both, so on one of them a wrong index recurs.`,
      ],
      evidence(seen) {
        const best = nearPoint(seen.steps('steer'), seen);
        if (!best || Math.min(best.left, best.right) < 2) return undefined;
        return {
          step: best.step,
          lights: [thing.index(best.guess)],
          text: tex`With $\alpha = \mathtt{${best.alpha.name('', 40)}}$, the guess ${hyp(best.guess)} has returned ${plural(best.left, 'time')} on one path, and ${plural(best.right, 'time')} on the other.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`Our learner returns to one index of the target’s graph, and no other output contains that graph. A BC learner or a confident learner of the graphs would give one of the functions, and the two duels defeat those. So the class is conservatively partially learnable, but neither BC nor confidently.`,
  },
};
