import { upTo } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument, type Thing } from '../../../kit/words';
import { commonest, outputsUntil, until } from '../lib/at-point';
import {
  ONE_RECURS,
  RECURRING_IS_RIGHT,
  SEARCH_STUCK,
  SEARCHES_END,
  TABLES_AND_PREDICTIONS,
  THE_CLASS,
} from '../lib/zero-trap/claims';
import type { adversary, learner } from './construction';

const inSquare = (inner: Thing) => thing.chart(0, inner);

export const argument: Argument<typeof learner | typeof adversary> = {
  setting: {
    class: { text: THE_CLASS },
    aim: {
      text: tex`A guess is *consistent* if its program gives all the values read so far. We build a learner $M$ that is [[essentially-consistent|essentially class consistent]]: on each member, all but finitely many guesses are consistent, and just one guess comes infinitely often, a correct one. A [[BC]] learner $N$ would make only finitely many wrong guesses on each member. An adversary shows that there is none.`,
    },
    tables: { text: TABLES_AND_PREDICTIONS },
    picture: {
      text: tex`Under ${pointer('the data', inSquare(thing.row('data')))}, each row is a guess of $M$. Its shaded cells are the places that $M$ had read, and the others are its future. ${pointer('The strips', thing.chart(1))} judge each guess of $M$ and of $N$ on these two sides. Where the adversary writes $f$, the last zeros are *on trial*: the learners are asked about them, but they may be taken back.`,
    },
  },
  claims: {
    'one-recurs': {
      ...ONE_RECURS,
      evidence({ outputs, point }) {
        const guesses = outputsUntil(point, outputs());
        const leader = commonest(guesses);
        return (
          leader && {
            lights: [thing.chart(2, thing.index(leader.index))],
            text: `The commonest guess of $M$ is ${hyp(leader.index)}, with ${leader.times} of ${plural(guesses.length, 'output')}.`,
          }
        );
      },
    },
    right: RECURRING_IS_RIGHT,
    consistent: {
      text: tex`If $f$ is in the class, all but finitely many guesses of $M$ are consistent.`,
      why: [
        tex`A table copies the data, so it is consistent. Only the guess $f(0)$ can fail to be, and $M$ makes it only after a value other than $0$.`,
        tex`If $f$ is self-describing, that guess computes $f$, and so it is consistent too. If $f$ has finite support, there are only finitely many such values.`,
      ],
      evidence({ steps, point, source }) {
        const trusted = until(point, steps('trust'));
        const tables = until(point, steps('copy'));
        if (trusted.length === 0 || tables.length === 0) return undefined;
        return {
          lights: trusted.slice(-13).map(({ n }) => inSquare(thing.row(n))),
          text: `$M$ has guessed $f(0)$ ${plural(trusted.length, 'time')}, last at place $${trusted.at(-1)!.n}$. All its other guesses are tables${source ? '' : ', also on the zeros on trial'}.`,
        };
      },
      holds({ steps, source, run, look }) {
        const { observer } = look();
        const tables = source ? steps('copy').slice(0, 20) : [];
        return (
          tables[0] &&
          tables.every(({ n, index }) =>
            upTo(n + 1).every((x) => observer.value(index, x) === run.tape.cell(x)),
          )
        );
      },
    },
    stuck: {
      ...SEARCH_STUCK,
      evidence({ steps, point, finding }) {
        const search = until(point, steps('wait')).at(-1);
        if (
          !search ||
          finding('case')?.course !== 'stuck' ||
          steps('refute').some(({ step }) => step > search.step)
        )
          return undefined;
        return {
          step: search.step,
          lights: [thing.lane('N, future')],
          text: `The present search has tried ${plural(search.p, 'zero', 'zeros')}, and has seen no guess of $N$ predict another.`,
        };
      },
    },
    caught: {
      ...SEARCHES_END,
      evidence({ steps, point }) {
        const catches = until(point, steps('refute'));
        const last = catches.at(-1);
        return (
          last && {
            step: last.step,
            lights: catches.slice(-30).map(({ x }) => thing.event('N, future', x - 1)),
            text: `$N$ has been caught ${plural(catches.length, 'time')}. Its guess ${hyp(last.guess)} predicts $0$ at $${last.x}$, where $f$ gets a $1$.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`$M$ is an essentially class consistent partial learner of the class, and every $N$ fails to BC-learn it, whether its searches end or not. Fitting the past is easier than predicting the future.`,
  },
};
