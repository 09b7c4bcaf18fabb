import { assess } from '../../../kit/verdicts';
import { hyp, indexName, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { commonest, outputsUntil, timesIn, until } from '../lib/at-point';
import {
  ONE_RECURS,
  RECURRING_IS_RIGHT,
  SEARCH_STUCK,
  SEARCHES_END,
  TABLES_AND_PREDICTIONS,
  THE_CLASS,
} from '../lib/zero-trap/claims';
import type { adversary, learner } from './construction';

const row = (number: number) => thing.part(0, thing.row(number));
const [DATA, GUESS_OF_M, GUESS, PREDICTION] = [0, 1, 2, 3].map(row);

export const argument: Argument<typeof learner | typeof adversary> = {
  setting: {
    class: { text: THE_CLASS },
    aim: {
      text: tex`Each half alone is easy: guess $f(0)$, or guess that only zeros will follow. But finite data never show whether the zeros will last. We show that a [[confident]] learner $M$ copes: on any data just one of its guesses comes infinitely often, and on the class that one is right. A [[BC]] learner $N$ must make only finitely many wrong guesses on each member, and none can.`,
      see: { entry: 'confident-not-bc', preset: 'never bets', label: 'Always guessing f(0) fails' },
    },
    tables: { text: TABLES_AND_PREDICTIONS },
    picture: {
      text: tex`The top row holds ${pointer('the values of $f$', DATA)}, and the next ${pointer('the guesses of $M$', GUESS_OF_M)}. ${pointer('The bars', thing.every('bar'))} count how often $M$ has made each guess.`,
    },
    duel: {
      text: tex`An adversary writes $f$ so as to defeat $N$. Below are ${pointer('the guesses of $N$', GUESS)}, and ${pointer('what each predicted', PREDICTION)} for the next place. Framed zeros are *on trial*: $N$ has been asked about them, but they are not yet part of $f$.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
  },
  claims: {
    'one-recurs': {
      ...ONE_RECURS,
      evidence({ steps, outputs, point }) {
        const first = until(point, steps('first'))[0];
        const guesses = outputsUntil(point, outputs());
        const table = first && commonest(guesses.filter((index) => index !== first.index));
        return (
          table && {
            lights: [thing.index(first.index), thing.index(table.index)],
            text: `$M$ has guessed $f(0)$, which is ${indexName(first.index)}, ${plural(timesIn(guesses, first.index), 'time')}. Its commonest table, ${hyp(table.index)}, has come ${plural(table.times, 'time')}.`,
          }
        );
      },
      holds({ steps }) {
        const runOf = new Map<number, number>();
        return (
          steps('table')[0] &&
          steps('table').every(({ index, step }) => {
            const run = steps('first').filter((first) => first.step < step).length;
            if (!runOf.has(index)) runOf.set(index, run);
            return runOf.get(index) === run;
          })
        );
      },
    },
    right: {
      ...RECURRING_IS_RIGHT,
      evidence({ source, outputs, point, look }) {
        const leader = commonest(outputsUntil(point, outputs()));
        if (!source?.target || !leader) return undefined;
        const { is, words } = assess(look(point.step), source, leader.index);
        if (is !== 'right') return undefined;
        return {
          lights: [thing.index(leader.index)],
          text: `The commonest guess is ${hyp(leader.index)}, which ${words}.`,
        };
      },
    },
    stuck: {
      ...SEARCH_STUCK,
      evidence({ steps, point, finding }) {
        const search = until(point, steps('search')).at(-1);
        if (
          !search ||
          finding('case')?.course !== 'stuck' ||
          steps('spring').some(({ step }) => step > search.step)
        )
          return undefined;
        return {
          step: search.step,
          lights: [DATA, PREDICTION],
          text: `The present search has tried ${plural(search.p, 'zero', 'zeros')}, and has seen no guess predict another.`,
        };
      },
    },
    caught: {
      ...SEARCHES_END,
      evidence({ steps, point }) {
        const catches = until(point, steps('spring'));
        const last = catches.at(-1);
        return (
          last && {
            step: last.step,
            lights: catches.slice(-8).flatMap(({ x }) => [0, 3].map((k) => thing.part(0, thing.cell(k, x)))),
            text: `$N$ has been caught ${plural(catches.length, 'time')}. Its guess ${hyp(last.guess)} predicts $0$ at $${last.x}$, where $f$ gets a $1$.`,
          }
        );
      },
      holds({ steps, look }) {
        const { observer } = look();
        const catches = steps('spring').slice(0, 8);
        return (
          catches[0] &&
          catches.every(
            ({ guess, x }) =>
              observer.value(guess, x, 100_000) === 0 &&
              observer.value(steps('start')[0].e, x, 100_000) === 1,
          )
        );
      },
    },
  },
  conclusion: {
    text: tex`$M$ is a confident partial learner of the class, and every $N$ fails to BC-learn it, whether its searches end or not. The thesis has a second proof: each half is [[Ex]]-learnable, and a union of two confidently learnable classes is again so (Theorems 18 and 19, read for functions).`,
  },
};
