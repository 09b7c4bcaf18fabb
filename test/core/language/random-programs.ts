// Seeded random programs with main(x).
import fc from 'fast-check';

const NUMBERS = [
  'x',
  'a',
  'b',
  '0',
  '1',
  '2',
  '7',
  '-3',
  'True',
  '2147483647',
  '4294967297',
  '9007199254740991',
  '-9007199254740993',
  '10 ** 30',
];
const OPERATORS = [
  '+',
  '-',
  '*',
  '//',
  '%',
  '&',
  '|',
  '^',
  '<',
  '<=',
  '>',
  '>=',
  '==',
  '!=',
  'and',
  'or',
  'and not',
];
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));

const { statement } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...NUMBERS),
    joined(tie('number'), ' ', fc.constantFrom(...OPERATORS), ' ', tie('number')),
    joined('(', tie('number'), fc.constantFrom(') >> 3', ') % 97', ') // 2', ') & 5', ')', ') * 3'), ' + 0'),
    joined(fc.constantFrom('-(', '~(', 'abs(', '(not '), tie('number'), ')'),
    joined('(', tie('number'), ' if ', tie('number'), ' else ', tie('number'), ')'),
    joined(fc.constantFrom('len(', 'sum(', 'max('), tie('list'), ')'),
  ),
  list: fc.oneof(
    { maxDepth: 2 },
    fc.constant('t'),
    joined('[', tie('number'), ', ', tie('number'), ']'),
    joined('sorted(set(', tie('list'), ' + t))'),
    joined('t[', tie('number'), ':', tie('number'), ']'),
    joined('[', tie('number'), ' for a in ', tie('list'), ' if (', tie('number'), ')]'),
  ),
  statement: fc.oneof(
    joined(fc.constantFrom('a = ', 'b = ', 'a += ', 'b -= ', 'a ^= ', 't[0] += ', 'a = b = '), tie('number')),
    joined('a, b = ', tie('number'), ', ', tie('number')),
    joined('if ', tie('number'), ': t = t + ', tie('list')),
    joined('for b in list(', tie('list'), '): a = (', tie('number'), ') % 10 ** 20'),
  ),
}));

export const generated = fc
  .sample(fc.array(statement, { minLength: 1, maxLength: 4 }), { seed: 2012, numRuns: 1500 })
  .map((lines) => ['def main(x):', 'a, b, t = 5, -2, [4, 1]', ...lines, 'return a, b, t'].join('\n    '));

const indented = (block) => block.map((text) => text.replace(/^/gm, '  '));

const { block } = fc.letrec((tie) => {
  const [inner, side] = [indented(tie('block')), fc.constantFrom('', 'else', 'finally')];
  return {
    block: fc.array(tie('line'), { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')),
    line: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        'log.append(a)',
        'log.append(a + (a := a + 1))',
        'a = (yield a) or 0',
        'yield from (n for n in [a, -1])',
        'log.append(1 // (a % 2))',
        'a += 1',
        'del a',
        'a = 7',
        'if a % 3: raise KeyError(a)',
        'if a % 2: break',
        'if a > 1: continue',
        'if a > 2: return a',
      ),
      joined('for i in (n for n in range(2)):\n', inner),
      joined('try:\n', inner, '\nfinally:\n', inner),
      fc
        .tuple(
          inner,
          fc.constantFrom('', ' KeyError', ' (NameError, ArithmeticError) as e'),
          inner,
          side,
          inner,
        )
        .map(
          ([body, caught, handler, word, last]) =>
            `try:\n${body}\nexcept${caught}:\n${handler}${word && `\n${word}:\n${last}`}`,
        ),
    ),
  };
});

export const tangled = fc.sample(indented(indented(block)), { seed: 2012, numRuns: 400 }).map(
  (body) => `log = []
def f(a):
  yield
  for j in range(2):
${body}
def main(x):
  g = f(x)
  try:
    next(g)
    while True: log.append(g.throw(KeyError) if len(log) == 4 else g.send(len(log)))
  except StopIteration as e: return log, e.value
  except Exception as e: return log, isinstance(e, KeyError), isinstance(e, NameError)`,
);

const sized = fc
  .tuple(
    fc.constantFrom(0, 5, 17, 27, 31, 34, 35, 52, 53, 64, 255, 256, 512),
    fc.bigInt(-3n, 3n),
    fc.bigInt(1n, 99n),
  )
  .chain(([bits, offset, share]) =>
    fc.constantFrom(`(2 ** ${bits} + ${offset})`, `${(share << BigInt(bits)) / 100n}`, `(-1 << ${bits})`),
  );

/** Products and their remainders, about each size at which the arithmetic changes its route. */
export const modular = fc
  .sample(
    fc.tuple(
      fc.array(sized, { minLength: 4, maxLength: 4 }),
      fc.constantFrom(
        'a * b % m',
        '(a * b + c) % M',
        '(a * B + 7) % K',
        '(B * a + x) % m',
        '(a ^ b | c & m) ** 2 % K',
      ),
    ),
    { seed: 1951, numRuns: 400 },
  )
  .map(
    ([[a, b, c, m], formula]) => `M = ${m}
def main(x):
  a, b, c, m, log = ${a}, ${b}, ${c}, M, []
  for i in range(4):
    a = ${formula.replace('B', b).replace('K', m)}
    log.append(a)
  return log`,
  );
