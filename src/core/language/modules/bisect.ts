import { written } from '../written';

const placing = (name: string, before: string) => `
def ${name}(a, x, lo=0, hi=None, *, key=None):
    if lo < 0:
        raise ValueError("lo must not be negative")
    end = len(a) if hi is None else hi
    while lo < end:
        middle = (lo + end) // 2
        item = a[middle] if key is None else key(a[middle])
        lo, end = (middle + 1, end) if ${before} else (lo, middle)
    return lo`;

const inserting = (name: string, search: string) => `
def ${name}(a, x, lo=0, hi=None, *, key=None):
    a.insert(${search}(a, x if key is None else key(x), lo, hi, key=key), x)`;

const SEARCHES = written(
  placing('bisect_left', 'item < x') +
    placing('bisect_right', 'not x < item') +
    placing('bisect', 'not x < item'),
);

const INSERTIONS = written(
  inserting('insort_left', 'bisect_left') +
    inserting('insort_right', 'bisect') +
    inserting('insort', 'bisect'),
  SEARCHES,
);

export const BISECT = new Map([...SEARCHES, ...INSERTIONS]);
