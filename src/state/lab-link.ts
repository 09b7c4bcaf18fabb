import type { LabProtocol } from '../worker/protocol';
import { connect } from './connection';
import type { Connection } from './connection';

/** A worker that is silent for this long is taken for dead. */
const SILENCE = 20_000;

/** For a request that the user can stop, and that may rightly take long. */
export const LONGEST_WAIT = 2 ** 31 - 1;

export class WorkerLost extends Error {}

/** The line to one worker. It starts the worker when first needed, and drops one that has died. */
export class LabLink {
  /** Called when the worker is gone, with all that it held. */
  onDrop: (() => void) | undefined;
  private connection: Connection | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  /** Rejects with `WorkerLost` if the worker dies first. The next call then starts a new, empty one. */
  call<T>(request: (lab: LabProtocol) => Promise<T>, patience = SILENCE): Promise<T> {
    const { lab } = (this.connection ??= connect(() => this.drop()));
    const timer = setTimeout(() => this.drop(), patience);
    let abandon: (error: Error) => void;
    return new Promise<T>((resolve, reject) => {
      this.waiting.add((abandon = reject));
      request(lab).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      this.waiting.delete(abandon);
    });
  }

  get alive(): boolean {
    return this.connection !== undefined;
  }

  drop(): void {
    this.connection?.close();
    this.connection = undefined;
    this.onDrop?.();
    for (const reject of this.waiting) reject(new WorkerLost());
    this.waiting.clear();
  }
}
