// Learners for the sets {e} ⊕ (ℕ − F). Index 1 of the shelf turns e and the bits of F into a hypothesis.
const gapsBelow = (bound: string) => `def learner(data):
    e = data[0] // 2
    seen = set(data) - {None}
    holes = sum(2 ** x for x in range(${bound}) if 2 * x + 1 not in seen)
    return smn(1, pair(e, holes))`;

export const GAP_LEARNERS = [
  {
    name: 'holes below 8',
    about: 'Takes the numbers below 8 that it has not seen to be the only holes. It settles on every text.',
    source: gapsBelow('8'),
  },
  {
    name: 'every gap',
    about: 'Takes each number that the data have skipped to be a hole. It is not confident.',
    source: gapsBelow('max(seen) // 2'),
  },
];
