import {
  count,
  defineEntry,
  forAdversary,
  forLearner,
  inDuel,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { judgeFloors } from '../lib/floors/verdicts';
import { drawLearner, half } from '../lib/learner-half';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel } from './charts';
import { learner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { judgeLearner } from './verdicts';

export default defineEntry({
  title: 'A decidable family that is BC but not confident',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 16'],
  order: 16,
  blurb:
    'Nested sets push a learner’s outputs up, while markers left in them let a BC learner tell them apart.',
  statement:
    'Some [[indexed-family|uniformly recursive]] class is [[BC]] but not [[confident|confidently partially learnable]].',
  idea: tex`As for the cofinite sets, a chain $L_0 \supset L_1 \supset \dots$ forces $M$ above every bound. Here each set lacks one marker that the set before it has, and so a BC learner can tell them apart. Markers are only found in the limit, so the class holds every guess at them, and cuts the wrong guesses off.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed sets of Theorem 16 differ from $W_0, W_1, \dots$ at numbers fixed in advance. A string found at an earlier level may already contain such a number, and then begins no text for the later set. We take each witness beyond the data, and find each string by extending it at every refutation.`,
    },
    {
      kind: 'misprint',
      text: tex`Our copy of Theorem 16 describes the sets $A_{n,s}$ in two ways that do not agree. We follow their stated purpose, which is to make the $n$-th set differ from $W_n$.`,
    },
    {
      kind: 'ours',
      text: tex`The thesis proves the class of Theorem 16 BC by tell-tales and gives no learner. Ours follows the construction. The class has a part for each learner; a run builds only the part for its $M$, as part $0$, and does not list the sets that are cut off.`,
    },
  ],
  notable: 'a marker is put or lifted',
  cost: 'Stage s tests about 1.5√s levels, and shows the BC learner s data, so the run is quadratic. An M that reads the whole text at each datum makes it up to cubic.',
  relations: [
    {
      domain: 'languages',
      left: 'BC',
      is: 'separated',
      right: 'ConfPart',
      witness: 'a uniformly recursive class of nested sets',
    },
  ],
  parameters: {
    half: half('The BC learner of the class that is built against M'),
    opponent: learnerParameter(
      'Learner M',
      'M',
      'It is shown 0 and numbers that are not multiples of 3.',
      OPPONENTS,
    ),
    level: forAdversary(
      count('Level to learn', 'The BC learner is shown this level, or the top one if that is lower.', 0, 5),
    ),
    target: forLearner(target('set', 'The run says which sets $L_n$ the class has.')),
    text: forLearner(text('set')),
    shelf: shelf('set', 'The first sets to be diagonalised against.'),
  },
  presets: [
    {
      name: 'all markers settle',
      about: tex`A slow program lists its witness late, and the markers after it jump. Then they rest, and the floor under $M$ keeps rising.`,
      values: {
        half: 'adversary',
        target: '{0} ∪ 3N + 1 ∪ 3N + 2 - {1, 5}',
        text: 'ascending',
        opponent: 'a new index for each gap',
        level: '3',
        shelf: 'N\n{1, 2}\nslow N = N, pace 25\nevens\n3N + 1\nodds\n3N + 2\nN - {4}\n5N\nempty',
      },
      stages: 80,
      pointAt: 44,
    },
    {
      name: 'a last marker',
      about: tex`$M$ never leaves index 3, so $a_4$ is never put. The set $L_3$ is in the class and differs from $W_3$.`,
      values: { opponent: 'always 3' },
      stages: 60,
      pointAt: 30,
    },
    {
      name: 'a restless marker',
      about: tex`$a_3$ is put and lifted again and again. The BC learner may guess too high a level, and its guess then falls back to $L_2$.`,
      values: { opponent: 'back to 2 after a silence', level: '2' },
      stages: 80,
      pointAt: 44,
    },
    {
      name: 'the BC learner',
      about: tex`The text is one for $L_1$. The learner guesses higher levels until the marker of $L_2$ comes, and from then on each guess is a new index of $L_1$.`,
      values: { half: 'learner' },
      stages: 80,
      pointAt: 60,
    },
  ],
  shelf: (values) => values.shelf,
  predict: (values) =>
    values.half === 'learner'
      ? 'If the target is a level that lasts, or a set that was cut off, all but finitely many guesses are right.'
      : 'If every marker settles, no index recurs on the text. Otherwise $M$ fails on the last level that lasts. The BC learner is right in the end on every level that lasts.',
  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, textSource('set', values.text, values.target), learner, values.opponent);
      drawLearner(reading);
      judgeLearner(reading);
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary, values.level);
    drawDuel(duel);
    judgeFloors(duel);
    return duel;
  },
});
