import { defineEntry, learnerParameter, onText, shelf, target, text, textSource } from '../../../kit/entry';
import type { TextPlan } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { selfDescribing } from '../lib/self-describing';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

function twinOf(values: { target: Term; text: TextPlan; shelf: Term[] }): Term[] {
  const known = textSource('function', values.text, values.target).target;
  return known ? [selfDescribing(known, values.shelf.length)] : [];
}

export default defineEntry({
  title: 'Hide the first value',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 63'],
  order: 63,
  blurb: 'Without its first value, a self-describing function could be any recursive function.',
  statement: tex`If an [[oracle]] lets the [[self-describing]] functions be [[class-consistent|class consistently]] partially learnt from [[incomplete-text|incomplete texts]], it lets all of [[REC]] be [[consistent|consistently]] partially learnt.`,
  idea: 'Self-describing functions are easy only because their first value gives the answer away. An incomplete text may leave that value out, and what remains can be any recursive function. So a learner that copes with such texts learns everything, once the first value is put back.',
  proof,
  argument,
  notes: [
    {
      kind: 'not run',
      text: tex`By Theorem 51, REC has no consistent partial learner without an oracle. So no computable $M$ meets the hypothesis, and we run no oracle. The $M$ of the first preset is a stand-in, which learns the self-describing functions among the first twelve programs. We make a twin of $f$ one of those programs.`,
    },
    {
      kind: 'ours',
      text: tex`The print hands $M$ the values $f(1), \dots, f(n)$. An incomplete text consists of pairs, so we pass pairs, after one pause that gives $M$ an input when $n = 0$.`,
    },
  ],
  notable: 'M changes its mind, or is caught contradicting its data',
  cost: 'Linear in the stages while M keeps its guess. Each new guess is checked against all the data, so an M that never settles makes it quadratic.',
  parameters: {
    opponent: learnerParameter(
      'Learner M',
      'M',
      'Each datum is `None` or the code of a pair, which `unpair` takes apart.',
      OPPONENTS,
    ),
    target: target('function', 'Its self-describing twin joins the shelf, last.'),
    text: text('function'),
    shelf: shelf('function', 'A program here describes itself if its first value is its own index.'),
  },
  presets: [
    {
      name: 'the twin is found',
      about: tex`$M$ never learns that $f(0) = 7$. It settles on the twin, which opens with its own index $3$, and the patch turns that into $f$.`,
      values: {
        opponent: 'search the shelf',
        target: '7, 1, 4, (2, 5)*',
        text: 'canonical',
        shelf: 'a = (0)*\nb = (1)*\nc = 2, 1, 4, 2, 5, 2, (0)*',
      },
      stages: 80,
      pointAt: 13,
    },
    {
      name: 'a trusting learner',
      about: tex`The usual learner of self-describing functions takes $f(1)$ for an index. The proof turns its first error into a self-describing function on which it is inconsistent.`,
      values: { opponent: 'trust the first value' },
      stages: 60,
      pointAt: 6,
    },
    {
      name: 'consistent is not enough',
      about:
        'Tables always fit the data, and so do their patches. But none recurs on the twin, and so none recurs on the target.',
      values: { opponent: 'tables' },
      stages: 60,
      pointAt: 10,
    },
  ],

  shelf: (values) => [...values.shelf, ...twinOf(values)],

  predict: () =>
    'If $M$ consistently learns the twin from this incomplete text, every output fits the data and one index of $f$ recurs.',

  construct(run, values) {
    const source = textSource('function', values.text, values.target);
    const moves = onText(run, source, learner, values.opponent);
    drawCharts(moves, source.target && values.shelf.length);
    giveVerdicts(moves);
    return moves;
  },
});
