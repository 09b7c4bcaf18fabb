// Why the moving hole defeats every Ex learner. The claims light `holePicture`, and a second chart of mind changes.
import type { Look } from '../../../../kit/charts';
import type { Sequence } from '../../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type ClaimOn, type PassageOn } from '../../../../kit/words';
import type { holeAdversary } from './adversary';

const [PROGRAM, HOLE, ZERO, ONE] = ['program', 'hole', 'filling 0', 'filling 1'].map(thing.shape);

/** Whether the program that the first value names gives those values, but for a hole. */
const agreesWith = ({ observer }: Look, values: Sequence, hole?: number) =>
  values.items().every((value, x) => x === hole || observer.value(values.at(0), x, 2 ** 40) === value);

export const HOLE_CLASS = {
  text: tex`The class holds each total computable $f$ for which program number $f(0)$ has at most one anomaly. Suppose that program $2$ computes $x^2 + 2$, but never halts on $5$. Then $x^2 + 2$ is in the class, and stays so if we change its value at $5$. The constant $2$ is not in the class.`,
};

export const HOLE_PICTURE: PassageOn<typeof holeAdversary> = {
  text: tex`Take any learner $M$. An adversary writes ${pointer('a function', PROGRAM)} $\varphi_e$ with $\varphi_e(0) = e$, and leaves ${pointer('one hole', HOLE)} in it. Below are two total functions that agree with all that is written, and are $0$ beyond it: ${pointer('$f_0$', ZERO)} has $0$ in the hole, and ${pointer('$f_1$', ONE)} has $1$. Both begin with $\sigma$, the values that are fixed as $M$’s text.`,
  evidence: ({ steps }) => steps('begin')[0] && {},
};

export const HOLE_CLAIMS: Record<string, ClaimOn<typeof holeAdversary>> = {
  fillings: {
    text: 'If some hole is never filled, then $f_0$ and $f_1$ for that hole are both in the class.',
    uses: ['fixed-point'],
    why: [
      tex`The adversary is a program, since it only runs $M$ and compares numbers. By the recursion theorem it may know an index $e$ of the function that it writes. On input $x$, program $e$ runs the adversary until a value is written at $x$, and outputs that value.`,
      tex`Suppose that a hole stays. If $M$ goes on answering, it reads ever more zeros, and these are written. If it falls silent, a zero is written at each stage. So $\varphi_e$ is defined everywhere but at the hole, and all its values are those of $f_0$ and $f_1$.`,
      tex`Both functions are $0$ from some point on, so they are computable. Both begin with $e$, and program $e$ has just one anomaly for each.`,
    ],
    evidence({ steps, finding }) {
      const last = steps('same').at(-1);
      if (!last || finding('case')?.course !== 'stuck') return undefined;
      const { hole } = steps('fill').at(-1) ?? { hole: 1 };
      return {
        step: last.step,
        lights: [PROGRAM, HOLE, ZERO, ONE],
        text: tex`The hole is still at $${hole}$, and every other place below $${last.input.length}$ has been written.`,
      };
    },
    holds({ steps, look }) {
      const last = steps('same').at(-1);
      if (!last) return undefined;
      const { hole } = steps('fill').at(-1) ?? { hole: 1 };
      return agreesWith(look(), last.input, hole);
    },
  },
  stuck: {
    text: 'In that case $M$ fails on $f_0$ or on $f_1$.',
    uses: ['fillings'],
    why: [
      'If $M$ gives no answer somewhere along one of them, it fails on that one.',
      tex`Otherwise the search tries every length of both, and never sees a change. So on both, $M$ settles on its guess $i$ after $\sigma$. But $\varphi_i$ cannot be both $0$ and $1$ at the hole.`,
    ],
    evidence({ steps, finding }) {
      const last = steps('same').at(-1);
      if (!last || finding('case')?.course !== 'stuck') return undefined;
      return {
        step: last.step,
        lights: [PROGRAM, ZERO, ONE, ...['guess', 'answer 0', 'answer 1'].map(thing.shape)],
        text: `The search has gone ${plural(last.depth, 'value')} deep, and the guess has been ${hyp(last.guess)} along both.`,
      };
    },
  },
  endless: {
    text: tex`If every hole is filled, then $\varphi_e$ is in the class, and $M$ never settles on it.`,
    why: [
      tex`All places before the hole are written, and each new hole lies further right. So $\varphi_e$ is total. Its first value is $e$, and program $e$ computes it with no anomaly at all.`,
      tex`A hole is filled only when $\sigma$ grows by values at the last of which $M$ changes its guess. They are values of $f_0$ or of $f_1$, and $\varphi_e$ is made to agree with that one. So $\sigma$ grows into the list of all values of $\varphi_e$, and on it $M$ changes its guess infinitely often.`,
    ],
    evidence({ steps, finding }) {
      const last = steps('fill').at(-1);
      if (!last || finding('case')?.course !== 'rising') return undefined;
      return {
        step: last.step,
        lights: [HOLE, thing.chart(1)],
        text: `${plural(last.stem.forks, 'hole has', 'holes have')} been filled, each at a change of guess. The next is at $${last.hole}$.`,
      };
    },
    holds({ steps, look, outputs }) {
      const last = steps('fill').at(-1);
      return last && agreesWith(look(), last.stem.input) && outputs()!.changes.length >= steps('fill').length;
    },
  },
};
