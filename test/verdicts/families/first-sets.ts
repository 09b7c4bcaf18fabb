import { between, deciding, familiesOf, pick, someFinite, someSet, someText } from '../inputs';

const finiteSets = familiesOf(120, 300)('finite-sets-ex');
const informants = familiesOf(140, 300)('informant-learns-more');
const elasticity = familiesOf(150, 300)('finite-elasticity');
const generation = familiesOf(100, 200)('generation-in-the-limit');

const fromInformant = (truth) => ({ 'Ex from an informant': truth });
const someProgression = (random) => `${between(random, 1, 12)}N + ${random.below(20)}`;

export default [
  finiteSets('a finite set', (random) => ({
    target: `{${someFinite(random)}}`,
    text: someText(random),
    truths: { Ex: 'holds' },
  })),
  finiteSets('a finite set that is large or late', (random) => ({
    ...pick(random, [
      { target: `{0..${between(random, 40, 600)}}`, text: someText(random) },
      { target: '{1, 5, 9}', text: `ascending, delay 5 until ${between(random, 40, 600)}` },
    ]),
    truths: { Ex: 'true' },
  })),
  finiteSets('an infinite set', (random) => ({
    target: someSet(random).typed,
    text: someText(random),
    truths: { Ex: 'fails' },
  })),

  informants('a target in the class', (random) => ({
    target: pick(random, ['N', `{${someFinite(random, 6, 14)}}`, deciding('x * x < 30'), deciding('x >= 0')]),
    text: someText(random),
    truths: fromInformant('holds'),
  })),
  informants('a member or a first “no” that comes late', (random) => ({
    target: pick(random, [`{0..${between(random, 100, 600)}}`, `{1, ${between(random, 100, 600)}}`]),
    text: someText(random),
    truths: fromInformant('true'),
  })),
  informants('an infinite set that lacks something', (random) => ({
    target: pick(random, [someSet(random).typed, `N - {${random.below(900)}}`]),
    text: someText(random),
    truths: fromInformant('false'),
  })),
  elasticity('two progressions', (random) => ({
    target: `(${someProgression(random)}) | (${someProgression(random)})`,
    text: someText(random),
    truths: { Ex: 'holds' },
  })),
  elasticity('a half that comes late', (random) => ({
    ...pick(random, [
      { target: `3N | (5N + ${between(random, 200, 3000)})`, text: 'ascending' },
      { target: '2N | {7}', text: `ascending, delay 7 until ${between(random, 50, 600)}` },
    ]),
    truths: { Ex: 'true' },
  })),
  elasticity('no union of two progressions', (random) => ({
    target: pick(random, ['7N | (7N + 1) | (7N + 3)', '{0, 1, 5}', `N - {3, ${between(random, 6, 900)}}`]),
    text: someText(random),
    truths: { Ex: 'excused' },
  })),
  generation('an early member of the family', (random) => ({
    ...pick(random, [
      { family: 'multiples', target: `${between(random, 1, 12)}N` },
      { family: 'one hole', target: `N - {${random.below(12)}}` },
      { family: 'rays', target: `N + ${random.below(12)}` },
      { family: 'multiples', target: deciding('x % 3 == 0') },
    ]),
    text: someText(random),
    truths: { generation: 'holds' },
  })),
  generation('a late member of the family', (random) => ({
    target: `${between(random, 60, 300)}N`,
    text: 'ascending',
    truths: { generation: 'true' },
  })),
  generation('a target that is finite, or outside the family', (random) => ({
    target: pick(random, ['odds', `{${someFinite(random)}}`]),
    text: someText(random),
    truths: { generation: 'excused' },
  })),
];
