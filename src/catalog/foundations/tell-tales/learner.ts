import { finite, GrowingSet, outcomeOf, pairNat, PAUSE, smn } from '../../../kit/mathematics';
import type { LearnerState, Machine, Nat, Work } from '../../../kit/mathematics';
import { setOf } from '../lib/indexed-family';

export const STEPS_PER_STAGE = 300;

/** What is known of L_i at one stage. With neither `lacks` nor `awaits`, it qualifies. */
export interface Verdict {
  readonly i: number;
  /** A datum that is not in L_i. */
  readonly lacks?: number;
  /** The part of its tell-tale listed so far, and a member of that which the data lack. */
  readonly tellTale: readonly Nat[];
  readonly awaits?: Nat;
}

export const qualifies = ({ lacks, awaits }: Verdict): boolean => lacks === undefined && awaits === undefined;

/** Angluin's learner: the least i ≤ n with T_{i,n} ⊆ content ⊆ L_i. */
export class TellTaleMind implements LearnerState {
  readonly content = new GrowingSet();
  /** On L_0, L_1, …, as far as the first that qualifies. */
  verdicts: Verdict[] = [];
  /** For each set, how many of the data it is known to contain. */
  private readonly contained: number[] = [];
  private readonly latest: Verdict[] = [];
  private n = -1;

  /** On ⟨i, x⟩, `family` decides whether x ∈ L_i, and `tellTales` halts iff x ∈ T_i. */
  constructor(
    private readonly machine: Machine,
    private readonly family: number,
    private readonly tellTales: number,
  ) {}

  *next(datum: number): Work<number> {
    if (datum !== PAUSE) this.content.add(datum);
    const { latest } = this;
    this.n++;
    this.verdicts = [];
    for (let i = 0; i <= this.n; i++, yield) {
      if (latest[i]?.lacks === undefined) latest[i] = yield* this.judge(i);
      this.verdicts.push(latest[i]);
      if (qualifies(latest[i])) return this.machine.claim(setOf(this.family, i));
    }
    return this.machine.claim(finite([]));
  }

  private *contains(i: number, x: number): Work<boolean> {
    const answer = yield* outcomeOf<Nat>(
      this.machine.phi(this.family, pairNat(i, x)),
      () => `The family, asked for True or False on i = ${i} and x = ${x}`,
    );
    return answer !== 0;
  }

  private *judge(i: number): Work<Verdict> {
    const { machine, content, contained } = this;
    for (contained[i] ??= 0; contained[i] < content.size; contained[i]++) {
      const lacks = content.members[contained[i]];
      if (!(yield* this.contains(i, lacks))) return { i, lacks, tellTale: [] };
    }
    // Listing more of the tell-tale changes nothing until the awaited number has come.
    const before = this.latest[i];
    if (before?.awaits !== undefined && !content.has(before.awaits)) return before;
    const listed = yield* machine.W(machine.claim(smn(this.tellTales, i)), STEPS_PER_STAGE * (this.n + 1));
    const tellTale = listed.members();
    return { i, tellTale, awaits: tellTale.find((x) => !content.has(x)) };
  }
}
