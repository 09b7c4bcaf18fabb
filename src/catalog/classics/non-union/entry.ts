import { defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { adversary } from '../lib/zero-trap/adversary';
import { TRAP_NOTE } from '../lib/zero-trap/claims';
import { TRAP_SHELF } from '../lib/zero-trap/parameters';
import { TRAP_LINES } from '../lib/zero-trap/proof';
import { judgeDuel } from '../lib/zero-trap/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { OPPONENTS } from './opponents';

export default defineEntry({
  title: 'Two easy classes with an impossible union',
  kind: 'duel',
  sources: ['Barzdin 1974', 'Blum and Blum 1975'],
  order: 7,
  reading: 'function',
  blurb: 'Each of two classes has a one-line learner, and no learner copes with both.',
  statement: tex`The [[self-describing]] functions are [[Ex]]-learnable, and so are those of [[finite-support|finite support]]. Their union is not even [[BC]]-learnable.`,
  idea: tex`Zeros may go on for ever, so a learner must at some point predict another. The adversary waits for that, writes a $1$, and starts again. What it writes is computable, so it can begin with its own index, and is then in the other class.`,
  proof: TRAP_LINES,
  argument,
  notes: [TRAP_NOTE],
  notable: 'N is caught predicting a zero',
  cost: 'A stage asks N once or twice, and resumes logarithmically many predictions. A learner that hands all its data to table() pays for their length each time, so its runs are quadratic.',
  playable: 'strings',
  parameters: {
    opponent: learnerParameter('Learner N', 'N', 'It tries to learn both classes.', OPPONENTS),
    shelf: shelf('function', 'Programs that $N$ can name by small numbers.'),
  },
  presets: [
    {
      name: 'two zeros',
      about: '$N$ trusts the zeros once it has seen two in a row. So there is never a third.',
      values: { opponent: 'two zeros', shelf: TRAP_SHELF },
      stages: 60,
      pointAt: 6,
    },
    {
      name: 'always the table',
      about: 'The learner for finite support predicts a zero at once, and is caught every time.',
      values: { opponent: 'tables' },
      stages: 60,
      pointAt: 5,
    },
    {
      name: 'always the first value',
      about: tex`The guess $e$ cannot predict before the adversary writes, and the adversary waits for a prediction. So $N$ misses $e\,0^\infty$.`,
      values: { opponent: 'first value' },
      stages: 60,
      pointAt: 9,
    },
    {
      name: 'twice bitten',
      about: 'After two errors $N$ predicts only ones. Now the zeros go on for ever.',
      values: { opponent: 'twice bitten' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'slow predictions',
      about: 'Each prediction comes only after more zeros have been tried. The adversary takes those back.',
      values: { opponent: 'slow zeros' },
      stages: 120,
      pointAt: 19,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`Whatever $N$ is, it errs infinitely often: on the self-describing $\varphi_e$ if every search ends, and on $\sigma 0^\infty$ if one does not.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary);
    drawCharts(duel);
    judgeDuel(duel, values.opponent);
    return duel;
  },
});
