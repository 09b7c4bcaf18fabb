import { expect, it } from 'vitest';
import { findingsOf, forAll, recordsOf, runOf, stepsOf } from '../../support/runs';
import { certainly, penalties, theories, theoryText } from '../../support/theories';

const ID = 'unsafe-separation';

it('accepts ⊥ without degrees, and with them recovers just what stands above the inconsistency', async () => {
  const outcomes = new Set();
  const shallow = await runOf(ID, { preset: 'a shallow flood' });
  const hopeful = shallow.entry.predict(shallow.values);
  await forAll(
    theories({ digits: 1 }),
    async (theory) => {
      const session = await runOf(ID, { theory: theoryText(theory), flood: '0.3' });
      expect(recordsOf(session, 'classical')).toMatchObject([{ speaker: 'EQ', says: '{⊥}', reply: 'yes' }]);
      const water = Math.max(300, Math.min(...penalties(theory)));
      const [all, dry] = [theory, theory.filter(({ degree }) => degree > water)].map((part) =>
        String(penalties(certainly(part))),
      );
      expect(findingsOf(session).equivalence.status).toBe(all === dry ? 'exact' : 'refuted');
      expect(stepsOf(session, 'sink')).toMatchObject([{ water: water * 1e12 }]);
      expect(stepsOf(session, 'drain')).toMatchObject([{ same: all === dry }]);
      expect(session.entry.predict(session.values) === hopeful).toBe(all === dry);
      outcomes.add(all === dry);
    },
    60,
  );
  expect(outcomes.size).toBe(2);
});

it('puts the contradiction on an atom that the theory does not use', async () => {
  const session = await runOf(ID, { theory: 'z -> zz' });
  expect(recordsOf(session, 'queries').some(({ says }) => says.includes('zzz'))).toBe(true);
  expect(findingsOf(session).equivalence.status).toBe('exact');
});

it('tells of the learning, and counts the clauses above the inconsistency', async () => {
  const session = await runOf(ID, { theory: 'a -> b' });
  expect(stepsOf(session, 'learn').at(-1).clauses).toBe(1);
});
