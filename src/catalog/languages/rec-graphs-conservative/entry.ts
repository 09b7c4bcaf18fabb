import type { FollowedOnText } from '../../../kit/charts';
import {
  choice,
  defineEntry,
  inDuel,
  learnerParameter,
  onText,
  shelf,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { recordRowSearch } from '../lib/friedberg/charts';
import { argument } from './argument';
import { againstBC } from './bc-adversary';
import { drawBCDuel, drawConfidenceDuel, drawLearner } from './charts';
import { againstConfidence } from './confidence-adversary';
import { graphOf, learner, printedLearner, type GraphLearner } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { judgeBCDuel, judgeConfidenceDuel, judgeLearner } from './verdicts';

const SLOW_ZEROS = `slow zeros:
    def main(x):
        for wait in range(70):
            pass
        return 0`;

const LEARNING = { key: 'part', is: ['the learner', 'the printed learner'] };
const DUELLING = { key: 'part', is: ['not BC', 'not confident'] };

export default defineEntry({
  title: 'Graphs of recursive functions, conservatively',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 27'],
  order: 27,
  blurb: 'A total function cannot be overshot, so caution comes free. Confidence and convergence do not.',
  statement: tex`The graphs of the [[recursive]] functions are [[conservative|conservatively partially learnable]], but neither [[confident|confidently]] nor [[BC|behaviourally correctly]].`,
  idea: tex`Run the learner of Theorem 11 on a list of all partial functions without repetition. No other function in the list extends a total one, so it never overshoots. Two adversaries show that no more can be had.`,
  proof,
  argument,
  notes: [
    {
      kind: 'repaired',
      text: tex`The printed learner outputs the least function that fits all $n$ data within $n$ steps. If the target’s only index is slower than the text, it stops qualifying, and all later outputs may be wrong. We use quotas as in Theorem 11. The preset “as printed” runs the original, with stages of the numbering for steps.`,
    },
    {
      kind: 'repaired',
      text: tex`The printed argument against BC decides totality with [[K|the halting problem]], but its test seems to accept a function defined only on an initial segment. We run a direct adversary.`,
    },
    {
      kind: 'ours',
      text: tex`In our numbering each $\psi_i$ is a [[follower]], which copies a program for ever, or else is left finite. To save time, the learner looks only at followers made at a stage $b$ that have lasted for $b/3$ stages since, and at least $3$. The target is infinite, so its $\psi_i$ is a follower for ever, and is looked at from some stage on.`,
    },
    {
      kind: 'ours',
      text: tex`In the two duels the opponent is given a function’s values in order, and names a function. Against confidence the thesis builds one function that differs from the recurring guess; we build two that share it. The string $\alpha$ cannot be computed, so all binary strings are tried side by side, and a long one joins them whenever the stage doubles.`,
    },
  ],
  notable: 'a new index is output, a prediction is refuted, or a guess returns',
  cost: 'The learner takes about s log² s for s stages, and the printed one s². The duels ask the opponent once a stage, or about 8√s times against confidence. If it reads all its data each time, the first duel is quadratic and the second up to cubic.',
  relations: (['ConfPart', 'BC'] as const).map((right) => ({
    domain: 'languages',
    left: 'ConsvPart',
    is: 'separated',
    right,
    witness: 'the graphs of the recursive functions',
  })),
  parameters: {
    part: choice('Run', 'The theorem has three claims.', {
      'the learner': 'The conservative partial learner, on a text for the target’s graph.',
      'the printed learner': 'The rule in the thesis, on the same text.',
      'not BC': 'The adversary that refutes M’s predictions.',
      'not confident': 'The adversary that steers M back to one guess on two functions.',
    }),
    target: {
      ...target(
        'function',
        'It joins the end of the shelf, and the text lists the pairs ⟨x, y⟩ of its graph.',
      ),
      when: LEARNING,
    },
    text: { ...text('set'), when: LEARNING },
    opponent: {
      ...learnerParameter('Learner M', 'M', 'It is given values in order.', OPPONENTS),
      when: DUELLING,
    },
    shelf: shelf('function', 'The target’s rivals, and programs that M may name.'),
  },
  presets: [
    {
      name: 'the learner',
      about: 'Each rival earns outputs up to its first wrong value, and so misses a pair of the target.',
      values: {
        part: 'the learner',
        target: '0, 1, 0, 1, 0, 1, 0, (2)*',
        text: 'ascending',
        opponent: 'zeros after three',
        shelf: 'zeros = (0)*\nones = (1)*\nparity = (0, 1)*\nstops = 0, 1, 0, 1, (1)*',
      },
      stages: 300,
      pointAt: 90,
    },
    {
      name: 'as printed',
      about: tex`The one $\psi$ for the zero function follows a slow program. Once it is behind the text, the printed rule never outputs it.`,
      values: { part: 'the printed learner', target: '(0)*', shelf: SLOW_ZEROS },
      stages: 200,
      pointAt: 100,
    },
    {
      name: 'slow but repaired',
      about: 'The same slow program. With quotas it need not keep up with the text, and only has to go on.',
      values: { target: '(0)*', shelf: SLOW_ZEROS },
      stages: 300,
      pointAt: 240,
    },
    {
      name: 'not BC',
      about: tex`Whenever $M$ has been led to expect another $0$, it gets a $1$.`,
      values: { part: 'not BC' },
      stages: 80,
      pointAt: 14,
    },
    {
      name: 'never predicts zero',
      about: tex`This $M$ cannot be refuted in that way. So the search never ends, and $M$ fails on the zeros.`,
      values: { part: 'not BC', opponent: 'always expects ones' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'not confident',
      about: tex`$M$ can always be brought back to one guess, and the adversary does so on two functions at once.`,
      values: { part: 'not confident', opponent: 'falls back on ones' },
      stages: 40,
      pointAt: 22,
    },
    {
      name: 'no guess returns',
      about: tex`Every $1$ makes this $M$ drop its guess for good. On a function with infinitely many ones, nothing recurs.`,
      values: { part: 'not confident', opponent: 'tables' },
      stages: 40,
      pointAt: 12,
    },
  ],
  shelf: (values) => [...values.shelf, values.target],
  predict: ({ part, text: { kind } }) =>
    ({
      'the learner':
        kind === 'typed'
          ? 'A typed text lists finitely many pairs, which are no graph of a total function. Nothing is promised on it.'
          : 'If the target is total, only the index of its graph recurs, and no other output contains that graph.',
      'the printed learner':
        'The target’s index is output only at stages by which it has caught up with the text. There may be none.',
      'not BC': '$M$ is wrong infinitely often on some recursive function with values $0$ and $1$.',
      'not confident': 'If $M$ is confident, one index recurs on two different recursive functions.',
    })[part],
  construct(run, values) {
    if (values.part === 'not BC') {
      const duel = inDuel(run, values.opponent, againstBC);
      drawBCDuel(duel);
      judgeBCDuel(duel);
      return duel;
    }
    if (values.part === 'not confident') {
      const duel = inDuel(run, values.opponent, againstConfidence);
      drawConfidenceDuel(duel);
      judgeConfidenceDuel(duel);
      return duel;
    }
    const asPrinted = values.part === 'the printed learner';
    // The target is the last program of the shelf.
    const source = textSource('set', values.text, graphOf(run.machine.shelfSize - 1));
    const moves: FollowedOnText<GraphLearner> = asPrinted
      ? onText(run, source, printedLearner)
      : onText(run, source, learner);
    const followers = recordRowSearch(moves, 'graphs');
    drawLearner(moves, followers, asPrinted);
    judgeLearner(moves, followers, values);
    return moves;
  },
});
