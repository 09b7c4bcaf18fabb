import { plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { allOf } from '../lib/evidence';
import { FRAMEWORKS, MEMBERSHIP_QUERIES, WEIGHTED_THEORIES } from '../lib/setting';
import type { adversary } from './adversary';
import { writtenTex } from './long-decimals';

export const argument: Argument<typeof adversary> = {
  setting: {
    theories: WEIGHTED_THEORIES,
    queries: MEMBERSHIP_QUERIES,
    frameworks: {
      text: tex`${FRAMEWORKS} We call $\mathfrak F$ *non-trivial* if some legal target $k$ has a formula $\varphi$ that is no tautology. The target $\{a\}$ will do, and $\{a \to a\}$ will not.`,
    },
    aim: {
      text: tex`Let $t_v$ give every formula of $k$ the degree $v$. It is legal for every $v$, and the learner is not told how many digits $v$ has. We show that no learner $N$ learns all the $t_v$, however long it takes. It can find one digit after another, but can never know that it has the last.`,
      see: {
        entry: 'membership-alone-fails',
        preset: 'five zeros',
        label: 'See a learner take five zeros for the end',
      },
    },
    picture: {
      text: tex`In the run $k = \{\varphi\}$, and $N$ names only degrees. We answer for a *first target* $t_v$ with $v < 1$. The *gap* lies between $v$ and the least degree above $v$ that $N$ has asked about, or $1$. Each line of ${pointer('the first chart', thing.chart(0))} is the gap, enlarged. For a decimal $w$ strictly inside it, we call $t_w$ a *twin*. The second chart counts ${pointer('the digits of the shortest', thing.curve('twin'))}.`,
    },
  },
  claims: {
    comparison: {
      text: tex`All that a query $(\psi, \alpha)$ can reveal about $v$ is whether $\alpha \le v$.`,
      uses: ['cuts-decide'],
      why: [
        tex`The cut of $t_v$ at $\alpha$ is $k$ if $\alpha \le v$, and is empty otherwise. The answer says whether that cut entails $\psi$. So it depends on $v$ only through this comparison. For $\psi = \varphi$ the answer is the comparison itself, which is why the run needs no other formula.`,
      ],
    },
    twin: {
      text: tex`After finitely many queries there is a twin, and it would have given all the same answers.`,
      uses: ['comparison'],
      why: [
        tex`Only finitely many degrees were asked about, and $v < 1$. So the upper end of the gap is above $v$, and their average is a finite decimal strictly inside. The run takes a shortest such decimal $w$.`,
        tex`Each degree that was asked about is at most $v$, or at least the upper end of the gap. So it compares with $w$ as it does with $v$.`,
      ],
      evidence({ steps, point }) {
        const gaps = steps('gap').filter(({ step }) => step <= point.step);
        const last = gaps.at(-1);
        return (
          last && {
            step: last.step,
            lights: [thing.chart(0)],
            text: `After ${plural(gaps.length, 'answer')} the gap runs from $${writtenTex(steps('start')[0].low)}$ to $${writtenTex(last.high)}$, and holds $w = ${writtenTex(last.twin)}$.`,
          }
        );
      },
      holds: ({ steps }) =>
        allOf(
          steps('gap'),
          ({ twin, step }) =>
            twin > steps('start')[0].low &&
            steps('answer').every((answer) => answer.step > step || answer.held === answer.degree <= twin),
        ),
    },
    fooled: {
      text: tex`If $N$ stops on $t_v$, then its output is wrong for $t_v$ or for a twin $t_w$.`,
      uses: ['twin', 'cuts-decide'],
      why: [
        tex`$N$ has asked finitely many queries, so take a twin for them. What $N$ does next depends only on the answers so far. So with the target $t_w$ it asks the same queries, one by one, and stops with the same output.`,
        tex`But $t_w$ entails $(\varphi, w)$. The cut of $t_v$ at $w$ is empty and $\varphi$ is no tautology, so $t_v$ does not. No output is equivalent to both.`,
      ],
      evidence({ steps }) {
        const [stop] = steps('stop');
        return (
          stop && {
            step: stop.step,
            lights: [thing.chart(2)],
            text: `$N$ outputs the degree $${writtenTex(stop.output)}$ after ${plural(stop.answers, 'answer')}. The target with degree $${writtenTex(stop.missed)}$ leads to just the same dialogue.`,
          }
        );
      },
      holds: ({ steps }) =>
        allOf(
          steps('stop'),
          ({ output, missed }) =>
            output !== missed && steps('answer').every(({ degree, held }) => held === degree <= missed),
        ),
    },
  },
  conclusion: {
    text: tex`If $N$ never stops on $t_v$, it fails on that target. If it stops, it fails on $t_v$ or on a twin. Both are legal, so no learner learns $\mathfrak F_\pi$ from membership queries alone.`,
  },
};
