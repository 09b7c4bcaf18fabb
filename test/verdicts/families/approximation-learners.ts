import {
  familiesOf,
  accepting,
  between,
  computing,
  deciding,
  hidden,
  pick,
  program,
  saying,
  shelfOf,
  someFinite,
  someFunction,
  someSet,
  someText,
} from '../inputs';

const family = familiesOf(120, 300);

const cofinite = family('cofinite-weak-approx-learner');
const infinite = family('infinite-sets-weak-approx');
const allSets = family('all-re-finapprox-part');
const allFunctions = family('all-functions-approx-bcstar-part');
const gated = family('bcstar-implies-weak-approx');

/** It keeps a member back, or a whole block, for a good part of the run. */
const awkwardText = (random, member) =>
  pick(random, [
    `ascending, delay ${member} until ${between(random, 30, 400)}`,
    `shuffled ${random.below(99)}, blocks of ${between(random, 20, 400)}`,
  ]);

const napping = (formula, place, nap) => computing(formula, `${nap} if x == ${place} else 0`);

const STEADY = 'def start():\n    return GUESS\n\ndef step(guess, datum):\n    return guess, guess';
const constant = (random, guess) => pick(random, [saying(guess), STEADY.replace('GUESS', guess)]);

export default [
  cofinite('a few early holes', (random) => {
    const holes = someFinite(random, 4, 15);
    return {
      target: pick(random, [`N - {${holes}}`, `x not in [${holes}]`]),
      text: pick(random, ['ascending', 'twice', `shuffled ${random.below(99)}, blocks of 5`]),
      truths: { partial: 'holds', consistent: 'holds', WeakApprox: 'holds', 'BC*': 'holds' },
    };
  }),
  cofinite('a late hole, or a late member', (random) => ({
    target: `N - {1, ${pick(random, [7, between(random, 40, 300), between(random, 1000, 90_000)])}}`,
    text: pick(random, [someText(random), awkwardText(random, between(random, 8, 20))]),
    truths: { partial: 'true', consistent: 'holds', WeakApprox: 'true', 'BC*': 'holds' },
  })),
  cofinite('outside the class', (random) => {
    const isFinite = random.chance(0.5);
    return {
      target: isFinite ? `{${someFinite(random)}}` : someSet(random).typed,
      text: someText(random),
      truths: {
        partial: 'excused',
        'BC*': 'excused',
        consistent: 'holds',
        WeakApprox: isFinite ? 'excused' : 'holds',
      },
    };
  }),

  infinite('a plain, slow or sparse set', (random) => {
    const { typed, condition } = someSet(random);
    const target = pick(random, [
      typed,
      condition,
      accepting(condition),
      `${typed}, pace 300`,
      `${between(random, 50, 5000)}N + 3`,
    ]);
    return {
      target,
      text: someText(random),
      truths: {
        consistent: 'holds',
        WeakApprox: 'holds',
        'BC*': target.includes('while') ? 'false' : 'fails',
      },
    };
  }),
  infinite('an awkward text or program', (random) => {
    const set = someSet(random);
    return {
      target: pick(random, [set.typed, accepting(set.condition), deciding(set.condition, 400)]),
      text: awkwardText(random, set.member(between(random, 2, 12))),
      truths: { consistent: 'holds', WeakApprox: 'true', 'BC*': 'false' },
    };
  }),
  infinite('a finite set', (random) => ({
    target: `{${someFinite(random)}}`,
    text: someText(random),
    truths: { consistent: 'holds', WeakApprox: 'excused', 'BC*': 'fails' },
  })),

  allSets('rivals that differ early', (random) => {
    const set = someSet(random);
    return {
      target: pick(random, [set.typed, `{${someFinite(random, 4, 12)}}`]),
      text: pick(random, ['ascending', `shuffled ${random.below(99)}, blocks of 3`]),
      shelf: shelfOf(`${set.typed} - {${set.member(2)}}`, 'N', set.typed),
      place: String(random.below(4)),
      truths: { partial: 'holds', FinApprox: 'holds' },
    };
  }),
  allSets('a rival that differs late, or a slow target', (random) => {
    const set = someSet(random);
    const place = set.member(between(random, 10, 150));
    return {
      target: `${set.typed}, pace ${pick(random, [1, between(random, 50, 3000)])}`,
      text: pick(random, [someText(random), awkwardText(random, set.member(3))]),
      shelf: shelfOf(`${set.typed} - {${place}}`, `${set.typed} + {${place + 1}}`),
      place: String(random.below(3)),
      truths: { partial: 'true', FinApprox: 'true' },
    };
  }),

  allFunctions('rivals that differ early', (random) => {
    const f = someFunction(random);
    const turning = (value) => `${f.formula} if x < ${between(random, 0, 3)} else ${value}`;
    return {
      stages: between(random, 90, 140),
      target: f.typed ?? f.formula,
      shelf: shelfOf(turning('None'), turning('99'), `0 + ${f.formula}`),
      place: String(random.below(3)),
      truths: { partial: 'holds', Approx: 'holds', 'BC*': 'holds' },
    };
  }),
  allFunctions('a long nap, or a rival that differs late', (random) => {
    const f = someFunction(random);
    const turn = hidden(between(random, 8, 60));
    return {
      stages: between(random, 40, 100),
      target: napping(f.formula, between(random, 1, 12), pick(random, [0, between(random, 200, 1500)])),
      shelf: shelfOf(
        program([`if x < ${turn}:`, `    return ${f.formula}`]),
        `${f.formula} if x < ${turn} + 9 else 999`,
      ),
      place: String(random.below(3)),
      truths: { partial: 'true', Approx: 'true', 'BC*': 'true' },
    };
  }),

  gated('a constant learner that is nearly right', (random) => {
    const isFinite = random.chance(0.5);
    const members = someFinite(random, 3, 12);
    return {
      stages: between(random, 45, 65),
      target: isFinite ? `{${members}}` : `N - {${members}}`,
      text: pick(random, ['ascending', `shuffled ${random.below(99)}, blocks of 3`]),
      opponent: constant(random, isFinite ? 'finite([0, 1])' : 'cofinite([])'),
      truths: { 'O: BC*': 'holds', 'M: WeakApprox': 'holds' },
    };
  }),
  gated('a gate that is slow to settle', (random) => {
    const [target, opponent] = pick(random, [
      ['{2, 5}', constant(random, `finite(range(${between(random, 20, 90)}))`)],
      ['N - {3}', saying('0')],
      ['N - {3}', saying('cofinite([x for x in range(max(set(data) - {None})) if x not in data])')],
    ]);
    return {
      stages: between(random, 30, 60),
      target,
      opponent,
      shelf: shelfOf('N, pace 700'),
      text: 'ascending',
      truths: { 'O: BC*': 'holds', 'M: WeakApprox': 'true' },
    };
  }),
  gated('a learner that is infinitely wrong', (random) => {
    const isHidden = random.chance(0.5);
    return {
      stages: between(random, 30, 60),
      target: `{${someFinite(random, 3, 12)}}`,
      text: 'ascending',
      shelf: shelfOf('N, pace 5000'),
      opponent: constant(random, isHidden ? '0' : 'cofinite([])'),
      truths: { 'O: BC*': 'fails', 'M: WeakApprox': isHidden ? 'false' : 'excused' },
    };
  }),
  gated('a learner that fails only on other texts', (random) => ({
    stages: between(random, 30, 50),
    target: '{2, 5}',
    text: '(2, 5)*',
    steps: pick(random, ['300', '20000']),
    opponent: saying('cofinite([]) if None in data else finite(data)'),
    truths: { 'O: BC*': 'holds', 'M: WeakApprox': ({ status, because }) => status !== 'holds' && because },
  })),
];
