import { between, lateSettling, saying } from '../inputs';

const family = (name, make) => ({
  entry: 'gold-not-ex',
  name,
  make(random) {
    const { truth, opponent } = make(random);
    return { values: { opponent }, stages: between(random, 250, 400), truths: { case: truth } };
  },
});

export default [
  family('a learner that settles late', (random) => ({
    opponent: lateSettling('finite(data)', 'cofinite([])', between(random, 2, 25)),
    truth: 'stuck',
  })),
  family('a learner that changes its index now and then', (random) => ({
    opponent: saying(`pad(cofinite([]), n // ${between(random, 1, 9)})`),
    truth: 'rising',
  })),
];
