// Bodies of main(x), one to a line or in a block, whose meaning is compared with CPython's.
const LINES = String.raw`
return 7 // 2, -7 // 2, 7 // -2, -7 % 3, 7 % -3, 0 * -1, -x ** 2, 2 ** 3 ** 2, (-2) ** 3, 0 ** 0
return 2 ** 64, 2 ** 53 + 1 - 2, -2 ** 70 // 3, 2 ** 70 % -7, 3 ** 100 % 1000, (2 ** 53 - 1) + 1, 94906267 * 94906267
return 1 << 70, -5 >> 1, 2 ** 40 >> 3, -1 >> 80, 5 & -2, 2 ** 40 + 5 & 7, -(2 ** 45) & 255, 2 ** 35 | 1, 6 ^ 2 ** 33, ~5
return not 1 == 2 and 0, not 0 or 0, 1 < 2 < 3, 1 < 2 > 3, 1 == 1 == 1 != 2, 3 not in [1], None is None, 0 is not None
return True + True, True & False, True | 2, -True, True == 1, {True: 5}[1], [1, 2][True], 0 or [] or None, 1 and [2]
return 1 // 0
return 1 % 0
return [1][1]
return {}[1]
return None + 1
return 1 < None
return [1] < (1,)
return {[1]}
a = [1, 2, 3, 4, 5]; return a[-1], a[1:3], a[::-1], a[::2], a[-2:], a[9:], a[3:0:-1], a[:-9], a[4:-9:-2]
a = [1, 2, 3, 4, 5]; a[1:3] = [9]; del a[0]; a[::2] = [7, 7]; del a[:1]; return a
a = [1]; b = a; b += [2]; b = b + [3]; a *= 2; return a, b, [0] * 3, 2 * (1, 2), [1] * -1
a = [3, 1, 2]; a.sort(); a.insert(-1, 7); a.insert(99, 8); a.reverse(); a.remove(2); return a.pop(), a.pop(0), a, a.index(7), a.count(3)
a = [1]; a.extend(a); a.extend(range(2)); c = a.copy(); a.clear(); return a, c
a = {1, 2, 3}; b = a; b -= {1}; b |= {9}; return a, a & {2, 7}, a ^ {2, 7}, a <= a, a < a, {2} < a, a >= {5}
a = {1}; a.update([2], [3]); a.discard(9); a.remove(1); return a.union([7]), a.difference([2]), a.issubset(range(9)), a.isdisjoint([5])
return {frozenset([1, 2]): 1}[frozenset([2, 1])], {(1, (2, None))} == {(True, (2, None))}, {1} in {frozenset([1])}, {2 ** 70} == {2 ** 70}
d = {2: 1, 1: 5}; d[0] = d.get(0, 3) + 1; d[2] += 1; d.setdefault(7, []).append(1); return d, d.pop(1), d.pop(9, None), list(d), list(d.items())
d = dict(zip([1, 2], [3, 4])); del d[1]; d.update({5: 6}); return d | {2: 0}, 5 in d, 4 in d.values(), (2, 4) in d.items(), sorted(d.keys()), d.get(3)
return list(range(5, 0, -2)), len(range(0, 10, 3)), range(10)[-1], list(range(10)[2:8:3]), 6 in range(0, 9, 3), 9 in range(0, 9, 3), list(range(2 ** 60, 2 ** 60 + 2))
return list(enumerate([7, 8], 1)), list(zip([1, 2, 3], (4, 5))), list(reversed([1, 2])), list(reversed(range(3))), list(zip())
z = zip([1, 2], [3, 4]); return list(z), list(z), next(z, 9)
i = iter([1, 2, 3, 4]); return list(zip(i, i))
return min(3, 1), max([1, 5]), min([], default=7), max([(1, 2), (1, 3)]), max([1, 2, 3, 4], key=lambda n: n % 2), min(4, 2, key=lambda n: -n)
return sorted([3, 1, 2], reverse=True), sorted([1, 2, 3, 4], key=lambda n: n % 2, reverse=True), sorted([[2], [1, 5]], key=len), sorted({3: 0, 1: 0})
a = [(1, 2), (0, 5)]; a.sort(key=lambda p: -p[1]); return a
return min([])
return sum(n * n for n in range(5)), sum([[1], [2]], []), sum((n for n in [1]), 5), any(1 // n for n in [1, 0]), all(n for n in []), next(n for n in range(9) if n > 3)
return next((n for n in [] if n), None), max(n % 4 for n in range(9)), sorted(-n for n in range(3)), set(n % 2 for n in range(5)), dict((n, 1) for n in [2])
return [(a, b) for a in range(3) if a for b in range(a) if a != b], {n % 3 for n in range(9)}, {n: n * x for n in (1, 2)}
n = 5; return [n for n in range(n)], n, [f() for f in [lambda: n for n in range(2)]]
return abs(-3), divmod(-7, 2), pow(2, 10), pow(3, 200, 1000), pow(2, 0, 1), pow(5, 3, -7), int(True), bool([]), (255).bit_length(), (-(2 ** 70)).bit_length()
a, (b, c), [d] = 1, (2, 3), [4]; a, b = b, a; e = f = a + b; return a, b, c, d, e, f
a = [0, 1]; i = 0; i, a[i] = 1, 7; return a
a, b = [1, 2, 3]
y = 0; y = x and y; z = 5; z = [z, z + 1] if z else z; w = 2; w = 1 < w < 3; return y, z, w
return (1, 2) < (1, 2, 0), [2] > [1, 9], [1, [2]] == [1, [2]], (1,) == [1], {1: 2} == {1: 2}, range(0) == range(3, 3), () or 1
assert x > 100, "too small"
f = lambda a, b=x + 1: a * b; return f(2), f(2, 3)
f = len; return f([1]), (lambda: 3)()
return 0x1F + 0b11 + 0o7 + 1_000
`;

const BLOCKS = String.raw`
t = []
for i in range(9):
    if i % 2: continue
    if i > 5: break
    t.append(i)
else:
    t.append(-1)
while x:
    x -= 1
else:
    t.append(i)
return t

a = [1, 2]
for n in a:
    if n < 5: a.append(n + 2)
return a

s = {1}
for n in s:
    s.add(n + 1)

if x > 99:
    y = 1
return y

for i in []:
    pass
return i

def outer(a):
    def inner(b):
        return a + b + x
    a += 10
    return inner
return outer(1)(2)

def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)
return even(500)

def keep(n, kept=[]):
    kept.append(n)
    return len(kept)
return keep(1), keep(2), keep(3, [])

global counter
counter = 1
def bump():
    global counter
    counter += 1
bump()
return counter

def f(a): return a
return f(1, 2)

from math import gcd, isqrt, factorial, lcm, prod
return gcd(12, -18), isqrt(10 ** 40 + 5), isqrt(2 ** 52 - 1), factorial(25), lcm(4, 6), prod([2, 3])

if x == 1:
    return 1
# a comment between branches
elif x == 3:  # and one after
    """A string on its own."""
    return (1 +
        2)
else:
    return 0
`;

const main = (body) => `def main(x):\n${body.replace(/^/gm, '    ')}\n`;

export const bodiesOf = (lines, blocks) =>
  [...lines.trim().split('\n'), ...blocks.trim().split('\n\n')].map(main);

export const PROGRAMS = bodiesOf(LINES, BLOCKS);
