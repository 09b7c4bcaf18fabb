import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decimal } from '../../../src/catalog/possibilistic/lib/degrees';
import { entails, pairsOf } from '../../../src/catalog/possibilistic/lib/horn';
import { escalate } from '../../../src/catalog/possibilistic/lib/learners/pool-learner';
import { targetOf } from '../../../src/catalog/possibilistic/lib/target';
import { TruthfulTeacher } from '../../../src/catalog/possibilistic/lib/teachers';
import { Seeded } from '../../../src/core/texts/random';
import { findingsOf, forAll, runOf, stepsOf } from '../../support/runs';
import {
  allHornTheories,
  drained,
  learntIn,
  MANNERS,
  necessity,
  penalties,
  plainly,
  queriesIn,
  targetFrom,
  theories,
  theoryText,
} from '../../support/theories';

const ID = 'precision-escalation';

/** Whether the learner is done with a counterexample after this step. */
const isSettled = ({ name }) => ['spawn', 'feed', 'coarse'].includes(name);

function learn(source, manner) {
  const target = targetFrom(source);
  const { result, steps } = drained(
    escalate(new TruthfulTeacher(target, manner, source.length), target.signature),
  );
  return { target, steps, learnt: plainly(target.signature, pairsOf(result.hypothesis)) };
}

const isMissed = (theory, i) =>
  String(penalties(learn(theoryText(theory), MANNERS[i % 3]).learnt, 4)) !== String(penalties(theory, 4));

it('learns every Horn theory on four atoms under seeded degrees', () => {
  const random = new Seeded(15);
  const weighted = allHornTheories(4).map((clauses) =>
    clauses.map((clause) => ({ ...clause, degree: [50, 300, 350, 1000][random.below(4)] })),
  );
  expect(weighted.filter(isMissed).map(theoryText)).toEqual([]);
});

it('learns every theory on three atoms with the two degrees 0.35 and 0.7', () => {
  const at = (degree) =>
    allHornTheories(3).map((clauses) => clauses.map((clause) => ({ ...clause, degree })));
  const [lower, upper] = [at(350), at(700)];
  const stacks = new Map(
    upper.flatMap((top) => lower.map((foot) => [String(penalties([...foot, ...top], 3)), [...foot, ...top]])),
  );
  expect(stacks.size).toBeGreaterThan(1000);
  expect([...stacks.values()].filter(isMissed).map(theoryText)).toEqual([]);
});

it('keeps a small pool of sound learners, and stops at the precision of the valuations', () =>
  forAll(
    fc.tuple(theories(), fc.constantFrom(...MANNERS)),
    ([theory, manner]) => {
      const { target, steps } = learn(theoryText(theory), manner);
      const wanted = penalties(theory);
      for (const { hypothesis } of steps.filter(isSettled)) {
        expect(hypothesis.length).toBeLessThanOrEqual(target.layers.length + 1);
        expect(
          penalties(plainly(target.signature, pairsOf(hypothesis))).every(
            (degree, world) => degree <= wanted[world],
          ),
        ).toBe(true);
      }
      const digits = theory.map((clause) => String(necessity(theory, clause) / 1000).length - 2);
      expect(steps.at(-1).digits).toBe(Math.max(1, ...digits));
    },
    100,
  ));

it('takes the short chain through the expected steps', async () => {
  const { steps, target } = learn('a -> b : 0.7\nb -> c : 0.35\na & c -> d : 1');
  expect(
    steps
      .filter(isSettled)
      .map(({ digits, name, level }) => `${digits} ${name} ${decimal(level)}`)
      .join(', '),
  ).toBe(
    '1 spawn 0.7, 1 feed 0.7, 1 spawn 0.3, 1 feed 0.3, 1 coarse 0.3, 2 spawn 0.7, 2 feed 0.7, 2 spawn 0.35, 2 feed 0.35, 2 spawn 1, 2 feed 1',
  );
  // The teacher says yes before the learner at 0.35 has a → b.
  expect(steps.at(-1).hypothesis[1].clauses.map((clause) => target.signature.text(clause))).toEqual([
    'b → c',
    'a ∧ c → b ∧ d',
  ]);
  expect(queriesIn(await runOf(ID))).toEqual({ equivalence: 12, membership: 117 });
});

it('exports an equivalent theory, within both bounds', () =>
  forAll(fc.tuple(theories(), fc.constantFrom(...MANNERS)), async ([theory, teacher]) => {
    const session = await runOf(ID, { theory: theoryText(theory), teacher });
    expect(penalties(learntIn(session))).toEqual(penalties(theory));
    expect(findingsOf(session).queries.status).toBe('exact');
  }));

it.each(['fifty atoms', 'a -> a : 0.5', 'false : 1', 'a : 0.000000000001'])('learns %j', async (theory) => {
  const session = await runOf(ID, { theory, teacher: 'awkward' });
  const { layers } = targetOf(session.values.theory);
  const { hypothesis } = stepsOf(session, 'ask').at(-1);
  const lacking = (from, other) => pairsOf(from).filter((pair) => !entails(other, pair, pair.degree));
  expect([...lacking(layers, hypothesis), ...lacking(hypothesis, layers)]).toEqual([]);
  expect(findingsOf(session).equivalence.status).toBe('exact');
});
