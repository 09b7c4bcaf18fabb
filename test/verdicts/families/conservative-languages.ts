// Conservative learning against the oracles K and K′.
import { between, lateSettling, pick, saying, shelfOf, someFinite, someSet, someText } from '../inputs';

const family = (entry, common, least, most) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, least, most), truths, ...values } = make(random);
    return { values: { ...common, text: someText(random), ...values }, stages, truths };
  },
});

const toEx = family('conservative-is-ex-k', { direction: 'conservative to Ex' }, 90, 180);
const fromEx = family('conservative-is-ex-k', { direction: 'Ex to conservative' }, 40, 60);
const tested = family('ex-jump-not-conservative', { origin: 'given' }, 70, 120);
const built = family('ex-jump-not-conservative', { origin: 'built' }, 70, 120);

const newLearner = (truth) => ({ 'new learner: conservative': truth, 'new learner: partial': truth });

/** N's conjecture k is made on k + 2 data. */
const committingAt = (k) => saying(`1 if n >= ${k + 2} else finite(data)`);
const stuckAt = (k) => (finding) => finding.course === 'stuck' && finding.text.includes(`k = ${k}$`);

/** Opponents with the truth about their case. */
function someCommitment(random) {
  const [k, far] = [between(random, 1, 12), between(random, 30, 400)];
  return pick(random, [
    [committingAt(k), stuckAt(k)],
    [saying('1'), stuckAt(0)],
    [saying('finite(data)'), 'rising'],
    [saying(`cofinite([${2 * far + 1}])`), 'not stuck'],
    [saying(`finite(data + list(range(1, ${2 * far}, 2)) if n == ${k + 2} else data)`), 'not stuck'],
  ]);
}

export default [
  toEx('a conservative learner', (random) => {
    const { typed } = someSet(random);
    return {
      target: typed,
      shelf: shelfOf(typed),
      opponent: saying(`0 if n % ${between(random, 1, 5)} == 0 else finite(data)`),
      truths: { 'M: conservative': 'holds', 'new learner: Ex': 'holds' },
    };
  }),
  toEx('a late escape, or a slow index', (random) => {
    const { typed, member } = someSet(random);
    return {
      target: typed,
      shelf: shelfOf(
        `${typed} - {${member(between(random, 10, 300))}}`,
        `${typed}, pace ${between(random, 1, 60)}`,
      ),
      opponent: saying(`0 if n == 1 else 1 if n % 3 == 0 else finite(data)`),
      truths: { 'M: conservative': 'holds', 'new learner: Ex': 'true' },
    };
  }),
  toEx('one overshoot', (random) => {
    const [{ typed }, at] = [someSet(random), between(random, 1, 80)];
    return {
      target: typed,
      shelf: shelfOf('N', typed),
      opponent: saying(`finite([]) if n < ${at} else 0 if n == ${at} else 1`),
      truths: { 'M: conservative': 'refuted', 'new learner: Ex': 'excused' },
    };
  }),

  fromEx('an Ex learner that overshoots', (random) => {
    const { typed } = someSet(random);
    return {
      target: typed,
      shelf: shelfOf('N', typed),
      opponent: saying(`1 if n > ${between(random, 1, 8)} else 0`),
      truths: { ...newLearner('holds'), 'M: conservative': 'refuted' },
    };
  }),
  fromEx('a learner that settles late, or on a slow index', (random) => {
    const { typed } = someSet(random);
    return {
      target: typed,
      shelf: shelfOf('N', `${typed}, pace ${pick(random, [1, between(random, 100, 90_000)])}`),
      opponent: pick(random, [
        lateSettling(0, 1, between(random, 2, 20)),
        saying(`1 if n > ${between(random, 10, 300)} else 0`),
      ]),
      truths: newLearner('true'),
    };
  }),
  fromEx('a learner that is wrong at a late place', (random) => {
    const { typed, member } = someSet(random);
    const late = member(between(random, 33, 300));
    const [wrong, conservative] = pick(random, [
      [`${typed} - {${late}}`, 'holds'],
      [`${typed} ∪ {${late + 1}}`, 'excused'],
    ]);
    return {
      target: typed,
      shelf: shelfOf(wrong),
      opponent: saying('0'),
      truths: { 'new learner: conservative': conservative, 'new learner: partial': 'excused' },
    };
  }),
  fromEx('a finite target, which a copy covers before it stalls', (random) => ({
    target: pick(random, ['{0, 1}', 'x < 2']),
    text: 'ascending',
    shelf: shelfOf('N', '{0, 1}'),
    opponent: saying(`1 if n > ${between(random, 8, 14)} else 0`),
    truths: { 'new learner: conservative': 'excused' },
  })),
  fromEx('an overshoot before the first “no” from K', (random) => ({
    target: 'evens',
    shelf: shelfOf('N', 'evens', '∅'),
    opponent: saying(`0 if n < ${between(random, 15, 30)} or phi(2, 0) is not None else 1`),
    truths: { ...newLearner('true'), 'M: conservative': 'refuted' },
  })),

  tested('a target in the class', (random) => {
    const [holes, [opponent, truth]] = [someFinite(random, 4, 12), someCommitment(random)];
    return {
      opponent,
      set: `N - {${holes}}`,
      target: `N - {${holes.filter(() => random.chance(0.5))}}`,
      truths: { 'M: Ex': 'holds', case: truth },
    };
  }),
  tested('late holes', (random) => {
    const holes = someFinite(random, 3, 300);
    return {
      opponent: committingAt(between(random, 0, 50)),
      oracle: pick(random, ['declared', 'approximated']),
      set: `N - {${holes}}`,
      target: `N - {${holes.filter((_, i) => i === 0 || random.chance(0.5))}}`,
      truths: { 'M: Ex': 'true', 'M′ on M’s text: conservative': 'refuted' },
    };
  }),
  tested('a target outside the class', (random) => ({
    opponent: saying('1'),
    set: 'N - {2}',
    target: `N - {2, ${between(random, 33, 900)}}`,
    truths: { 'M: Ex': 'excused', 'M′ on M’s text: conservative': 'unrefuted' },
  })),
  built('a set built against N', (random) => {
    const [opponent, truth] = someCommitment(random);
    return { opponent, truths: { case: truth } };
  }),
];
