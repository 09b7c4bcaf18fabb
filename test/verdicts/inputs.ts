// Targets, hypotheses and learners whose behaviour is known by construction. All are text, as a user types it.

export const pick = (random, items) => items[random.below(items.length)];
/** From `least` to `most`. */
export const between = (random, least, most) => least + random.below(most - least + 1);

/** A program with `main(x)` from its lines. With `delay`, an expression in x, it first idles for that many steps. */
export const program = (lines, delay = 0) =>
  [
    'def main(x):',
    ...(delay ? [`    for _ in range(${delay}):`, '        pass'] : []),
    ...lines.map((line) => `    ${line}`),
  ].join('\n');

export const computing = (formula, delay = 0) => program([`return ${formula}`], delay);
/** It ends without a value on the other numbers. */
export const deciding = (condition, delay = 0) => program([`if ${condition}:`, '    return 0'], delay);
/** It runs for ever on the other numbers. */
export const accepting = (condition, delay = 0) =>
  program([`while not (${condition}):`, '    pass', 'return 0'], delay);

/** The items get the indices 0, 1, 2, …. */
export const shelfOf = (...items) =>
  items
    .map((item, i) => (item.includes('def ') ? `p${i}:\n${item.replace(/^/gm, '    ')}` : `p${i} = ${item}`))
    .join('\n');

/** Steps that a chart's chartSteps does not cover, and the judge's budget does. */
export const someDelay = (random) =>
  pick(random, [between(random, 4100, 6000), `${between(random, 5, 20)} * (x % 400)`]);

/** Writes a number so that it is no constant of the program, and only comparing can find it. */
export const hidden = (n) => `(20 * abs(${Math.floor(n / 20)}) + ${n % 20})`;

/** A total function: its `formula`, the same as `typed` values if it is periodic, and `at` for tests. */
export function someFunction(random) {
  const [a, b, m] = [between(random, 1, 5), random.below(4), between(random, 2, 6)];
  const cycle = Array.from({ length: m }, (_, x) => (x % m) + b);
  return pick(random, [
    { formula: `${a} * x + ${b}`, at: (x) => a * x + b },
    { formula: `x * x + ${b}`, at: (x) => x * x + b },
    { formula: `x % ${m} + ${b}`, typed: `(${cycle.join(', ')})*`, at: (x) => (x % m) + b },
  ]);
}

/** An infinite set that is not cofinite: its `condition`, the same `typed` in set notation, and its i-th `member`. */
export function someSet(random) {
  const m = between(random, 2, 5);
  const r = random.below(m);
  return {
    condition: `x % ${m} == ${r}`,
    typed: `${m}N + ${r}`,
    member: (i) => m * i + r,
    has: (x) => x % m === r,
  };
}

export const someFinite = (random, most = 6, bound = 60) =>
  [...new Set(Array.from({ length: between(random, 1, most) }, () => random.below(bound)))].sort(
    (a, b) => a - b,
  );

/** A text that shows a new member at half of its stages or more. */
export const someText = (random) =>
  pick(random, [
    'ascending',
    `shuffled ${random.below(99)}`,
    'twice',
    `shuffled ${random.below(99)}, pauses 25%`,
    `ascending, repeats 25%, seed ${random.below(99)}`,
  ]);

/** A learner from an expression in `data` and its length `n`. */
export const saying = (guess) => `def learner(data):\n    n = len(data)\n    return ${guess}`;

/** It tries padded copies of `early` for `until` data, and then says `late` for good. */
export const lateSettling = (early, late, until) => saying(`${late} if n > ${until} else pad(${early}, n)`);

/** The times, counted from 1, that start at `first` and grow by `ratio`, as an expression that is true at them. */
export const sparseTimes = (first, ratio, burst = 1) =>
  `any(0 <= n - ${first} * ${ratio} ** k < ${burst} for k in range(16))`;

/** Families for one entry. `make` returns the values, `truths` and perhaps `stages`, which are otherwise from `least` to `most`. */
export const familiesOf = (least, most) => (entry) => (name, make) => ({
  entry,
  name,
  make(random) {
    const { stages = between(random, least, most), truths, ...values } = make(random);
    return { values, stages, truths };
  },
});
