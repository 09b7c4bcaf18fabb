import type { Look } from './look';
import type { Trace } from './trace';

/** A kind of event that a construction writes. */
export abstract class Channel {
  /** `key` names it in exports. */
  constructor(
    protected readonly trace: Trace,
    readonly key: string,
  ) {
    if (trace.channels.some((other) => other.key === key)) throw new Error(`Two channels are called ${key}.`);
    trace.channels.push(this);
  }

  /** Everything written, as plain data. A long run's should be made one by one. */
  abstract records(look: Look): Iterable<object>;
}
