import {
  count,
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { plain, tex } from '../../../kit/words';
import { exactSet } from '../lib/errors';
import { PAPER } from '../lib/paper';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';
import { WatchedGuesses } from './watched';

export default defineEntry({
  title: 'From BC* to weak approximation',
  kind: 'transformation',
  sources: [PAPER],
  order: 8,
  blurb: 'Use a BC* learner for one thing only: to tell whether the target is finite.',
  statement: tex`Every [[BC-star|BC*]]-learnable class of r.e. sets is [[WeakApprox|weakly approximately learnable]].`,
  idea: tex`Finite sets are approximated by the data alone, and infinite ones by the data with everything above them. A $\mathrm{BC}^*$ learner may be wrong at the same place for ever, but it does get the size right: finite or infinite. So each new guess consults it, as a gate that lets the tail in or keeps it out.`,
  proof,
  argument,
  notes: [
    {
      kind: 'rebuilt',
      text: tex`Of this result our copy of the paper has only the last paragraph of the proof, on infinite targets. The statement and the exact conditions on $\tau$ are our inference, and the least certain to match the published wording. The proof for finite targets is ours. Where we add the tail, the paper adds the guess of a further learner.`,
    },
    {
      kind: 'ours',
      text: tex`There are exponentially many $\tau$, and a search that fails never ends. Each guess holds the whole search, but is watched for a bounded number of steps, so a shut gate is provisional.`,
    },
  ],
  notable: 'the gate opens or shuts',
  cost: 'Each stage watches one search for the set number of steps. One τ alone costs up to three times the stage in calls of O, so time and memory are quadratic, and a long run needs more steps.',
  relations: [
    { domain: 'approximation', left: 'BC*', is: 'included', right: 'WeakApprox' },
    ...['approximation', 'languages'].map((domain) => ({
      domain,
      left: 'BC*',
      is: 'open' as const,
      right: 'Part',
      condition: 'by one learner that is both BC* and partial',
    })),
  ],
  parameters: {
    opponent: learnerParameter(
      'Learner O',
      'O',
      'It should learn the target with finitely many anomalies.',
      OPPONENTS,
    ),
    target: target('set'),
    text: text('set'),
    steps: count(
      'Steps for each search',
      'How long a guess is watched before its gate is shown as shut.',
      100,
      10_000_000,
    ),
    shelf: shelf('set', 'Sets that O may name by number.'),
  },
  presets: [
    {
      name: 'an infinite set',
      about:
        'O is wrong at 3 and 6 for ever. Once it has seen 0 the gate stays open, and those columns clear for M.',
      values: {
        opponent: 'rough',
        target: 'N - {3, 6}',
        text: 'shuffled 2, blocks of 3, delay 0 until 7',
        steps: '20000',
        shelf: 'evens = evens',
      },
      stages: 60,
      pointAt: 15,
    },
    {
      name: 'a finite set',
      about:
        'O’s guess has four members. The gate shuts when the text is longer than that, and M is exactly right.',
      values: { text: '4, 1, 9, (4, #, 1)*' },
      stages: 60,
      pointAt: 11,
    },
    {
      name: 'why the pauses',
      about:
        'Here O says ℕ on every short string. Only the pauses after τ bring it to admit that the set is finite.',
      values: { opponent: 'hopeful', text: '(5)*' },
      stages: 60,
      pointAt: 20,
    },
    {
      name: 'outside the class',
      about: 'O is infinitely wrong about this finite set. It holds the gate open, and M keeps a wrong tail.',
      values: { opponent: 'always everything', text: '4, 1, 9, (4, #, 1)*' },
      stages: 60,
      pointAt: 14,
    },
  ],
  shelf: (values) => values.shelf,

  predict(values) {
    const set = exactSet(textSource('set', values.text, values.target));
    if (!set) return tex`If $O$ is $\mathrm{BC}^*$ on every text for the target, $M$ weakly approximates it.`;
    const promise = set.isFinite
      ? 'the gate shuts for good, and $M$ is exactly right'
      : 'the gate opens for good, and $M$ is right on the records';
    return tex`If $O$ is $\mathrm{BC}^*$ on every text for ${plain(set.name())}, ${promise}.`;
  },

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner, values.opponent, values.steps);
    const watched = new WatchedGuesses();
    moves.on({ watched: (gate) => watched.add(gate) });
    drawCharts(moves, watched);
    giveVerdicts(moves, watched);
    return moves;
  },
});
