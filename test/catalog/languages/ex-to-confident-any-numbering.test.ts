import fc from 'fast-check';
import { expect, it } from 'vitest';
import { learner } from '../../../src/catalog/languages/ex-to-confident-any-numbering/learner';
import { subscript } from '../../../src/core/notation';
import { alphabetOf, asLearner, outlasting, Probes } from '../../../src/kit/mathematics';
import { findingsOf, forAll, namesOf, recurringIn, runOf, stagesAt } from '../../support/runs';
import { replayOf, textFor } from '../../support/set-learners';

const ID = 'ex-to-confident-any-numbering';

it('names a finite set by its own place in the family', () =>
  forAll(
    fc.uniqueArray(fc.nat(2)),
    async (set) => {
      const session = await runOf(ID, { preset: 'a finite set', text: textFor(set), stages: 40 });
      const code = set.reduce((sum, x) => sum + 2 ** x, 0);
      expect(recurringIn(namesOf(session))).toEqual([`L${subscript(code)}`]);
    },
    10,
  ));

it.each([0, 1, 3, 4])('gives the ray from %i the lesser of its two places', async (least) => {
  const session = await runOf(ID, { target: `[${least}, inf)`, text: 'shuffled 3', stages: 70 });
  expect(recurringIn(namesOf(session))).toEqual([`L${subscript(2 * least)}`]);
});

it('falls back on 0 outside the class', async () => {
  expect(recurringIn(namesOf(await runOf(ID, { preset: 'outside the class', stages: 400 })))).toEqual(['L₀']);
});

it('outputs 0 at each of N’s mind changes', async () => {
  const names = namesOf(await runOf(ID));
  const changes = names.filter(
    (name, i) => i > 0 && name !== names[i - 1] && name !== 'L₀' && names[i - 1] !== 'L₀',
  );
  expect(new Set(names).size).toBeGreaterThan(2);
  expect(changes).toEqual([]);
});

it('comes back to every short string', () => {
  const probes = new Probes();
  const tried = Array.from({ length: 12_000 }, () => String(probes.next(alphabetOf([7, 9]))));
  for (const a of [-1, 7, 9]) for (const b of [-1, 7, 9]) expect(tried.slice(6000)).toContain(`${a},${b}`);
});

it('is the same as a function on learners', async () => {
  const session = await runOf(ID, { stages: 40 });
  expect(replayOf(session, asLearner('P', learner, session.values.opponent)).names).toEqual(namesOf(session));
});

it('needs M to learn the family: under a marker that never rests, a second output recurs', async () => {
  // Without a 0, enough pauses always change this learner’s mind.
  const opponent = `def learner(data):
    return data.count(None) // 12 if 0 not in data else 0`;
  const session = await runOf(ID, { opponent, target: '[1, inf)', text: 'ascending', stages: 80 });
  expect(recurringIn(namesOf(session)).length).toBeGreaterThan(1);
  expect(stagesAt(session, 'slide').at(-1)).toBeGreaterThan(60);
  expect(findingsOf(session)['P: confident'].status).toBe('unsettled');
});

it('says when the target’s row will enter', async () => {
  const values = { opponent: 'the data', family: 'finite sets', target: '{1, 8}', text: 'ascending' };
  const session = await runOf(ID, { ...values, stages: 60 });
  expect(namesOf(session)).not.toContain('L₂₅₈');
  // Stage s has 2 + ⌊2√s⌋ rows, and {1, 8} is set 2 + 256.
  expect(findingsOf(session)['P: partial']).toMatchObject({ status: 'unknown', until: outlasting(16_513) });
});
