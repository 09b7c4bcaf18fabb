import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';

export const SHELF = `slow ray:
    def main(e, x):
        for wait in range(10 * x):
            pass
        if x >= e:
            return 0`;

const reading = (rule: string) => `def learner(data):
    seen = [x for x in data if x is not None]
    e = min(seen)
    d = max(seen) - e
    # cofinite(range(e)) is an index of [e, ∞).
    ${rule}`;

export const OPPONENTS = [
  {
    name: 'bold after four',
    about: 'Says the data so far until it has seen four numbers, and then [e, ∞).',
    source: reading('return finite(seen) if d < 3 else cofinite(range(e))'),
  },
  {
    name: 'the Ex learner',
    about: 'The theorem’s own learner. It runs the very program that is watching it.',
    source:
      reading(`if phi(e, e, ${STEPS_PER_STAGE} * len(data)) is not None and phi(e, e, ${STEPS_PER_STAGE} * d) is None:
        return finite(range(e, e + d + 1))
    return cofinite(range(e))`),
  },
  {
    name: 'cautious',
    about: 'Always says exactly the data so far.',
    source: 'def learner(data):\n    return finite(data)',
  },
  {
    name: 'slow to show its hand',
    about: 'Always says [e, ∞), by the slow program on the shelf.',
    source: 'def learner(data):\n    return smn(0, data[0])',
  },
];
