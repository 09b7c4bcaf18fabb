import { grouped, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { bitsName } from '../lib/bits';
import {
  LEARNING,
  MEASURE_OF_REAL,
  nearPoint,
  neverFalls,
  SAMPLES,
  standingOutput,
  stepsChanging,
} from '../lib/passages';
import type { learner } from './learner';

export const argument: Argument<typeof learner> = {
  setting: {
    ...SAMPLES,
    map: MEASURE_OF_REAL,
    learning: {
      text: tex`${LEARNING} It EX-learns a computable real if, reading that real, it settles on a program for it. For BC, the index may go on changing, but from some point on it must always name the same right answer.`,
    },
    aim: {
      text: tex`Assume that $f$ is [[orthogonal]]: no real is random for both $f(Y)$ and $f(Z)$, unless $Y = Z$. Let $L$ learn a class of computable reals. We are given an $X$ that is random for $f(Z)$, for some $Z$ in the class, and must find an index of $f(Z)$. The plan is to work out $Z$ from $X$, and give it to $L$.`,
    },
    survivors: {
      text: tex`We guess a bound $c$ on the deficiency of $X$, and *cut* the strings that it rules out as prefixes of $Z$. Each stage looks at the strings up to some length, which grows without end. The *survivors* are the strings of that length with no cut prefix. They *agree* on the longest prefix that they all share: $0100$ and $0110$ agree on $01$.`,
    },
    picture: {
      text: tex`Each ${pointer('row', thing.chart(0))} shows two ways to go on, with the least deficiency that each allows. The ${pointer('curve', thing.curve('bits'))} counts the bits on which all survivors agree. The ${pointer('lanes', thing.chart(2))} show the guesses of $L$ on those bits, and our outputs. A run uses a simple [[code-length|code]] in place of $K$.`,
    },
  },
  claims: {
    cutting: {
      text: tex`For a fixed $c$, a real $Y$ has a prefix cut sooner or later just if some prefix of $X$ has a deficiency above $c$ for $f(Y)$.`,
      uses: ['deficiency-from-below'],
      why: [
        tex`A string $\rho$ gives an upper bound for the mass of each prefix of $X$, valid for all reals that begin with $\rho$. The programs found so far give an upper bound for $K$. As in the lemma, the two give a lower bound for the deficiency. We cut $\rho$ when one of these exceeds $c$. So no cut is made in error.`,
        tex`Conversely, let $X{\upharpoonright}m$ have a deficiency above $c$ for $f(Y)$. In time its shortest program is found, and along $Y$ the upper bounds fall to its mass. We examine longer and longer strings as the sample grows. So some prefix of $Y$ is cut.`,
      ],
      evidence({ steps, point }) {
        const now = nearPoint(steps('prune'), point);
        return (
          now && {
            step: now.step,
            lights: [thing.chart(0)],
            text: `After ${plural(now.n, 'bit')} of the sample, ${grouped(now.alive)} of the $2^{${now.depth}}$ strings of length ${now.depth} ${now.alive === 1 ? 'is' : 'are'} left.`,
          }
        );
      },
    },
    stops: {
      text: tex`The bound $c$ stops rising.`,
      uses: ['cutting'],
      why: [
        tex`$X$ is random for $f(Z)$, so some whole number $b \ge 0$ bounds the deficiencies of its prefixes. With the bound $b$, no prefix of $Z$ is ever cut. We start at $c = 0$, and only ever raise $c$ to the least bound that leaves a survivor. So $c$ never passes $b$.`,
        tex`On any input, random or not, there is such a least bound. A stage has found only finitely many lower bounds for deficiencies, and each is a whole number. With $c$ at the greatest of them, nothing is cut.`,
      ],
      evidence({ steps }) {
        const last = steps('output').at(-1);
        const raises = steps('raise');
        return (
          last && {
            step: last.step,
            lights: [thing.chart(0)],
            text:
              raises.length === 0
                ? 'The bound $c = 0$ has not had to rise.'
                : `The bound has risen ${plural(raises.length, 'time')}, last at stage ${raises.at(-1)!.stage}, and is now $${last.c}$.`,
          }
        );
      },
      holds: ({ steps }) => neverFalls(steps('output').map(({ c }) => c)),
    },
    single: {
      text: tex`From then on, the bits on which the survivors agree are a prefix of $Z$, and their number tends to infinity.`,
      uses: ['cutting', 'stops', 'last-real-left'],
      why: [
        tex`Take any real $Y \ne Z$. Since $f$ is orthogonal, $X$ is not random for $f(Y)$. So its deficiency passes the final $c$, and $Y$ loses a prefix. If $Z$ lost one too, then by the lemma nothing would be left at some stage, and $c$ would rise again.`,
        tex`So a prefix of $Z$ is always among the survivors, and the bits on which they agree are bits of $Z$. And $Z$ is the last real left. By the lemma, for each $k$ the survivors come to agree on the first $k$ bits.`,
      ],
      evidence({ steps, point }) {
        const now = nearPoint(steps('output'), point);
        if (!now?.agreed.length) return undefined;
        return {
          step: now.step,
          lights: [thing.curve('bits')],
          text: `With $c = ${now.c}$ and ${plural(now.n, 'bit')} of the sample, the survivors all begin with ${bitsName(now.agreed)}.`,
        };
      },
      holds: ({ steps }) =>
        steps('output')[1] &&
        steps('output').every(
          ({ c, agreed }, s, all) =>
            s === 0 || c > all[s - 1].c || all[s - 1].agreed.every((bit, i) => bit === agreed[i]),
        ),
    },
    learns: {
      text: tex`From some stage on, every output is an index of $f(Z)$. If $L$ is an EX learner, it is always the same index.`,
      uses: ['single'],
      why: [
        tex`$L$ learns $Z$, so on all long enough prefixes of $Z$ it guesses a program for $Z$, and for EX always the same one. From some stage on it is given only such prefixes.`,
        tex`From a guess $e$ we make this program: to find a mass, run $e$ for more and more bits, until the interval that $f$ gives is narrow enough. If $e$ computes $Z$, that is an index of $f(Z)$. It depends on $e$ alone, so it changes only when the guess does.`,
      ],
      evidence: ({ steps }) => standingOutput(steps('output'), ({ index }) => index),
      holds: ({ steps }) =>
        steps('output')[1] &&
        stepsChanging(steps('output'), ({ index }) => index).length ===
          stepsChanging(steps('output'), ({ guess }) => guess).length,
    },
    examples: {
      text: tex`Both maps that we run are orthogonal, and for them it is enough to test the sample at some of its lengths.`,
      uses: ['coins-are-orthogonal'],
      why: [
        tex`On a real that is random for one coin, the share of ones tends to its bias. By the lemma, the deficiency for any other coin then tends to infinity.`,
        tex`The other map puts $Z$ at the even places, and fair tosses at the odd ones. For $Y \ne Z$, all long enough prefixes of $X$ have mass $0$ under $f(Y)$. In both cases a wrong real is found out at every long enough length, so a run may skip lengths.`,
      ],
    },
  },
  conclusion: {
    text: tex`On every real that is random for a measure $f(Z)$ of the class, the outputs end up as indices of $f(Z)$. So an EX learner of the reals gives an EX learner of their measures, and a BC learner gives a BC learner.`,
  },
};
