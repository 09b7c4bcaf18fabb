import { hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import { alternationClaims } from '../lib/two-names/claims';
import type { adversary } from './adversary';
import type { learner } from './learner';

export const argument: Argument<typeof adversary | typeof learner> = {
  setting: {
    class: {
      text: tex`For every $e$ the class has the *ray* $H_e = \{e, e + 1, \dots\}$, and the *interval* $L_e$ from $e$ to $e + |W_e|$. Here $|W_e|$ is the number of members of $W_e$. If $W_5$ has two, then $L_5 = \{5, 6, 7\}$ is in the class, and $\{5, 6\}$ is not. If $W_e$ is infinite, $L_e = H_e$.`,
    },
    names: {
      text: tex`Here a learner does not output programs, but *names*: $2e$ for $L_e$, and $2e + 1$ for $H_e$. A [[Vac|vacillatory]] learner may switch for ever between finitely many right names. A [[partial]] learner must return to just one. With programs, [[pad|padding]] turns the first kind into the second. With these names nothing does.`,
    },
    aim: {
      text: tex`Let $M$ be any learner. We build $W_e$ ourselves, so we decide where the interval ends. We make the interval and the ray look like the target in turn, and each time wait until $M$ says so.`,
    },
    picture: {
      text: tex`The text counts up from $e$, with pauses. ${pointer('The solid line', thing.curve('data'))} is its largest datum, and ${pointer('the dashed line', thing.curve('interval'))} is the end of $L_e$. ${pointer('The marks', thing.chart(0, thing.every('point')))} show where a wait ends, and ${pointer('the bars', thing.chart(2))} count how often $M$ has said each name.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
  },
  claims: {
    vacillates: {
      text: tex`The class is vacillatorily learnable with these names.`,
      why: [
        tex`Let the target be $L_e$ or $H_e$. Once its least member $e$ has come, the learner says only $2e$ or $2e + 1$. So it uses finitely many names in all. If $W_e$ is infinite, both of these are right.`,
        tex`Otherwise $W_e$ has some number $m$ of members, and in time the learner has seen them all. On a text for $L_e$ the data never pass $e + m$, so from then on it says $2e$. On a text for $H_e$ they do pass $e + m$, and from then on it says $2e + 1$.`,
      ],
      evidence({ steps, end }) {
        const late = steps('learner').filter(({ stage }) => 2 * stage >= end.stage);
        const guesses = [...new Set(late.map(({ guess }) => guess))];
        if (guesses.length === 0 || guesses.length > 2) return undefined;
        return {
          step: end.step,
          lights: guesses.map(thing.index),
          text: `Since stage ${late[0].stage} the learner has said only ${guesses.map(hyp).join(' and ')}.`,
        };
      },
    },
    'two-names': {
      text: tex`No name but $2e$ and $2e + 1$ can stand for $L_e$ or $H_e$.`,
      why: [
        tex`Both sets have the least member $e$. Any other name is $2c$ or $2c + 1$ for some $c \ne e$, and the least member of its set is $c$.`,
      ],
      evidence({ steps }) {
        const [start] = steps('start');
        return (
          start && {
            lights: [thing.chart(1)],
            text: `With $e = ${start.e}$, the two names are $${start.short}$ and $${start.long}$.`,
          }
        );
      },
    },
    ...alternationClaims({ short: 'the interval', long: 'the ray', shortName: '2e', longName: '2e + 1' }),
  },
  conclusion: {
    text: tex`In each of the three cases $M$ fails on a text for a set of the class. So with these names the class is not even partially learnable, let alone [[confident|confidently]], although it is vacillatorily learnable.`,
  },
};
