import { hyp, tex, thing, type Argument } from '../../../kit/words';
import type { holeAdversary } from '../lib/hole/adversary';
import { HOLE_CLAIMS, HOLE_CLASS, HOLE_PICTURE } from '../lib/hole/claims';
import type { guessFirstValue } from '../lib/hole/learner';

export const argument: Argument<typeof guessFirstValue | typeof holeAdversary> = {
  setting: {
    game: {
      text: tex`A [[learner]] reads the values $f(0), f(1), \dots$ of a computable function. After each it guesses an [[index]] $i$: the number of a program, which computes a function $\varphi_i$. A place $x$ at which $\varphi_i(x)$ is undefined, or differs from $f(x)$, is an [[anomaly]] of that guess.`,
    },
    aim: {
      text: tex`A learner *settles* on $i$ if all its guesses from some point on are $i$. [[Ex]] asks it to settle on a program with no anomaly, and $\mathrm{Ex}^1$ allows one. We show that this one error lets it learn more.`,
    },
    class: HOLE_CLASS,
    obvious: {
      text: tex`Why not just mend the error? A wrong value shows up in the data, and can be patched. But the anomaly may be a *hole*: a place at which the program never halts. A learner cannot tell a hole from a slow computation. If it patches every slow place, it may never settle.`,
      see: {
        entry: 'anomaly-hierarchy',
        preset: 'three repairs',
        label: 'A learner that patches three times, and then gives up',
      },
    },
    picture: HOLE_PICTURE,
  },
  claims: {
    learnt: {
      text: 'The class can be learnt with one anomaly.',
      why: [
        'Always guess $f(0)$. This guess never changes, and for a member of the class it has at most one anomaly, by the definition of the class.',
      ],
      evidence({ steps }) {
        const last = steps('first').at(-1);
        return (
          last && {
            lights: [thing.shape('f'), thing.shape('first value'), thing.index(last.guess)],
            text: `Every guess is the first value, ${hyp(last.guess)}.`,
          }
        );
      },
      holds: ({ steps }) =>
        steps('first')[0] && steps('first').every(({ guess }) => guess === steps('first')[0].datum),
    },
    ...HOLE_CLAIMS,
    higher: {
      text: tex`For every $n$, allowing $n + 1$ anomalies lets a learner learn more than allowing $n$.`,
      cited: 'Case and Smith 1983',
      why: [
        tex`The class is that of the $f$ for which program $f(0)$ has at most $n + 1$ anomalies. Only the case $n = 0$ is run and proved here.`,
      ],
    },
  },
  conclusion: {
    text: tex`Either some hole stays or none does, and in both cases $M$ fails on a member of the class. So no learner learns the class without anomalies, although “guess $f(0)$” learns it with one.`,
  },
};
