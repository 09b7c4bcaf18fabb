import { choice, defineEntry, inDuel, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { checkFit } from '../lib/judging/check-fit';
import { pastedBits } from '../lib/parameters';
import { onSample } from '../lib/sample';
import { adversary, LONGEST } from './adversary';
import { argument } from './argument';
import { drawDuel, drawQuery } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { judgeDuel, membership } from './verdicts';

const OPPONENTS = [
  {
    name: 'ends in zeros',
    about: 'Guesses the data followed by zeros.',
    source: 'def learner(data):\n    return table(data)',
  },
  {
    name: 'self-describing',
    about: 'Reads an index off the opening zeros, and keeps to it.',
    source: 'def learner(data):\n    return data.index(1) if 1 in data else 0',
  },
  {
    name: 'tries both',
    about: 'Trusts the opening zeros, unless the data end in three zeros.',
    source: `def learner(data):
    if 1 in data and 1 in data[-3:]:
        return data.index(1)
    return table(data)`,
  },
];

export default defineEntry({
  title: 'Classical results, carried over',
  kind: 'argument',
  sources: [
    'Barmpalias, Fang and Stephan, Corollaries 1.10, 1.12 and 1.13',
    'Barmpalias, Fang and Stephan, Lemma 4.6',
  ],
  order: 10,
  blurb: 'Once reals and coins are learnt alike, old theorems on unions and oracles hold for measures.',
  statement: tex`Two [[measure-EX|EX-learnable]] classes of coins can have a union that is not. Finitely many queries to $A$ EX-learn all computable measures if and only if $\emptyset'' \le_T A \oplus \emptyset'$. An [[oracle]] that is no help with measures is none with reals.`,
  idea: tex`Theorem 1.6 turns a class of reals into a class of coins that is exactly as hard to learn. That holds with any oracle too. So classical counterexamples carry over.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The paper cites Blum and Blum for two classes whose union is not learnable, and does not give them. We use the usual pair, as reals, and run the adversary against a learner of reals. The weighted vote makes such a learner from one of coins.',
    },
    {
      kind: 'ours',
      text: tex`Lemma 4.6 is run for $A = \emptyset'$ and an empty $B$, on a small class of our own whose learner asks one question. Jump inversion is cited, and nothing of the other arguments on oracles runs.`,
    },
    {
      kind: 'ours',
      text: tex`For the converse of Corollary 1.10, the paper takes its list of measures from Jockusch. We build the list, and spell out why the learner makes finitely many queries. Its definition bounds the queries “for each $X$”. We take that to mean each real that is random for some computable measure.`,
    },
  ],
  notable: 'a change of mind',
  cost: `The adversary asks two questions at each stage, and stops at ${LONGEST} bits. The query costs one step a stage.`,
  parameters: {
    part: choice('Part', 'Which computable part runs.', {
      'non-union': 'The adversary against a learner of both classes.',
      'one query': 'An oracle replaced by its approximation.',
    }),
    opponent: {
      ...learnerParameter('Learner N', 'N', 'It reads the bits of a real.', OPPONENTS),
      when: { key: 'part', is: ['non-union'] },
    },
    text: {
      role: 'text',
      ...pastedBits('The sample.'),
      when: { key: 'part', is: ['one query'] },
    },
    shelf: shelf('function', 'The programs that small indices name.'),
  },
  presets: [
    {
      name: 'no end of changes',
      about:
        'This learner tries to serve both classes. The adversary makes it switch for ever, on a real that describes itself.',
      values: {
        part: 'non-union',
        opponent: 'tries both',
        text: '001(1)*',
        shelf:
          'zeros = (0)*\nnever:\n    def main(x):\n        while True:\n            pass\nlate:\n    def main(x):\n        for i in range(20):\n            pass\n        return 0',
      },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'no change at all',
      about:
        'This learner believes the opening zeros. The adversary waits, and two reals that end in zeros get one guess.',
      values: { opponent: 'self-describing' },
      stages: 40,
      pointAt: 14,
    },
    {
      name: 'one query',
      about:
        'The approximation to the halting problem first says no, and then yes. The learner follows it, and settles.',
      values: { part: 'one query' },
      stages: 120,
      pointAt: 90,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ part }) =>
    part === 'non-union'
      ? tex`Whatever $N$ is, it fails on a real of one of the two classes. So no learner has the coins of both.`
      : 'The answer to the one query changes at most once, so the guesses converge to those made with the true oracle.',
  construct(run, { part, opponent, text }) {
    if (part === 'non-union') {
      const duel = inDuel(run, opponent, adversary);
      drawDuel(duel);
      judgeDuel(duel);
      return duel;
    }
    const moves = onSample(run, { text }, learner);
    drawQuery(moves);
    checkFit(moves, 'EX', membership(text, moves.origin));
    return moves;
  },
});
