// Answers to “Ex-learn the arithmetic progressions”. Each one's mark was worked out before it was run.
const WITH_GCD = `import math

def learner(data):
    numbers = [x for x in data if x is not None]
    a = min(numbers, default=0)
    d = 0
    for x in numbers:
        d = math.gcd(d, x - a)
`;

export const RIGHT = `${WITH_GCD}    return member(pair(a, d))\n`;

export const SUBMISSIONS = {
  'right.py': RIGHT,
  // The two least members are a and a + d, and every text shows them in the end.
  'two-least.py': `def start():
    return []

def step(least, datum):
    if datum is not None:
        least = sorted(set(least + [datum]))[:2]
    if not least:
        return least, member(0)
    return least, member(pair(least[0], least[-1] - least[0]))
`,
  // Wrong whenever the text does not begin with a and a + d.
  'first-two.py': `def learner(data):
    first = [x for x in data if x is not None][:2] or [0]
    return member(pair(min(first), max(first) - min(first)))
`,
  // Right up to a difference of 50.
  'bound.py': `${WITH_GCD}    return member(pair(a, min(d, 50)))\n`,
  'finite.py': 'def learner(data):\n    return finite(data)\n',
  'crash.py': 'def learner(data):\n    return member(pair(data[0], data[1] - data[0]))\n',
  'loop.py': 'def learner(data):\n    while True:\n        pass\n',
  'syntax.py': 'def learner(data)\n    return 0\n',
};
