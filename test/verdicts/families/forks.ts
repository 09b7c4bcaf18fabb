import { between, familiesOf, lateSettling, pick, saying, someFinite, someText } from '../inputs';

const [anomalies, changes, vacillation, setDriven] = [
  'anomaly-hierarchy',
  'mind-change-hierarchy',
  'vacillation-beats-ex',
  'set-driven-restricts',
].map(familiesOf(150, 300));

/** The families that any endless fork has: a learner that settles late, and one that never does. */
const forking = (family, values) => [
  family('a learner that settles late', (random) => ({
    ...values,
    opponent: lateSettling('0', pick(random, ['0', 'data[0]', '"?"']), between(random, 2, 12)),
    truths: { case: 'stuck' },
  })),
  family('a learner that pads now and then', (random) => ({
    ...values,
    opponent: saying(`pad(0, n // ${between(random, 1, 5)})`),
    truths: { case: 'rising' },
  })),
];

export default [
  ...forking(anomalies, { half: 'adversary' }),
  anomalies('zeros with some errors', (random) => {
    const errors = random.below(4);
    return {
      half: 'learner',
      target: `0, ${'0, '.repeat(random.below(20))}${'5, '.repeat(errors)}(0)*`,
      truths: { 'Ex¹': errors <= 1 ? 'holds' : 'fails', Ex: errors === 0 ? 'holds' : 'fails' },
    };
  }),
  changes('a learner with a budget of its own', (random) => {
    const [n, most] = [random.below(6), random.below(7)];
    return {
      n: String(n),
      opponent: saying(`finite([x for x in data if x is not None][:${most}])`),
      truths: { case: most > n ? 'refuted' : 'stuck' },
    };
  }),
  changes('finite sets against n + 1 changes', (random) => {
    const [set, n] = [someFinite(random), between(random, 1, 5)];
    return {
      half: 'learner',
      n: String(n),
      target: `{${set.join(', ')}}`,
      text: someText(random),
      truths: { [`Ex with at most ${n + 1} mind changes`]: set.length <= n + 1 ? 'holds' : 'excused' },
    };
  }),
  changes('sets that their least member bounds', (random) => {
    const set = someFinite(random);
    return {
      half: 'ordinal counter',
      target: `{${set.map((x) => x + set.length - 1).join(', ')}}`,
      text: someText(random),
      truths: { Ex: 'holds' },
    };
  }),
  ...forking(vacillation, { half: 'adversary' }),
  vacillation('slow lists, finite and infinite', (random) => {
    const size = between(random, 1, 9);
    const pace = between(random, 1, 3000);
    return {
      half: 'learner',
      text: someText(random),
      ...pick(random, [
        { shelf: `{}\n{1..${size}}, pace ${pace}`, target: `{1..${size + 1}}` },
        { shelf: `{}\n{1..${size}}, pace ${pace}`, target: '[1, inf)' },
        { shelf: `{}\nN, pace ${between(random, 20, 150)}`, target: '[1, inf)' },
      ]),
      truths: { Vac: 'true' },
    };
  }),
  setDriven('a learner that ventures the ray', (random) => {
    const isSetDriven = random.below(2) === 0;
    const holdsBack = `len(set(data) - {None}) < ${between(random, 1, 6)}${isSetDriven ? '' : ` or data.count(None) > ${random.below(20)}`}`;
    return {
      opponent: saying(`finite(data) if ${holdsBack} else cofinite([])`),
      truths: { case: isSetDriven ? 'holds' : 'refuted', 'M: Ex': 'true' },
    };
  }),
  setDriven('the content under one name or many', (random) => {
    const pads = random.below(2) === 0;
    return {
      half: 'restrictions',
      learner: saying(pads ? 'pad(finite(data), n)' : 'finite(data)'),
      target: `{${someFinite(random).join(', ')}}`,
      text: someText(random),
      truths: { 'set-driven': pads ? 'refuted' : 'holds', 'strong-monotonic': 'holds', decisive: 'holds' },
    };
  }),
];
