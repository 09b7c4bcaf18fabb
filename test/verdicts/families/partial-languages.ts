// The learners that serve quotas or bet on ℕ, and the numbering under them.
import {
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

const family = (entry, least, most) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, least, most), truths, ...values } = make(random);
    return { values, stages, truths };
  },
});

const gold = family('gold-confident', 90, 400);
const numbering = family('friedberg-numbering', 60, 120);
const quotas = family('all-re-partial', 150, 220);
const graphs = family('rec-graphs-conservative', 120, 180);
const duel = family('rec-graphs-conservative', 50, 70);

const losing = (programs) => (finding) =>
  finding.status === 'provisional' && finding.text.includes(`duplicates: ${programs}.`);
const losingOrExcused = (programs) => (finding) => losing(programs)(finding) || finding.because;

export default [
  gold('a target in the class', (random) => ({
    target: pick(random, ['N', `{${someFinite(random)}}`, 'x >= 0']),
    text: someText(random),
    truths: { confident: 'holds', partial: 'holds' },
  })),
  gold('a finite set that is large or late, or ℕ in a trickle', (random) => ({
    ...pick(random, [
      { target: `{0..${between(random, 40, 600)}}`, text: someText(random) },
      { target: '{1, 5, 9}', text: `ascending, delay 5 until ${between(random, 40, 600)}` },
      {
        target: 'N',
        text: `ascending, pauses ${between(random, 80, 90)}%, repeats 90%, seed ${random.below(99)}`,
      },
    ]),
    truths: { confident: 'true', partial: 'true' },
  })),
  gold('a late hole', (random) => {
    const hole = between(random, 33, 80);
    const [target, partial] = pick(random, [
      [`N - {${10 * hole}}`, 'excused'],
      [`x != ${hidden(hole)}`, 'fails'],
    ]);
    return { target, text: someText(random), truths: { confident: 'holds', partial } };
  }),

  numbering('plain duplicates', (random) => {
    const { typed, condition } = someSet(random);
    return {
      shelf: shelfOf('N', typed, pick(random, [typed, condition]), '{1, 4}'),
      truths: { followers: losing('2') },
    };
  }),
  numbering('a late difference, and a slow duplicate', (random) => {
    const [second, programs] = pick(random, [
      [`N - {${between(random, 10, 900)}}`, 'none'],
      [`N, pace ${between(random, 200, 20_000)}`, '1'],
      [`N, 3 at ${between(random, 1000, 90_000)}`, '1'],
    ]);
    return { shelf: shelfOf('N', second, 'evens'), truths: { followers: losingOrExcused(programs) } };
  }),

  quotas('a plain target', (random) => {
    const { typed, condition } = someSet(random);
    return {
      target: pick(random, [typed, condition, `{${someFinite(random, 4, 12)}}`]),
      shelf: shelfOf('N', '{0, 2}'),
      text: pick(random, ['ascending', `shuffled ${random.below(99)}`]),
      truths: { partial: 'holds' },
    };
  }),
  quotas('a rival with a late fault', (random) => {
    const { typed, member } = someSet(random);
    const late = member(between(random, 20, 300));
    const rival = pick(random, [`${typed} - {${late}}`, `${typed} ∪ {${late + 1}}`]);
    return {
      target: typed,
      shelf: shelfOf(rival),
      text: someText(random),
      truths: {
        partial: ({ status, because, text }) => (status === 'holds' ? text.includes('follows ⟦1⟧') : because),
      },
    };
  }),
  quotas('a slow target, or a far member', (random) => {
    const { typed, condition } = someSet(random);
    return {
      target: pick(random, [
        `${typed}, pace ${between(random, 200, 9000)}`,
        deciding(condition, between(random, 20, 400)),
        `{${someFinite(random, 4, 900)}}`,
      ]),
      shelf: shelfOf('N', '{0, 2}'),
      text: someText(random),
      order: pick(random, ['in turn', 'earliest first']),
      truths: { partial: 'true' },
    };
  }),

  graphs('a plain function', (random) => {
    const { typed, formula } = someFunction(random);
    return {
      target: typed ?? formula,
      shelf: shelfOf('(7)*'),
      truths: { partial: 'holds', conservative: 'holds' },
    };
  }),
  graphs('a slow function, or a rival with a late fault', (random) => {
    const { formula } = someFunction(random);
    return {
      target: pick(random, [formula, computing(formula, between(random, 30, 3000))]),
      shelf: shelfOf(pick(random, ['(7)*', `${formula} + (x == ${hidden(between(random, 33, 110))})`])),
      truths: {
        partial: ({ status, because, text }) => (status === 'holds' ? text.includes('follows ⟦1⟧') : because),
        conservative: 'true',
      },
    };
  }),
  graphs('a target with a gap', (random) => {
    const { formula } = someFunction(random);
    return {
      target: program([`if x != ${between(random, 3, 20)}:`, `    return ${formula}`]),
      shelf: shelfOf(formula),
      truths: { partial: ({ status, because }) => status === 'holds' || because, conservative: 'unrefuted' },
    };
  }),
  duel('predictions of zero', (random) => {
    const [zeros, until] = [between(random, 1, 4), between(random, 2, 15)];
    const [guess, truth] = pick(random, [
      [`table(data) if data[-${zeros}:] == [0] * ${zeros} else 1`, 'rising'],
      [`table(data) if n < ${until} else 1`, 'stuck'],
      ['1', 'stuck'],
      ['0', 'rising'],
      ['2', 'not stuck'],
    ]);
    const shelf = shelfOf('(0)*', '(1)*', computing('0', between(random, 200, 6000)));
    return { part: 'not BC', shelf, opponent: saying(guess), truths: { case: truth } };
  }),
  duel('steering back', (random) => {
    const [guess, truth] = pick(random, [
      [`0 if n > ${between(random, 1, 15)} else table(data)`, 'rising'],
      [`${random.below(3)}`, 'rising'],
      [`0 if n < ${between(random, 4, 15)} else pad(0, n)`, 'stuck'],
      ['pad(0, n)', 'stuck'],
    ]);
    return { part: 'not confident', opponent: saying(guess), truths: { case: truth } };
  }),
];
