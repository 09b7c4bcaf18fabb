// Memory is budgeted like steps. Node can say what its heap holds. A browser's worker cannot, so there a run goes by its own books.
import { grouped } from './notation';

/** What a run has booked, in bytes as Node would spend them. The benchmark holds the books against the heap. */
export class Tally {
  bytes = 0;

  /** For what a run keeps. Give a negative amount for what it lets go of. */
  book(bytes: number): void {
    this.bytes += bytes;
  }
}

const MB = 2 ** 20;

/** What a run may book. A browser stores objects in less room than Node, so this fits a heap of 1 GB. */
export const MOST_BOOKED = 700 * MB;

/** What looking has worked out can be worked out again. Past this it is dropped before the next look, and past twice this the judge stops. */
export const MOST_OBSERVED = 100 * MB;

/** The rest of the heap is for garbage, for looking at the run, and for printing it. */
const SHARE_OF_HEAP = 0.6;

/** The heap's limit counts this room for new objects, where nothing can stay. */
const NURSERY = 48 * MB;

interface Host {
  process?: {
    getBuiltinModule?(name: 'v8'): {
      getHeapStatistics(): Record<'used_heap_size' | 'heap_size_limit', number>;
    };
  };
}

const v8 = (globalThis as Host).process?.getBuiltinModule?.('v8');

/** Why a run that has booked so much cannot go on, if it cannot. */
export function lackOfMemory(booked: number): string | undefined {
  const heap = v8?.getHeapStatistics();
  const [used, budget] = heap
    ? [heap.used_heap_size, SHARE_OF_HEAP * (heap.heap_size_limit - NURSERY)]
    : [booked, MOST_BOOKED];
  if (used <= budget) return undefined;
  const more = heap
    ? 'Give Node a larger heap with NODE_OPTIONS=--max-old-space-size=…'
    : 'The command can run it further';
  return `The run has used its budget of ${grouped(Math.round(budget / MB))} MB of memory. All stages so far are kept. ${more}.`;
}
