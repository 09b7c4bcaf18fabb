const PRINTING = `def start():
    return 0

def step(n, x):
    print("stage", n, "datum", x)
    return n + 1, n // 1000 % 2`;

export default [
  {
    id: 'try-language-learner',
    label: 'a learner that prints at every stage',
    stages: 1_000_000,
    values: { opponent: PRINTING, target: 'N', text: 'ascending' },
  },
];
