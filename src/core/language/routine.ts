/** How a function takes its arguments. Its first locals are `names`, then `*args`, then `**kwargs`. */
export interface Signature {
  /** The first `positional` may be given by position, and the first `unnamed` only so. */
  names: string[];
  positional: number;
  unnamed: number;
  /** The places that have a default. */
  defaulted: number[];
  /** Whether it has `*args`, and `**kwargs`. */
  rest: boolean;
  options: boolean;
}

/** A compiled function. */
export interface Routine {
  name: string;
  /** Its `__name__`, which `functools.wraps` changes. */
  title: string;
  /** Where it is defined in the source. Negative for a built-in. */
  from: number;
  entry: number;
  /** The address after its last instruction. */
  end: number;
  /** Those that may be given by position, and how many of them have a default. */
  parameters: number;
  defaults: number;
  signature: Signature;
  /** With this many arguments a call needs no matching. −1 if it always does. */
  direct: number;
  /** Where the cells start among what a closure has captured. */
  firstCell: number;
  cells: number;
  registers: number;
}
