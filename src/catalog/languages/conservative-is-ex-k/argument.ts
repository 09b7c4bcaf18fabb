import { hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { keptGuess } from '../lib/evidence';
import { COPIES_RUN, type conservativeLearner } from './conservative-learner';
import type { exLearner } from './ex-learner';
import { growth, isGroundless } from './verdicts';

type Seen = RunOf<typeof exLearner | typeof conservativeLearner>;

/** The copies that have been output, in the order of their last outputs. */
const copiesOf = ({ steps }: Seen) =>
  [
    ...new Set(
      steps('guard')
        .map(({ index }) => index)
        .reverse(),
    ),
  ].reverse();

/** The last output whose grounds are not found false, even with far more steps than the run has given them. */
function lastSound(seen: Seen) {
  const look = seen.look();
  const index = copiesOf(seen).findLast((copy) => !isGroundless(look, copy));
  return seen.steps('guard').findLast((output) => output.index === index);
}

export const argument: Argument<typeof exLearner | typeof conservativeLearner> = {
  setting: {
    aim: {
      text: tex`A [[conservative]] learner returns for ever to one index of the target $L$, and no other index that it outputs names a set that contains $L$. An [[Ex]] learner settles on one index of $L$. With the [[oracle]] $K$ it may ask whether a computation halts. For any class of infinite r.e. sets, we turn a learner $M$ of either kind into a new learner of the other.`,
    },
    rows: {
      text: tex`$\Rightarrow$ Here $M$ is conservative. Each row of ${pointer('the grid', thing.chart(0))} is one of its conjectures, the earliest on top, and each column is a datum. A cross is a datum that the conjecture has not listed. The new learner outputs the top row without a cross.`,
      evidence: ({ steps }) => steps('listen')[0] && {},
    },
    answers: {
      text: tex`$\Leftarrow$ Here $M$ is an Ex learner that asks $K$, and the new learner has no oracle. It answers each question by running the computation, for longer at each stage. A “yes” is then true. A “no” may prove false, but each question is answered rightly from some stage on. $M$ *seems* to say what it says with these answers, and *really* says what it says with $K$.`,
    },
    chain: {
      text: tex`The new learner looks for a [[locking|locking sequence]]: a string after which no data from $L$ change the mind of $M$. It keeps a *chain* of strings, the *candidates*. Each extends the one before, through a seeming mind change. The *grounds* of a candidate are all the answers “no” used to compute $M$ on it, on the earlier candidates, and at the mind changes between them.`,
    },
    search: {
      text: tex`Let $x_0, x_1, \dots$ be the different numbers in the text, in order of arrival. A new candidate gets the *next member* at its end: the first $x_i$ that no earlier candidate in the chain got, if that has come. Each candidate also has its own list of strings $\tau$ to try, in which every string of data and pauses comes up again and again. Whenever it is last in the chain, it goes on from where it left off.`,
    },
    copies: {
      text: tex`A candidate $\sigma$ with the guess $e$ gets a *guarded copy* of $W_e$, under an index never used before. Before listing each member, the copy improves its own answers, and tries more strings $\tau$ of members of $W_e$ and pauses; each comes up again and again. It waits while $M(\sigma\tau)$ seems not to be $e$, improving its answers further. It stops for good if it finds one of the grounds false.`,
    },
    sizes: {
      text: tex`A copy that waits for ever or stops is finite, and we say that it *stalls*. A finite set cannot contain the infinite target. In the chart, each ${pointer('curve', thing.chart(0, thing.every('curve')))} shows the size of one guarded copy.`,
      evidence: ({ steps }) => steps('guard')[0] && {},
    },
  },
  claims: {
    settles: {
      text: tex`$\Rightarrow$ If $M$ learns $L$ conservatively, the new learner settles on an index of $L$.`,
      why: [
        tex`“Is $x \in W_e$?” asks whether a computation halts, so $K$ can check each conjecture against the finitely many data. Let $e$ be the index that recurs. $W_e = L$, so $e$ passes at every stage, once $M$ has said it.`,
        tex`Finitely many conjectures come before the first $e$. As $M$ is conservative, each of them lacks some member of $L$. The text shows that member in time, and the conjecture never passes again. After that the earliest that passes is always $e$. This half does not need $L$ to be infinite.`,
      ],
      see: {
        entry: 'conservative-is-ex-k',
        preset: 'not conservative',
        label: 'A guess that is too large is never struck out',
      },
      evidence: (seen) =>
        seen.steps('earliest')[0] && seen.finding('M: conservative')?.status !== 'refuted'
          ? keptGuess(seen, 'The new learner')
          : undefined,
      holds(seen) {
        const last = seen.steps('earliest').findLast(({ found }) => found);
        return (
          last && seen.steps('listen').some(({ index, step }) => index === last.index && step < last.step)
        );
      },
    },
    total: {
      text: tex`$\Leftarrow$ We may assume that $M$ halts on every string, whatever answers it is given.`,
      why: [
        tex`Otherwise slow it down. On a string of length $n$, run $M$ for $n$ steps on each prefix. Output its guess on the longest prefix up to which all these runs have halted, or $0$ if there is none. This always halts. With true answers, on a text for a member of the class, it follows the guesses of $M$ with a delay, and so settles on the same index.`,
      ],
    },
    'last-sound': {
      text: tex`Call a candidate *sound* if all its grounds are true. Just the sound candidates are never dropped. On a text for a set $L$ of the class there is a last sound candidate, $\sigma^*$.`,
      uses: ['total'],
      why: [
        tex`A false “no” is found out in time, and a true one never is. So just the sound candidates stay, and they form the beginning of the chain. Their guesses and the mind changes between them are real, since every answer used was true.`,
        tex`There is at least one. With $K$, the learner $M$ asks finitely many questions on the first datum. From some stage on they are answered rightly, and a chain that starts after that has a sound first candidate. An unsound first candidate is dropped in time, and then the chain does start again.`,
        tex`Suppose that there were infinitely many. Each extends the one before with data from $L$. They get $x_0, x_1, \dots$ in turn, and none is skipped: if $x_i$ has not come yet, a later candidate gets it. So together they make a text for $L$. On it $M$ really changes its mind infinitely often. But $M$ is an Ex learner of $L$.`,
      ],
      evidence(seen) {
        const last = lastSound(seen);
        if (!last) return undefined;
        const made = seen.steps('lock').filter(({ moved, step }) => moved && step < last.step).length;
        return {
          step: last.step,
          lights: [thing.index(last.index)],
          text: `The search has made ${plural(made, 'candidate')}. The last in the chain has the copy ${hyp(last.index)}, and we have found none of its grounds false.`,
        };
      },
    },
    'one-recurs': {
      text: tex`The copy of $\sigma^*$ is output infinitely often, and every other copy finitely often.`,
      uses: ['last-sound'],
      why: [
        tex`Any candidate that is added straight after $\sigma^*$ is unsound, and is dropped in time, with all later ones. At that stage no $\tau$ is tried, so $\sigma^*$ is last in the chain and its copy is output. Hence it is last for ever, or again and again.`,
        tex`An earlier sound candidate is never last again, once the next sound one has been added. An unsound candidate is dropped, and its index is never used again, even if the same string comes back.`,
      ],
      evidence({ steps }) {
        const back = steps('retract').at(-1);
        const output = back && steps('guard').find(({ step }) => step > back.step);
        return (
          output && {
            step: output.step,
            lights: [thing.index(output.index)],
            text: `A “no” has proved false. The search goes back, and outputs ${hyp(output.index)} again.`,
          }
        );
      },
      holds({ steps }) {
        const moves = new Set(steps('lock').flatMap(({ moved, stage }) => (moved ? [stage] : [])));
        return (
          steps('guard')[0] &&
          steps('guard').every(
            ({ index, stage }, n, all) =>
              moves.has(stage) === (all.findIndex((each) => each.index === index) === n),
          )
        );
      },
    },
    locks: {
      text: tex`No data from $L$ after $\sigma^*$ really change the mind of $M$. So its guess $e^*$ on $\sigma^*$ is an index of $L$.`,
      uses: ['last-sound', 'one-recurs'],
      why: [
        tex`Suppose that some $\tau$ does. After each return to $\sigma^*$, the next stage goes on with its list, since no ground is left to prove false. So the whole list is tried, and $\tau$ is tried at ever later stages.`,
        tex`The chain up to $\sigma^*$ is fixed. So at all late tries the next member is the same number $x$. On the two strings $\sigma^*\tau$ and $\sigma^*\tau x$, the learner $M$ asks $K$ finitely many questions, and in time all are answered rightly.`,
        tex`The next try of $\tau$ then adds a sound candidate after $\sigma^*$, which was the last. So there is no such $\tau$. Now follow $\sigma^*$ by any text for $L$. There $M$ settles on $e^*$, and it learns $L$. Hence $W_{e^*} = L$.`,
      ],
    },
    'lists-all': {
      text: tex`The copy of $\sigma^*$ lists exactly $L$.`,
      uses: ['locks'],
      why: [
        tex`It lists only members of $W_{e^*} = L$. Its grounds are true, so it never stops. Each $\tau$ that it tries consists of members of $L$ and pauses, so $M(\sigma^*\tau)$ really is $e^*$. Once the finitely many questions behind that are answered rightly, it also seems to be. So every wait ends, and every member gets its turn.`,
      ],
      evidence(seen) {
        const last = lastSound(seen);
        if (!last || !growth(seen.look(), last.index).grows) return undefined;
        return {
          step: last.step,
          lights: [thing.curve(last.index)],
          text: `${hyp(last.index)} has listed ${plural(last.size, 'member')}, and lists more when it is run for longer.`,
        };
      },
    },
    'others-stall': {
      text: tex`No other copy that is output contains $L$.`,
      uses: ['last-sound'],
      why: [
        tex`The copy of an unsound candidate improves its answers before each member. So after finitely many members it finds a false ground, and stops. It is finite, and $L$ is not.`,
        tex`That leaves a sound $\sigma$ before $\sigma^*$, with its guess $e$. The next sound candidate came from a $\tau$, made of data from $L$, such that $M(\sigma\tau)$ really is not $e$. If $W_e$ lacks a member of $L$, so does the copy. Otherwise $\tau$ is among the strings that the copy tries.`,
        tex`If that copy were infinite, it would try $\tau$ with ever better answers. At some try they would be right on all that $M$ asks about $\sigma\tau$, and would stay so. Then $M(\sigma\tau)$ would never again seem to be $e$, and the copy would wait for ever. So it is finite after all.`,
      ],
      evidence(seen) {
        const sound = lastSound(seen);
        const stalled = copiesOf(seen)
          .slice(-COPIES_RUN)
          .filter((index) => index !== sound?.index)
          .map((index) => ({ index, ...growth(seen.look(), index) }))
          .find(({ grows }) => !grows);
        return (
          stalled && {
            step: seen.end.step,
            lights: [thing.curve(stalled.index)],
            text: `${hyp(stalled.index)} lists ${plural(stalled.size, 'member')}, and no more when we run it four times as long.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`From a conservative learner, $K$ picks out the one conjecture that contains the target, and so gives an Ex learner. From an Ex learner with $K$ we get one guarded copy that recurs and is the target, while no other contains it. So on classes of infinite sets, the two kinds of learner can do the same.`,
  },
};
