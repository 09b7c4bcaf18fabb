import { defineEntry, inDuel, learnerParameter } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { escapeCharts } from '../lib/collisions/charts';
import { tapesView } from '../lib/collisions/tapes-view';
import { judgeEscapes } from '../lib/collisions/verdicts';
import { smallShelf } from '../lib/learner-half';
import { ESCAPE_OPPONENTS } from '../lib/opponents';
import { adversary } from './adversary';
import { argument } from './argument';
import { proof } from './proof';

const CONSTANTS = upTo(7)
  .map((n) => `(${n})*`)
  .join('\n');

export default defineEntry({
  title: 'Escape or collide',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 61'],
  order: 61,
  blurb: 'Try one value after another, until the guess is large or two values share a guess.',
  statement: tex`From the program of a [[consistent|consistent partial learner]] $N$ one can compute programs for two [[recursive]] functions, of which $N$ fails to learn at least one.`,
  idea: tex`A consistent learner needs a different guess for each possible next value. There are too few small indices for that, so some value forces a large guess. Always choosing such a value leaves no index to recur.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The print searches for any first value on which $N$ answers, and then for any escape or collision. A consistent learner always answers, so we begin with $0$ and try the values in order.`,
    },
  ],
  notable: 'an escape needs more than one try, or two values collide',
  cost: 'Place s + 1 takes at most s + 2 questions to N. A learner(data) reads its whole input each time, so that is quadratic at least.',
  playable: 'strings',
  parameters: {
    opponent: learnerParameter(
      'Learner N',
      'N',
      'It is asked about each value that might come next.',
      ESCAPE_OPPONENTS,
    ),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'pigeonhole',
      about:
        'N has only seven guesses. Once the bound reaches 6 none can escape, and the eighth try must collide.',
      values: { opponent: 'seven guesses', shelf: CONSTANTS },
      stages: 30,
      pointAt: 9,
    },
    {
      name: 'truly consistent',
      about: tex`A consistent learner never collides. So $f = g$, and its guesses are pushed up for ever.`,
      values: { opponent: 'tables' },
      stages: 80,
      pointAt: 30,
    },
    {
      name: 'short memory',
      about: 'This learner reads only six values. Its guess stops moving, and the bound catches up with it.',
      values: { opponent: 'short memory' },
      stages: 30,
      pointAt: 12,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If $N$ always answers, either no index recurs on $f = g$, or $N$ is inconsistent on $f$ or on $g$.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    const { scenes, tries, heights } = escapeCharts(duel, 10);
    run.tape.label = 'f';
    run.show(
      tries,
      {
        title: 'The two functions',
        caption: 'They agree until a collision.',
        view: tapesView(scenes, { names: ['f', 'g'], paired: true, most: 8 }),
      },
      heights,
    );
    judgeEscapes(duel, {
      escaping: 'If that goes on, $f = g$ and no guess recurs on it.',
      colliding: '$N$ is inconsistent on $f$ or on $g$.',
    });
    return duel;
  },
});
