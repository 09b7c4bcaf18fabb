import { PAUSE } from '../../../kit/mathematics';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { adversary } from './adversary';
import type { learner } from './learner';

const [TOKENS, ROOM, COUNTER, DATA] = ['tokens', 'room', 'counter', 'data'].map(thing.shape);
const [STEM, UPPER, LOWER] = ['stem', 'branch 0', 'branch 1'].map(thing.shape);

type Seen = RunOf<typeof learner | typeof adversary, { half: string; n: number }>;

const whileLearning = ({ values }: Seen) => (values.half === 'adversary' ? undefined : {});

export const argument: Argument<typeof learner | typeof adversary, Seen['values']> = {
  setting: {
    game: {
      text: tex`A [[text]] for a set lists all its members and nothing else, for ever, with repeats and pauses $\#$ allowed. After each datum a [[learner]] guesses an [[index]], the number of a program that lists a set, or says “?” for [[no-guess|no guess]]. It learns the set [[Ex|in the limit]] if, on every text for it, it settles on one index of that set.`,
    },
    aim: {
      text: tex`A [[mind-change|mind change]] is a guess followed by a different output. Leaving “?” is free. $\mathrm{Ex}_n$ asks for learning in the limit with at most $n$ mind changes on each text for a member of the class. So in $\mathrm{Ex}_0$, also called [[Fin]], the first guess must be right. We show that each further change lets a learner learn more.`,
    },
    classes: {
      text: tex`Fix $n$. The class $C_n$ holds the sets with at most $n + 1$ members, so $C_2$ has $\emptyset$ and $\{1, 3, 4\}$, but not $\{1, 2, 3, 4\}$. The class $C_\omega$ holds $\emptyset$, and each finite set whose size is at most its least member plus one. It has $\{3, 4, 5, 9\}$, but not $\{0, 7\}$.`,
    },
    ordinal: {
      text: tex`Think of the bound as ${pointer('a counter', COUNTER)} that must fall at every mind change, and cannot go below $0$. An *ordinal* counter may start at $\omega$, which lies above all numbers. From there it may fall to any number, so the learner can choose its supply of ${pointer('tokens', TOKENS)} after seeing some ${pointer('data', DATA)}. It can still fall only finitely often.`,
      evidence: whileLearning,
    },
    picture: {
      text: tex`Against a learner $M$ with ${pointer('$n$ changes to spend', TOKENS)}, an adversary builds ${pointer('a text', STEM)} $\sigma$, with ${pointer('room for $n + 1$ numbers', ROOM)}. Before it adds to $\sigma$, it runs $M$ on two continuations: ${pointer('only pauses', UPPER)}, and ${pointer('one new number and then pauses', LOWER)}. $M(\sigma)$ is the output after $\sigma$.`,
      evidence: ({ steps }) => steps('begin')[0] && { step: (steps('same')[0] ?? steps('begin')[0]).step },
    },
  },
  claims: {
    enough: {
      text: tex`$C_n$ can be learnt with $n + 1$ mind changes.`,
      why: [
        tex`Start with the guess $\emptyset$ and the counter at $n + 1$. Guess the numbers seen so far, always by [[canonical|the same index for the same set]], and lower the counter at each new number.`,
        tex`A member of $C_n$ has at most $n + 1$ numbers, so the counter pays for them all. Each of them turns up, and after the last the guess is right and never changes.`,
      ],
      evidence({ steps, values }) {
        const last = steps('pay').at(-1);
        if (!last || values.half !== 'learner') return undefined;
        return {
          step: last.step,
          lights: [TOKENS, COUNTER],
          text: `The learner has paid for ${plural(last.size, 'number')}, and its counter has fallen from $${values.n + 1}$ to $${last.counter}$.`,
        };
      },
      holds: ({ values, outputs }) =>
        values.half === 'learner' ? outputs()!.mindChanges().mindChanges <= values.n + 1 : undefined,
    },
    counted: {
      text: tex`$C_\omega$ can be learnt with a counter that starts at $\omega$.`,
      why: [
        tex`Guess in the same way. At the first number $x$, lower the counter from $\omega$ to $x$. At each further new number, lower it by one.`,
        tex`The least member of the set is at most $x$. So a set in $C_\omega$ has at most $x + 1$ members, and at most $x$ are still to come. The counter pays for them all. On a text for $\emptyset$ the first guess is right and stays.`,
      ],
      evidence({ steps }) {
        const [drop] = steps('drop');
        return (
          drop && {
            step: drop.step,
            lights: [TOKENS, COUNTER],
            text: `The first number is $${drop.datum}$, so the learner allows itself ${plural(drop.datum, 'more change')}.`,
          }
        );
      },
      holds({ steps, outputs }) {
        const [drop] = steps('drop');
        return drop && outputs()!.mindChanges().mindChanges <= drop.datum + 1;
      },
    },
    members: {
      text: tex`Each string that the adversary tries, followed by pauses, is a text for a set that is in both $C_n$ and $C_\omega$.`,
      why: [
        tex`There are at most $n + 1$ searches, and each brings in at most one new number. So no string that is tried has more than $n + 1$ numbers, and its set is in $C_n$.`,
        tex`All these numbers are at least $n$. So the set is empty, or its size is at most its least member plus one, and it is in $C_\omega$ too. Hence if $M$ gives no answer on such a string, it has failed on both classes.`,
      ],
      evidence({ steps }) {
        const last = steps('commit').at(-1);
        return (
          last && {
            step: last.step,
            lights: [ROOM],
            text: `After ${plural(last.stem.forks, 'search', 'searches')} the text has ${plural(last.size, 'number')}, and there is room for ${grouped(last.n + 1)}.`,
          }
        );
      },
      holds({ steps, values: { n } }) {
        const tried = [...steps('same'), ...steps('differs')].map(({ input }) =>
          input.items().filter((x) => x !== PAUSE),
        );
        return tried[0] && tried.every((numbers) => numbers.length <= n + 1 && numbers.every((x) => x >= n));
      },
    },
    stuck: {
      text: tex`If the adversary waits for ever, for a guess or for a change, $M$ fails on one of these sets.`,
      uses: ['members'],
      why: [
        tex`If $M$ says “?” on all the pauses after $\sigma$, it never names the set of the numbers in $\sigma$.`,
        tex`If a search never ends, $M$ keeps the guess $M(\sigma)$ along both continuations. These give texts for two different sets, one with the new number and one without. One index cannot be right for both.`,
      ],
      evidence({ steps, finding, end }) {
        if (finding('case')?.course !== 'stuck') return undefined;
        const last = steps('same').at(-1);
        if (last?.stage === end.stage)
          return {
            step: last.step,
            lights: [STEM, UPPER, LOWER, ...['guess', 'answer 0', 'answer 1'].map(thing.shape)],
            text: `The search has gone ${plural(last.depth, 'datum', 'data')} deep, and the guess has been ${hyp(last.guess)} on both ways.`,
          };
        const pause = steps('pause').at(-1);
        return (
          pause && {
            step: pause.step,
            lights: [thing.shape('guess')],
            text: `After ${plural(pause.stem.input.length, 'datum', 'data')}, $M$ says ${hyp(pause.stem.guess)}.`,
          }
        );
      },
    },
    overspent: {
      text: tex`Otherwise $M$ changes its mind $n + 1$ times on a text for one of these sets.`,
      uses: ['members'],
      why: [
        tex`All $n + 1$ searches end. Each starts from a guess, not from “?”, and adds data to $\sigma$ on which $M$ leaves that guess. So $M$ makes $n + 1$ mind changes on the last $\sigma$, which pauses complete to a text.`,
      ],
      evidence({ steps }) {
        const [over] = steps('over');
        return (
          over && {
            step: over.step,
            lights: [TOKENS, STEM, ROOM],
            text: `$M$ has made ${plural(over.n + 1, 'change')} on a text with ${plural(over.size, 'number')}.`,
          }
        );
      },
      holds: ({ steps, outputs }) =>
        steps('over')[0] && outputs()!.mindChanges().mindChanges === steps('over')[0].n + 1,
    },
  },
  conclusion: {
    text: tex`So no learner learns $C_n$, or $C_\omega$, with $n$ mind changes. Yet $n + 1$ are enough for $C_n$. And as $n$ was any number, no finite bound is enough for $C_\omega$, although the counter $\omega$ is.`,
  },
};
