// Code in the styles that students write. CPython runs it unchanged.
export const STUDENT_WORKLOADS = [
  {
    name: 'comprehensions',
    input: 2000,
    python: `def main(x):
    total = 0
    for k in range(1, x):
        squares = [n * n for n in range(300) if n % k]
        total += len({s % 17 for s in squares}) + len({n: s for n, s in enumerate(squares[:20])})
    return total`,
  },
  {
    name: 'sum, max and any over generators',
    input: 1500,
    python: `def main(x):
    data = [n * 7 % 101 for n in range(300)]
    total = 0
    for k in range(1, x):
        total += sum(d % k == 0 for d in data) + max(abs(d - k) for d in data)
        if any(d == k for d in data) and all(d >= 0 for d in data):
            total += 1
    return total`,
  },
  {
    name: 'sorted and zip',
    input: 1000,
    python: `def main(x):
    total = 0
    for k in range(1, x):
        data = sorted(n * k % 1009 for n in range(200))
        total += max(b - a for a, b in zip(data, data[1:]))
        total += sorted(data, key=lambda d: -d)[0]
    return total`,
  },
  {
    name: 'methods of sets and dicts',
    input: 400_000,
    python: `def main(x):
    seen, counts, groups = set(), {}, {}
    for n in range(x):
        key = n * 31 % 4099
        if key not in seen:
            seen.add(key)
        elif n % 5 == 0:
            seen.discard(key)
        counts[key] = counts.get(key, 0) + 1
        groups.setdefault(key % 64, []).append(n)
    return len(seen) + sum(k * v for k, v in counts.items()) + len(groups[3])`,
  },
  {
    name: 'strings',
    input: 60_000,
    python: `def main(x):
    total = 0
    for n in range(x):
        word = str(n) + "ab"
        for letter in word:
            if letter == "1" or letter in "ab":
                total += 1
        if word.startswith("12") or word[0] == word[-3]:
            total += len(word)
    return total`,
  },
  {
    name: 'small functions and tuples',
    input: 100_000,
    python: `def gcd(a, b):
    while b:
        a, b = b, a % b
    return a
def reduced(p, q):
    g = gcd(p, q)
    return p // g, q // g
def main(x):
    best = 0
    for n in range(1, x):
        p, q = reduced(n, 360)
        best = max(best, min(p, q) ^ n)
    return best`,
  },
  {
    name: 'generator functions',
    input: 400_000,
    python: `def naturals():
    n = 0
    while True:
        yield n
        n += 1
def evens(source):
    for n in source:
        if n % 2 == 0:
            yield n
def main(x):
    total = 0
    for n in evens(naturals()):
        if n > x:
            return total
        total += n`,
  },
  {
    name: 'products modulo a prime',
    input: 500_000,
    python: `P = 10 ** 9 + 7
def main(x):
    seed, hashed = 1, 1
    for n in range(x):
        seed = (1103515245 * seed + 12345) % 2 ** 31
        hashed = hashed * (seed | 1) % P
    return hashed`,
  },
  {
    name: 'a table of edit distances',
    input: 500,
    python: `def main(x):
    a = [n * n % 7 for n in range(x)]
    b = [n * 5 % 7 for n in range(x)]
    table = [[i + j if i * j == 0 else 0 for j in range(x + 1)] for i in range(x + 1)]
    for i, p in enumerate(a, 1):
        for j, q in enumerate(b, 1):
            table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (p != q))
    return table[-1][-1]`,
  },
  {
    name: 'a search of a grid',
    input: 250,
    python: `from collections import deque
def main(x):
    distance, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        i, j = queue.popleft()
        for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            cell = (i + di, j + dj)
            if 0 <= cell[0] < x and 0 <= cell[1] < x and cell not in distance:
                distance[cell] = distance[i, j] + 1
                queue.append(cell)
    return sum(distance.values())`,
  },
  {
    name: 'backtracking: queens',
    input: 8,
    python: `def main(x):
    def count(placed):
        if len(placed) == x:
            return 1
        free = [c for c in range(x) if c not in placed]
        return sum(count(placed + [c]) for c in free
                   if all(abs(c - p) != len(placed) - i for i, p in enumerate(placed)))
    return sum(count([]) for _ in range(5))`,
  },
  {
    name: 'digits and palindromes',
    input: 100_000,
    python: `def main(x):
    total = 0
    for n in range(x):
        text = str(n)
        if text == text[::-1] or sum(int(d) ** 2 for d in text) % 7 == 0:
            total += bin(n).count("1")
    return total`,
  },
  // These two have had no part in any tuning.
  {
    name: 'aside: a knapsack',
    input: 4000,
    python: `def main(x):
    items = [(n * 37 % 91 + 1, n * n % 103) for n in range(200)]
    best = [0] * (x + 1)
    for weight, worth in items:
        for room in range(x, weight - 1, -1):
            if best[room - weight] + worth > best[room]:
                best[room] = best[room - weight] + worth
    return best[x]`,
  },
  {
    name: 'aside: a merge sort',
    input: 40_000,
    python: `def merge_sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left, right = merge_sort(items[:middle]), merge_sort(items[middle:])
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]
def main(x):
    return sum(i * n for i, n in enumerate(merge_sort([n * 7919 % 10007 for n in range(x)])))`,
  },
];
