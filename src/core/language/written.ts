import { Fault } from '../errors';
import { Native } from './values';
import type { Value } from './values';

/** A built-in that is written in the subset, so that it can call the program back and pause. Its defaults are constants. */
export class Written extends Native {
  constructor(
    name: string,
    readonly source: string,
    /** What it may call besides the built-ins. */
    readonly companions: ReadonlyMap<string, Native>,
  ) {
    const run = () => {
      throw new Fault(`${name}() cannot be used here`);
    };
    super(name, 0, Infinity, run, '**');
  }
}

/** The functions that `source` defines. Those whose names start with `_` are for the others alone. */
export function written(source: string, helpers: Iterable<[string, Native]> = []): Map<string, Written> {
  const companions = new Map(helpers);
  const all = source
    .trim()
    .split(/^(?=def )/m)
    .map((text): [string, Written] => {
      const name = text.slice(4, text.indexOf('('));
      return [name, new Written(name, text, companions)];
    });
  for (const [name, fn] of all) if (name.startsWith('_')) companions.set(name, fn);
  return new Map(all.filter(([name]) => !name.startsWith('_')));
}

/** Thrown by an operation that has changed nothing yet. What `fn` returns becomes its result. */
export class Detour {
  constructor(
    readonly fn: Written,
    readonly args: Value[],
  ) {}
}
