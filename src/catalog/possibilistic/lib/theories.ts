import { Seeded, upTo } from '../../../kit/mathematics';

/** Seeded clauses with one to three atoms in the body. One in twenty concludes ⊥. */
export function randomTheory(atoms: number, clauses: number, digits: number, seed: number): string {
  const random = new Seeded(seed);
  return upTo(clauses)
    .map(() => {
      const [head, ...body] = random
        .shuffle(upTo(atoms).map((i) => `x${i + 1}`))
        .slice(0, 2 + random.below(3));
      const degree = (1 + random.below(10 ** digits)) / 10 ** digits;
      return `${body.join(' & ')} -> ${random.chance(0.05) ? 'false' : head} : ${degree.toFixed(digits)}`;
    })
    .join('\n');
}

/** Each name has a space in it, so that none can be mistaken for a theory of one fact. */
export const THEORIES = [
  {
    name: 'a short chain',
    about: 'Three clauses. The weakest needs two digits.',
    source: 'a -> b : 0.7\nb -> c : 0.35\na & c -> d : 1',
  },
  {
    name: 'wet roads',
    about: 'Two routes lead from rain to being late, and the stronger one counts.',
    source:
      'rain -> wet : 0.9\nwet -> slow : 0.6\nslow -> late : 0.8\nrain -> late : 0.3\nwet & cold -> ice : 0.8',
  },
  {
    name: 'a penguin',
    about: 'The weakest rule clashes with the stronger ones, so the theory is inconsistent to degree 0.4.',
    source:
      'penguin : 0.9\npenguin -> bird : 1\npenguin & flies -> false : 0.7\nbird -> flies : 0.4\nbird -> sings : 0.2',
  },
  {
    name: 'three digits',
    about: 'Its degrees need one, two and three digits.',
    source: 'a -> b : 0.8\nb -> c : 0.55\nc & d -> e : 0.275\ne -> a : 0.8',
  },
  { name: 'eight atoms', about: 'Twelve seeded clauses with two digits.', source: randomTheory(8, 12, 2, 5) },
  {
    name: 'fifty atoms',
    about: 'A hundred seeded clauses with three digits.',
    source: randomTheory(50, 100, 3, 1),
  },
];
