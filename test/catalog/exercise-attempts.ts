// What students might hand in. A pair [old, new] edits the model answer.
const learner = (...body) => `def learner(data):\n${body.map((line) => `    ${line}`).join('\n')}`;
const tellTales = (condition) => `def main(i, x):\n    if ${condition}:\n        return 0`;

/** For each exercise: right answers other than the model's, and wrong ones with what their marking must say. */
export const ATTEMPTS = {
  'after-a-pause': {
    right: ['{4, 3, 1}'],
    wrong: [
      ['N', 'at $0$'],
      ['{1, 3, 4, 7}', 'at $7$'],
      ['x in (1, 3, 4) or x > 40', 'at $41$'],
      ['x in (1, 3, 4) or x == 10**5', 'at $100000$'],
    ],
  },
  'count-the-informed-changes': {
    right: [' 3 '],
    wrong: [
      ['2', 'larger'],
      ['4', 'smaller'],
    ],
  },
  'outwait-the-patient-learner': {
    right: ['9 9 4 9 4 70 # 4 # 1 1 1 1 1', '0, 0, 1, 0, 0, 2, 0, 0, 0, 3, (#)*'],
    wrong: [
      ['0, #, 1, #, 2, #, 3, #', 'only 1 time'],
      ['#, 0, #, 1, #, #, 2, #, #, #, 3, #, #, #, #', 'only 3 times'],
      ['ascending', 'only 0 times'],
    ],
  },
  'repair-the-missing-number': {
    right: [
      ['missing[:1]', '[min(missing)]'],
      learner('k = 0', 'while k in data:', '    k += 1', 'return member(k)'),
    ],
    wrong: [
      [['missing[:1]', 'missing[:-1][-1:]'], 'fails'],
      [['missing[:1]', 'missing[:1] if len(missing) == 2 else []'], 'fails'],
      [['missing[:1]', '[min(missing[0], 40)]'], '43'],
      [['missing[:1]', '[]'], 'fails'],
    ],
  },
  'read-the-columns': {
    right: ['u 1 u x y z'],
    wrong: [
      ['x1xxxx', 'symbol 4'],
      ['x1yzuv', 'symbol 3'],
      ['x1x0y1', 'symbol 4'],
      ['xy1zuvx', 'as long as'],
    ],
  },
  'a-long-chain-upwards': {
    right: [`#, 5, 5, 6, ${Array.from({ length: 15 }, (_, k) => 5 + 2 ** 16 - 2 ** (15 - k)).join(', ')}`],
    wrong: [
      [Array.from({ length: 20 }, (_, k) => 20 - k).join(', '), 'from $20$ to $19$'],
      [Array.from({ length: 30 }, (_, k) => 2 ** k).join(', '), 'only 3 times'],
      [[', 32767', ''], 'only 14 times'],
      ['ascending', 'only 3 times'],
    ],
  },
  'repair-the-short-memory': {
    right: [
      ['range(len(data))', 'reversed(range(len(data)))'],
      learner(
        'zeros = [x for x, y in enumerate(data) if y == 0]',
        'return member(pair(zeros[-1], zeros[max(0, len(zeros) - 2)]))',
      ),
    ],
    wrong: [
      [['range(len(data))', 'range(len(data))[-5:]'], 'fails'],
      [['range(len(data))', 'range(len(data))[:9]'], 'fails'],
      [['range(len(data))', '[0, len(data) - 1]'], 'fails'],
    ],
  },
  'teach-an-automaton': {
    right: ['1-, 001+, 1100-, 01101+, 10101+'],
    wrong: [
      [[', 0-, 1-', ''], 'accepts ε'],
      [[', 01101+', ''], 'rejects 01101'],
      [['1-', '1-, #, 10-, 11-'], 'more than 8'],
      ['ascending', 'more than 8'],
    ],
  },
  'the-last-critical-set': {
    right: [' 6 '],
    wrong: [
      ['7', 'smaller'],
      ['1', 'larger'],
      ['294', 'smaller'],
    ],
  },
  'five-mind-changes': {
    right: ['5, #, 2, 5, 9, #'],
    wrong: [
      ['0, 1, 2, 3, 4, 5', 'keeps its conjecture'],
      ['0, 0, 1, 1, 2, 2, 3', 'more than six'],
    ],
  },
  'where-a-marker-rests': {
    right: [' 9 '],
    wrong: [
      ['16', 'smaller'],
      ['4', 'larger'],
    ],
  },
  'find-the-tell-tales': {
    right: [tellTales('x in (0, 2 * i + 1, 2 * i + 3)'), tellTales('x in (2 * i + 1, 4 * i * i)')],
    wrong: [
      [tellTales('False'), 'L_{2}'],
      [tellTales('x == 2 * i - 1'), 'L_{2}'],
      [tellTales('x % 2 == 0 or x >= 2 * i'), 'L_{2}'],
      [tellTales('i < 2 and x == 1'), 'L_{1}'],
      [tellTales('i < 30 and x == 2 * i + 1'), 'L_{33}'],
    ],
  },
  'a-false-favourite': {
    right: ['odds\nevens ∪ {51}\nN\nevens\nevens'],
    wrong: [
      ['evens\nN\nN\nN\nN', 'No wrong index'],
      ['evens - {10}\nevens\nN\nN\nN', 'No wrong index'],
      ['evens - {60}\nN\nN\nN\nN', 'no right one'],
      ['evens - {1000}\nevens\nN\nN\nN', 'no right one'],
    ],
  },
  'the-verdict-that-lasts': {
    right: [],
    wrong: [
      ['16', 'smaller'],
      ['21', 'smaller'],
      ['0', 'larger'],
    ],
  },
  'repair-the-second-winner': {
    right: [
      ['return last, last', 'return last, finite(seen)'],
      learner(
        'seen = set(data)',
        'def agreement(e):',
        '    return next((x for x in range(len(data)) if (phi(e, x, 9) is None) == (x in seen)), len(data))',
        'return max(range(3), key=agreement)',
      ),
    ],
    wrong: [
      [['return last, last', 'return last, 0'], 'keep recurring'],
      [learner('return 1'), '`N`'],
      [
        learner(
          'seen = {x % 2 for x in data if x is not None}',
          'return 0 if len(seen) != 1 else 1 + min(seen)',
        ),
        '`3N`',
      ],
    ],
  },
  'repair-what-is-new': {
    right: [
      ['last not in before + [None]', 'last is not None and all(x is None or x < last for x in before)'],
    ],
    wrong: [
      [['before + [None]', 'before[-20:] + [None]'], 'below 23'],
      [['before + [None]', 'before[-10**6:] + [None]'], 'every constant'],
      [['before + [None]', 'before[-2:] + [None]'], '11, 12)*'],
      [['before + [None]', '[x for x in before if x is not None]'], '(0, #)*'],
      [learner('return cofinite([]) if len(set(data)) > 14 else finite(data)'), '{0..49}'],
      [learner('return finite(data)'), '`N`'],
      ['N on a new number', 'Write the learner out'],
    ],
  },
  'repair-the-opening-guess': {
    right: [['finite([])', 'finite([0])']],
    wrong: [
      [['finite([])', 'cofinite(range(10))'], '[40, inf)'],
      [['finite([])', 'cofinite([]) if len(data) > 25 else finite([])'], 'after 28 pauses'],
      [['finite([])', 'cofinite(range(5 * len(data) * len(data) + 60))'], '[1063, inf)'],
      [['finite([])', 'cofinite(range(100))'], '[103, inf)'],
      [learner('return finite(data)'), '“partial”'],
      [['min(seen)', 'min(seen) - 1'], 'contains all of the target'],
    ],
  },
  'repair-the-halting-test': {
    right: [['halts(e, len(data))', 'halts(e, 2 * len(data))']],
    wrong: [
      [['halts(e, len(data)) and ', ''], '`N`'],
      [['halts(e, len(data))', 'halts(e, 100)'], '{0..103}'],
      [['halts(e, d)', 'halts(e, d + 1)'], '{2..42}'],
      [['halts(e, len(data)) and not halts(e, d)', 'data[-1] is None'], 'pauses 30%'],
      [['not halts(e, d)', 'd < 6'], '{2..35}'],
      [['halts(e, len(data)) and not halts(e, d)', 'data[-1] in data[:-1] + [None]'], '`N`'],
      [['halts(e, len(data))', 'phi(e, e) is not None'], 'is undefined'],
    ],
  },
  'count-the-paths': {
    right: [],
    wrong: [
      ['20', 'smaller'],
      ['5', 'larger'],
    ],
  },
  'a-marker-that-wakes-twice': {
    right: ['N - {0, 70}, 1 at 30, 35 at 60'],
    wrong: [
      ['N - {2, 5}, 3 at 120', 'only once'],
      ['N - {1}, 3 at 40, 50 at 90', 'still moves'],
      ['N', 'never wakes'],
    ],
  },
  'which-guesses-survive': {
    right: ['{3, 0, 2}'],
    wrong: [
      ['{2}', '$0$ is still in'],
      ['{0, 1, 2, 3}', '$1$ is not in'],
      ['{0, 2, 3, 4}', '$4$ is not in'],
    ],
  },
  'describe-yourself-by-another-name': {
    right: [
      ['pad(a, 0)', 'smn(me(), a)'],
      ['pad(a, 0)', 'patch(a, 2, 4)'],
    ],
    wrong: [
      [['pad(a, 0)', 'a'], 'begins with $e$'],
      [['pad(a, 0)', '1'], 'that program gives'],
      [['pad(a, 0)', 'patch(a, 3000, 0)'], 'at $3000$'],
      [['pad(a, 0)', 'phi(a, 0)'], 'no answer'],
      [['x * x', '0'], 'at $1$'],
      ['0', 'at $1$'],
    ],
  },
  'where-the-ones-fall': {
    right: ['12'],
    wrong: [
      ['9', 'larger'],
      ['13', 'smaller'],
    ],
  },
  'fool-the-doubter': {
    right: ['3, 7, 0, 1, 3, 9, (0)*'],
    wrong: [
      ['(0)*', '$A$ is right'],
      ['3, (0)*', 'turns to $B$'],
      ['2, 2, 2, 0, (1)*', 'finite support'],
      [`2, 2, 2, 0, ${'1, '.repeat(90)}(0)*`, 'turns to $B$'],
      ['99, (0)*', 'at most $3$'],
      ['x * x', 'repeating tail'],
    ],
  },
  'spend-one-change-well': {
    right: [
      learner('return finite(data) if len(set(data) - {None}) in (2, 4) else "?"'),
      'def start():\n    return set(), "?"\n\ndef step(state, x):\n    seen, guess = state\n    seen = (seen | {x}) - {None}\n    if len(seen) in (2, 4):\n        guess = finite(seen)\n    return (seen, guess), guess',
    ],
    wrong: [
      [learner('return finite(data) if len(set(data) - {None}) == 4 else "?"'), '2, 5'],
      [learner('return finite(data) if len(data) > 40 else "?"'), 'fails'],
      [['seen[:2]', 'sorted(seen)[:2]'], 'fails'],
      [['"?"', 'finite([])'], 'fails'],
    ],
  },
  'count-the-unpaved-guesses': {
    right: ['7'],
    wrong: [
      ['10', 'smaller'],
      ['4', 'larger'],
    ],
  },
  'make-harrington-relapse': {
    right: [['1, 2, 1, 2, 1, 0, (1, 2)*', '1, 2, 1, 2, 7, 7, 7, 7, (1, 2)*']],
    wrong: [
      ['(0)*', 'guess 8 follows program $1$'],
      [['1, 0, (1, 2)*', '1, 0, (2, 1)*'], 'guess 4 follows program $0$'],
      [['1, (0)*', '1, 2, 1, 2, 1, (0)*'], 'guess 12'],
      ['(0)*\n(0)*\n(0)*\n(0)*\n(0)*', 'finds no program'],
      ['x * x', 'repeating tail'],
    ],
  },
  'count-the-waverings': {
    right: ['4'],
    wrong: [
      ['2', 'larger'],
      ['6', 'smaller'],
    ],
  },
  'return-without-a-u-turn': {
    right: [['[0] if len(seen) == 3', '[] if len(seen) % 2']],
    wrong: [
      [learner('return finite([0, 1, 2] if len(data) == 2 else [0, 1, 2, 3])'), 'conservative'],
      [learner('return finite([0] if len(data) == 6 else [0, 1, 2, 3])'), 'set-driven'],
      [learner('return finite([len(set(data) - {None}) % 2 + 5])'), 'last guess'],
      ['second thoughts', 'Write the learner out'],
    ],
  },
  'repair-the-first-zero': {
    right: [['data[-1] == 0', 'data[-2:] == [0, 0]']],
    wrong: [
      [learner('return table(data)'), '3, 0, (5)*'],
      [learner('return data[0]'), '1, 2, 3, 2, (0)*'],
      [['data[-1] == 0', '2 * data.count(0) > len(data)'], '2, (0, 0'],
    ],
  },
  'repair-the-padding': {
    right: [['max(lower, default=0)', 'len(lower)']],
    wrong: [
      [learner('return data[-1]'), 'keep recurring'],
      [learner('return min(data)'), '0, 4, 1'],
      [learner('return min(data[len(data) // 2:])'), 'powers of 3'],
      [['max(lower, default=0)', 'len(data)'], 'No index'],
      [['< d', '> d'], 'where the target has'],
    ],
  },
  'repair-the-exception': {
    right: [['x, len(data)', 'x, 2 * len(data)']],
    wrong: [
      [['enumerate(data)', 'enumerate(data[:50])'], 'hole at 53'],
      [['!= y', 'not in (None, y)'], '`x`'],
      [[' or moved', ''], '`x + 2`'],
      [learner('return splice(data, data[0])'), 'No index'],
    ],
  },
  'right-on-cue': {
    right: ['7, 6, 0, 1, 5, 4, 3, 2'],
    wrong: [
      ['2, 1, 0, 3, 7, 6, 5, 4, 8', 'each once'],
      ['5, 5, 0, 1, 7, 7, 7, 2', 'each once'],
      ['2, 1, 0, 4, 3, 7, 6, 5', 'stage 3 the guess has a hole'],
    ],
  },
  'when-the-wait-ends': {
    right: [],
    wrong: [
      ['10', 'larger'],
      ['12', 'smaller'],
    ],
  },
  'repair-the-holes': {
    right: [['range(x)', 'range(x + 1)']],
    wrong: [
      [['range(x)', 'range(max(seen) - 8)'], 'overdue'],
      [['range(x)', 'range(30)'], '33'],
      [['range(x)', 'range(max(seen) - 90)'], 'overdue by 93'],
      [['range(x)', 'range(3)'], '0, 7, 25'],
      [learner('return cofinite([2])'), '0, 7, 25'],
    ],
  },
  'when-the-incumbent-falls': {
    right: [],
    wrong: [
      ['2', 'larger'],
      ['3', 'larger'],
    ],
  },
  'repair-the-voter': {
    right: [
      'def start():\n    return 0\n\ndef step(lead, bit):\n    lead += 2 * bit - 1\n    return lead, int(lead >= 0)',
    ],
    wrong: [
      [['n, ones = n + 1, ones + bit', 'if n < 9: n, ones = n + 1, ones + bit'], 'margin 200'],
      [['int(2 * ones > n)', '1'], 'coin $1/3$'],
      [learner('return int(2 * sum(data) > len(data))'), 'stops early'],
    ],
  },
  'three-wrongs-make-a-right': {
    right: [['coin 1/3, not after 1', 'masses 00: 4/9, 01: 2/9, 10: 1/9, 11: 2/9 then coin 1/3']],
    wrong: [
      ['coin 1/3\ncoin 1/3\nfair', 'Measure $0$'],
      ['coin 1/4\ncoin 1/3, up to 2\nfair', 'No majority'],
      [['not after 01', 'not after 0'], 'No majority'],
    ],
  },
  'where-bisection-ends': {
    right: ['60%'],
    wrong: [
      ['0.68', 'smaller'],
      ['0.7', 'smaller'],
      ['0.4', 'larger'],
    ],
  },
  'a-degree-from-nowhere': {
    right: ['a : 0.9\nb : 0.4\nb -> false : 1'],
    wrong: [
      ['a : 0.9\nz : 0.4', 'mentions'],
      ['a : 0.9\na -> false : 0.45', '$0.45$'],
      ['a : 0.4\na -> false : 0.9', 'of $a$ is $0.4$'],
    ],
  },
  'three-cuts-suffice': {
    right: ['0.9, 0.7, 0.4'],
    wrong: [
      ['own', 'more than three'],
      ['0.2; 0.4; 0.7; 0.9', 'more than three'],
      ['0.9; 0.7; 0.2', 'lose'],
    ],
  },
  'shrink-a-body-twice': {
    right: ['a & b -> c\na -> c\nc'],
    wrong: [
      ['a -> d\na & b -> d\na & b & c -> d', '0 times'],
      ['a & b -> d\na -> d', '1 time'],
      ['a & b & c -> d\na & b -> d\na -> d\ne -> f', 'second body'],
    ],
  },
};
