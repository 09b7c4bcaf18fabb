import { OPPONENT } from '../../../kit/mathematics';
import { hyp, plural, pointer, tex, thing, type Argument } from '../../../kit/words';
import { explains, keptGuess, STAGES_OF_K } from '../lib/halting-trap/presentation';
import type { adversary, tested } from './construction';
import { LAMP_SHAPES } from './lamps';

const [TEXT, OVERHANG, MEMBER] = ['text', 'overhang', 'member'].map(thing.shape);

export const argument: Argument<typeof adversary | typeof tested> = {
  setting: {
    game: {
      text: tex`A [[learner]] reads a [[text]] for a set, and after each datum guesses an [[index]], the number of a program that lists a set. It must [[Ex|settle]] on a right one. The [[content]] of its data $\sigma$ is the set of numbers in them. A [[set-driven]] learner’s guess depends on the content alone, and not on order, repeats, pauses or the length $|\sigma|$.`,
    },
    aim: {
      text: 'That sounds harmless, since order and pauses say nothing about the set. But a pause gives a learner time to compute. A set-driven learner gets only one computation for each content, and that must end. We show that some class needs more.',
    },
    halting: { text: STAGES_OF_K },
    class: {
      text: tex`For every $e$ the class holds the *ray* $[e, \infty)$ of all numbers from $e$ on. It holds the *interval* $[e, e + d]$ just if $e \in K - K_d$. If program $1$ halts at stage $20$, then $[1, 4]$ is in the class and $[1, 30]$ is not. We give a learner $M$ for it, and defeat every set-driven learner $M'$.`,
    },
    picture: {
      text: tex`Write $\sigma_d$ for ${pointer('the data', TEXT)} $e, e + 1, \dots, e + d$. ${pointer('The guess', OVERHANG)} of $M'$ on them *overhangs* if it lists all of them, and $e + d + 1$ too. If it does, running it shows that in finite time. The last row is ${pointer('the set of the class', MEMBER)} that the adversary’s text is for.`,
      evidence: ({ steps }) => steps('start')[0] && {},
    },
    lamps: {
      text: tex`Being set-driven is one of ${pointer('seven natural restrictions', ...LAMP_SHAPES.map(thing.shape))}. The others ask a learner to be [[angluin-conservative|conservative]], [[strong-monotonic]], [[monotonic]], [[weak-monotonic]], [[decisive]] or [[non-U-shaped]]. The proof needs none of them, but you can hold your own learner to all seven.`,
      evidence: ({ steps }) => steps('read')[0] && {},
    },
  },
  claims: {
    ex: {
      ...explains(
        'the ray',
        'the interval',
        tex`$M$ takes the least datum for $e$, and the greatest for $e + d$. So it uses only the content and the length of its data.`,
      ),
      evidence: (seen) => seen.steps('explain')[0] && keptGuess(seen, '$M$'),
    },
    'never-halts': {
      text: tex`If program $e$ never sees an overhang, $M'$ does not learn the ray $[e, \infty)$.`,
      why: [
        tex`The strings $\sigma_d$ make up a text for the ray, which is in the class whatever $e$ does. If $M'$ gives no answer on one of them, it has failed.`,
        tex`Otherwise the search runs each guess for longer and longer. An index of the ray would overhang, and the search would see that. So $M'$ never names the ray on this text.`,
      ],
      evidence({ steps, point }) {
        const last = steps('feed').findLast(({ step }) => step <= point.step);
        if (!last || steps('halt')[0]) return undefined;
        return {
          step: last.step,
          lights: [TEXT, OVERHANG, MEMBER, thing.shape('guess'), thing.shape('class')],
          text: `$M'$ has made ${plural(last.d + 1, 'guess', 'guesses')}, and none has been seen to overhang.`,
        };
      },
    },
    'halts-late': {
      text: tex`If it sees an overhang on $\sigma_d$, then $[e, e + d]$ is in the class.`,
      uses: ['fixed-point'],
      why: [
        tex`For any number $e$ we can write a program that does this search, idles for $d$ stages once it has succeeded at $d$, and halts. By the recursion theorem, for some $e$ program $e$ itself does so on the input $e$.`,
        tex`So $e \in K$ if the search succeeds. And it halts only after stage $d$, so $e \notin K_d$. That is just what puts $[e, e + d]$ in the class.`,
      ],
      evidence({ steps }) {
        const [halt] = steps('halt');
        return (
          halt && {
            step: halt.step,
            lights: [TEXT, thing.shape(`overhang ${halt.e + halt.d + 1}`), MEMBER, thing.shape('class')],
            text: `The overhang is at $d = ${halt.d}$, and program $${halt.e}$ halts at stage $${halt.halts}$ of $K$.`,
          }
        );
      },
      holds: ({ steps }) => steps('halt')[0] && steps('halt')[0].halts > steps('halt')[0].d,
    },
    trapped: {
      text: tex`In that case a set-driven $M'$ does not learn $[e, e + d]$.`,
      uses: ['halts-late'],
      why: [
        tex`$\sigma_d$ followed by pauses is a text for this interval. Pauses never change the content, so a set-driven $M'$ repeats its guess on $\sigma_d$ for ever. That guess lists $e + d + 1$, which is not in the interval.`,
      ],
      evidence({ steps, outputs, end }) {
        const [halt] = steps('halt');
        if (!halt) return undefined;
        const last = outputs(OPPONENT)!.indices().at(-1)!;
        return {
          step: end.step,
          lights: [OVERHANG, MEMBER, thing.shape('guess')],
          text: `${hyp(halt.guess)} lists $${halt.e + halt.d + 1}$. ${last === halt.guess ? `It is still the guess of $M'$.` : `$M'$ now says ${hyp(last)} on the same content, so it is not set-driven.`}`,
        };
      },
      holds({ steps, look }) {
        const [halt] = steps('halt');
        return halt && look().observer.value(halt.guess, halt.e + halt.d + 1, 1_000_000) !== undefined;
      },
    },
    length: {
      text: 'The length is all that is missing: every class that can be learnt in the limit has a learner whose guess depends only on the content and the length of its data.',
      cited: 'Schäfer-Richter 1984; Fulk 1990',
      why: [
        'Such a learner is called partially set-driven, or rearrangement-independent. Our $M$ is one. The general result is not proved here.',
      ],
    },
  },
  conclusion: {
    text: tex`Every set-driven learner misses a ray or an interval of the class, while $M$ learns them all. $M$ overhangs too, but the pauses give it time to see $e$ halt, and to take its guess back.`,
    see: { entry: 'ex-not-conservative', label: 'The same class defeats conservative learners' },
  },
};
