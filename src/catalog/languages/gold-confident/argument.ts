import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

/** The guesses that were made with nothing new, after the last new number. */
const quietOf = ({ steps }: Seen) =>
  steps('familiar').filter(({ step }) => step > (steps('novel').at(-1)?.step ?? -1));

export const argument: Argument<typeof learner> = {
  setting: {
    game: {
      text: tex`A [[text]] for a set $L$ of numbers shows all its members, in any order, with any repeats and pauses. Its items $a_0, a_1, \dots$ are the *data*, and the numbers among them are its [[content]]. After each datum a [[learner]] $M$ outputs an [[index]] $e$: the number of a program, which lists a set $W_e$.`,
    },
    class: {
      text: tex`Gold’s class holds every finite set, such as $\{1, 3\}$, and the set $\mathbb N$ of all natural numbers. The set of even numbers is not a member. A [[BC]] learner of the class would be wrong only finitely often on each text for a member. We will see that there is none: any finite data may be all there is, or the start of $\mathbb N$.`,
      see: { entry: 'gold-not-bc', at: { stage: 19 }, label: 'How every such learner is beaten' },
    },
    aim: {
      text: tex`So we ask for less. An index [[recurs]] if it is output infinitely often. $M$ learns the class [[partial|partially]] if, on each text for a member $L$, exactly one index $e$ recurs, and $W_e = L$. It is [[confident]] if exactly one index recurs on *every* text, even one for a set outside the class.`,
    },
    picture: {
      text: tex`Our learner uses one fixed index of $\mathbb N$, and for each finite set one fixed index, its [[canonical|canonical index]]. Each ${pointer('bar', thing.chart(0))} counts the outputs of one index, so an index recurs if its bar grows for ever. ${pointer('The plot', thing.chart(1))} shows the outputs in order, and ${pointer('the grid', thing.chart(2))} compares the latest with $L$.`,
    },
  },
  claims: {
    finite: {
      text: tex`If the content of the text is finite, its canonical index recurs, and no other index does.`,
      why: [
        tex`Only finitely many data bring a new number. After the last of them, the content so far is the whole content, and nothing is new. So every later output is the canonical index of that set. Any other index comes only among the finitely many outputs before.`,
      ],
      evidence(seen) {
        const quiet = quietOf(seen);
        const last = quiet.at(-1);
        if (!last || quiet.length < 3 || 2 * quiet[0].stage > seen.end.stage) return undefined;
        return {
          step: last.step,
          lights: [thing.bar(last.guess)],
          text: `From stage ${quiet[0].stage} on nothing has been new, and all ${grouped(quiet.length)} outputs have been ${hyp(last.guess)}.`,
        };
      },
      holds: (seen) => quietOf(seen)[0] && new Set(quietOf(seen).map(({ guess }) => guess)).size === 1,
    },
    infinite: {
      text: tex`If the content is infinite, the index of $\mathbb N$ recurs, and no other index does.`,
      why: [
        tex`Infinitely many data bring a new number, and each of them makes $M$ output the index of $\mathbb N$.`,
        tex`The index of a finite set $D$ is output only while the content so far is exactly $D$. The content so far never shrinks, and in time it has more members than $D$. After that, this index never comes again.`,
      ],
      evidence({ steps, end }) {
        const last = steps('novel').at(-1);
        if (!last || last.seen < 2 || 2 * last.stage <= end.stage) return undefined;
        const dropped = steps('familiar').findLast(({ step }) => step < last.step);
        return {
          step: last.step,
          lights: [thing.bar(last.guess)],
          text: `${hyp(last.guess)} has been output ${plural(last.seen, 'time')}, once for each new number.${dropped ? ` ${hyp(dropped.guess)} came at stage ${dropped.stage}, and cannot come again.` : ''}`,
        };
      },
      holds({ steps }) {
        const sizeAt = (step: number) => steps('novel').findLast((novel) => novel.step < step)?.seen ?? 0;
        const sizes = new Map(steps('familiar').map(({ guess, step }) => [guess, sizeAt(step)]));
        return (
          steps('familiar')[0] &&
          steps('familiar').every(({ guess, step }) => sizes.get(guess) === sizeAt(step))
        );
      },
    },
    learns: {
      text: tex`So $M$ is confident, and learns the class partially.`,
      uses: ['finite', 'infinite'],
      why: [
        tex`The content of any text is finite or infinite, so exactly one index recurs on every text. On a text for a finite set, it is an index of that set. On a text for $\mathbb N$, it is an index of $\mathbb N$. On a text for another infinite set it is wrong, but that set is not in the class.`,
      ],
      see: { entry: 'gold-confident', preset: 'the evens', at: { stage: 40 }, label: 'Confident, and wrong' },
    },
    'not-bc': {
      text: tex`The class has no BC learner.`,
      uses: ['locking-lemma'],
      why: [
        tex`Suppose that $M'$ is one. It learns $\mathbb N$. So by the lemma, there is a finite string $\sigma$ of data after which every guess of $M'$ is an index of $\mathbb N$, whatever data follow.`,
        tex`Now follow $\sigma$ by pauses for ever. That is a text for the finite set of the numbers in $\sigma$, which is in the class. On it, every guess from $\sigma$ on is wrong. So $M'$ is no BC learner of the class.`,
      ],
      see: {
        entry: 'gold-not-bc',
        preset: 'fails on a finite set',
        at: { stage: 15 },
        label: 'A learner that is caught in this way',
      },
    },
  },
  conclusion: {
    text: tex`Gold’s class is confidently partially learnable, and not BC-learnable. The learner never decides whether the content is finite. It keeps backing both answers, and the text sees to it that just one of them goes on.`,
  },
};
