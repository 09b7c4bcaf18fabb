// The transformations that end in a confident learner of sets.
import {
  between,
  deciding,
  lateSettling,
  pick,
  saying,
  shelfOf,
  someFinite,
  someSet,
  someText,
  sparseTimes,
} from '../inputs';

const family =
  (entry, of, least = 100, most = 200) =>
  (name, make) => ({
    entry,
    name,
    make(random) {
      const { stages = between(random, least, most), confident, partial, truths, ...values } = make(random);
      return {
        values: { text: someText(random), ...values },
        stages,
        truths: { [`${of}: confident`]: confident, [`${of}: partial`]: partial, ...truths },
      };
    },
  });

const bounded = family('upper-bound-suffices', 'M′');
const vacillating = family('vac-to-confident', 'M′');
const united = family('confident-union', 'R');
const seams = family('confident-bc-to-confident', 'M′');
const translated = family('ex-to-confident-any-numbering', 'P', 30, 45);

const PLAIN = { confident: 'holds', partial: 'holds' };
const IN_THE_END = { confident: 'true', partial: 'true' };

/** The set with one member too few or too many, after `least` to `most` members. */
function nearMiss(random, { typed, member }, least, most) {
  const place = member(between(random, least, most));
  return pick(random, [`${typed} - {${place}}`, `${typed} ∪ {${place + 1}}`]);
}

const slowly = (random, { typed, condition }) =>
  pick(random, [`${typed}, pace ${between(random, 15, 900)}`, deciding(condition, between(random, 1, 300))]);

/** Index 0 is wrong at a late place, and 1 is correct, perhaps slowly. */
function lateOrSlow(random) {
  const set = someSet(random);
  const right = pick(random, [set.typed, slowly(random, set)]);
  return { target: set.typed, shelf: shelfOf(nearMiss(random, set, 10, 300), right, set.typed) };
}

/** Index 0 is wrong early, and 1 and 2 are correct. */
function plainly(random) {
  const set = someSet(random);
  return { target: set.typed, shelf: shelfOf(nearMiss(random, set, 0, 2), set.typed, set.typed) };
}

/** Indices 0 to 2 are wrong, at places that a run may never reach. */
function allWrong(random) {
  const set = someSet(random);
  return { target: set.typed, shelf: shelfOf(...[0, 1, 2].map(() => nearMiss(random, set, 10, 300)), '∅') };
}

const someProof = (random) => pick(random, ['first difference', 'upper bound']);

export default [
  bounded('a bound that settles', (random) => ({
    ...plainly(random),
    opponent: saying(`2 if n > ${between(random, 0, 20)} else n`),
    ...PLAIN,
    truths: { 'M: bounds a correct index': 'holds' },
  })),
  bounded('a late fault, a slow index or a rare bound', (random) => ({
    ...lateOrSlow(random),
    opponent: saying(pick(random, ['1', '2', `2 if ${sparseTimes(between(random, 2, 5), 2)} else n + 2`])),
    ...IN_THE_END,
  })),
  bounded('no correct index up to the bound', (random) => ({
    ...allWrong(random),
    opponent: saying('2'),
    confident: 'true',
    partial: 'excused',
    truths: { 'M: bounds a correct index': 'fails' },
  })),
  bounded('two bounds that recur', (random) => ({
    ...plainly(random),
    opponent: saying(`1 + (n % ${between(random, 2, 6)} == 0)`),
    confident: 'excused',
    partial: 'excused',
  })),

  vacillating('two correct indices', (random) => ({
    ...plainly(random),
    opponent: saying(`1 + n % 2 if n > ${between(random, 0, 20)} else 0`),
    ...PLAIN,
    truths: { 'M: Vac': 'holds' },
  })),
  vacillating('a late fault, a slow index or a late maximum', (random) => ({
    ...lateOrSlow(random),
    opponent: pick(random, [
      saying('1'),
      lateSettling(0, 1, between(random, 5, 150)),
      saying(`pad(1, min(n, ${between(random, 5, 60)}))`),
    ]),
    ...IN_THE_END,
  })),
  vacillating('a learner that fails', (random) => ({
    ...allWrong(random),
    opponent: saying(pick(random, ['n % 3', 'finite(data)'])),
    confident: 'true',
    partial: 'excused',
    truths: { 'M: Vac': 'fails' },
  })),

  united('one of the two is right', (random) => {
    const [opponent, second] = random
      .shuffle(
        pick(random, [
          ['0', '1'],
          ['1', '2'],
        ]),
      )
      .map(saying);
    return { ...plainly(random), opponent, second, proof: someProof(random), ...PLAIN };
  }),
  united('a late difference, a slow index or rare returns', (random) => {
    const right = pick(random, [
      '1',
      `1 if ${sparseTimes(between(random, 2, 5), 2)} else pad(0, n)`,
      `1 if n > ${between(random, 10, 120)} else pad(0, n)`,
    ]);
    const [opponent, second] = random.shuffle([pick(random, ['0', '2']), right]).map(saying);
    return { ...lateOrSlow(random), opponent, second, proof: someProof(random), ...IN_THE_END };
  }),
  united('neither is right', (random) => ({
    ...allWrong(random),
    opponent: saying('0'),
    second: saying('1'),
    proof: someProof(random),
    confident: 'true',
    partial: 'excused',
  })),

  seams('sets that settle early', (random) => ({
    ...plainly(random),
    opponent: saying(`pad(1 + n % 2 if n > ${between(random, 0, 5)} else 0, n)`),
    ...PLAIN,
    truths: { 'M: BC': 'holds' },
  })),
  seams('a late seam, a far difference or a slow index', (random) => ({
    ...lateOrSlow(random),
    opponent: saying(`pad(1 + n % 2 if n > ${between(random, 0, 90)} else 0, n)`),
    ...IN_THE_END,
  })),
  seams('sets that settle on a wrong one', (random) => ({
    ...allWrong(random),
    opponent: saying(`pad(1 if n > ${between(random, 0, 40)} else 3, n)`),
    confident: 'true',
    partial: 'excused',
  })),

  translated('an early row', (random) => ({
    ...pick(random, [
      { opponent: 'the least datum', family: 'each ray twice', target: `[${random.below(3)}, inf)` },
      { opponent: 'the data', family: 'finite sets', target: `{${someFinite(random, 2, 2)}}` },
    ]),
    text: 'ascending',
    ...PLAIN,
    truths: { 'target in the family': 'holds' },
  })),
  translated('a late row', (random) => ({
    ...pick(random, [
      { opponent: 'the least datum', family: 'each ray twice', target: `[${between(random, 3, 200)}, inf)` },
      { opponent: 'the data', family: 'finite sets', target: `{${someFinite(random, 3, 13)}}` },
    ]),
    ...IN_THE_END,
  })),
  translated('a ray with a late hole', (random) => ({
    opponent: 'the least datum',
    family: 'each ray twice',
    target: `[${random.below(3)}, inf) - {${between(random, 33, 900)}}`,
    confident: 'true',
    partial: 'excused',
    truths: { 'target in the family': 'false' },
  })),
];
