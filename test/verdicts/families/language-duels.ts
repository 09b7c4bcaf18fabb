// The duels against confidence: Theorems 12, 13, 16, 21, 22 and 23.
import {
  between,
  computing,
  lateSettling,
  pick,
  saying,
  shelfOf,
  someFinite,
  someSet,
  someText,
  sparseTimes,
} from '../inputs';

const family = (entry, name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, 60, 120), preset, truths, truth, ...values } = make(random);
    return { preset, values, stages, truths: { case: truth, ...truths } };
  },
});

/** Stuck, in the case whose sentence has these words. */
const stuckWith = (words) => (finding) => finding.course === 'stuck' && finding.text.includes(words);
const orEarly = (truth) => (finding) => finding.status === 'early' || truth(finding);

/** A learner with a state, from an expression in the number of data `n` and of pauses in a row `idle`. */
const counting = (guess) => `def start():
    return 0, 0

def step(state, datum):
    n, idle = state[0] + 1, state[1] + 1 if datum is None else 0
    return (n, idle), ${guess}`;

const floors = (entry) => [
  family(entry, 'a constant learner', (random) => {
    const index = pick(random, [between(random, 0, 6), between(random, 7, 30), between(random, 31, 900)]);
    const truth = stuckWith(`L_{${index}}`);
    return { opponent: counting(index), truth: index <= 6 ? truth : orEarly(truth) };
  }),
  family(entry, 'a learner that settles late', (random) => {
    // The adversary's text has about 15 data by then. What a learner does beyond those, no run of this length shows.
    const [index, until] = [between(random, 25, 300), between(random, 3, 15)];
    return {
      opponent: counting(`${index} if n > ${until} else n + 4`),
      truth: orEarly(stuckWith(`L_{${index}}`)),
    };
  }),
  family(entry, 'a learner that returns after a silence', (random) => {
    const index = between(random, 0, 5);
    return {
      opponent: counting(`${index} if idle == ${between(random, 1, 4)} else n + 9`),
      truth: stuckWith(`L_{${index}}`),
    };
  }),
  family(entry, 'ever larger indices', (random) => ({
    opponent: counting(`${between(random, 1, 3)} * n + ${between(random, 2, 50)}`),
    truth: 'rising',
  })),
];

/** With these sets first on the shelf, and an M that never comes down, the first levels are known by hand. */
function nestedSets(random) {
  const listed = [random.chance(0.5), random.chance(0.5), random.chance(0.5)];
  // The markers are a_0 = 0 and a_1 = 1, so the witnesses are 1 and 4, and L_1 also lacks 5.
  const holes = listed[0] ? [1] : [];
  const level = random.below(2);
  if (level === 1) holes.push(...(listed[1] ? [4] : []), 5);
  return {
    half: 'learner',
    stages: between(random, 44, 60),
    opponent: counting('n + 500'),
    shelf: shelfOf(...listed.map((has) => (has ? 'N' : 'empty'))),
    holes,
  };
}
const columnsWithout = (holes) => `{0} ∪ 3N + 1 ∪ 3N + 2 - {${holes}}`;

const CHASES = {
  'union-fails-in-own-numbering': (isShort) =>
    `pair(unpair(data[0])[0], pair(unpair(unpair(data[0])[1])[0], 1 if ${isShort} else 0))`,
  'vac-fails-in-given-numbering': (isShort) => `2 * data[0] + (0 if ${isShort} else 1)`,
};
/** Whether the fixed point has accounted for the data within so many steps. */
const ACCOUNTED = {
  'union-fails-in-own-numbering': (steps) =>
    `len(W(unpair(unpair(data[0])[1])[0], ${steps})) >= n - data.count(None)`,
  'vac-fails-in-given-numbering': (steps) => `len(W(data[0], ${steps})) >= n - data.count(None) - 1`,
};

const chases = Object.entries(CHASES).flatMap(([entry, naming]) => [
  family(entry, 'a learner that settles', (random) => {
    const [until, last] = [between(random, 0, 25), pick(random, ['True', 'False'])];
    return { opponent: saying(naming(`(${last} if n > ${until} else data[-1] is None)`)), truth: 'stuck' };
  }),
  family(entry, 'a learner that follows', (random) => ({
    opponent: saying(naming(`data[-${between(random, 1, 4)}:].count(None) >= 1`)),
    truth: 'rising',
  })),
  family(entry, 'the short set at growing gaps', (random) => ({
    opponent: saying(naming(sparseTimes(between(random, 1, 3), between(random, 2, 3)))),
    stages: between(random, 100, 250),
    truth: 'not stuck',
  })),
  family(entry, 'a learner that runs the fixed point', (random) => ({
    opponent: saying(naming(ACCOUNTED[entry](`${pick(random, [1, 3, 20, 100])} * n`))),
    stages: between(random, 40, 400),
    truth: 'not stuck',
  })),
]);

const STRANGERS = (set) => `len({x for x in data if x is not None and not (${set.condition})})`;

export default [
  ...floors('cofinite-not-confident'),
  ...floors('indexed-bc-not-confident'),
  family('indexed-bc-not-confident', 'the BC learner on a level', (random) => {
    const { holes, ...values } = nestedSets(random);
    return { ...values, target: columnsWithout(holes), text: someText(random), truths: { BC: 'holds' } };
  }),
  family('indexed-bc-not-confident', 'the BC learner beside the class', (random) => {
    const { holes, ...values } = nestedSets(random);
    const cut = [...someFinite(random), 3 * between(random, 1, 20)];
    return pick(random, [
      { ...values, target: `{${cut}}`, truths: { BC: 'holds' } },
      { ...values, target: columnsWithout([...holes, 2]), truths: { BC: 'excused' } },
    ]);
  }),

  family('bc-not-confident', 'opponents on a decidable set', (random) => {
    const set = someSet(random);
    const strangers = STRANGERS(set);
    return {
      set: set.typed,
      stages: between(random, 35, 50),
      ...pick(random, [
        { opponent: counting(between(random, 0, 200)), truth: stuckWith('both with') },
        { opponent: saying(`5 + ${strangers}`), truth: 'rising' },
        { opponent: saying(`min(${between(random, 1, 3)}, ${strangers})`), truth: stuckWith('both with') },
        { opponent: counting('n'), truth: stuckWith('has moved') },
        {
          opponent: saying(`0 if data[-1] is not None and not (data[-1] ${set.condition.slice(2)}) else 7`),
          truth: stuckWith('broke'),
        },
        { opponent: saying('finite(data)'), truth: 'not rising' },
      ]),
    };
  }),
  family('bc-not-confident', 'the BC learner of proof 2', (random) => {
    const [set, extras] = [someSet(random), someFinite(random)];
    const late = set.member(between(random, 3, 300)) + 1;
    return {
      proof: 'learner',
      set: pick(random, [set.typed, `${set.typed}, pace ${between(random, 2, 30)}`]),
      ...pick(random, [
        { extras: `{${extras}}`, text: someText(random), stages: 200, truths: { BC: 'holds' } },
        { extras: `{${[...extras, late]}}`, truths: { BC: 'true' } },
        { text: `(${extras})*`, truths: { BC: 'excused' } },
      ]),
    };
  }),
  family('bc-not-confident', 'proof 1', (random) => {
    const extras = someFinite(random, 12);
    const holes = [between(random, 0, 2), between(random, 6, 7), between(random, 16, 25)];
    return {
      proof: 'sparse holes',
      set: `N - {${holes}}`,
      extras: `{${extras}}`,
      stages: between(random, 70, 100),
      ...pick(random, [
        { second: 'holes below 8', truth: stuckWith('keeps returning on two sets') },
        { second: 'every gap', truth: stuckWith('show nothing') },
      ]),
      truths: { BC: 'true' },
    };
  }),

  family('co-re-indices-fail', 'a hole at a late place', (random) => {
    const hole = pick(random, [between(random, 8, 18), between(random, 19, 400)]);
    const holes = [...someFinite(random, 2, 8), hole];
    const [opponent, words, isRight] = pick(random, [
      ['every gap', 'and so it is', true],
      ['holes below 8', 'fails', false],
    ]);
    // Three holes at growing gaps look like the start of infinitely many.
    const isPlain = hole <= 18 && holes.length < 3;
    const verdict = isRight ? ['holds', 'true'] : ['fails', 'false'];
    return {
      opponent,
      set: `N - {${holes}}`,
      stages: between(random, 90, 130),
      truth: isPlain ? stuckWith(words) : orEarly(stuckWith(words)),
      truths: { 'M: complement': verdict[isPlain ? 0 : 1], 'r.e. learner: Ex': 'holds' },
    };
  }),
  family('co-re-indices-fail', 'a member that comes late', (random) => ({
    opponent: 'every gap',
    set: `N - {2}, ${between(random, 3, 15)} at ${between(random, 100, 3000)}`,
    truth: orEarly(stuckWith('and so it is')),
    truths: { 'M: complement': 'true' },
  })),
  family('co-re-indices-fail', 'learners that are not confident', (random) =>
    pick(random, [
      { opponent: 'every gap', set: someSet(random).typed, stages: 50, truth: 'rising' },
      { opponent: lateSettling(1, 'n % 2', between(random, 1, 9)), truth: stuckWith('Both') },
    ]),
  ),

  ...chases,
  family('union-fails-in-own-numbering', 'the learner of one family', (random) => ({
    half: 'learner',
    family: pick(random, ['first', 'second']),
    first: someSet(random).typed,
    second: pick(random, [`{${someFinite(random)}}`, computing('0', between(random, 1, 20))]),
    ...pick(random, [
      { text: someText(random), truths: { partial: 'holds' } },
      // The triples ⟨0, 0, 0⟩ and ⟨1, 0, 0⟩ or ⟨0, 1, 0⟩ are in no common set.
      { text: '0, (1, 2)*', truths: { partial: 'excused' } },
    ]),
  })),
  family('vac-fails-in-given-numbering', 'the vacillatory learner', (random) => {
    const [e, members] = [between(random, 0, 3), someFinite(random)];
    const shelf = (set) => shelfOf(...Array(e).fill('empty'), set);
    const interval = (size) => `{${e}..${e + size}}`;
    const slow = `{${members}}, pace ${between(random, 20, 900)}`;
    return {
      half: 'learner',
      text: someText(random),
      ...pick(random, [
        { shelf: shelf(`{${members}}`), target: interval(members.length), truths: { Vac: 'holds' } },
        { shelf: shelf(slow), target: interval(members.length), truths: { Vac: 'true' } },
        { shelf: shelf(`{${members}}`), target: `[${e}, inf)`, truths: { Vac: 'holds' } },
        {
          shelf: shelf(`N, pace ${between(random, 1, 200)}`),
          target: `[${e}, inf)`,
          truths: { Vac: 'true' },
        },
        { shelf: shelf(`{${members}}`), target: interval(members.length + 1), truths: { Vac: 'excused' } },
      ]),
    };
  }),
];
