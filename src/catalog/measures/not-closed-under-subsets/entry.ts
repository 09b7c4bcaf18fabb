import { defineEntry, inDuel, learnerParameter, type Parameter } from '../../../kit/entry';
import { upTo, type PeriodicSet } from '../../../kit/mathematics';
import { glossOfSet, parseTimedSet } from '../../../kit/parsing';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { atomShelf, PAIRS } from './atoms';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const guessing = (member: string) => `def learner(data):
    if 1 not in data:
        return 0
    j = data.index(1)
    i = j // 2
    # Index 3i + 2 is the average of the atoms 3i and 3i + 1.
    return 3 * i + (2 if ${member} else j % 2)`;

const OPPONENTS = [
  { name: 'the learner for D', about: 'Always names the single atom.', source: guessing('False') },
  { name: 'knows the evens', about: 'Names the average exactly for even i.', source: guessing('i % 2 == 0') },
  {
    name: 'finds the evens slowly',
    about: 'Names the single atom at first, and the average for even i after a while.',
    source: guessing('i % 2 == 0 and len(data) > 3 * i + 5'),
  },
];

const set: Parameter<PeriodicSet> = {
  label: 'Set A',
  help: tex`It stands in for $\emptyset'''$. A set such as ${'`{1, 4}`, `evens` or `3N + 1`'}.`,
  editor: 'line',
  options: [{ name: 'evens' }, { name: '{1, 2}' }, { name: 'N' }],
  parse: (source) => parseTimedSet(source).set,
  gloss: glossOfSet,
};

export default defineEntry({
  title: 'A smaller class can be harder',
  kind: 'argument',
  sources: ['Barmpalias, Fang and Stephan, Proposition 1.5'],
  order: 2,
  blurb: 'Taking measures out of a class also takes away right answers.',
  statement: tex`Some [[measure-EX|EX-learnable]] class of measures has a subclass that is not even [[measure-BC|BC-learnable]].`,
  idea: tex`One real can be random for several measures, and the learner must name one that is in the class. Keep just one of them for each real, and choose which by a very complicated set. A learner for the subclass would then reveal that set.`,
  proof,
  argument,
  notes: [
    {
      kind: 'not run',
      text: tex`The set $\emptyset'''$ cannot be run, so you declare a computable set $A$ in its place, and its subclass is learnable. What runs is the reduction that reads $A$ off a learner, for $i < ${PAIRS}$.`,
    },
  ],
  notable: 'a new pair of atoms, or a change in what N’s guess says about A',
  cost: 'Five questions to N at each stage.',
  relations: [
    {
      domain: 'measures',
      left: 'weak EX',
      is: 'separated',
      right: 'BC',
      witness: 'atoms and their averages, chosen by ∅‴',
    },
  ],
  parameters: {
    set,
    opponent: learnerParameter(
      'Learner N',
      'N',
      tex`The indices $3i$, $3i + 1$ and $3i + 2$ name $\nu_{2i}$, $\nu_{2i+1}$ and $\mu_i$.`,
      OPPONENTS,
    ),
  },
  presets: [
    {
      name: 'the same learner fails',
      about: tex`The learner for $D$ still names measures that fit the data. But for $i \in A$ they are no longer in the class.`,
      values: { set: 'evens', opponent: 'the learner for D' },
      stages: 12,
      pointAt: 5,
    },
    {
      name: 'a learner reveals A',
      about: tex`This learner succeeds on the subclass, and so its guesses come to spell out $A$.`,
      values: { opponent: 'finds the evens slowly' },
      stages: 24,
      pointAt: 14,
    },
    {
      name: 'another set',
      about: 'Change the set, and the learner that knew the evens is wrong.',
      values: { set: '{1, 2}', opponent: 'knows the evens' },
      stages: 12,
      pointAt: 5,
    },
  ],
  shelf: atomShelf,
  predict: () => tex`If $N$ BC-learns the subclass, the last column ends up agreeing with $A$ in every row.`,
  construct(run, values) {
    const members = upTo(PAIRS).map((i) => values.set.has(i));
    const moves = inDuel(run, values.opponent, construction, members);
    drawCharts(moves, members);
    giveVerdicts(moves, members);
    return moves;
  },
});
