import type Fraction from 'fraction.js';
import { Curves, Diagram, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import type { Work } from '../../../kit/mathematics';
import { hyp, line, plural, tex } from '../../../kit/words';
import { STRING_ONE } from '../lib/coin-coding';
import { fractionName, percent, share } from '../lib/mass';
import { unpadded } from '../lib/measure';
import { opening, VoteRun, type VoteValues } from '../lib/votes/setting';
import { assessMajority } from './verdicts';
import { majorityIn, MajorityRule, parties } from './learner';
import { PARTIES, partyBars } from './charts';

const STEPS_PER_ROUND = 50;

export const proof = {
  ...opening,
  agree: line(
    'Build a measure that runs all these indices at once, and gives a string any mass on which more than half the weight agrees.',
    (voters: number, mass: Fraction | undefined, weight: number) =>
      mass
        ? `Of ${plural(voters, 'index', 'indices')}, those that give the string 1 the mass ${fractionName(mass)} hold ${percent(weight)}. That is a majority.`
        : `On the string 1, no answer has a majority so far. The strongest holds ${percent(weight)}.`,
  ),
  output: line(
    'Output a program for the real whose coin that measure is.',
    (index: number) => `Output ${hyp(index)}: a new index, as in every round.`,
  ),
  tends: line(
    tex`On almost every sample $V$ is right from some point on, so the right indices together tend to weight $1$.`,
  ),
  wins: line(
    tex`Once they pass $1/2$, they decide every mass and nobody can outvote them. Each output is then an index of $Z$.`,
  ),
};

export function* construct(run: Run, values: VoteValues & { rule: 'repaired' | 'as printed' }): Work<string> {
  const { machine } = run;
  const asPrinted = values.rule === 'as printed';
  const inkOf = (e: number) => unpadded(machine, e);
  const vote = new VoteRun(
    run,
    values,
    { criterion: 'BC', premise: 'V learns the coin', weight: 1 / 2, mends: false, assess: assessMajority },
    inkOf,
  );
  const rule = new MajorityRule(machine, asPrinted);
  const [diagram, curves] = [new Diagram(run), new Curves(run, 'weights')];
  curves.declare('answer', { label: 'heaviest answer', ink: 'accent' });
  curves.declare('index', { label: 'heaviest index', ink: 'grey' });
  curves.declare('half', { label: 'half', ink: 'ink', stroke: 'dashed' });
  curves.add('half', 0.5);
  run.show(
    {
      title: 'Votes on the mass of the string 1',
      caption: 'Each box is one index, as wide as its weight. Equal answers share a row.',
      view: diagram.view(PARTIES.width, PARTIES.height),
    },
    {
      title: 'One index, and one answer',
      caption: 'An answer can have a majority although no index does.',
      view: curves.view({ y: { label: 'weight' } }),
    },
    { ...vote.treeChart, caption: 'Width is mass. Padded copies of a measure share its colour.' },
  );
  diagram.draw(partyBars([], 1n, inkOf));
  for (let before: Fraction | undefined; ; yield run.endStage()) {
    const tally = yield* vote.round();
    if (!tally) return TEXT_ENDS;
    const measure = yield* rule.decide(tally);
    const { voters, whole } = rule;
    const all = yield* parties(machine, voters, STRING_ONE, STEPS_PER_ROUND * tally.n, asPrinted);
    const mass = majorityIn(all, whole);
    const strongest = share(all.find((party) => party.mass)?.weight ?? 0n, whole);
    diagram.draw(partyBars(all, whole, inkOf));
    curves.add('answer', strongest);
    curves.add('index', Math.max(...voters.map(([, weight]) => share(weight, whole))));
    if (mass?.toFraction() !== before?.toFraction()) run.flag();
    before = mass;
    yield run.at(proof.agree, voters.length, mass, strongest);
    const index = vote.conclude(measure);
    yield run.at(proof.output, index);
  }
}
