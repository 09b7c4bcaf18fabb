// Learners at the limits, where engines differ if they are left to themselves.
const learner = (...lines: string[]) => ({
  entry: 'gold-not-bc',
  stages: 2,
  values: { opponent: ['def learner(data):', ...lines.map((line) => `    ${line}`)].join('\n') },
});

const TOO_LONG = /an integer may have at most 1,000,000 bits/;

/** A name, a scenario, and what its report must say. A learner shows a result by returning it, which is an error. */
export const EDGES: [string, object, RegExp][] = [
  ['a long shift', learner('return -(1 << 600000).bit_length()'), /returned -600001/],
  [
    'the longest integer',
    learner('n = 1 << 999999', 'return -(n - 1 + n).bit_length()'),
    /returned -1000000/,
  ],
  ['the longest power', learner('return -(3 ** 630929).bit_length()'), /returned -999999/],
  ['too long a shift', learner('return (1 << 600000) << 600000'), TOO_LONG],
  ['too long a sum', learner('n = 1 << 999999', 'return n + n'), TOO_LONG],
  ['too long a product', learner('n = 1 << 600000', 'return n * n'), TOO_LONG],
  ['too long a power', learner('return 3 ** 900000'), TOO_LONG],
  ['too long a pair', learner('return pair(1 << 600000, 1)'), TOO_LONG],
  ['too long a residue', learner('n = 1 << 600000', 'return pow(n - 1, 3, n)'), TOO_LONG],
  [
    'the steps that a sort takes',
    {
      entry: 'gold-not-bc',
      stages: 2,
      values: {
        shelf: 'def main(x):\n    return len(sorted([(i * i % 7, i * 37 % 101) for i in range(x)]))',
        opponent:
          'def learner(data):\n    s = 2000\n    while phi(0, 200, s) is None:\n        s += 1\n    return -s',
      },
    },
    /returned -(?!2000)\d{4}/,
  ],
  ['a sort that fails', learner('return sorted([1, 2, (1,), None, [2], 0, 5, {}])'), /cannot be ordered/],
  [
    'deep values',
    learner('a, b = [], []', 'for i in range(499):', '    a, b = [a], [b]', 'return -1 - (a == b) - (a < b)'),
    /returned -2/,
  ],
  ['deep brackets', learner(`return -len(${'['.repeat(190)}${']'.repeat(190)})`), /returned -1,/],
  [
    'deep recursion',
    learner('def down(n):', '    return n and 1 + down(n - 1)', 'return -down(100000)'),
    /returned -100000/,
  ],
  [
    'code that is hot enough to be translated',
    learner(
      'def odds(n):',
      '    for i in range(n):',
      '        yield 2 * i + 1',
      'h, counts = 1, {}',
      'for n in odds(120000):',
      '    h = (h * 1103515245 + n) % 2 ** 31',
      '    counts[h % 7] = counts.get(h % 7, 0) + 1',
      'return -(h + counts[3])',
    ),
    /returned -386669731\b/,
  ],
  [
    'the order of atoms',
    {
      entry: 'horn-from-entailment',
      values: { theory: 'x10 -> x2\nÄpfel & apfel -> Zebra\nx_1 -> x02\nzebra -> é' },
    },
    /Äpfel/,
  ],
];
