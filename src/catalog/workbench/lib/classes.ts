import { PeriodicSequence, PeriodicSet, upTo, type Exact, type Seeded } from '../../../kit/mathematics';
import { parseProgram } from '../../../kit/parsing';
import type { Draw, Reading, TargetClass } from './target-class';

interface Spelled {
  about: string;
  /** A member, as it is typed. Members grow with `size`, from 0. */
  member(size: number, random: Seeded): string;
  /** Members that a learner with a built-in bound below `far` gets wrong. */
  past(far: number): string[];
  has(target: Exact): boolean;
}

const some = (size: number, random: Seeded) =>
  `{${[...new Set(upTo(size).map(() => random.below(size * (size > 3 ? 4 * size : 2) + 1)))].sort((a, b) => a - b).join(', ')}}`;
const values = (length: number, bound: number, random: Seeded) => upTo(length).map(() => random.below(bound));
const spelled = (opening: number[], cycle: number[]) => [...opening, `(${cycle.join(', ')})*`].join(', ');
const sets = (test: (set: PeriodicSet) => boolean) => (target: Exact) =>
  target instanceof PeriodicSet && test(target);
const isEverything = (set: PeriodicSet) => set.equals(PeriodicSet.ALL);

const zeros = (length: number) => upTo(length).map(() => 0);
const farFinite = (far: number) => [`{0..${far}}`, `{1, ${far}}`];
const farCofinite = (far: number) => [`N - {${far}}`, `N - {1..${far}}`];
const farBits = (far: number) => [
  spelled([...zeros(far), 1], [0]),
  spelled(
    upTo(far).map(() => 1),
    [0],
  ),
];
const farSupport = (far: number) => [...farBits(far), spelled([1, far], [0])];
const longPeriod = (far: number) => spelled([], [...zeros(far), 1]);

export const CLASSES: Record<Reading, Record<string, Spelled>> = {
  set: {
    'finite sets': {
      about: 'All finite sets.',
      member: some,
      past: farFinite,
      has: sets((set) => set.isFinite),
    },
    'finite sets and N': {
      about: 'Gold’s class.',
      member: (size, random) => (size > 0 && random.chance(0.3) ? 'N' : some(size, random)),
      past: (far) => [...farFinite(far), 'N'],
      has: sets((set) => set.isFinite || isEverything(set)),
    },
    rays: {
      about: 'The sets {n, n + 1, …}.',
      member: (size, random) => `N + ${random.below(2 * size + 1)}`,
      past: (far) => [`N + ${far}`, 'N + 1'],
      has: sets((set) => set.isCofinite && set.least === set.exceptions.length),
    },
    'cofinite sets': {
      about: 'ℕ without finitely many numbers.',
      member: (size, random) => `N - ${some(size, random)}`,
      past: farCofinite,
      has: sets((set) => set.isCofinite),
    },
    'all r.e. sets': {
      about: 'Searches try the eventually periodic ones.',
      member: (size, random) =>
        [
          some(size, random),
          `N - ${some(size, random)}`,
          `${1 + random.below(size + 1)}N + ${random.below(3)} ∪ ${some(size >> 1, random)}`,
        ][random.below(3)],
      past: (far) => [...farFinite(far), ...farCofinite(far), `${far}N + 1`],
      has: () => true,
    },
  },
  function: {
    'finite support': {
      about: 'The functions that are 0 from some place on.',
      member: (size, random) => spelled(values(size, 4, random), [0]),
      past: farSupport,
      has: (target) => target instanceof PeriodicSequence && target.cycle.every((value) => value === 0),
    },
    'eventually periodic': {
      about: 'The functions that end in a repeating block.',
      member: (size, random) =>
        spelled(values(size >> 1, 4, random), values(1 + random.below(size + 1), 4, random)),
      past: (far) => [...farSupport(far), longPeriod(far)],
      has: (target) => target instanceof PeriodicSequence,
    },
    'all 0/1-valued recursive functions': {
      about: 'Searches try the eventually periodic ones.',
      member: (size, random) =>
        spelled(values(size, 2, random), values(1 + random.below(size + 1), 2, random)),
      past: (far) => [...farBits(far), longPeriod(far)],
      has: (target) =>
        target instanceof PeriodicSequence &&
        [...target.opening, ...target.cycle].every((value) => value < 2),
    },
    'all recursive functions': {
      about: 'Searches try eventually periodic ones and polynomials.',
      member: (size, random) =>
        random.chance(0.5)
          ? spelled(values(size, 9, random), values(1 + random.below(size + 1), 9, random))
          : `${random.below(size + 1)} * x * x + ${random.below(size + 2)} * x + ${random.below(5)}`,
      past: (far) => [...farSupport(far), longPeriod(far), `${far} * x`],
      has: () => true,
    },
  },
};

export function drawn(reading: Reading, target: string): Draw {
  const exact = parseProgram(target, reading).exact?.(() => undefined);
  const common = { target, name: target };
  // The extent is reached once the target has left its exceptions behind and gone round its period twice.
  if (!exact) return { ...common, extent: 8 };
  if (!(exact instanceof PeriodicSet))
    return { ...common, extent: exact.opening.length + 2 * exact.cycle.length };
  const { isFinite, exceptions, least, pattern } = exact;
  return isFinite
    ? { ...common, least, members: exceptions, extent: exceptions.length }
    : { ...common, least, extent: (exceptions.at(-1) ?? 0) + 2 * pattern.length };
}

function builtIn(reading: Reading): Record<string, TargetClass> {
  const widest = Object.values(CLASSES[reading]).at(-1);
  const classOf = (own: Spelled): TargetClass => {
    const drawPast = (far: number) => own.past(far).map((target) => drawn(reading, target));
    return {
      about: own.about,
      draw: (size, random) => drawn(reading, own.member(size, random)),
      drawPast,
      rung: drawPast,
      has: (target) => (target ? own.has(target) : own === widest || undefined),
    };
  };
  return Object.fromEntries(Object.entries(CLASSES[reading]).map(([name, own]) => [name, classOf(own)]));
}

export const BUILT_IN = { set: builtIn('set'), function: builtIn('function') };
