import {
  choice,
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
import { half } from '../lib/learner-half';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { learner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { judgeDuel, judgeLearner } from './verdicts';

export default defineEntry({
  title: 'A tree pruned against the learner',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 32, proof 1'],
  order: 32.1,
  blurb: 'Each guess buys a number of forks, until two different paths must share one guess.',
  statement: tex`Read $W_e$ as a list of forbidden binary strings. The functions $0^e 1 A$, with $A$ an [[isolated]] path that avoids them, form a class that is [[BC]] but not [[confident|confidently partially learnable]].`,
  idea: tex`The adversary lets a path keep one more fork than the guess that the learner makes on it. A confident learner has a recurring guess on every path, so only finitely many paths survive. The two that part last have the same number of forks, and therefore the same guess.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The printed BC learner takes a bit once the string with the other bit is in $W_e$. That presumes that $W_e$ lists every string which no path goes through, as can be arranged. Ours takes $W_e$ as it is, and waits for all uncut extensions to agree.`,
    },
    {
      kind: 'misprint',
      text: tex`The formula for the BC learner flips every bit of a prefix, where its verification flips only the last. The members open with $e + 1$ zeros in the definition of the class, and with $e$ after that; we use $e$.`,
    },
  ],
  notable: 'the number of live paths changes, or the twins settle; on a text, the learner changes its mind',
  cost: 'Each stage asks the learner about every leaf. A guess d permits 2^(d+1) leaves, so the width is capped. The depth is capped at 2,000. On a text, the judge’s budget covers about 700 stages.',
  relations: [
    {
      domain: 'functions',
      left: 'BC',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the isolated paths of effectively closed classes',
    },
  ],
  playable: 'strings',
  parameters: {
    half: half(),
    opponent: forAdversary(
      learnerParameter('Learner N', 'N', 'It is given $0^e 1$ followed by a path.', OPPONENTS),
    ),
    budget: forAdversary(
      choice('Forks go by', 'Large indices make huge trees. The proof works just as well with ranks.', {
        index: 'The guess itself, as in the paper.',
        rank: 'How many different guesses came before it.',
      }),
    ),
    cap: forAdversary(count('Cap on leaves', 'The run stops before a stage with more.', 2, 2048)),
    target: forLearner(
      target(
        'function',
        'It should be $0^e 1$ and then a path. Program $e$ forbids the strings at whose places in the list ε, 0, 1, 00, 01, … it halts.',
      ),
    ),
    text: forLearner(text('function')),
    shelf: shelf('function', 'The programs that small guesses, or the opening of a text, name.'),
  },
  presets: [
    {
      name: 'a comb',
      about: 'The learner counts ones, up to three. Five paths survive, and the last two share the guess 3.',
      values: {
        half: 'adversary',
        opponent: 'count the ones',
        budget: 'index',
        cap: '512',
        target: '0, 1, 1, 1, (0)*',
        text: 'canonical',
        shelf: 'zeros = (0)*\nones = (1)*\nparity = (0, 1)*\nthirds = (0, 0, 1)*\npairs = (0, 0, 1, 1)*',
      },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'a constant guess',
      about: 'The guess 2 buys three forks on every path: eight paths, and one index for them all.',
      values: { opponent: 'always 2' },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'falling guesses',
      about: 'Each time the guess falls, every path loses a fork and half the tree is cut.',
      values: { opponent: 'slowly falling' },
      stages: 60,
      pointAt: 24,
    },
    {
      name: 'one guess returns',
      about:
        'The tree widens while the guesses are large, and is cut back to four paths whenever the guess 1 returns.',
      values: { opponent: 'rising with returns' },
      stages: 48,
      pointAt: 24,
    },
    {
      name: 'not confident',
      about:
        'This learner has no recurring guess on most paths. Nothing limits the forks there, and the tree outgrows its cap.',
      values: { opponent: 'tables', cap: '256' },
      stages: 60,
      pointAt: 5,
    },
    {
      name: 'the learner',
      about: tex`$W_1$ forbids each string that ends in $1$, except $1$, $11$ and $111$. The path $110^\infty$ is isolated from its third bit on.`,
      values: { half: 'learner', shelf: 'nothing forbidden = {}\ncomb = evens - {0, 2, 6, 14}' },
      stages: 40,
      pointAt: 10,
    },
  ],
  shelf: (values) => values.shelf,
  predict: (values) =>
    values.half === 'learner'
      ? tex`If $f$ is $0^e 1 A$ for an isolated path $A$ that avoids $W_e$, almost all guesses are right.`
      : tex`If $N$ is confident, finitely many paths survive and one index recurs on two of them. If infinitely many survive, some path has no recurring guess.`,
  construct(run, values) {
    if (values.half === 'learner') {
      const reading = onText(run, textSource('function', values.text, values.target), learner);
      drawLearner(reading);
      judgeLearner(reading);
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary, values);
    const progress = duel.progress();
    drawDuel(duel, progress);
    judgeDuel(duel, progress, values.cap);
    return duel;
  },
});
