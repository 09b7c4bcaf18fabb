import { defineEntry, learnerParameter } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { hyp, line, tex } from '../../../kit/words';
import { Chase } from '../lib/chase';
import { chaseLines } from '../lib/chase-lines';
import { CHASE_OPPONENTS } from '../lib/opponents';
import { heightsChart, tapesView, triesChart } from '../lib/chase-views';
import { smallShelf } from '../lib/learner-half';

const CONSTANTS = upTo(7)
  .map((n) => `(${n})*`)
  .join('\n');

const proof = {
  start: line(
    tex`Given a learner $N$, write two programs $f$ and $g$ together. Both begin with $0$.`,
    (f: number, g: number) => `The programs are ${hyp(f)} and ${hyp(g)}. Each has $0$ at place $0$.`,
  ),
  ...chaseLines({
    attempt: tex`With $\sigma$ written on places $0, \dots, s$, ask for $N(\sigma v)$ with $v = 0, 1, 2, \dots$. Only $s + 1$ guesses are $\le s$, so $s + 2$ tries are enough for one of two things.`,
    escape: tex`*Escape:* $N(\sigma v) > s$. Append $v$ to both functions. If this always happens, $f = g$ and no index [[recurs]] on it.`,
    collide: tex`*Collision:* $N(\sigma u) = N(\sigma v)$ with $u < v$. Give $u$ to $f$ and $v$ to $g$. The guess cannot fit both.`,
    tails: tex`After a collision, continue both with zeros. They are total, and $N$ is inconsistent on one.`,
    waiting: tex`If $N$ never answers some question, $f$ and $g$ stay finite. But a consistent learner answers on every input.`,
  }),
};

export default defineEntry({
  title: 'Escape or collide',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 61'],
  order: 61,
  blurb: 'Try one value after another, until the guess is large or two values share a guess.',
  statement: tex`From the program of a [[consistent|consistent partial learner]] $N$ one can compute programs for two [[recursive]] functions, of which $N$ fails to learn at least one.`,
  idea: tex`A consistent learner needs a different guess for each possible next value. There are too few small indices for that, so some value forces a large guess. Always choosing such a value leaves no index to recur.`,
  proof,
  notes: [
    {
      kind: 'rebuilt',
      text: tex`The print searches for any first value on which $N$ answers, and then for any escape or collision. A consistent learner always answers, so we begin with $0$ and try the values in order.`,
    },
  ],
  notable: 'an escape needs more than one try, or two values collide',
  cost: 'Place s + 1 takes at most s + 2 questions to N. A learner(data) reads its whole input each time, so that is quadratic at least.',
  parameters: {
    opponent: learnerParameter(
      'Learner N',
      'N',
      'It is asked about each value that might come next.',
      CHASE_OPPONENTS,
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
  *construct(run, values) {
    const [f, g] = ['f', 'g'].map((name) => run.ownIndex(name, { reading: 'function' }));
    const write = (x: number, u: number, v = u) => [f.write(x, u), g.write(x, v)];
    const chase = new Chase(run, values.opponent, proof);
    run.tape.label = 'f';
    run.show(
      triesChart(chase, 10),
      {
        title: 'The two functions',
        caption: 'They agree until a collision.',
        view: tapesView(chase, { names: ['f', 'g'], paired: true, most: 8 }),
      },
      heightsChart(chase),
    );
    write(0, 0);
    yield* chase.open(0, { least: 0, bound: (x) => x - 1 });
    yield run.at(proof.start, f.index, g.index);
    const collision = yield* chase.untilCollision(
      write,
      'If that goes on, $f = g$ and no guess recurs on it.',
    );
    write(collision.x, ...collision.values);
    yield* chase.collide(collision, '$N$ is inconsistent on $f$ or on $g$.');
    yield* chase.tails(collision, [0, 0], (x) => write(x, 0));
  },
});
