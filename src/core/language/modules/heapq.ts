// A program can look at its heap, so each operation leaves the items where CPython would.
import { less } from '../comparison';
import { charge, checkSize } from '../meter';
import { Raised } from '../raised';
import { rewriting } from '../rewrites';
import { natives, typeName } from '../values';
import type { Value } from '../values';
import { written } from '../written';

const height = (heap: Value[]) => 32 - Math.clz32(heap.length);

function paidFor(heap: Value, cost = height): Value[] {
  if (!Array.isArray(heap)) throw new Raised('TypeError', `a heap is a list, not ${typeName(heap)}`);
  charge(cost(heap));
  rewriting(heap, 0);
  return heap;
}

function swap(heap: Value[], i: number, j: number): void {
  [heap[i], heap[j]] = [heap[j], heap[i]];
}

function rise(heap: Value[], from: number, top: number): void {
  for (let i = from; i > top && less(heap[i], heap[(i - 1) >> 1]); i = (i - 1) >> 1)
    swap(heap, i, (i - 1) >> 1);
}

/** Takes an item down to a leaf by way of the lesser children, and lets it rise from there. */
function sink(heap: Value[], top: number): void {
  let i = top;
  for (let child = 2 * i + 1; child < heap.length; child = 2 * i + 1) {
    if (child + 1 < heap.length && !less(heap[child], heap[child + 1])) child++;
    swap(heap, i, child);
    i = child;
  }
  rise(heap, i, top);
}

function replace(heap: Value[], item: Value): Value {
  if (heap.length === 0) throw new Raised('IndexError', 'the heap is empty');
  const [least] = heap;
  heap[0] = item;
  sink(heap, 0);
  return least;
}

function heapify(heap: Value[]): null {
  for (let i = (heap.length >> 1) - 1; i >= 0; i--) sink(heap, i);
  return null;
}

function push(heap: Value[], item: Value): null {
  checkSize(heap.length + 1);
  rise(heap, heap.push(item) - 1, 0);
  return null;
}

const pop = (heap: Value[]) => (heap.length === 1 ? heap.pop()! : replace(heap, heap.pop()!));

const pushPop = (heap: Value[], item: Value) =>
  heap.length > 0 && less(heap[0], item) ? replace(heap, item) : item;

const ON_HEAPS = natives({
  heapify: [1, 1, ([heap]) => heapify(paidFor(heap, ({ length }) => length))],
  heappop: [1, 1, ([heap]) => pop(paidFor(heap))],
  heappush: [2, 2, ([heap, item]) => push(paidFor(heap), item)],
  heappushpop: [2, 2, ([heap, item]) => pushPop(paidFor(heap), item)],
  heapreplace: [2, 2, ([heap, item]) => replace(paidFor(heap), item)],
});

const ON_ITERABLES = written(`
def nsmallest(n, iterable, key=None):
    return sorted(iterable, key=key)[:n] if n > 0 else []
def nlargest(n, iterable, key=None):
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []
def _advance(heads, i, source, key):
    for item in source:
        heads[i] = item if key is None else key(item), item, source
        return
    heads.pop(i, None)
def merge(*sources, key=None, reverse=False):
    heads = {}
    for i, source in enumerate(sources):
        _advance(heads, i, iter(source), key)
    while heads:
        i = max(heads, key=lambda j: heads[j][0]) if reverse else min(heads, key=lambda j: heads[j][0])
        yield heads[i][1]
        _advance(heads, i, heads[i][2], key)
`);

export const HEAPQ = new Map([...ON_HEAPS, ...ON_ITERABLES]);
