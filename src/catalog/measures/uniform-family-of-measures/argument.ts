import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { LEARNING, nearPoint, neverFalls, SAMPLES, standingOutput } from '../lib/passages';
import type { learner } from './learner';

export const argument: Argument<typeof learner> = {
  setting: {
    ...SAMPLES,
    family: {
      text: tex`${LEARNING} We learn any family $\mu_0, \mu_1, \dots$ for which a program gives an index of $\mu_e$ from $e$. The coins $1/2, 1/3, 2/3, 1/4, \dots$ are one. A measure that tends to repeat its last bit is not among them.`,
    },
    charge: {
      text: tex`We cannot wait for the data to contradict a guess, since any bits can come from any of these coins. Nor can we take the best fit, which changes with almost every toss. So member $e$ gets the *cost* $e + D_e$, where $D_e$ is the worst deficiency seen so far on a prefix of the sample, and at least $0$.`,
    },
    picture: {
      text: tex`Each ${pointer('bar', thing.every('bar'))} is a cost: its pale part is $e$, and its dark part is $D_e$. The ${pointer('line', thing.threshold())} marks the least cost. The ${pointer('curves', thing.every('curve'))} follow the latest outputs through time. The proof uses better and better estimates of $K$. A run uses a simple [[code-length|code]] in their place.`,
    },
  },
  claims: {
    rising: {
      text: tex`Costs can be computed, and never fall. The cost of $\mu_e$ is bounded just if the sample is random for $\mu_e$.`,
      uses: ['deficiency-from-below'],
      why: [
        tex`We cannot compute $K$, but we can find shorter and shorter programs for a string, and each of them can only raise its deficiency. So take for $D_e$ the estimate of the lemma. It rises to the true worst deficiency, which is finite just if the sample is random for $\mu_e$.`,
      ],
      evidence({ steps, point }) {
        const [first] = steps('output');
        const now = nearPoint(steps('output'), point);
        return (
          now && {
            step: now.step,
            lights: [thing.every('curve')],
            text: `The least cost was $${first.place + first.worst}$ after one bit, and is now $${now.place + now.worst}$.`,
          }
        );
      },
      holds: ({ steps }) => neverFalls(steps('output').map(({ place, worst }) => place + worst)),
    },
    bounded: {
      text: tex`Let the sample be random for some member, and let $c$ bound that member’s cost. Then the learner only ever looks at $\mu_0, \dots, \mu_c$, and it outputs the first of least cost in the whole family.`,
      uses: ['rising'],
      why: [
        tex`The learner goes along the list, and stops at the first place that is at least the best cost found. A cost is never less than its place, so no member from there on is cheaper.`,
        tex`The member that fits has a place of at most $c$. Once the search has passed it, the best cost is at most $c$. So the search never goes beyond place $c$.`,
      ],
      evidence({ steps, point }) {
        const now = nearPoint(steps('output'), point);
        const widened = nearPoint(steps('widen'), point);
        return (
          now &&
          widened && {
            step: now.step,
            lights: [thing.threshold(), thing.more(), thing.index(now.index)],
            text: `The least cost is $${now.place + now.worst}$, and the learner has looked at ${plural(widened.count, 'member')}. All the others cost at least $${widened.count}$.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('output')[0] &&
        steps('output').every(
          (output) => output.place + output.worst <= nearPoint(steps('widen'), output)!.count,
        ),
    },
    settles: {
      text: tex`Then the output settles, on a member for which the sample is random.`,
      uses: ['rising', 'bounded'],
      why: [
        tex`Each of the first $c + 1$ costs is a whole number that never falls. So it either stops changing, or passes $c$ for good. From some stage on, each has done one or the other.`,
        tex`The least cost is at most $c$, so from then on the first member of least cost is always the same. Its cost is bounded, so the sample is random for it.`,
      ],
      evidence: ({ steps }) => standingOutput(steps('output'), ({ index }) => index),
    },
  },
  conclusion: {
    text: tex`On every real that is random for some member, the learner settles on an index of such a member. So it EX-learns the family. That member need not be the one from which the sample was drawn, since one real can be random for several measures.`,
  },
};
