import { expect, it } from 'vitest';
import { RESTRICTIONS } from '../../../src/catalog/workbench/lib/criteria';
import { Session } from '../../../src/core/run/session';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { Seeded } from '../../../src/core/texts/random';
import { informant, onText, target, text, textSource } from '../../../src/kit/entry';
import { conjecture, GrowingSet, PAUSE, step, upTo } from '../../../src/kit/mathematics';
import { writtenLearner } from '../../../src/kit/parsing';
import * as kit from '../../../src/kit/verdicts';
import { line } from '../../../src/kit/words';
import { findingsOf } from '../../support/runs';

const ALL = [
  ...Object.values(RESTRICTIONS),
  kit.FIN,
  kit.exWithChanges(2),
  kit.exWithErrors(1),
  kit.EX_STAR,
  kit.EX,
  kit.CONFIDENT,
  kit.CONSERVATIVE,
  kit.CONSISTENT,
  kit.BC_STAR,
  kit.bcWithin(1),
  kit.FIN_APPROX,
];
const TWO = 'Ex with at most 2 mind changes';

/** `guess` is Python, in the data and their number n; or a learner. */
function run(guess, { of = 'N', on = 'ascending', shelf = 'N', stages = 40, ...rest } = {}) {
  const { reading = 'set', inClass = true, labelled = false, criteria = ALL } = rest;
  const plan = (labelled ? informant() : text(reading)).parse(on);
  const source = textSource(reading, plan, target(reading).parse(of));
  const learner =
    typeof guess === 'string'
      ? writtenLearner(`def learner(data):\n    n = len(data)\n    return ${guess}`, 'It')
      : guess;
  const entry = {
    parameters: {},
    presets: [{ name: '', values: {}, stages }],
    shelf: () => parseShelf(shelf, reading),
    proof: { guess: line('') },
    construct(own) {
      const moves = onText(own, source, function* ({ text: data, machine }) {
        for (const state = learner.start(machine); ;)
          yield* [conjecture(yield* state.next(yield* data.next())), step('guess')];
      });
      own.check(moves.outputs(), source, criteria, { inClass });
      return moves;
    },
  };
  return new Session(entry).finish();
}

/** A refutation is given as the stage of its witness. */
function verdicts(guess, options?) {
  const session = run(guess, options);
  return Object.fromEntries(
    Object.values(findingsOf(session)).map(({ title, status, witness }) => [
      title,
      status === 'refuted' ? session.run.stageOf(witness) : status,
    ]),
  );
}

const each = (verdict) => Object.fromEntries(Object.keys(RESTRICTIONS).map((name) => [name, verdict]));
const inTurn = (...guesses) => `[${guesses}][min(n, ${guesses.length}) - 1]`;

it('finds that {0, 2}, ℕ, {0, 2} breaks every restriction but monotonic', () => {
  const guess = inTurn('finite([0, 2])', '0', 'finite([0, 2])');
  expect(verdicts(guess, { on: '0, 2, (#)*' })).toMatchObject({
    ...each(2),
    'Angluin-conservative': 1,
    monotonic: 'holds',
    Fin: 1,
    [TWO]: 'holds',
  });
  expect(verdicts(guess, { on: '0, 2, (#)*', inClass: false })).toMatchObject({
    ...each('exempt'),
    monotonic: 'holds',
    'set-driven': 2,
  });
});

it('tells the two senses of conservative apart', () => {
  const both = (guess, options) =>
    (({ conservative: a, 'Angluin-conservative': b }) => [a, b])(verdicts(guess, options));
  expect(both('0', { of: 'evens' })).toEqual([0, 'holds']);
  expect(both('pad(finite([0]), n) if n < 3 else 0', { on: 'ascending, after 5 pauses' })).toEqual([
    'holds',
    1,
  ]);
});

it('lets a learner leave “?” for nothing, and charges for going back to it', () => {
  expect(verdicts('"?" if n < 9 else 0')).toMatchObject({ ...each('holds'), Fin: 'holds', consistent: 0 });
  expect(verdicts('"?" if n == 9 else 0')).toMatchObject({
    ...each('holds'),
    'Angluin-conservative': 8,
    Fin: 8,
    [TWO]: 'holds',
  });
});

it('never takes “?” for the empty set', () => {
  const found = verdicts('"?"', { of: '{}' });
  for (const title of ['Fin', 'Ex', 'Ex¹', 'Ex*', 'BC¹', 'BC*', 'FinApprox', 'confident'])
    expect(found[title], title).toBe('unsettled');
  expect(verdicts('"?" if n < 3 else finite([])', { of: '{}' })).toMatchObject({
    conservative: 'holds',
    Fin: 'holds',
  });
});

it('refutes a bound by a wrong guess only when no change is left', () => {
  expect(verdicts('cofinite([10**9])')).toMatchObject({ Fin: 0, [TWO]: 'unsettled', 'Ex¹': 'holds' });
  expect(verdicts(inTurn('finite([])', 'finite([1])', 'cofinite([5, 900])'))).toMatchObject({
    [TWO]: 2,
    'Ex¹': 'unsettled',
    'Ex*': 'holds',
  });
  expect(verdicts('pad(cofinite([3]), n)')).toMatchObject({
    'Ex¹': 'unsettled',
    'Ex*': 'unsettled',
    'BC¹': 'holds',
  });
});

it('sees through padding, and through a second description of one set', () => {
  expect(verdicts('pad(0, n)')).toMatchObject({ ...each('holds'), 'Angluin-conservative': 1 });
  expect(verdicts(inTurn('0', 'cofinite([])', 'cofinite([10**12])', 'pad(cofinite([]), 3)'))).toMatchObject({
    'strong-monotonic': 2,
    monotonic: 2,
    decisive: 3,
    'non-U-shaped': 3,
  });
});

const program = (name, body) =>
  `${name}:\n    def main(x):\n${body.map((row) => `        ${row}\n`).join('')}`;
const PROGRAMS = [
  'N\n',
  program('hole', ['return None if x // 20 == 24 and x % 20 == 10 else 0']),
  program('silent', ['while x == 5:', '    pass', 'return 0']),
  program('slow', ['for i in range(500):', '    pass', 'return 0']),
  program('all', ['return 0']),
].join('');

it('refutes by an answer, however late, and never by a silence', () => {
  const after = (second, stages = 40) =>
    verdicts(inTurn(0, second), { shelf: PROGRAMS, stages, criteria: Object.values(RESTRICTIONS) });
  expect(after(1)['strong-monotonic']).toBe('holds');
  expect(after(1, 200)).toMatchObject({
    'strong-monotonic': 1,
    monotonic: 1,
    'weak-monotonic': 1,
    'non-U-shaped': 'unsettled',
  });
  expect(after(2)).toMatchObject({
    'strong-monotonic': 'unknown',
    monotonic: 'unknown',
    'non-U-shaped': 'unknown',
  });
  expect(after(3)).toMatchObject({ 'strong-monotonic': 'holds', decisive: 'holds', 'non-U-shaped': 'holds' });
});

it('is sure of a return to one program, and only suspects one to another that agrees with it', () => {
  const options = { shelf: PROGRAMS, criteria: [kit.DECISIVE, kit.NON_U_SHAPED] };
  expect(verdicts(inTurn(4, 'finite([])', 'pad(4, 1)'), options).decisive).toBe(2);
  expect(verdicts(inTurn(4, 'finite([])', 3), options)).toEqual({
    decisive: 'unsettled',
    'non-U-shaped': 'unsettled',
  });
});

it('waits for the text to show that a lost number is in an unknown target', () => {
  const guess = inTurn('finite([1, 10**7])', 'finite([1])');
  expect(verdicts(guess, { on: '1, 1, 1, 1, 1, 1, 1, 10000000', stages: 7 }).monotonic).toBe('holds');
  expect(verdicts(guess, { on: '1, 1, 1, 1, 1, 1, 1, 10000000', stages: 8 }).monotonic).toBe(1);
});

it('counts an informant’s negative data', () => {
  const options = { labelled: true, on: '0+, 1+, 2-, 3+, 4-, 5-, 6-', stages: 7 };
  expect(verdicts('0 if n < 3 else finite([0, 1, 3])', options)).toMatchObject({
    ...each('holds'),
    'strong-monotonic': 2,
    'non-U-shaped': 'unknown',
    consistent: 'holds',
  });
  expect(verdicts('0', options).consistent).toBe(2);
  // The middle guess is refuted at once, but the first still fits when the third drops 9.
  const guess = inTurn('finite([0, 1, 9])', '0', 'finite([0, 1])');
  expect(verdicts(guess, options)['weak-monotonic']).toBe(2);
});

it('reads a function as its graph', () => {
  const options = {
    reading: 'function',
    of: '1, 0, 2, (0)*',
    on: 'canonical',
    shelf: 'x',
    criteria: ALL.slice(0, 11),
  };
  expect(verdicts('table(data)', options)).toMatchObject({ ...each('holds'), 'strong-monotonic': 2, Fin: 2 });
  expect(verdicts(inTurn('table([1, 0, 2])', 'table([1])', 'table([1, 0, 2])'), options)).toMatchObject({
    monotonic: 1,
    decisive: 2,
    'non-U-shaped': 2,
  });
});

it('holds long tables against the data, where the target is a program', () => {
  const options = {
    reading: 'function',
    of: 'x * x',
    on: 'canonical',
    shelf: 'x',
    stages: 900,
    criteria: [kit.MONOTONIC],
  };
  expect(verdicts('table(data)', options).monotonic).toBe('holds');
  expect(verdicts('table(data[:5] if n == 800 else data)', options).monotonic).toBe(799);
});

it('follows 30,000 different guesses exactly, to a return at the very end', () => {
  const learner = {
    start(machine) {
      const [seen, early] = [new GrowingSet(), new GrowingSet(upTo(7))];
      return {
        *next(x) {
          if (x !== PAUSE) seen.add(x);
          return machine.claim(seen.size === 30_000 ? early.term() : seen.term());
        },
      };
    },
  };
  const criteria = Object.values(RESTRICTIONS);
  expect(verdicts(learner, { stages: 29_999, criteria })).toEqual(each('holds'));
  expect(verdicts(learner, { stages: 30_000, criteria })).toEqual({
    ...each('holds'),
    'strong-monotonic': 29_999,
    monotonic: 29_999,
    decisive: 29_999,
  });
});

it('says so when there are more programs than it can run', () => {
  const shelf = 'below:\n    def main(a, x):\n        return 0 if x < a else None';
  const { status, harder } = findingsOf(
    run('smn(0, n)', { shelf, stages: 600, criteria: [kit.STRONG_MONOTONIC] }),
  )['strong-monotonic'];
  expect([status, harder]).toEqual(['unknown', true]);
});

it('agrees with the definitions, taken over all pairs and triples, on small random runs', () => {
  const random = new Seeded(3);
  const within = (a, b) => (a & ~b) === 0;
  for (const _ of upTo(150)) {
    const data = upTo(7).map(() => random.below(3));
    const guesses = upTo(7).map(() => random.below(9));
    for (const i of upTo(7)) if (i > 0 && random.chance(0.5)) guesses[i] = guesses[i - 1];
    const content = (i) => data.slice(0, i + 1).reduce((bits, x) => bits | (1 << x), 0);
    const [G, L, made] = [guesses, content(6), upTo(7).filter((i) => guesses[i] < 8)];
    const pairs = (test) => made.find((j) => made.some((i) => i < j && test(i, j))) ?? 'none';
    const returns = (test) =>
      pairs((i, k) => G[i] === G[k] && test(i) && made.some((j) => i < j && j < k && G[j] !== G[i]));
    const changes = (test) => upTo(7).find((j) => j > 0 && G[j] !== G[j - 1] && test(j)) ?? 'none';
    const typed = G.map((bits) =>
      bits === 8 ? '"?"' : `finite([${upTo(3).filter((x) => (bits >> x) & 1)}])`,
    );
    const found = verdicts(inTurn(...typed), {
      on: `${data}, (#)*`,
      stages: 7,
      criteria: Object.values(RESTRICTIONS),
    });
    for (const title in found) if (typeof found[title] === 'string') found[title] = 'none';
    expect(found, `${data} ${typed}`).toEqual({
      'set-driven': changes((j) => content(j) === content(j - 1)),
      'Angluin-conservative': changes((j) => G[j - 1] < 8 && within(content(j), G[j - 1])),
      'strong-monotonic': pairs((i, j) => !within(G[i], G[j])),
      monotonic: pairs((i, j) => !within(G[i] & L, G[j])),
      'weak-monotonic': pairs((i, j) => within(content(j), G[i]) && !within(G[i], G[j])),
      decisive: returns(() => true),
      'non-U-shaped': returns((i) => G[i] === L),
    });
  }
});
