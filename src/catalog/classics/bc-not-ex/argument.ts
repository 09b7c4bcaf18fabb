import { upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { HOLE_CLAIMS, HOLE_CLASS, HOLE_PICTURE } from '../lib/hole/claims';
import { anomaliesOf } from '../lib/anomalies';
import { ROUGH, type besideTheHole, type learner } from './learner';

export const argument: Argument<typeof learner | typeof besideTheHole> = {
  setting: {
    game: {
      text: tex`A [[learner]] reads the values $f(0), f(1), \dots$ of a total computable function. After each it guesses an [[index]] $i$: the number of a program, which computes a function $\varphi_i$. An [[anomaly]] of that guess is a place $x$ at which $\varphi_i(x)$ is undefined, or differs from $f(x)$. The learner *settles* on $i$ if all its guesses from some point on are $i$.`,
    },
    aim: {
      text: tex`[[Ex]] asks a learner to settle on a program with no anomaly. $\mathrm{Ex}^*$ asks it to settle on one with finitely many. [[BC]] asks that from some point on each guess has no anomaly, but lets the index change for ever. We turn any $\mathrm{Ex}^*$ learner $E$ into a BC learner $S$. Then we show a class that $S$ learns, and no Ex learner does.`,
    },
    obvious: {
      text: tex`One might look for the anomalies and mend just those. But where a program is undefined, no amount of waiting shows that. So $S$ does not look. It replaces *every* value that it has seen: on the data $\sigma$ it guesses [[splice]]$(\sigma, i)$, where $i$ is the guess of $E$. That program gives the values of $\sigma$ first, and follows $\varphi_i$ after them.`,
    },
    paving: {
      text: tex`Under ${pointer('the function', thing.row('f'))} is ${pointer('what the guess of $E$ computes', thing.row('E'))}, with its anomalies marked. Each row below is a guess of $S$. Its filled cells are copied from the data, and the others come from the program of $E$.`,
      evidence: ({ steps }) => steps('rough')[0] && {},
    },
    class: { text: `For the second part we need a class. ${HOLE_CLASS.text}` },
    picture: HOLE_PICTURE,
  },
  claims: {
    paved: {
      text: tex`If $E$ $\mathrm{Ex}^*$-learns $f$, then $S$ BC-learns $f$.`,
      why: [
        tex`$S$ is computable: it runs $E$, and writes the data and $E$’s guess into a fixed piece of program text. It never runs that guess.`,
        tex`$E$ settles on some $i$ with finitely many anomalies. Take any $n$ so large that $E$ has settled after $n$ values, and that all the anomalies lie below $n$.`,
        tex`The guess of $S$ after $n$ values is right below $n$, since there it copies $f$. From $n$ on it follows $\varphi_i$, which has no anomaly there. So it computes $f$, for every such $n$.`,
      ],
      evidence({ steps, source, outputs, look, finding }) {
        const last = steps('pave').at(-1);
        if (!last || finding('S: BC')?.status !== 'holds' || finding('E: Ex*')?.status !== 'holds')
          return undefined;
        const anomaly = anomaliesOf(look(), source!, outputs(ROUGH)!).at(-1) ?? -1;
        const changed = steps('pave').findLast(({ guess }) => guess !== last.guess)?.n ?? 0;
        const first = steps('pave').at(Math.max(anomaly, changed));
        return (
          first && {
            step: first.step,
            lights: [thing.row('E'), thing.row(first.n)],
            text: `$E$ keeps ${hyp(last.guess)}. The ${plural(first.n, 'value')} read so far ${first.n === 1 ? 'covers' : 'cover'} every anomaly that it is seen to have.`,
          }
        );
      },
      holds({ steps, look }) {
        const { observer } = look();
        const guesses = steps('pave').slice(0, 8);
        return (
          guesses[0] &&
          guesses.every(({ n, guess, index }) =>
            upTo(10).every(
              (x) =>
                observer.value(index, x, 200_000) ===
                (x < n ? steps('rough')[x].value : observer.value(guess, x, 200_000)),
            ),
          )
        );
      },
    },
    learnt: {
      text: tex`The class of the $f$ for which program $f(0)$ has at most one anomaly is BC-learnable.`,
      uses: ['paved'],
      why: [
        tex`Let $E$ always guess $f(0)$. It settles at once, and on a member of the class its guess has at most one anomaly. So $E$ $\mathrm{Ex}^*$-learns the class, and $S$ BC-learns it. It remains to defeat an arbitrary Ex learner $M$.`,
      ],
      evidence({ steps, point }) {
        const last = steps('same').findLast(({ side, step }) => side === 1 && step <= point.step);
        return (
          last && {
            step: last.step,
            lights: ['written', 'S 0', 'S 1'].map(thing.shape),
            text: `$M$ guesses ${hyp(last.guess)} along both $f_0$ and $f_1$. $S$ copies the values that it has read along each.`,
          }
        );
      },
    },
    ...HOLE_CLAIMS,
  },
  conclusion: {
    text: tex`So every $\mathrm{Ex}^*$-learnable class of functions is BC-learnable. And whether a hole stays or not, $M$ fails on a member of our class, which is thus BC-learnable and not Ex-learnable. For sets the first part fails: a text shows what to add to a guess, but never what to remove.`,
  },
};
