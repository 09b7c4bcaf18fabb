import { choice, defineEntry, follow, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { STEPS_PER_STAGE } from '../lib/friedberg/numbering';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Every r.e. set exactly once',
  kind: 'construction',
  sources: ['Friedberg 1958', 'Gao 2012, Theorems 11 and 27'],
  order: 10.5,
  blurb: 'Nobody can tell which programs are duplicates, and yet all sets can be listed without one.',
  statement: tex`There is a [[friedberg|Friedberg numbering]]: an effective list $F_0, F_1, \dots$ in which every [[re|r.e. set]] appears exactly once.`,
  idea: tex`Give each program an index that copies it, and take that index away whenever the program looks more like an earlier one. An index cannot be deleted, so turn it into a finite set that nobody else has. Keeping the sets of odd size for that purpose ensures that one is always free.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The thesis only cites the existence of a Friedberg numbering. We build one that keeps the finite sets of odd size for released followers. A stage gives each program ${STEPS_PER_STAGE} steps and copies at most two members. Past the shelf, one more program is admitted each time the stage doubles. Those take part, and are not drawn.`,
    },
    {
      kind: 'ours',
      text: tex`Finite sets of odd size are listed in binary order, in which $\{20\}$ comes after $2^{19}$ stages. So we also list whatever odd-size set a program has paused on for a while.`,
    },
  ],
  notable: 'a program begins to lose followers',
  cost: 'About s log² s for s stages, since each admitted program is compared with all earlier ones.',
  parameters: {
    shelf: shelf('set', `The first programs to be given followers. A stage is ${STEPS_PER_STAGE} steps.`),
    numbered: choice('Number the', 'What is listed without repetition.', {
      sets: 'The r.e. sets.',
      graphs: 'The partial recursive functions. A released follower gains a value at a fresh argument.',
    }),
  },
  presets: [
    {
      name: 'duplicates',
      about: tex`Programs $2$ and $5$ repeat earlier ones, and never keep a follower. Program $3$ looks like $\mathbb N$ for a while.`,
      values: {
        shelf: 'N\nevens\nslow evens = evens, pace 300\nN - {7}\n{1, 4}\n{1, 4, 6}\nodds',
        numbered: 'sets',
      },
      stages: 120,
      pointAt: 24,
    },
    {
      name: 'a late member',
      about: tex`Program $1$ lists $3$ only at stage $30$. Until then it looks new, and keeps its follower. Then it turns out to be $\mathbb N$.`,
      values: { shelf: 'N\nlate 3 = N, pace 100, 3 at 6100\nevens\n{0, 1}' },
      stages: 120,
      pointAt: 50,
    },
    {
      name: 'functions',
      about: tex`The same construction on graphs, coded as pairs $\langle x, y\rangle$. Programs $1$ and $3$ compute the same function.`,
      values: {
        shelf:
          'zeros = (0)*\nparity = (0, 1)*\nlate one = 0, 0, 0, (1)*\nremainder:\n    def main(x):\n        return x % 2',
        numbered: 'graphs',
      },
      stages: 120,
      pointAt: 24,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`Program $e$ keeps a follower in the end just if no earlier program has the same $A_e$. A set of odd size loses its last member in $A_e$.`,
  construct(run, { numbered }) {
    const moves = follow(run, construction, numbered);
    drawCharts(moves, numbered);
    giveVerdicts(moves, numbered);
    return moves;
  },
});
