import { PAUSE } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument, type Moment, type RunOf } from '../../../kit/words';
import type { adversary } from './adversary';

type Seen = RunOf<typeof adversary>;

const STAIRCASE = thing.chart(0);

/** The datum that follows an answer, unless the text is taken back first. */
const datumAfter = ({ steps }: Seen, { stage }: Moment) =>
  steps('show').find((shown) => shown.stage === stage + 1)?.datum;

export const argument: Argument<typeof adversary> = {
  setting: {
    game: {
      text: tex`Someone picks a set $L$ of natural numbers, and shows us its members one at a time, in any order. They may repeat a member, or *pause* and show nothing, but every member must come in the end. Such an endless sequence is a [[text]] for $L$. We are never told that a number is *not* in $L$.`,
    },
    winning: {
      text: tex`After each item, or *datum*, a [[learner]] $M$ outputs a *conjecture*: the number $e$ of a program. It is right if $W_e$, the set that this program lists, is $L$. We ask little of $M$: on every text for $L$, only finitely many conjectures may be wrong. That is [[BC|behaviourally correct]] learning, or *BC*.`,
    },
    class: {
      text: tex`Gold’s class holds every finite set, such as $\{0, 1, 2\}$, and the set $\mathbb N$ of all natural numbers. It holds nothing else: the set of even numbers is not a member. We show that no one learner learns all its members.`,
    },
    attempt: {
      text: tex`Each part alone is easy. “Just the numbers seen so far” learns every finite set, but is never right for $\mathbb N$. “Always $\mathbb N$” learns $\mathbb N$. One might switch to $\mathbb N$ after five different numbers, but then a set of five is lost. We play against an arbitrary $M$, and write a text on which it fails.`,
      see: {
        entry: 'gold-not-bc',
        preset: 'fails on a finite set',
        at: { stage: 15 },
        label: 'The learner that switches after five',
      },
    },
    picture: {
      text: tex`Our text shows $0, 1, 2, \dots$ in order, with pauses between. In ${pointer('the staircase', STAIRCASE)}, each column is one conjecture, and stands on the numbers shown so far. The cell above them has a + if the conjectured set contains the next number, and a ✕ if not. ${pointer('Two curves', thing.curve('all'), thing.curve('finite'))} count the ✕ marks, and the + marks since the last ✕.`,
    },
  },
  claims: {
    defined: {
      text: tex`With true answers to its questions, the rule defines one endless text $T$. The text on screen comes to agree with $T$ on every initial part.`,
      why: [
        tex`Each question “is $n + 1$ in $W_e$?” has a true answer, and that fixes the next datum. No program can always find the answer, but the proof only needs $T$ to exist: $M$ has to cope with every text, computable or not.`,
        tex`The run answers “no” until it sees the program accept $n + 1$, and allows more steps at each stage. So a “yes” is true, and a false “no” is put right in time. Once the first $k$ answers are true, the first $k + 1$ data are those of $T$, and are never taken back. Then the next answer becomes true as well, and so on.`,
      ],
      evidence({ steps }) {
        const last = steps('retract').at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(0, thing.row(last.next))],
            text: `${hyp(last.guess)} accepts $${last.next}$ at last, so a “no” becomes a “yes”. The text loses its last ${plural(last.dropped, 'datum', 'data')}.`,
          }
        );
      },
    },
    stuck: {
      text: tex`If $T$ shows a last number $n$, it is a text for the finite set $\{0, \dots, n\}$, and $M$ is wrong on it infinitely often.`,
      uses: ['defined'],
      why: [
        tex`$T$ shows $0, \dots, n$, and then pauses for ever. It pauses only when the conjectured set contains $n + 1$. So from then on every conjectured set contains $n + 1$, and none of them is $\{0, \dots, n\}$.`,
      ],
      evidence({ steps }) {
        const since = Math.max(steps('advance').at(-1)?.step ?? -1, steps('retract').at(-1)?.step ?? -1);
        const stays = steps('stay').filter(({ step }) => step > since);
        if (stays.length < 5) return undefined;
        const { next, step } = stays.at(-1)!;
        return {
          step,
          lights: [thing.chart(0, thing.row(next)), thing.curve('finite')],
          text: `The last ${stays.length} conjectures all name sets that contain $${next}$, and the text has not shown $${next}$.`,
        };
      },
      holds: (seen) =>
        seen.steps('stay')[0] &&
        seen.steps('stay').every((stay) => (datumAfter(seen, stay) ?? PAUSE) === PAUSE),
    },
    climbs: {
      text: tex`If $T$ shows no last number, it is a text for $\mathbb N$, and $M$ is wrong on it infinitely often.`,
      uses: ['defined'],
      why: [
        tex`$T$ shows the numbers in order and never stops, so it shows them all. It shows $n + 1$ only straight after a conjectured set that lacks $n + 1$, and that set is not $\mathbb N$. So there is one wrong conjecture for each $n$.`,
      ],
      evidence({ steps, end }) {
        const last = steps('advance').at(-1);
        if (!last || last.stage < end.stage - 4) return undefined;
        if (steps('retract').some(({ step }) => step > last.step)) return undefined;
        return {
          step: last.step,
          lights: [thing.chart(0, thing.row(last.next)), thing.curve('all')],
          text: `${hyp(last.guess)} has not accepted $${last.next}$. With it, the staircase has ${plural(last.next, 'conjecture')} marked ✕.`,
        };
      },
      holds: (seen) =>
        seen.steps('advance')[0] &&
        seen
          .steps('advance')
          .every((advance) => (datumAfter(seen, advance) ?? advance.next) === advance.next),
    },
  },
  conclusion: {
    text: tex`Either way, $T$ is a text for a member of the class, and $M$ is wrong on it infinitely often. Since $M$ was arbitrary, the class has no BC learner. We never used that $M$ is a program: the obstacle is that a text cannot say “that was all”.`,
  },
};
