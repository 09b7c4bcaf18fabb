import type { Look } from '../../../kit/charts';
import {
  choice,
  defineEntry,
  follow,
  forAdversary,
  forLearner,
  learnerParameter,
  onText,
  program,
  text,
  textSource,
} from '../../../kit/entry';
import { naturals, PAUSE } from '../../../kit/mathematics';
import { assess, PARTIAL, type TextSource } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { half } from '../lib/learner-half';
import { judgeAlternation } from '../lib/two-names/verdicts';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawFamilyLearner } from './charts';
import { D, E, learner, tripleSet, untriple } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';

/** Only one set of the family can hold a given triple. */
function isInFamily(look: Look, source: TextSource, side: 0 | 1): boolean | undefined {
  const { plan } = source;
  if (plan.kind !== 'typed') return true;
  const first = [...plan.opening, ...plan.cycle].find((datum) => datum !== PAUSE);
  if (first === undefined) return undefined;
  const [d, e] = untriple(first);
  return assess(look, source, look.observer.indexOf(tripleSet(d, e, side))).is === 'wrong'
    ? false
    : undefined;
}

export default defineEntry({
  title: 'Without padding, unions fail',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 22'],
  order: 22,
  blurb: 'A short set keeps catching up with a long one, and the learner must keep naming both.',
  statement: tex`Let $U_{\langle d,e,0\rangle} = \{\langle d,e,x\rangle : x \in W_d\}$, and $U_{\langle d,e,1\rangle}$ the same with $W_e$. Each family is [[confident|confidently partially learnable]] in its own numbering, but their union is not.`,
  idea: tex`A triple gives away $d$ and $e$, so only two names are ever in question. The adversary builds $W_e$ to make each of them in turn the only right one. If the learner follows for ever, the two sets end up equal and both names recur.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed proof of Theorem 22 decides “$W_e = K$” with an oracle. We doubt that procedure: if $W_e$ is $K$ less one late member, $M$ may never say $\langle d,e,0\rangle$ on common data, and the answer “equal” comes first. We run a fixed-point adversary, which shows that the union is not even partially learnable in this numbering.`,
    },
  ],
  notable: 'M gives the name that the adversary is waiting for',
  cost: 'One datum for M in each stage. An M that reads the whole text at each datum makes the run quadratic.',
  playable: 'numbers',
  parameters: {
    half: half('The learner of one family'),
    opponent: forAdversary(
      learnerParameter(
        'Learner M',
        'M',
        'Data and answers are triples `pair(d, pair(e, x))`. In an answer, `x` is 0 or 1.',
        OPPONENTS,
      ),
    ),
    family: forLearner(
      choice('Family', tex`The target has $d = 0$ and $e = 1$.`, {
        first: 'The triples whose last parts are in the first set.',
        second: 'The triples whose last parts are in the second set.',
      }),
    ),
    first: forLearner(program('First set', 'set', 'It is $W_0$.')),
    second: forLearner(program('Second set', 'set', 'It is $W_1$.')),
    text: forLearner(text('set')),
  },
  presets: [
    {
      name: 'both names recur',
      about: 'This learner is right whenever the text settles, so the adversary never lets it settle.',
      values: {
        half: 'adversary',
        opponent: 'three in a row',
        family: 'second',
        first: 'N',
        second: '{0, 2, 3}',
        text: 'shuffled 3, pauses 25%',
      },
      stages: 120,
      pointAt: 34,
    },
    {
      name: 'never the short set',
      about: tex`The learner of the first family never says $\langle d,e,1\rangle$. The text pauses for ever on a set of the second.`,
      values: { opponent: 'first family' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'never the long set',
      about: tex`The learner of the second family never says $\langle d,e,0\rangle$. The data run on, and $W_e$ stays behind.`,
      values: { opponent: 'second family' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'gives up late',
      about:
        'This learner settles on every text. After its last change of mind, the adversary stays with the other set.',
      values: { opponent: 'tired of changing' },
      stages: 80,
      pointAt: 44,
    },
    {
      name: 'one family alone',
      about: tex`The first triple gives away $d$ and $e$. Knowing the family, the learner needs nothing more.`,
      values: { half: 'learner' },
      stages: 40,
      pointAt: 12,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? [values.first, values.second] : [naturals()]),
  predict: (values) =>
    values.half === 'learner'
      ? 'The learner settles on every text. On one for a set of its family, it settles on that set.'
      : 'Either $M$ withholds the only name of the target from some point on, or it outputs two names infinitely often.',
  construct(run, values) {
    if (values.half === 'learner') {
      const side = values.family === 'first' ? 0 : 1;
      const source = textSource('set', values.text, tripleSet(D, E, side));
      const reading = onText(run, source, learner, side);
      drawFamilyLearner(reading);
      run.check(reading.outputs(), source, [PARTIAL], { inClass: (look) => isInFamily(look, source, side) });
      return reading;
    }
    const duel = follow(run, adversary, values.opponent);
    drawDuel(duel);
    judgeAlternation(duel);
    return duel;
  },
});
