// Programs that use the modules, one to a line, whose output is compared with CPython's.
export const IMPORTS = `import bisect, copy, heapq, math, string, sys
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
`;

export const CHOSEN = String.raw`
print(math.comb(10, 3), math.comb(3, 5), math.comb(0, 0), math.comb(200, 100), math.comb(10 ** 30, 2), math.comb(10 ** 30, 10 ** 30 - 1))
print(math.perm(5), math.perm(30, 20), math.perm(2, 3), math.perm(4, 0), math.perm(4, None), math.floor(True), math.ceil(-3), math.trunc(7))
print(math.gcd(12, -18, 27), math.lcm(4, 6, 10), math.lcm(), math.prod(range(1, 5)))
math.comb(-1, 2)
math.perm(3, -1)
print(pow(3, -1, 7), pow(3, -2, -7), pow(-38, -1, 97), pow(5, -1, 1), pow(2, -5, 10 ** 40 + 1), pow(0, -1, -1))
pow(2, -1, 4)
pow(2, 1, 0)
r = range(3, 30, 4); print(r.index(11), r.count(11), r.count(12), r.start, r.stop, r.step, range(9, 0, -3).index(3))
range(5).index(7)
d = dict.fromkeys([3, 1, 3], []); d[1].append(2); print(d, dict.fromkeys("ab"), d.popitem(), d, list(OrderedDict.fromkeys("aba")))
{}.popitem()
s = set(); add = s.add; add(1); t = []; push = t.append; push(2); get = {1: 5}.get; print(s, t, get(1), get(2, 0))
print(int.bit_length(255), sorted([9, 1, 4], key=int.bit_count), str.upper("a"), set.union({1}, {2}), max([1, 2], key={1: 7, 2: 3}.get), (5).numerator)
int.bit_length([])
print(callable(len), callable(lambda: 0), callable(3), callable([].pop), callable(None), sys.maxsize, sys.setrecursionlimit(10 ** 4))
c = Counter("abracadabra"); print(c, c["z"], "z" in c, c.most_common(2), c.most_common(-1), c.total(), "".join(c.elements()), len(c))
c = Counter({1: 2}); c[5] += 1; c.update([1, 7]); c.subtract({7: 3}); del c[99]; print(c, +c, -c, c.copy()[8], dict(c), Counter(), c.get(8))
a, b = Counter([1, 1, 2, 4]), Counter([3, 1, 2, 2]); print(a + b, a - b, a | b, a & b, list(a | b), a <= a + b, a < a, a > b)
a = b = Counter([1, 1]); a += Counter([2]); a -= {1: 2}; print(b, Counter({1: 0}) == Counter(), Counter({1: 0}) == {}, a | {2: 0})
d = defaultdict(list); d[1].append(2); d[(3, 4)]; print(d, d.get(9), 9 in d, d == {1: [2], (3, 4): []}, d.copy()[7], d | {}, d.default_factory)
d = defaultdict(int, {2: 5}); d[1] += 1; d[2] += 1; e = defaultdict(Counter); e[0][1] += 1; print(d, dict(e))
defaultdict()[1]
defaultdict(3)
d = OrderedDict([(1, 2), (3, 4), (5, 6)]); d.move_to_end(1); d.move_to_end(5, False); print(list(d), d.popitem(False), d.popitem(), list(d.items()))
a, b = OrderedDict([(1, 0), (2, 0)]), OrderedDict([(2, 0), (1, 0)]); print(a == b, a == dict(b), a == a.copy())
OrderedDict().move_to_end(1)
q = deque([1, 2, 3], 4); q += [4, 5]; q[0] = 9; del q[1]; print(q, q[-1], q.maxlen, 9 in q, list(reversed(q)), q + q, q * 2, bool(deque()), deque().maxlen)
print(deque([1]) == [1], deque([1]) == deque([1], 5), deque([1, 2]) < deque([2]), deque("abc", 0), sum(deque([1, 2])))
deque([1])[0:1]
{deque()}
q = deque([1, 2]); [q.append(n) for n in q]
P = namedtuple("P", "x, y"); p = P(1, 2); a, b = p; print(p, p.y, p[0], p == (1, 2), p + p, p._asdict(), P._fields, P._make([3, 4]), {p: 1}[1, 2], p.index(2))
namedtuple("P", ["x", "y"])(1)
namedtuple("P", "x x")
P = namedtuple("P", "x"); print(isinstance(P(1), P), isinstance(P(1), tuple), isinstance((1,), P), type(P(1)) == P, isinstance(Counter(), dict), isinstance({}, Counter), type(deque()) == deque)
d = defaultdict(lambda: x); x = 4; d[1] += 1; x = 9; e = defaultdict(lambda: defaultdict(int)); e[1][2] += 3; print(d[1], d[2], dict(d), dict(e[1]), len(e))
defaultdict(lambda: 1 // 0)[1]
print(Counter(n % 3 for n in range(8)), deque((n for n in range(8)), maxlen=2), dict.fromkeys(map(abs, [-1, 1])), Counter(a=2).most_common(n=1), math.prod((n for n in (2, 3)), start=5))
t = [3, 1, 2]; order = t.sort; order(key=lambda n: -n); glue = "-".join; print(t, glue(str(n) for n in t), list(map(str.upper, "ab")), list(map({1: 2}.get, [1, 3])))
d = OrderedDict(a=1, b=2); d.move_to_end("b", last=False); print(d.popitem(last=False), math.lcm(*range(1, 11)), ValueError(1, 2).args)
P = namedtuple("P", "x y z", defaults=[7]); print(P(1, z=3, y=2), P(1, 2), P(1, None)._replace(x=5))
namedtuple("P", "x y")(1, x=2)
t = [1, 2, 2, 2, 5]; print([(bisect.bisect_left(t, n), bisect.bisect(t, n), bisect.bisect_right(t, n, 1, 3)) for n in range(7)], bisect.bisect_left(range(10 ** 9), 50, key=lambda n: n * n))
t = [0, 1, 2]; bisect.insort(t, True); bisect.insort_left(t, False); bisect.insort_right(t, -2, key=abs); print(t)
bisect.bisect([1], 1, -1)
print(heapq.nsmallest(2, [4, 1, 3]), heapq.nlargest(3, range(9), key=lambda n: n % 3), heapq.nlargest(-1, [1]), list(heapq.merge([1, 4], [], (n for n in (True, 2, 9)))), list(heapq.merge([-5, 1], [5, 2], key=abs, reverse=True)))
d, e = {1: 2}, {1: 3, 4: 5}; print(d.keys() & e.keys(), e.keys() - [1], {7} | d.keys(), d.items() ^ d.items()); d.update(a=1); d.update(); print(d)
s = {1, 2}; s.symmetric_difference_update([2, 3]); print(s, s.add == s.add, s.add == {1, 3}.add, pow(2, exp=3, mod=5), string.digits, string.ascii_letters)
d = OrderedDict(a=1, b=2); [d.move_to_end(k) for k in d]
None.append(1)
t = [[1]] * 2 + [len, deque([[]])]; a, b = copy.copy(t), copy.deepcopy(t); b[0].append(2); b[3][0].append(4); a[1].append(3); a.pop(); print(t, a, b)
n = [0]; f = (lambda m: lambda: m)(n); copy.deepcopy([f])[0]().append(1); print(n, copy.copy(Counter("a")), copy.copy((1, 2)))
heapq.heappop([])
heapq.heappush((), 1)
h = []; heapq.heappush(h, (2, "b")); heapq.heappush(h, (1, "z")); print(heapq.heappop(h), heapq.heappushpop([], 3), h)
`
  .trim()
  .split('\n');
