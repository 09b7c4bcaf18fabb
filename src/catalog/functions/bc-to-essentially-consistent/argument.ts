import { assess } from '../../../kit/verdicts';
import { hyp, indexName, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { commonest, outputsUntil, timesIn, until } from '../lib/at-point';
import { CHOICES, type learner } from './learner';

type Seen = RunOf<typeof learner, { rule: string }>;

const CREDITS = thing.chart(0, thing.part(0));

/** The guesses paid by the point, in order of their first payment, each with the judge's view of it. */
function paid({ steps, point, source, look, values }: Seen) {
  if (!source?.target || values.rule !== 'repaired') return [];
  const latest = new Map(until(point, steps('spend')).map((spent) => [spent.index, spent]));
  return [...latest.values()]
    .slice(0, 24)
    .map((spent) => ({ ...spent, ...assess(look(point.step), source, spent.index) }));
}

export const argument: Argument<typeof learner, Seen['values']> = {
  setting: {
    given: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses a program after each value. A guess $e$ is *correct* if its function $\varphi_e$ is $f$. Let $M$ be a [[BC]] learner: on each $f$ in its class, it makes a wrong guess only finitely often. Fix such an $f$.`,
    },
    aim: {
      text: tex`We want an [[essentially-consistent|essentially class consistent]] learner. All but finitely many of its outputs must give the values read so far. And exactly one index must [[recurs|recur]], that is, come infinitely often, and be correct. $M$ meets the first demand, but it may never repeat an index.`,
    },
    plan: {
      text: tex`So we repeat old guesses of $M$. Repeating all of them would make wrong ones recur too. Instead a guess must earn its repeats. Its *credit* is the number of values $f(0), f(1), \dots$ that it has been seen to give, without a gap. A guess is *paid* when it is chosen against that credit.`,
    },
    picture: {
      text: tex`Each of ${pointer('the upper bars', CREDITS)} shows how often a guess has been paid, in front of its credit. ${pointer('The lanes', thing.chart(0, thing.part(1)))} show each stage’s choice. Beside them are ${pointer('the guesses of $M$', thing.chart(1))}, and ${pointer('the outputs', thing.chart(2))}, which are [[pad|padded]] copies of the choices: other indices of the same functions.`,
    },
  },
  claims: {
    credit: {
      text: tex`The credit of a wrong guess is bounded. That of a correct guess grows without bound.`,
      why: [
        tex`A wrong guess has a first place $x$ at which it does not halt, or gives a value other than $f(x)$. Its credit never passes $x$.`,
        tex`A correct guess gives the first $k$ values in some finite time. Both the data and the time allowed grow with the stage, so its credit reaches $k$, whatever $k$ is.`,
      ],
      evidence(seen) {
        const wrong = paid(seen).findLast(({ is, at }) => is === 'wrong' && at !== undefined);
        return (
          wrong && {
            step: wrong.step,
            lights: [thing.chart(0, thing.index(wrong.index))],
            text: `${hyp(wrong.index)} is wrong at $${wrong.at}$, so its credit cannot pass $${wrong.at}$. This is its payment number $${wrong.uses}$.`,
          }
        );
      },
      holds(seen) {
        const wrong = paid(seen).filter(({ is, at }) => is === 'wrong' && at !== undefined);
        return wrong[0] && wrong.every(({ uses, credit, at }) => uses <= credit && credit <= at!);
      },
    },
    'few-wrong': {
      text: tex`At only finitely many stages is the choice wrong.`,
      uses: ['credit'],
      why: [
        tex`A choice is either a payment or the present guess of $M$. There are finitely many wrong guesses, and each has bounded credit, so there are finitely many wrong payments. And the present guess of $M$ is wrong at only finitely many stages.`,
      ],
    },
    returns: {
      text: tex`Some correct guess is chosen infinitely often.`,
      uses: ['credit', 'few-wrong'],
      why: [
        tex`Let $e$ be the first correct guess of $M$. All earlier guesses are wrong, so from some stage on none of them is paid. After that, $e$ is paid whenever it has credit to spare. Its credit grows without bound, so this happens infinitely often.`,
      ],
      evidence(seen) {
        const right = paid(seen).find(({ is }) => is === 'right');
        return (
          right && {
            lights: [thing.chart(0, thing.index(right.index))],
            text: `The first paid guess that is seen to agree with $f$ is ${hyp(right.index)}. It has been paid ${plural(right.uses, 'time')}, out of a credit of $${right.credit}$.`,
          }
        );
      },
    },
    one: {
      text: tex`Exactly one output recurs, and it is correct.`,
      uses: ['few-wrong', 'returns', 'least-recurring'],
      why: [
        tex`Some choice recurs, and every choice that recurs is correct. There may be many. By the lemma, after padding just one index recurs, and it is a copy of the least of them.`,
      ],
      evidence({ outputs, point, values, look }) {
        const leader = commonest(outputsUntil(point, outputs()));
        if (!leader || leader.times < 2 || values.rule !== 'repaired') return undefined;
        const choice = Number(look(point.step).observer.machine.peek(leader.index)?.copies);
        return {
          lights: [thing.index(leader.index), thing.chart(0, thing.index(choice))],
          text: `The commonest output is ${indexName(leader.index)}, a copy of ${indexName(choice)}. It has come ${plural(leader.times, 'time')}, from ${plural(timesIn(outputsUntil(point, outputs(CHOICES)), choice), 'choice')} of that guess.`,
        };
      },
    },
    consistent: {
      text: tex`All but finitely many outputs give the values read so far.`,
      uses: ['few-wrong'],
      why: [
        tex`From some stage on every choice is correct, and padding does not change its function. A program for $f$ gives all values of $f$, and so those that have been read.`,
      ],
    },
  },
  conclusion: {
    text: tex`On each $f$ that $M$ BC-learns, the new learner is almost always consistent, and just one index recurs, an index of $f$. So it is an essentially class consistent partial learner of the same class.`,
  },
};
