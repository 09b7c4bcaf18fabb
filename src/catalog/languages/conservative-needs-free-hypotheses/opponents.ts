import { STEPS_PER_STAGE } from '../lib/halting-trap/construction';

export const SHELF = `stalling:
    def main(e, x):
        # {e} ⊕ ℕ ⊕ ℕ, but only as far as e has not halted.
        if x == 3 * e or (x % 3 > 0 and phi(e, e, ${STEPS_PER_STAGE} * (x // 3)) is None):
            return 0
small:
    def main(code, x):
        e, d = unpair(code)
        if x == 3 * e or x % 3 == 2 or (x % 3 == 1 and x // 3 <= d):
            return 0
large:
    def main(e, x):
        if x == 3 * e or x % 3 > 0:
            return 0`;

const stepping = (rule: string) => `def start():
    return 0, 0, 0, None

def step(state, datum):
    # t is the stage at which e was seen to halt.
    e, d, n, t = state
    if datum % 3 == 0:
        e = datum // 3
    if datum % 3 == 1:
        d = max(d, datum // 3)
    if t is None and phi(e, e, ${STEPS_PER_STAGE} * n) is not None:
        t = n
    state = e, d, n + 1, t
    ${rule}`;

export const OPPONENTS = [
  {
    name: 'inside the class',
    about: 'For the class as hypothesis space. Names the large set until it sees that a small one fits.',
    source: stepping(`if t is not None and d < t:
        return state, pair(e, pair(d, t))
    return state, pair(e, 0)`),
  },
  {
    name: 'looking elsewhere',
    about: 'For the class as hypothesis space. Avoids overshooting by naming the set of another program.',
    source: 'def learner(data):\n    return pair(data[0] // 3 + 1, 0)',
  },
  {
    name: 'betting on a halt',
    about: 'For the class as hypothesis space. Names the set that is small if e halts by stage 3.',
    source: `def learner(data):
    d = max([0] + [x // 3 for x in data if x % 3 == 1])
    return pair(data[0] // 3, pair(d, 3))`,
  },
  {
    name: 'free to stall',
    about: 'For any r.e. index. Its guess at the large set stops growing if e halts. It is conservative.',
    source: stepping(`if t is None:
        return state, smn(0, e)
    return state, (smn(1, pair(e, d)) if d < t else smn(2, e))`),
  },
];
