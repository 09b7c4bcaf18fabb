import { between, familiesOf, pick, someFinite, someSet, someText } from '../inputs';

const finiteSets = familiesOf(120, 300)('finite-sets-ex');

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
];
