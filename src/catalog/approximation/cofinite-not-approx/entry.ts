import { defineEntry, inDuel, type Parameter } from '../../../kit/entry';
import type { PeriodicSet } from '../../../kit/mathematics';
import { glossOfSet, InputError, parseTimedSet } from '../../../kit/parsing';
import { APPROX } from '../../../kit/verdicts';
import { plain, plural, tex } from '../../../kit/words';
import { EVERYTHING, GIVES_UP, HOLES, JUST_THE_DATA, PATIENT, SLOW } from '../lib/duels/opponents';
import { DUEL_VALUES, duelParameters, infiniteSet, OMISSION_NOTE } from '../lib/duels/parameters';
import { RoundsJudge, type RoundCases } from '../lib/duels/verdicts';
import { witnessOf } from '../lib/errors';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { adversary } from './adversary';
import { argument } from './argument';
import { proof } from './proof';

const target: Parameter<PeriodicSet> = {
  label: 'Target L',
  role: 'target',
  help: 'A cofinite set, such as `N` or `N - {2, 5}`.',
  editor: 'line',
  parse(source) {
    const { set } = parseTimedSet(source);
    if (!set.isCofinite) throw new InputError('L must be cofinite, as N - {2, 5} is.', 0, source.length);
    return set;
  },
  gloss: glossOfSet,
};

const witness: Parameter<PeriodicSet> = {
  label: 'Witness set V',
  help: 'The infinite set on which the learner claims to be right, such as `evens` or `5N + 2`.',
  editor: 'line',
  parse: infiniteSet,
  gloss: glossOfSet,
};

const CASES: RoundCases = {
  stuck: ([w], since) =>
    tex`Every guess since stage ${since} contains $${w}$. If that goes on, $M$ fails on $L - \{${w}\}$.`,
  endless: (rounds) =>
    `${plural(rounds, 'wait has', 'waits have')} ended. If all do, the text is for $L$, and $V$ is no witness set.`,
};

export default defineEntry({
  title: 'No witness set for all texts',
  kind: 'duel',
  sources: [PAPER],
  order: 4,
  blurb: 'Name the witness set first, and the adversary delays exactly its members.',
  statement: tex`The [[cofinite]] sets are not [[Approx|approximately learnable]], although they are [[WeakApprox|weakly]] so.`,
  idea: tex`A weak approximation may choose its witnesses after seeing the text. Here the learner must name them first, and so the adversary knows which numbers to delay. The learner has to give up each delayed number in the end, since it might be a real hole.`,
  proof,
  argument,
  notes: [rebuiltFrom('its proof'), OMISSION_NOTE],
  notable: 'a guess omits the withheld number, or a wait has lasted',
  cost: 'One guess and one bounded membership test a stage. An opponent that reads the whole text at each datum makes the run quadratic.',
  relations: [
    {
      domain: 'approximation',
      left: ['WeakApprox', 'BC*', 'Part'],
      is: 'separated',
      right: 'Approx',
      witness: 'the cofinite sets',
    },
    { domain: 'approximation', left: 'BC', is: 'included', right: 'Approx' },
    { domain: 'approximation', left: 'Approx', is: 'included', right: 'WeakApprox' },
  ],
  playable: true,
  parameters: {
    target,
    witness,
    ...duelParameters([HOLES, PATIENT, GIVES_UP, EVERYTHING, JUST_THE_DATA, SLOW]),
  },
  presets: [
    {
      name: 'multiples of three',
      about:
        'The learner for the cofinite sets claims the multiples of 3. Its errors land on just those columns.',
      values: { ...DUEL_VALUES, opponent: HOLES.name, target: 'N', witness: '3N + 3' },
      stages: 150,
      pointAt: 19,
    },
    {
      name: 'patience does not help',
      about: 'This learner waits before it believes in a hole. The adversary waits with it.',
      values: { opponent: PATIENT.name, target: 'N - {1}', witness: 'evens' },
      stages: 150,
      pointAt: 20,
    },
    {
      name: 'stuck',
      about: 'From 10 on the learner omits nothing. So 12 is never shown, and its column is wrong for ever.',
      values: { opponent: GIVES_UP.name },
      stages: 150,
      pointAt: 23,
    },
    {
      name: 'a hasty adversary',
      about: tex`The guess is $\mathbb N$, but slow to accept, and the adversary takes that for omission. Try a patience of 2,000.`,
      values: { opponent: SLOW.name },
      stages: 150,
      pointAt: 15,
    },
  ],
  shelf: (values) => values.shelf,
  predict: (values) =>
    `If the omissions are real, $M$ errs on ${plain(values.witness.name())} infinitely often, on a text for ${plain(values.target.name())} or for that set with one more hole.`,

  construct(run, values) {
    const duel = inDuel(run, values.opponent, adversary, values.target, values.witness, values.patience);
    const judge = new RoundsJudge(duel, CASES, values.target);
    const claimed = witnessOf(values.witness);
    run.show({
      title: 'The guesses against L',
      caption: 'Time runs down. The shaded columns are V, where the learner has promised to be right.',
      view: judge.raster({ witness: claimed, columns: 30 }),
    });
    judge.check(APPROX, { witness: claimed });
    judge.audit();
    return duel;
  },
});
