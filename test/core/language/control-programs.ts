import { bodiesOf } from './programs';

// Calls, exceptions and generators, whose meaning is compared with CPython's.
const LINES = String.raw`
return (y := x + 1) * y, x + (x := 10), x, [z := 1, z + 1], abs(w := -2), w
return [y for n in range(5) if (y := n * n) > x], y, any((hit := n) > 1 for n in range(9)), hit
return x < 0 and (y := 1), y
a, *b = range(4); *c, d = b; e, *f, g = 1, 2; [h, (i, *j)] = 0, [1, 2]; return a, b, c, d, e, f, g, h, i, j
a, *b, c = [1]
t = [1, 2]; return [*t, 0, *range(2)], (*t,), {*t, 5}, {**{1: 2, 3: 4}, 1: 0, **{5: 6}}, *t, x
return [b for a, *b in [(1, 2, 3), (4,)]], [a for *a, b in [(1, 2)]], sum(b[0] for a, *b in [(1, 2)])
return sum([1], start=5), list(enumerate([7], start=2)), int("11", base=2), dict({"b": 0}, a=1, b=2) == {"a": 1, "b": 2}, pow(2, exp=5, mod=7)
return sum((n for n in [1]), start=5), list(enumerate((n for n in [7]), start=2)), list(zip([1], [2], strict=True))
return list(zip([1], [2, 3], strict=True))
return list(zip([1, 2], [3], strict=True))
return list(zip(*[[1, 2], [3, 4]])), max(*[1, 5], 2), max(*[1, 5], key=lambda n: -n), len(*[[1]]), sorted([1, 2], **{"reverse": True})
f = min; return f([], default=4), f([1, 2], key=lambda n: -n), f(1, 2, key=None)
t = [1, 3, 2]; t.sort(**{"key": lambda n: -n}); t.append(*[0]); return t
return len([], x=1)
d = {}; d.update(a=1); d.update({"b": 2}, a=3); return list(d.values())
return (lambda a, b=2, c=3: (a, b, c))(1), [(lambda a, b=2, c=3: (a, b, c))(*t) for t in [(1, 5), (1, 5, 6)]], (lambda a, b=2, c=3: (a, b, c))(1, 5)
g = (n * n for n in range(6)); return next(g), 4 in g, list(g), list(g), next(g, 7), 1 not in g
a, b = (n for n in [1, 2]); t = [0]; t += (n for n in [a, b]); t[:1] = map(abs, [-5]); t.extend(filter(None, [0, 9])); return t
return list(map(pow, [2, 3], [2, 2, 2])), list(filter(lambda n: n % 2, range(6))), int("".join(map(str, [1, 2]))), sum(map(int, "123"))
return {1}.union((n for n in [2]), (n for n in [3])), dict(zip(map(abs, [1]), [2])), sorted(map(abs, [-2, 1]), reverse=True), max(map(abs, [-2]))
sum = lambda g: next(g); list = tuple; min = lambda *a, key: key; return sum(n for n in [4, 5]), list(n for n in [1]), min(1, key=2)
t = [3, 2, 0, 1]; return list(iter(lambda: t.pop(), 2))
y: int; z: list[int] = [1]; del x; return z
y = 1; del y; return y
t = [3, 1, 2]; seen = []; t.sort(key=lambda n: seen.append(len(t)) or n); return t, seen
from itertools import *; a, b = count()
from itertools import *; return list(islice(count(5, 2), 1, 8, 3)), list(islice(cycle([1, 2]), 5)), list(repeat(1, 2)), list(zip(range(2), repeat(7)))
from itertools import *; g = iter(range(20)); return list(islice(g, 2)), list(islice(g, 1, 5, 3)), list(islice(g, 3, 1)), next(g), list(islice(g, 5, None))
from itertools import *; return list(chain([1], (2, 3))), list(chain.from_iterable([[1], [2]])), list(accumulate([1, 2, 3])), list(accumulate([2, 3], max, initial=0))
from itertools import *; return list(product([1, 2], [3, 4, 5])), list(product([0, 1], repeat=3)), list(product()), list(product([1], []))
from itertools import *; return [list(f(range(n), r)) for f in (permutations, combinations, combinations_with_replacement) for n in range(5) for r in range(5)], list(permutations([2, 1, 2]))
from itertools import *; return list(takewhile(lambda n: n < 3, count())), list(dropwhile(bool, [1, 0, 1])), list(filterfalse(None, [0, 1])), list(compress(count(), [1, 0, 1]))
from itertools import *; t = [1, 1, 2, 4, 3]; return [(k, list(g)) for k, g in groupby(t)], [k for k, g in groupby(t, key=lambda n: n % 2)], [list(g) for k, g in list(groupby(t))]
from itertools import *; a, b = tee(n for n in range(3)); return next(a), list(b), list(a), list(pairwise(range(4))), list(zip_longest([1], [2, 3, 4], [], fillvalue=0)), list(starmap(pow, [(2, 3)]))
from itertools import *; return all(n < 5 for n in count()), any(map(bool, count())), 7 in count(), next(filter(lambda n: n > 4, count())), next(enumerate(count(3)))
from itertools import *; combinations([1], -1)
import functools, operator as op; return functools.reduce(op.mul, range(1, 6)), functools.reduce(op.sub, [], 4), functools.reduce(op.sub, [1, 2], 9), sorted([(1, 2), (2, 1)], key=op.itemgetter(1)), op.itemgetter(1, 0)([4, 5])
from functools import *; return reduce(max, [])
from functools import *; return partial(pow, 2)(5), partial(sorted, reverse=True)([1, 2]), partial(int, base=2)("11", base=3)
from functools import *; k = cmp_to_key(lambda a, b: a % 3 - b % 3); t = list(range(8)); t.sort(key=k, reverse=True); return t, sorted(range(8), key=k), min(t, key=k), max(t, key=k)
e = KeyError("a"); return [str(e), repr(e), str(ValueError()), str(ValueError(1, 2))] == ["'a'", "KeyError('a')", "", "(1, 2)"], isinstance(e, LookupError), type(e) == KeyError
`;

const BLOCKS = String.raw`
def f(a, b=2, /, c=3, *rest, d, e=5, **more): return a, b, c, rest, d, e, len(more), more.get("a")
return f(1, d=4), f(1, 2, 3, 4, 5, e=0, d=1), f(*[1], c=7, a=9, **{"d": 0}), (lambda *a, k=1: (a, k))(1, k=2)

def f(a, b=2, /): return a
def g(a, *, b): return a
kinds = []
for attempt in [lambda: f(a=1), lambda: f(), lambda: g(1, 2), lambda: g(1), lambda: g(1, a=1, b=1), lambda: g(1, b=1, **{"b": 2}), lambda: g(*1)]:
    try: attempt()
    except TypeError: kinds.append(1)
return kinds

from functools import wraps
def times(k):
    def decorate(f):
        @wraps(f)
        def wrapper(*args, **named): return k * f(*args, **named)
        return wrapper
    return decorate
def plus(f): return lambda n: f(n) + 1
@times(k=3)
@plus
def f(n: int) -> "float": return n
@times(2)
def g(): pass
return f(x), g.__name__ == "g"

import functools
calls = 0
@functools.lru_cache(maxsize=2)
def f(n):
    nonlocal calls
    calls += 1
    return n
@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
for n in [1, 2, 1, 3, 1, 2, 2]: f(n)
f.cache_clear()
f(2)
return calls, fib(90), fib.__name__ == "fib"

classes = [ZeroDivisionError, IndexError, KeyError, TypeError, ValueError, StopIteration, AttributeError, NameError]
found = []
for attempt in [lambda: 1 // 0, lambda: [][0], lambda: {}[0], lambda: None + 1, lambda: int("a"), lambda: next(iter([])), lambda: None.append(1),
                lambda: max([]), lambda: set().pop(), lambda: [].pop(), lambda: [].index(1), lambda: {[]}, lambda: 1 << -1, lambda: len(1),
                lambda: late, lambda: range(1, 2, 0), lambda: next(n for n in []), lambda: pow(1, 1, 0), lambda: (1).append(1), lambda: 1 < None]:
    try: attempt()
    except Exception as e: found.append([isinstance(e, c) for c in classes].index(True))
late = 0
return found

log = []
def f(n):
    for i in range(3):
        try:
            try:
                if n == 0: continue
                if n == 1: break
                if n == 2: return i
                if n == 3: raise KeyError(i)
                if n == 4: raise ValueError
            except (TypeError, LookupError): log.append(1)
            else: log.append(2)
            finally: log.append(3)
        finally:
            log.append(4)
            if n == 4 and i == 0: continue
    return -1
for n in range(6):
    try: log.append(f(n))
    except ValueError: log.append(5)
return log

def f():
    try: return 1
    finally: return 2
def g(n):
    try: return n
    finally: n += 1
return f(), g(1)

try:
    try: assert x < 0, 7
    except AssertionError as e:
        first = int(str(e))
        try: 1 // 0
        except ArithmeticError: pass
        raise
except: pass
try: e
except NameError: return first

try: raise ValueError(1) from None
except KeyError: return 0

def f(n):
    while n:
        got = yield n
        n = n - 1 if got is None else got
    yield  # nothing
    return 9
def g():
    result = yield from f(2)
    yield result
    yield from [5, 6]
h = g()
return next(h), h.send(3), list(h), list(g())

log = []
def f():
    try:
        while True:
            try: yield 1
            except KeyError: yield 2
    finally: log.append(3)
def outer(): yield from f()
g = outer()
log += next(g), g.throw(KeyError), next(g)
g.close()
return log, list(g)

def f(): yield next(iter([]))
found = []
for attempt in [lambda: list(f()), lambda: list(next(iter([])) for n in [1])]:
    try: attempt()
    except RuntimeError: found.append(1)
return found

def f():
    yield 1
    yield 1 // 0
    yield 3
g, t = f(), []
try: t.extend([0]); list(g)
except ZeroDivisionError: t.append(next(g, 4))
return t

def f():
    return 4
    yield
try: next(f())
except StopIteration as e: return e.value, e.args

def f(): yield next(g)
g = f()
try: next(g)
except ValueError: return 1

def walk(n):
    if n:
        yield from walk(n - 1)
        yield n
        yield from walk(n - 1)
return list(walk(4))

log = []
def noisy(n): log.append(n); return n
g = map(noisy, range(9))
log.append(-1)
for n, m in zip(g, [0, 0]): log.append(-2)
return log

t = [2, 1]
try: t.sort(key=lambda n: t.append(n) or n)
except ValueError: t.append(0)
try: t.sort(key=lambda n: t[0])
except IndexError: t.append(7)
return t

y = 1
def f(): return z
try: y = z
except NameError: pass
z = 2
return y
`;

export const CONTROL_PROGRAMS = bodiesOf(LINES, BLOCKS).map((source) =>
  // A star import belongs at the top level.
  source.replace(/^(def main\(x\):\n {4})(from \w+ import \*); /, '$2\n$1'),
);
