import { PAUSE, PeriodicSet, unlabelled } from '../../../kit/mathematics';
import { exactTarget } from '../../../kit/verdicts';
import { grouped, hyp, pointer, tex, thing, type Argument } from '../../../kit/words';
import type { learner } from './learner';

export const argument: Argument<typeof learner> = {
  setting: {
    informant: {
      text: tex`A [[text]] for a set $L$, the *target*, shows only its members. An [[informant]] for $L$ shows *every* natural number, with a label: $x{+}$ if $x \in L$, and $x{-}$ if not. The order is free, and repeats and pauses $\#$ are allowed. One informant for $\{0, 1, 3\}$ begins $0{+}, 1{+}, 2{-}, 3{+}, 4{-}$.`,
    },
    aim: {
      text: tex`After each item a [[learner]] outputs an [[index]] $e$: the number of a program, which lists a set $W_e$. It learns $L$ *from informants* if, on every informant for $L$, it outputs one and the same $e$ from some stage on, and $W_e = L$. This is [[Ex]] learning, with informants in the place of texts.`,
    },
    class: {
      text: tex`Our class holds every finite set, such as $\{0, 1, 3\}$, and the set $\mathbb N$ of all natural numbers. The set of even numbers is not a member. In a text, $\mathbb N$ is hard to tell from a large finite set: a number that has not come may be out, or only late.`,
    },
    picture: {
      text: tex`${pointer('The top row', thing.row('informant'))} has the labels so far. ${pointer('The second', thing.row('text'))} keeps only what a text could have shown: there, “out” and “not yet” look alike. ${pointer('The third', thing.row('all'))} crosses out $\mathbb N$ at the first $-$, and ${pointer('the fourth', thing.row('guess'))} is the guess. The learner has one fixed index for $\mathbb N$, and one for each finite set, its [[canonical|canonical index]].`,
    },
  },
  claims: {
    everything: {
      text: tex`On an informant for $\mathbb N$, the learner is right from the start.`,
      why: [
        tex`Every number is in $\mathbb N$, so the label $-$ never comes. The learner outputs its fixed index of $\mathbb N$ at every stage.`,
      ],
      evidence({ steps }) {
        const last = steps('all').at(-1);
        if (!last || last.stage < 5 || steps('finite').length > 0) return undefined;
        return {
          step: last.step,
          lights: [thing.row('informant'), thing.row('guess')],
          text: `No number has been labelled $-$, and all ${grouped(last.stage + 1)} outputs have been ${hyp(last.guess)}.`,
        };
      },
      holds: ({ steps }) => steps('all')[0] && new Set(steps('all').map(({ guess }) => guess)).size === 1,
    },
    leaves: {
      text: tex`On an informant for a finite set, the learner gives up $\mathbb N$ for good.`,
      why: [
        tex`A finite set lacks some number. An informant mentions every number, so that one comes at some stage, with the label $-$. From then on some number has been labelled $-$, so the learner never says $\mathbb N$ again. This is the step that a text cannot supply.`,
      ],
      evidence({ steps }) {
        const [first] = steps('finite');
        if (!first) return undefined;
        return {
          step: first.step,
          lights: [thing.column(first.firstOut)],
          text: tex`$${first.firstOut}$ is the first number to be labelled $-$. A text would have said nothing about it.`,
        };
      },
      holds({ steps }) {
        const out = steps('read').find(({ datum }) => datum !== PAUSE && !unlabelled(datum).isIn);
        return out && steps('all').every(({ step }) => step < out.step);
      },
    },
    settles: {
      text: 'It then settles on the canonical index of that finite set.',
      uses: ['leaves'],
      why: [
        tex`Each member comes at some stage, with the label $+$. There are finitely many, so by some stage all of them have come, and a $-$ has come too. Only members get a $+$. So from that stage on, the numbers labelled $+$ are exactly the target, and the learner always outputs its canonical index.`,
      ],
      evidence({ steps, source }) {
        const [last, set] = [steps('finite').at(-1), source && exactTarget(source)];
        if (!last || !(set instanceof PeriodicSet) || !set.isFinite || set.exceptions.length > last.size)
          return undefined;
        return {
          step: steps('finite')
            .filter(({ guess }) => guess === last.guess)
            .slice(0, 4)
            .at(-1)!.step,
          lights: [thing.chart(0)],
          text: `Every member has come, and so has a $-$. The guess is ${hyp(last.guess)}, and stays so for the rest of the run.`,
        };
      },
      holds: ({ steps }) =>
        steps('finite')[0] &&
        steps('finite').every(
          ({ guess, size }, n, all) => n === 0 || (guess === all[n - 1].guess) === (size === all[n - 1].size),
        ),
    },
    texts: {
      text: 'From texts, no learner learns this class.',
      why: [
        tex`This is Gold’s theorem. Any data so far begin both a text for a finite set and a text for $\mathbb N$. If a learner keeps its guess along both, that guess is wrong for one of them.`,
        tex`Otherwise we can always add data that change its guess. Doing so for ever, with the numbers in order, gives a text for a finite set or for $\mathbb N$ on which it never settles.`,
      ],
      see: { entry: 'gold-not-ex', label: 'How a learner from texts is beaten' },
    },
    'no-loss': {
      text: 'Whatever can be learnt from texts can be learnt from informants.',
      why: [
        tex`Let $M$ learn a class from texts. Given an informant for a member $L$, hand $M$ the number $x$ for each $x{+}$, and a pause for every other item. What $M$ reads has all the members of $L$ and no other number, so it is a text for $L$. Output what $M$ outputs, which settles on an index of $L$.`,
      ],
      evidence({ steps }) {
        const shown = steps('finite').slice(0, 4).at(-1);
        return (
          shown && {
            step: shown.step,
            lights: [thing.row('informant'), thing.row('text')],
            text: 'The second row has every $+$ of the first, and nothing where that has a $-$.',
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`Informants give all that texts give, and more: the finite sets and $\mathbb N$ can be learnt from informants, and not from texts. One $-$ refutes a guess that is too large, and no text ever does.`,
  },
};
