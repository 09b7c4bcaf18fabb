import { pair, type Nat } from '../../../kit/mathematics';
import { hyp, indexName, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { construction } from './construction';

const [TABLE, SQUARE] = [thing.chart(0), thing.chart(1)];

/** A missing answer is no disagreement. */
const mayBeEqual = (a: Nat | undefined, b: Nat | undefined) => a === undefined || b === undefined || a === b;

export const argument: Argument<typeof construction> = {
  setting: {
    indices: {
      text: tex`A program is a piece of text. List all programs, the shorter ones first, and call a program’s place in the list its [[index]]. Program $e$ computes a function $\varphi_e$, which is undefined wherever the program never halts. Since an index is a number, programs can read, write and run other programs.`,
    },
    tools: {
      text: tex`We prove three tools. The first builds an input into a program: from a program $p$ that takes a [[pairing|pair]] $\langle a, x\rangle$, and a number $a$, we get a program $\mathrm{smn}(p, a)$ that takes only $x$. If $p$ adds, then $\mathrm{smn}(p, 2)$ adds $2$. The second, $\mathrm{pad}$, gives a new index for the same function.`,
    },
    aim: {
      text: tex`The third is the surprise. Let $f$ be any way of rewriting programs: a computable function from indices to indices that is *total*, which means that it always halts. Then some program $e$ computes the same function as its rewritten form $f(e)$. We call $e$ a *fixed point*, although the numbers $e$ and $f(e)$ may differ.`,
    },
    attempt: {
      text: tex`Why want one? Take $f(e) = \mathrm{smn}(p, e)$. A fixed point then does what $p$ does when it is handed $e$: it knows its own index. We cannot get that by typing the index into the program, because typing it in makes another program, with another index.`,
      see: {
        entry: 'smn-pad-fixpoint',
        preset: 'own index',
        at: { stage: 6 },
        label: 'Programs that output their own index',
      },
    },
    picture: {
      text: tex`Each row of ${pointer('the table', TABLE)} is a program, with its values at $x = 0, 1, 2, \dots$ ${pointer('The diagram', SQUARE)} joins the three indices that make a fixed point. To keep the numbers small, a run hands out indices as it needs them.`,
    },
  },
  claims: {
    fixing: {
      text: tex`There is a total computable function $\mathrm{smn}$ with $\varphi_{\mathrm{smn}(p, a)}(x) = \varphi_p(\langle a, x\rangle)$. Different $a$ give different indices.`,
      why: [
        tex`Given $p$ and $a$, write down the program “on input $x$, run program $p$ on $\langle a, x\rangle$”, with the two numbers filled in. Go through the list of programs until you meet this text, and return its place.`,
        tex`That only handles text and runs nothing, so it always ends, even if $p$ never halts. The number $a$ stands in the text, so different $a$ give different texts.`,
      ],
      evidence({ steps }) {
        const made = steps('smn');
        const last = made.at(-1);
        return (
          last && {
            step: last.step,
            lights: made.map(({ index }) => thing.index(index)),
            text: `Building $a = ${last.a}$ into $p$ gives ${hyp(last.index)}.`,
          }
        );
      },
      holds: ({ steps, look }) =>
        steps('smn').every(({ a, values }) =>
          values.every((value, x) => mayBeEqual(value, look().observer.value(0, pair(a, x)))),
        ),
    },
    padding: {
      text: tex`From any index $e$ we can compute a larger one for the same function. So a computable function has infinitely many indices.`,
      why: [
        tex`Add a comment to program $e$, with any number $k$ in it as a tag, and call the index of the result $\mathrm{pad}(e, k)$. A comment does nothing, so the function stays. The text is longer, so it comes later in the list. Padding again and again gives ever larger indices.`,
      ],
      evidence({ steps }) {
        const [made] = steps('pad');
        return (
          made && {
            step: made.step,
            lights: [thing.index(made.e), thing.index(made.padded)],
            text: `Padding ${indexName(made.e)} gives ${indexName(made.padded)}. The two lit rows are different programs for one function.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('pad')[0] &&
        steps('pad').every(
          ({ e, padded, values }) =>
            padded > e && values.every((value, x) => mayBeEqual(value, steps('smn').at(-1)!.values[x])),
        ),
    },
    delay: {
      text: tex`The function $d$ is total and computable. Whenever $\varphi_u(u)$ is defined, program $d(u)$ computes the same function as the program with the index $\varphi_u(u)$.`,
      uses: ['fixing'],
      why: [
        tex`On $\langle u, x\rangle$, the program $D$ first runs program $u$ on the input $u$. If that returns a number, $D$ reads it as an index, and runs that program on $x$. Now $d(u) = \mathrm{smn}(D, u)$ is $D$ with $u$ built in, so it does just this on the input $x$.`,
        tex`To find $d(u)$ we only write this program, and do not run it. So $d(u)$ exists even if $\varphi_u(u)$ does not. In that case program $d(u)$ halts on no input.`,
      ],
      evidence({ steps }) {
        const [made] = steps('fix');
        return (
          made && {
            step: made.step,
            lights: [thing.index(made.v), thing.index(made.e), thing.shape('d')],
            text: `$d$ turns ${indexName(made.v)} into ${indexName(made.e)}. Neither has been run yet.`,
          }
        );
      },
    },
    fixed: {
      text: tex`If $v$ is an index of the function $u \mapsto f(d(u))$, then $e = d(v)$ is a fixed point: $\varphi_e = \varphi_{f(e)}$.`,
      uses: ['delay'],
      why: [
        tex`Both $d$ and $f$ are total and computable, so $u \mapsto f(d(u))$ is too, and has an index $v$. Run program $v$ on its own index. It halts, and returns $f(d(v))$, which is $f(e)$.`,
        tex`So $\varphi_v(v) = f(e)$. By the claim on $d$, program $d(v)$ computes the same function as the program with that index. But $d(v)$ is $e$.`,
      ],
      evidence({ steps }) {
        const [first] = steps('run');
        if (first?.image === undefined) return undefined;
        const tried = steps('run').filter(({ e }) => e === first.e);
        const agreed = tried.filter(({ left, right }) => left !== undefined && left === right).length;
        return {
          step: tried.at(-1)!.step,
          lights: [thing.index(first.e), thing.index(Number(first.image))],
          text: `$e$ is ${indexName(first.e)}, and $f(e)$ is ${indexName(first.image)}. They give the same value at ${agreed} of the ${tried.length} inputs tried.${agreed < tried.length ? ' At the others an answer is missing.' : ''}`,
        };
      },
      holds: ({ steps }) =>
        steps('run')[0] && steps('run').every(({ left, right }) => mayBeEqual(left, right)),
    },
    many: {
      text: tex`There are infinitely many fixed points.`,
      uses: ['fixing', 'padding', 'fixed'],
      why: [
        tex`By padding, $u \mapsto f(d(u))$ has infinitely many indices $v$. Each gives a fixed point $d(v) = \mathrm{smn}(D, v)$, and different $v$ give different ones.`,
      ],
      evidence({ steps, end }) {
        const made = steps('image').filter(({ image }) => image !== undefined);
        if (made.length < 2) return undefined;
        return {
          step: end.step,
          lights: made.map(({ e }) => thing.index(e)),
          text: `The indices ${made.map(({ v }) => indexName(v)).join(', ')} for $v$ give the fixed points ${made.map(({ e }) => indexName(e)).join(', ')}.`,
        };
      },
      holds: ({ steps }) =>
        steps('fix')[1] && new Set(steps('fix').map(({ e }) => e)).size === steps('fix').length,
    },
  },
  conclusion: {
    text: tex`Inputs can be built in, indices can be padded, and every total computable $f$ has infinitely many fixed points. The last is the [[recursion-theorem|recursion theorem]]: a program may use its own index. It does not promise that the program halts. A fixed point may be defined nowhere.`,
    see: {
      entry: 'smn-pad-fixpoint',
      preset: 'one more than itself',
      at: { stage: 5 },
      label: 'Fixed points that never halt',
    },
  },
};
