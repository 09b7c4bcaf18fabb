import { upTo } from '../../../kit/mathematics';
import { grouped, hyp, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { PLACES, type construction } from './construction';

type Seen = RunOf<typeof construction>;

/** The rows of a program and of its image. */
const rowsOf = (e: number) => [thing.row(2 * e), thing.row(2 * e + 1)];

/** For each program, the last step that the run took on its image. */
function latest({ steps }: Seen) {
  const moves = [...steps('follow'), ...steps('wait')].sort((a, b) => a.step - b.step);
  return steps('name').flatMap(({ e }) => moves.findLast((move) => move.e === e) ?? []);
}

export const argument: Argument<typeof construction> = {
  setting: {
    class: {
      text: tex`Write $\varphi_e$ for the function that program $e$ computes. It is *total* if it halts on every input. It is [[self-describing]] if it is total and its value at $0$ is a program for it. If program $e$ gives $e, 0, 0, \dots$, that function is self-describing. If it gives $e$ at $0$ and halts nowhere else, it is not.`,
    },
    aim: {
      text: tex`We compute from each program $e$ a program $n(e)$, its *image*, which is self-describing just if $\varphi_e$ is total. Such a translation of one question into another is called an *m-reduction*. It must answer for every $e$, so it cannot run $\varphi_e$ and wait. The waiting is left to the image.`,
    },
    table: {
      text: tex`The table has two rows for each program: ${pointer('its own values', thing.row(0))}, and under them ${pointer('those of its image', thing.row(1))}. A frame marks the place at which the image is waiting. A *gap* of a program is an input on which it never halts.`,
      evidence: ({ steps }) => steps('name')[0] && {},
    },
  },
  claims: {
    image: {
      text: tex`There is a total computable $n$ such that $\varphi_{n(e)}(0) = n(e)$, and for $x > 0$, $\varphi_{n(e)}(x)$ is $0$ if $\varphi_e$ halts on all of $0, \dots, x$, and is undefined if not.`,
      uses: ['fixed-point-with-parameter'],
      why: [
        tex`From $d$ and $e$ write down this program $g(d, e)$: on $0$, give $d$; on $x > 0$, run $\varphi_e(0), \dots, \varphi_e(x)$ in turn, and then give $0$. Writing it down runs nothing, so $g$ is total and computable. The lemma gives an $n$ for which program $n(e)$ computes the same as program $g(n(e), e)$.`,
      ],
      evidence({ steps }) {
        const last = steps('name').at(-1);
        return (
          last && {
            step: last.step,
            lights: steps('name').map(({ e }) => thing.cell(2 * e + 1, 0)),
            text: `No given program has been run yet, and each has its image. That of ${hyp(last.e)} is ${hyp(last.index)}, which gives $${last.first}$ at $0$.`,
          }
        );
      },
      holds: ({ steps }) => steps('name')[0] && steps('name').every(({ index, first }) => first === index),
    },
    total: {
      text: tex`If $\varphi_e$ is total, then $\varphi_{n(e)}$ is self-describing.`,
      uses: ['image'],
      why: [
        tex`Every wait ends, so the image has the values $n(e), 0, 0, \dots$ It is total, and its first value $n(e)$ is a program for it.`,
      ],
      evidence({ steps }) {
        const [furthest] = steps('follow').toSorted((a, b) => b.x - a.x);
        if (!furthest || furthest.x < PLACES) return undefined;
        const { e, x, step } = furthest;
        return {
          step,
          lights: [...rowsOf(e), thing.curve(e)],
          text: `${hyp(e)} has halted on all inputs up to $${x}$, and its image has followed it that far.`,
        };
      },
    },
    partial: {
      text: tex`If $\varphi_e$ is not total, then $\varphi_{n(e)}$ is not self-describing.`,
      uses: ['image'],
      why: [
        tex`Let $y$ be a gap of $e$. On the input $y + 1$ the image waits for $\varphi_e(y)$, and never halts. So it is not total, as a self-describing function must be.`,
      ],
      evidence(seen) {
        const sinceOf = (e: number) => seen.steps('follow').findLast((move) => move.e === e)?.stage ?? 0;
        const held = latest(seen).find(({ e, stage }) => 2 * sinceOf(e) < stage && stage > 10);
        return (
          held && {
            step: held.step,
            lights: [...rowsOf(held.e), thing.curve(held.e)],
            text: `The image of ${hyp(held.e)} has waited at place $${held.x}$ since stage ${grouped(sinceOf(held.e))}. The run alone cannot tell a gap from a delay.`,
          }
        );
      },
      holds({ steps, look }) {
        const early = steps('follow').filter(({ x }) => x < PLACES);
        const halts = (e: number, y: number) => look().observer.value(e, y, 10_000_000) !== undefined;
        return early[0] && early.every(({ e, x }) => upTo(x + 1).every((y) => halts(e, y)));
      },
    },
  },
  conclusion: {
    text: tex`$\varphi_e$ is total if and only if $\varphi_{n(e)}$ is self-describing. So any method that tells which programs describe themselves would also tell which are total. The class is easy to learn, and hard to recognise.`,
  },
};
