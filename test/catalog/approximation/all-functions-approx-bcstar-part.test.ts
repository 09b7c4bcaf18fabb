import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Replay } from '../../../src/catalog/approximation/all-functions-approx-bcstar-part/replay';
import { schedule } from '../../../src/catalog/approximation/all-functions-approx-bcstar-part/schedule';
import { attempt } from '../../../src/core/machine/driver';
import { unpair, upTo } from '../../../src/core/numbers';
import { hyp } from '../../../src/kit/words';
import {
  dataOf,
  findingsOf,
  forAll,
  namesOf,
  outputsOf,
  recurringOf,
  runOf,
  stepsOf,
  valuesOf,
} from '../../support/runs';

const ID = 'all-functions-approx-bcstar-part';

/** The schedule written out: what each step from 1 on reveals. */
function scheduleOf(session, length) {
  const { observer } = session.look();
  const { machine } = observer;
  const listed = attempt(machine.W(machine.claim(schedule()), 150 * length), 1e9).members();
  const steps = listed
    .slice(0, length)
    .map(unpair)
    .map(([e, x]) => ({ e, x, value: observer.value(e, x, 1e6) }));
  return [undefined, ...steps];
}

/** The definitions of the proof, on whole strings. */
function literal(steps) {
  const known = (e, s) =>
    steps
      .slice(1, s + 1)
      .filter((step) => step.e === e)
      .map(({ value }) => value);
  const fits = (values, sigma) => values.every((value, x) => x >= sigma.length || value === sigma[x]);
  const progress = (s, sigma) => s > 0 && steps[s].x < sigma.length && fits(known(steps[s].e, s), sigma);
  return {
    learner(tau) {
      let t = tau.length;
      while (!progress(t, tau)) t++;
      const { e } = steps[t];
      const lower = upTo(t + 1).filter((s) => s > 0 && steps[s].e < e && progress(s, tau));
      const length = upTo(tau.length + 1).find(
        (n) =>
          lower.every((s) => s < n) &&
          upTo(e).every((c) => known(c, n).length < n || !fits(known(c, n), tau.slice(0, n))),
      );
      return [e, length];
    },
    theta(e, sigma, x) {
      if (x < sigma.length) return sigma[x];
      for (let s = sigma.length, leader = e; s < steps.length; s++) {
        if (s > sigma.length && steps[s].e < leader && progress(s, sigma)) leader = steps[s].e;
        if (s >= sigma.length + x && x < known(leader, s).length) return known(leader, s)[x];
      }
      return null;
    },
  };
}

const rivals = fc.array(fc.tuple(fc.nat(14), fc.constantFrom('None', '2', 'x % 2')), { maxLength: 3 });

async function expectLiteral([turns, place, at, nap]) {
  const session = await runOf(ID, {
    shelf: turns.map(([from, then], i) => `rival ${i} = x % 2 if x < ${from} else ${then}`).join('\n'),
    target: `def main(x):\n    for _ in range(${nap} if x == ${at} else 0):\n        pass\n    return x % 2`,
    place: String(place),
    stages: 24,
  });
  const { learner, theta } = literal(scheduleOf(session, 260));
  const data = dataOf(session);
  const expected = data.map((_, n) => learner(data.slice(0, n + 1)));
  expect(namesOf(session)).toEqual(
    expected.map(([e, length]) => `${length} value${length === 1 ? '' : 's'}, then №${e}`),
  );
  for (const n of [2, 8, 15, 23]) {
    const [e, length] = expected[n];
    const places = upTo(30).map((x) => theta(e, data.slice(0, length), x));
    expect(valuesOf(session, outputsOf(session)[n], 30, 100_000)).toEqual(places);
  }
}

it('agrees with the literal learner and its literal hypotheses', () =>
  forAll(fc.tuple(rivals, fc.nat(3), fc.nat(4), fc.nat(250)), expectLiteral, 12));

it('waits for step |σ| + x, though a lone rival has its value sooner', () =>
  expectLiteral([[[12, '2']], 0, 4, 600]));

it('errs in the default run, and only strictly between two steps of the target', async () => {
  const session = await runOf(ID, { stages: 60 });
  const times = scheduleOf(session, 400).flatMap((step, s) => (step?.e === 1 ? [s] : []));
  const naps = new Set();
  outputsOf(session).forEach((e, n) => {
    if (n < 8) return;
    const errors = valuesOf(session, e, 120, 200_000).flatMap((value, x) => (value === x % 2 ? [] : [x]));
    const k = times.findLastIndex((t) => t <= n + 1);
    expect(errors.filter((x) => x <= times[k] || x >= times[k + 1])).toEqual([]);
    if (errors.length > 0) naps.add(k);
  });
  expect([...naps]).toEqual([1, 4]);
});

it('shares out the target’s own steps, half of the rest to each set', async () => {
  const session = await runOf(ID, { stages: 20 });
  const times = scheduleOf(session, 300).flatMap((step, s) => (step?.e === 1 ? [String(s)] : []));
  const { columns, cells } = session.run.charts[2].view(session.look());
  expect(columns.map(({ label }) => label)).toEqual(times.slice(0, 16));
  const gained = upTo(4).map((row) => cells.filter((cell) => cell.row === row && cell.style === 'solid'));
  expect(gained.map(({ length }) => length)).toEqual([8, 4, 2, 1]);
  expect(new Set(gained.flat().map(({ column }) => column)).size).toBe(15);
});

it.each(['a sleepy target', 'a twin', 'a false favourite'])(
  'bears out the prediction for "%s"',
  async (preset) => {
    const session = await runOf(ID, { preset, stages: 700 });
    const [recurring, ...others] = recurringOf(session);
    const { e } = stepsOf(session, 'first')[outputsOf(session).lastIndexOf(recurring)];
    expect([e, others]).toEqual([1, []]);
    expect(valuesOf(session, recurring, 40, 1e6)).toEqual(upTo(40).map((x) => x % 2));
    const holds = { status: 'holds' };
    expect(findingsOf(session)).toMatchObject({ partial: holds, Approx: holds, 'BC*': holds });
  },
);

it('learns the identity from a counter program, with no shelf and no known target', async () => {
  const session = await runOf(ID, { shelf: '', text: upTo(40).join() });
  expect(valuesOf(session, outputsOf(session).at(-1), 50)).toEqual(upTo(50));
});

it('gives the judge tables that are the guesses themselves', async () => {
  const session = await runOf(ID, { stages: 60 });
  const machine = session.run.machine.scratch();
  const { tau } = stepsOf(session, 'read').at(-1);
  const replay = new Replay(machine, 1, () => tau);
  const leaders = stepsOf(session, 'first').map(({ e }) => e);
  const openings = stepsOf(session, 'output').map(({ copied }, n) =>
    replay.standIn(leaders[n], tau.prefix(copied)).opening?.(),
  );
  openings.forEach((opening, n) => {
    const tabled = (x) => (x < opening.end ? opening.at(x) : opening.rest === 1 ? x % 2 : null);
    if (opening)
      expect(upTo(100).map(tabled)).toEqual(valuesOf(session, outputsOf(session)[n], 100, 200_000));
  });
  expect(openings.filter((opening) => opening?.end > opening?.logged).length).toBeGreaterThan(0);
  expect(openings.slice(10)).not.toContain(undefined);
});

it('says that it waits for the target during a nap', async () => {
  const session = await runOf(ID, { stages: 54 });
  expect(
    stepsOf(session, 'first')
      .slice(-10)
      .map(({ e }) => e),
  ).not.toContain(1);
  expect(findingsOf(session).partial).toMatchObject({
    status: 'unknown',
    because: expect.stringContaining(hyp(1)),
  });
});
