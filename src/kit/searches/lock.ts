import type { Examiner } from '../../core/learning/learner';
import type { Work } from '../../core/machine/computation';
import { PAUSE } from '../../core/machine/sequence';
import type { Sequence } from '../../core/machine/sequence';
import { unpair } from '../../core/numbers';
import { alphabetOf, stringOver } from './extensions';

/** An extension στ that has been tried. */
export interface Probe {
  readonly input: Sequence;
  readonly guess: number;
}

/** A candidate σ for a locking sequence. Each extension over a growing list of members is tried again and again. */
export class Lock {
  private rounds = 0;
  private listed: Sequence;
  private paused: Sequence;
  private untried: Sequence[] = [];

  /** σ holds the first `included` members, at least. */
  constructor(
    readonly sigma: Sequence,
    readonly guess: number,
    private readonly included = 0,
  ) {
    this.listed = this.paused = sigma;
  }

  /** How many members, in their order, have been tried as one extension. */
  get membersListed(): number {
    return this.listed.length - this.sigma.length;
  }

  /** A few more extensions, ending early at one that changes the learner's mind. */
  *round(learner: Pick<Examiner, 'ask'>, members: readonly number[]): Work<Probe[]> {
    if (this.untried.length === 0) this.untried = this.nextExtensions(members);
    const probes: Probe[] = [];
    for (let guess = this.guess; guess === this.guess && this.untried.length > 0;) {
      const input = this.untried.shift()!;
      guess = yield* learner.ask(input);
      probes.push({ input, guess });
    }
    return probes;
  }

  /** The candidate that follows a mind change on `input`. It has one more member, so that endless moves make a text. */
  *after(input: Sequence, learner: Pick<Examiner, 'ask'>, members: readonly number[]): Work<Lock> {
    const member = members.slice(this.included, this.included + 1);
    const sigma = input.concat(member);
    return new Lock(sigma, yield* learner.ask(sigma), this.included + member.length);
  }

  private nextExtensions(members: readonly number[]): Sequence[] {
    const k = this.rounds++;
    // The full list is exponential, so a plain text and a run of pauses go beside it.
    const unlisted = members[this.membersListed];
    if (unlisted !== undefined) this.listed = this.listed.append(unlisted);
    this.paused = this.paused.append(PAUSE);
    // Each string also comes round again and again, since its members may have been missing before.
    const strings = [k + 1, unpair(k)[1]].map((number) =>
      this.sigma.concat(stringOver(alphabetOf(members), number)),
    );
    return [...new Set([this.listed, this.paused, ...strings])].filter((input) => input !== this.sigma);
  }
}

/** The first candidate: the first datum alone. */
export function* firstLock(sigma: Sequence, learner: Pick<Examiner, 'ask'>): Work<Lock> {
  return new Lock(sigma, yield* learner.ask(sigma), sigma.last === PAUSE ? 0 : 1);
}
