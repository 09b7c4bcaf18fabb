// Learners of targets that their first value describes but for some flaws: Theorems 40, 49, 50 and 68.
import { between, computing, hidden, pick, someFunction } from '../inputs';

const all = (titles, truth) => Object.fromEntries(titles.map((title) => [title, truth]));

const family = (entry, common) => (name, make) => ({
  entry,
  name,
  make(random) {
    const stages = between(random, 90, 260);
    const { truths, ...values } = make(random, stages);
    return { values: { ...common, target: someFunction(random).formula, ...values }, stages, truths };
  },
});

const early = (random, stages) => between(random, 1, Math.floor(stages / 3));
/** Late in the run, or far beyond it. */
const late = (random, stages) =>
  pick(random, [between(random, Math.floor(stages / 2), stages + 40), between(random, 2000, 900_000)]);
/** Place 0 answers at a stage that is early in the run, late, or beyond it. */
const delayed = (random, stages) => `0 at ${10 * between(random, 1, 3 * stages)}`;
const endless = (random) => {
  const period = pick(random, [between(random, 2, 40), between(random, 200, 900)]);
  return `N - (${period}N + ${period - 1})`;
};

const oneHole = family('bc-and-confident-not-ex', { half: 'learner' });
const oneFlaw = family('essentially-not-class-consistent', { half: 'learner', domain: 'N' });
const someHoles = family('neither-consistent-nor-confident', { part: 'learner' });
const justOneHole = family('ex-not-iterative', { half: 'learner', witness: 'as printed' });

const FRONTIER = ['confident', 'partial', 'BC'];
const MENDED = ['partial', 'essentially consistent'];
const RACERS = ['iterative: Ex', 'printed learner: Ex'];

const flawAt = (random, y) => pick(random, [{ domain: `N - {${y}}` }, { wrong: `{${y}}` }]);

export default [
  oneHole('an early hole, or none', (random, stages) => ({
    domain: pick(random, [`N - {${early(random, stages)}}`, 'N', `N, pace ${between(random, 2, 40)}`]),
    truths: all(FRONTIER, 'holds'),
  })),
  oneHole('a late hole, or one behind a slow place', (random, stages) => ({
    domain: pick(random, [
      `N - {${late(random, stages)}}`,
      `N - {${early(random, stages)}}, ${delayed(random, stages)}`,
      `N, ${delayed(random, stages)}`,
    ]),
    truths: all(FRONTIER, 'true'),
  })),
  oneHole('a second hole', (random, stages) => ({
    domain: `N - {${early(random, stages)}, ${late(random, stages)}}`,
    truths: { confident: 'holds', partial: 'excused' },
  })),
  oneHole('a domain that is a program', (random, stages) => {
    const [first, second] = [early(random, stages), between(random, Math.floor(stages / 2), stages - 1)];
    const both = random.chance(0.5);
    return {
      domain: `x != ${hidden(first)}${both ? ` and x != ${hidden(second)}` : ''}`,
      truths: { confident: 'holds', partial: both ? 'fails' : 'holds' },
    };
  }),

  oneFlaw('an early flaw', (random, stages) => ({
    ...flawAt(random, early(random, stages)),
    truths: all(MENDED, 'holds'),
  })),
  oneFlaw('a late flaw, or one behind a slow place or a slow target', (random, stages) => ({
    ...pick(random, [
      flawAt(random, late(random, stages)),
      { domain: `N - {${early(random, stages)}}, ${delayed(random, stages)}` },
      { wrong: `{${early(random, stages)}}`, domain: `N, pace ${between(random, 11, 300)}` },
      { wrong: `{${early(random, stages)}}`, target: computing('x + 1', between(random, 50, 600)) },
    ]),
    truths: all(MENDED, 'true'),
  })),
  oneFlaw('a second flaw', (random, stages) => {
    const second = late(random, stages);
    return {
      domain: `N - {${early(random, stages)}}`,
      wrong: `{${second}}`,
      // The flaw at y shows in the datum at y + 1.
      truths: { partial: 'excused', 'essentially consistent': second + 1 < stages ? 'excused' : undefined },
    };
  }),
  oneFlaw('a rule that misses the flaw', (random, stages) => {
    const y = between(random, 1, stages - 2);
    return {
      ...pick(random, [
        { variant: 'as printed', domain: `N - {${y}}` },
        { variant: 'blind to wrong values', wrong: `{${y}}` },
      ]),
      truths: all(MENDED, 'fails'),
    };
  }),

  someHoles('holes that end', (random, stages) => {
    const isEarly = random.chance(0.5);
    return {
      domain: `N - {${early(random, stages)}, ${(isEarly ? early : late)(random, stages)}}, pace ${between(random, 1, 30)}`,
      truths: { BC: isEarly ? 'holds' : 'true', partial: 'fails' },
    };
  }),
  someHoles('holes without end', (random) => ({ domain: endless(random), truths: { BC: 'excused' } })),

  justOneHole('one hole', (random, stages) => {
    const isEarly = random.chance(0.5);
    return {
      domain: isEarly
        ? `N - {${early(random, stages)}}, pace ${between(random, 1, 9)}`
        : pick(random, [
            `N - {${late(random, stages)}}`,
            `N - {${early(random, stages)}}, ${delayed(random, stages)}`,
          ]),
      truths: all(RACERS, isEarly ? 'holds' : 'true'),
    };
  }),
  justOneHole('two holes', (random, stages) => ({
    domain: `N - {${between(random, 8, 25)}, ${late(random, stages)}}`,
    truths: all(RACERS, 'excused'),
  })),

  family('neither-consistent-nor-confident', { part: 'confidence' })('the markers that rest', (random) => {
    const gaps = between(random, 0, 30);
    const cofinite = `N - {${Array.from({ length: gaps }, (_, i) => 7 * i)}}, pace ${between(random, 1, 5)}`;
    const [set, truth] = pick(random, [
      [cofinite, ({ status, text }) => status === 'exact' && text.includes(`just ${gaps + 1} marker`)],
      [endless(random), ({ status, text }) => status === 'exact' && text.includes('coinfinite')],
      [`x > ${gaps}`, ({ status }) => status === 'unknown'],
    ]);
    return { set, truths: { case: truth } };
  }),
];
