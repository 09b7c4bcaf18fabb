import type { Examiner, Lock, Probe, Work } from '../../../kit/mathematics';

/** Extensions by two members, which the list of all strings reaches only after exponentially many others. */
export class ShortTries {
  private doubled = 0;
  private paired = 0;

  constructor(private readonly lock: Lock) {}

  /** The next member twice, and the next pair of members. It ends early at a mind change. */
  *round(learner: Pick<Examiner, 'ask'>, members: readonly number[]): Work<Probe[]> {
    const probes: Probe[] = [];
    for (const extension of [() => this.nextDouble(members), () => this.nextPair(members)]) {
      const data = extension();
      if (!data) continue;
      const input = this.lock.sigma.concat(data);
      probes.push({ input, guess: yield* learner.ask(input) });
      if (probes.at(-1)!.guess !== this.lock.guess) break;
    }
    return probes;
  }

  private nextDouble(members: readonly number[]): number[] | undefined {
    return this.doubled < members.length ? [members[this.doubled], members[this.doubled++]] : undefined;
  }

  /** Pairs of different members come in shells, so that a finite set has all of its own. */
  private nextPair(members: readonly number[]): number[] | undefined {
    const later = 1 + Math.floor((Math.sqrt(4 * this.paired + 1) - 1) / 2);
    if (later >= members.length) return undefined;
    const k = this.paired++ - later * (later - 1);
    const pair = [members[later], members[k >> 1]];
    return k % 2 === 0 ? pair : pair.reverse();
  }
}
