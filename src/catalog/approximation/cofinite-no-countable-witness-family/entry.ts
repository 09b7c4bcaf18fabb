import { defineEntry, inDuel } from '../../../kit/entry';
import { WEAK_APPROX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { EVERYTHING, HOLES, JUST_THE_DATA, PATIENT, SLOW, WITH_HOLES } from '../lib/duels/opponents';
import { DUEL_VALUES, duelParameters, OMISSION_NOTE } from '../lib/duels/parameters';
import { RoundsJudge } from '../lib/duels/verdicts';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { family } from './family';
import { proof } from './proof';
import { CASES, viaFamily } from './verdicts';

const LOYAL = {
  name: 'keeps the fives',
  about: 'Believes in holes, but never omits a positive multiple of 5.',
  source: `${WITH_HOLES}    return cofinite([x for x in holes if x == 0 or x % 5 != 0])`,
};

export default defineEntry({
  title: 'No countable stock of witness sets',
  kind: 'duel',
  sources: [PAPER],
  order: 5,
  blurb: 'Even with countably many witness sets to choose from, one text spoils them all.',
  statement: tex`No learner [[WeakApprox|weakly approximates]] the [[cofinite]] sets with [[witness-set|witness sets]] from one countable family $V_0, V_1, \dots$.`,
  idea: tex`One witness set is spoilt by delaying its members. A text is infinitely long, so it has time to do that to countably many, each infinitely often. The witness sets of a weak approximation must therefore really depend on the text.`,
  proof,
  argument,
  notes: [
    rebuiltFrom('the last paragraph of its proof'),
    {
      kind: 'ours',
      text: tex`The start of the proof is missing from our copy, so the visits and the proof given here are ours. The paper’s last paragraph has a string after which no extension omits a member of $V_i$. We search along just one sequence of extensions, which skips a member $w$: if that search fails, it has already written the text for $\mathbb N - \{w\}$.`,
    },
    OMISSION_NOTE,
  ],
  notable: 'a defeat, or a search that has lasted',
  cost: 'One guess and one bounded membership test a stage. An opponent that reads the whole text at each datum makes the run quadratic.',
  playable: true,
  parameters: { family, ...duelParameters([HOLES, PATIENT, LOYAL, EVERYTHING, JUST_THE_DATA, SLOW]) },
  presets: [
    {
      name: 'four sets',
      about:
        'Every lane keeps collecting defeats. The learner does have clear columns, but they form no set of the family.',
      values: { ...DUEL_VALUES, opponent: HOLES.name, family: 'evens; odds; 3N + 1; 5N' },
      stages: 150,
      pointAt: 41,
    },
    {
      name: 'infinitely many sets',
      about:
        'All arithmetic progressions, visited as 0; 0, 1; 0, 1, 2; and so on. Each has its turn infinitely often.',
      values: { family: 'all progressions' },
      stages: 200,
      pointAt: 70,
    },
    {
      name: 'one set is defended',
      about:
        'The learner never omits a multiple of 5. So one of those is kept back for good, and it cannot learn that hole.',
      values: { opponent: LOYAL.name },
      stages: 150,
      pointAt: 24,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If the omissions are real, $M$ errs infinitely often on every $V_i$, or else for ever at the one hole of a cofinite set.`,
  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary, values.family, values.patience);
    const judge = new RoundsJudge(duel, CASES);
    drawCharts(duel, judge, values.family);
    run.watch(viaFamily(duel, judge, values.family));
    judge.check(WEAK_APPROX, { spared: 'That is allowed.' });
    judge.audit();
    return duel;
  },
});
