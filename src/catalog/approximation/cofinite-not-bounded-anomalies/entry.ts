import { count, defineEntry, inDuel } from '../../../kit/entry';
import { bcWithin } from '../../../kit/verdicts';
import { plural, setName, tex } from '../../../kit/words';
import {
  EVERYTHING,
  GIVES_UP,
  HOLES,
  JUST_THE_DATA,
  PATIENT,
  SLOW,
  WITH_HOLES,
} from '../lib/duels/opponents';
import { DUEL_VALUES, duelParameters, OMISSION_NOTE } from '../lib/duels/parameters';
import { RoundsJudge, type RoundCases } from '../lib/duels/verdicts';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawCharts } from './charts';
import { proof } from './proof';

const HEDGING = {
  name: 'two holes at most',
  about: 'Believes in the first two holes only.',
  source: `${WITH_HOLES}    return cofinite(holes[:2])`,
};

const CASES: RoundCases = {
  stuck: (withheld, since) =>
    `One round has lasted since stage ${since}. If it never ends, $M$ fails on ℕ − ${setName(withheld)}.`,
  endless: (rounds) => `${plural(rounds, 'round has', 'rounds have')} ended. If all do, $M$ fails on ℕ.`,
};

export default defineEntry({
  title: 'No bound on the anomalies',
  kind: 'duel',
  sources: [PAPER],
  order: 3,
  blurb: 'Keep 2k + 1 numbers back. Whatever a guess says of them, it is too far from one of two targets.',
  statement: tex`For no $k$ are the [[cofinite]] sets learnable [[BC-k|with at most k anomalies]].`,
  idea: tex`Two sets that differ at $2k + 1$ places cannot both be within $k$ errors of one guess. So the adversary keeps $2k + 1$ numbers back, and lets the learner choose which set to be wrong about. If it gives them up, they are shown after all, and the game starts over further on.`,
  proof,
  argument,
  notes: [
    rebuiltFrom('its proof'),
    {
      kind: 'ours',
      text: tex`The paper locks the learner on $\mathbb N$ and then removes $2k + 1$ numbers. A locking sequence cannot be found effectively, so our adversary tries the same removal round after round, and the proof given here follows those rounds.`,
    },
    OMISSION_NOTE,
  ],
  notable: 'a round ends, or has lasted',
  cost: 'One guess and 2k + 1 bounded membership tests a stage. An opponent that reads the whole text at each datum makes the run quadratic.',
  relations: [
    {
      domain: 'approximation',
      left: ['WeakApprox', 'BC*', 'Part'],
      is: 'separated',
      right: 'BC^k',
      witness: 'the cofinite sets',
    },
    { domain: 'approximation', left: 'BC', is: 'included', right: 'BC^k' },
    { domain: 'approximation', left: 'BC^k', is: 'included', right: 'BC*' },
  ],
  playable: true,
  parameters: {
    ...duelParameters([PATIENT, HOLES, HEDGING, GIVES_UP, EVERYTHING, JUST_THE_DATA, SLOW]),
    k: count('Anomalies allowed, k', 'The adversary keeps back $2k + 1$ numbers.', 0, 50),
  },
  presets: [
    {
      name: 'caught every round',
      about: tex`The learner gives the withheld numbers up one by one. The third is one too many, if the text is for $\mathbb N$.`,
      values: { ...DUEL_VALUES, opponent: PATIENT.name, k: '2' },
      stages: 120,
      pointAt: 21,
    },
    {
      name: 'a learner that hedges',
      about:
        'It never omits more than two numbers, so the first round never ends. The other three stay wrong.',
      values: { opponent: HEDGING.name },
      stages: 120,
      pointAt: 14,
    },
    {
      name: 'caught, then stuck',
      about:
        'It is caught while it believes in holes. When it stops, the next withheld numbers become real holes.',
      values: { opponent: GIVES_UP.name, k: '1' },
      stages: 120,
      pointAt: 26,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ k }) =>
    `If the omissions are real, infinitely many guesses have more than ${plural(k, 'error')} on a cofinite set.`,
  construct(run, { opponent, k, patience }) {
    const duel = inDuel(run, opponent, adversary, k, patience);
    const judge = new RoundsJudge(duel, CASES);
    drawCharts(duel, judge, k);
    judge.check(bcWithin(k));
    judge.audit();
    return duel;
  },
});
