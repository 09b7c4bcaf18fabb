// The keys that `functools.cmp_to_key` makes. Comparing two of them calls the program back.
import { Composite, natives } from './values';
import type { Value } from './values';
import { Detour, written } from './written';

class Compared extends Composite {
  readonly label = 'a key from cmp_to_key';

  /** The comparison, and the item. */
  constructor(readonly parts: Value[]) {
    super();
  }
}

export const COMPARED = natives({
  _compared: [2, 2, (parts) => new Compared(parts)],
  _part: [2, 2, ([key, i]) => (key as Compared).parts[i as number]],
});

const BY_COMPARISON = written(
  `
def _before(a, b):
    return _part(a, 0)(_part(a, 1), _part(b, 1)) < 0
def _merged(places, before):
    if len(places) < 2:
        return places
    half = len(places) // 2
    left, right = _merged(places[:half], before), _merged(places[half:], before)
    both, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if before(right[j], left[i]):
            both.append(right[j])
            j += 1
        else:
            both.append(left[i])
            i += 1
    return both + left[i:] + right[j:]
def sorted(items, keys, reverse=False):
    def before(i, j):
        return _before(keys[j], keys[i]) if reverse else _before(keys[i], keys[j])
    return [items[i] for i in _merged(list(range(len(items))), before)]
def min(items, keys, default=None):
    best = 0
    for i in range(1, len(items)):
        if _before(keys[i], keys[best]):
            best = i
    return items[best]
def max(items, keys, default=None):
    best = 0
    for i in range(1, len(items)):
        if _part(keys[i], 0)(_part(keys[i], 1), _part(keys[best], 1)) > 0:
            best = i
    return items[best]
`,
  COMPARED,
);

/** Hands the work over if the keys, the second argument, come from `cmp_to_key`. */
export function unlessCompared(name: 'sorted' | 'min' | 'max', args: Value[]): void {
  const keys = args[1] as Value[];
  if (keys[0] instanceof Compared && keys.every((key) => key instanceof Compared))
    throw new Detour(BY_COMPARISON.get(name)!, args);
}
