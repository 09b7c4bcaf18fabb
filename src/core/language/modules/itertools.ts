import { written } from '../written';

// Each checks its arguments and takes its iterators when it is called, as CPython's do, and then is lazy.
export const ITERTOOLS = written(`
def count(start=0, step=1):
    def items(n):
        while True:
            yield n
            n += step
    return items(start + 0 * step)
def cycle(source, /):
    def items(source):
        seen = []
        for item in source:
            seen.append(item)
            yield item
        while seen:
            yield from seen
    return items(iter(source))
def repeat(object, times=None):
    def forever():
        while True:
            yield object
    return forever() if times is None else (object for _ in range(times))
def chain(*sources):
    return (item for source in sources for item in source)
def islice(source, first, /, *others):
    if len(others) > 2:
        raise TypeError("islice() takes at most 4 arguments")
    start, stop, step = (first, *others, None)[:3] if others else (None, first, None)
    start, step = start or 0, 1 if step is None else step
    if start < 0 or step < 1 or (stop is not None and stop < 0):
        raise ValueError("the bounds of islice() must not be negative, and its step must be positive")
    def items(source):
        i, end = 0, None if stop is None else max(start, stop)
        if end == 0:
            return
        for item in source:
            if i >= start and (i - start) % step == 0:
                yield item
            i += 1
            if i == end:
                return
    return items(iter(source))
def accumulate(iterable, func=None, *, initial=None):
    def items(source):
        total, begun = initial, initial is not None
        if begun:
            yield total
        for item in source:
            total = item if not begun else total + item if func is None else func(total, item)
            begun = True
            yield total
    return items(iter(iterable))
def _size(r):
    if r < 0:
        raise ValueError("r must be non-negative")
    return r
def product(*sources, repeat=1):
    pools = [tuple(source) for source in sources] * _size(repeat)
    def items():
        places = [0] * len(pools)
        chosen = [pool[0] for pool in pools]
        while True:
            yield tuple(chosen)
            i = len(pools) - 1
            while i >= 0 and places[i] == len(pools[i]) - 1:
                places[i], chosen[i] = 0, pools[i][0]
                i -= 1
            if i < 0:
                return
            places[i] += 1
            chosen[i] = pools[i][places[i]]
    return items() if all(pools) else iter(())
def permutations(iterable, r=None):
    pool = list(iterable)
    r = len(pool) if r is None else _size(r)
    def items():
        # Level i has tried turns[i] of the unused items, which stay in order after it.
        turns = [0] * r
        while True:
            yield tuple(pool[:r])
            i = r - 1
            while i >= 0 and i + turns[i] == len(pool) - 1:
                pool.append(pool.pop(i))
                turns[i] = 0
                i -= 1
            if i < 0:
                return
            turns[i] += 1
            j = i + turns[i]
            pool[i], pool[j] = pool[j], pool[i]
    return items() if r <= len(pool) else iter(())
def _choices(pool, r, gap):
    last = len(pool) - 1 - gap * (r - 1)
    if r > 0 and last < 0:
        return
    places = [gap * i for i in range(r)]
    chosen = [pool[place] for place in places]
    while True:
        yield tuple(chosen)
        i = r - 1
        while i >= 0 and places[i] == last + gap * i:
            i -= 1
        if i < 0:
            return
        place = places[i] + 1
        for j in range(i, r):
            places[j], chosen[j] = place, pool[place]
            place += gap
def combinations(iterable, r):
    return _choices(tuple(iterable), _size(r), 1)
def combinations_with_replacement(iterable, r):
    return _choices(tuple(iterable), _size(r), 0)
def takewhile(test, source, /):
    def items(source):
        for item in source:
            if not test(item):
                return
            yield item
    return items(iter(source))
def dropwhile(test, source, /):
    def items(source):
        dropping = True
        for item in source:
            dropping = dropping and test(item)
            if not dropping:
                yield item
    return items(iter(source))
def filterfalse(test, source, /):
    return (item for item in source if not (item if test is None else test(item)))
def groupby(iterable, key=None):
    source, ahead, turn = iter(iterable), [], 0
    def peek():
        if not ahead:
            for item in source:
                ahead.append((item if key is None else key(item), item))
                break
        return ahead
    def group(label, own):
        while turn == own and peek() and ahead[0][0] == label:
            yield ahead.pop()[1]
    def groups():
        nonlocal turn
        while peek():
            label = ahead[0][0]
            yield label, group(label, turn)
            turn += 1
            while peek() and ahead[0][0] == label:
                ahead.pop()
    return groups()
def pairwise(source, /):
    def items(source):
        for before in source:
            for item in source:
                yield before, item
                before = item
            return
    return items(iter(source))
def batched(iterable, n):
    if n < 1:
        raise ValueError("n must be at least one")
    def items(source):
        while batch := tuple(item for _, item in zip(range(n), source)):
            yield batch
    return items(iter(iterable))
def zip_longest(*sources, fillvalue=None):
    def items(sources):
        live = len(sources)
        while live:
            row = []
            for i in range(len(sources)):
                for item in sources[i] or ():
                    row.append(item)
                    break
                else:
                    live -= sources[i] is not None
                    sources[i] = None
                    row.append(fillvalue)
            if live:
                yield tuple(row)
    return items([iter(source) for source in sources])
def starmap(function, source, /):
    return (function(*items) for items in source)
def compress(data, selectors):
    return (item for item, chosen in zip(data, selectors) if chosen)
def tee(source, n=2, /):
    source = iter(source)
    def items(link):
        while True:
            if not link:
                for item in source:
                    link += item, []
                    break
                else:
                    return
            item, link = link
            yield item
    first = []
    return tuple(items(first) for _ in range(_size(n)))
`);

/** `chain.from_iterable`, as a method whose owner is `chain`. */
export const CHAIN_METHODS = written(
  `
def from_iterable(owner, sources, /):
    if owner != _chain:
        raise AttributeError("only chain has from_iterable()")
    return (item for source in sources for item in source)
`,
  [['_chain', ITERTOOLS.get('chain')!]],
);
