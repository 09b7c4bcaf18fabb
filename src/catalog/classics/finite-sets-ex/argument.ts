import { PAUSE, PeriodicSet } from '../../../kit/mathematics';
import { exactTarget } from '../../../kit/verdicts';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const guessesOf = ({ steps }: Seen) => [...steps('new'), ...steps('old')].sort((a, b) => a.step - b.step);

/** The size of the hidden set, if it is known to be finite. */
function sizeOf({ source }: Seen): number | undefined {
  const set = source && exactTarget(source);
  return set instanceof PeriodicSet && set.isFinite ? set.exceptions.length : undefined;
}

export const argument: Argument<typeof learner> = {
  setting: {
    game: {
      text: tex`Someone has a hidden set $L$ of natural numbers, the *target*, and shows you its members one at a time, for ever. They may come in any order, with repeats and with pauses, written $\#$. Each member comes in the end, and no other number does. Such a list is a [[text]] for $L$. Its items are read at *stages* $0, 1, 2, \dots$`,
    },
    guess: {
      text: tex`At each stage you guess the set. Nobody ever tells you whether you are right. A guess is a program that lists a set, and we give it by its number, its [[index]]: №2 is program number 2. A [[learner]] is a program that does the guessing, and a change of index is a [[mind-change|mind change]].`,
    },
    aim: {
      text: tex`A learner *learns* $L$ if, on every text for $L$, it gives one and the same index from some stage on, and that program lists $L$. Early mistakes do not count. This is called learning in the limit, or [[Ex]]. We want one learner for a whole *class* of sets: all the finite ones, such as $\{2, 7\}$. It may fail on an infinite set, such as the even numbers.`,
    },
    picture: {
      text: tex`Our learner guesses that it has seen everything. ${pointer('The top row', thing.row('seen'))} marks the numbers seen, and ${pointer('the next row', thing.row('guess'))} is the guess, with earlier ones under it. The hidden set is not in the picture, since the learner cannot see it either.`,
    },
  },
  claims: {
    same: {
      text: 'The guess changes only when a new number arrives.',
      why: [
        'The learner writes its program in a fixed way: sort the numbers seen, drop the repeats, and print that list. So the program depends only on the set of numbers seen. A pause or a repeat leaves that set as it was, and the same index comes out.',
        'The fixed way matters. If the learner copied the whole text so far into its program, each item would give a new index. The programs might all list the right set, but the index would never settle.',
      ],
      evidence({ steps }) {
        const olds = steps('old').filter(({ stage }) => stage > 0);
        const old = olds.find(({ datum }) => datum !== PAUSE) ?? olds.at(0);
        if (!old) return undefined;
        return {
          step: old.step,
          lights: [thing.row('guess'), thing.row('earlier 1')],
          text: `${old.datum === PAUSE ? 'The text pauses' : `$${old.datum}$ comes again`}, and the guess stays ${hyp(old.guess)}.`,
        };
      },
      holds: (seen) =>
        guessesOf(seen).every(
          (each, n, all) => n === 0 || 'seen' in each === (each.guess !== all[n - 1].guess),
        ),
    },
    all: {
      text: tex`If $L$ is finite, there is a stage by which all of $L$ has been seen.`,
      why: [
        tex`A text shows every member of $L$, so each member has a stage at which it first comes. These are finitely many stages, so one of them is the latest. By then every member has come. If $L$ is empty, stage $0$ will do.`,
      ],
      evidence(seen) {
        const last = seen.steps('new').at(-1);
        if (!last || last.seen !== sizeOf(seen)) return undefined;
        return {
          step: last.step,
          lights: [thing.row('seen')],
          text: `$${last.datum}$ arrives, the last member to come. We know that, but the learner does not.`,
        };
      },
    },
    settles: {
      text: 'From that stage on, the guess is right and never changes.',
      uses: ['same', 'all'],
      why: [
        tex`The numbers seen then include all of $L$. A text shows nothing outside $L$, so they are exactly $L$, and the guess is right. No new number is left to come, so the guess never changes again.`,
      ],
      evidence(seen) {
        const [last, now] = [seen.steps('new').at(-1), seen.steps('old').at(-1)];
        if (!now || (last?.seen ?? 0) !== sizeOf(seen) || now.step < (last?.step ?? 0)) return undefined;
        return {
          step: now.step,
          lights: [thing.chart(0)],
          text: `The guess has been ${hyp(now.guess)} since stage ${grouped(last?.stage ?? 0)}.`,
        };
      },
      holds(seen) {
        const size = sizeOf(seen);
        return size === undefined
          ? undefined
          : new Set(guessesOf(seen).map(({ guess }) => guess)).size <= size + 1;
      },
    },
    unsure: {
      text: 'Yet the learner can never be sure that it has finished.',
      why: [
        tex`Take any stage, and a number $x$ that has not come. The text could go on with $x$, and then pause for ever. That is a text for another finite set, and it begins in just the same way. So however long a guess has stood, it may still be wrong.`,
      ],
      evidence({ steps }) {
        const news = steps('new');
        const waits = news.slice(1).map((each, n) => ({ ...each, wait: each.stage - news[n].stage }));
        const late = waits.find(({ wait }) => wait >= 10);
        if (!late) return undefined;
        return {
          step: late.step,
          text: `One guess had stood for ${plural(late.wait, 'stage')}, and then $${late.datum}$ came.`,
        };
      },
    },
  },
  conclusion: {
    text: 'One learner learns every finite set, from every text for it. It ends up right without ever knowing that it is. On an infinite set it fails: new numbers keep coming, and its guess keeps changing.',
  },
};
