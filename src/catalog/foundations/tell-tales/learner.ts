import { aside, conjecture, finite, GrowingSet, PAUSE, smn, step } from '../../../kit/mathematics';
import type { Enumerated, FieldsOf, Nat, OnText, Work } from '../../../kit/mathematics';
import { inFamily, setOf } from '../lib/indexed-family';

export const STEPS_PER_STAGE = 300;
/** A stage tells only of the last so many sets that it looks at. */
export const MOST_TOLD = 9;
/** Places on the shelf. On ⟨i, x⟩, the first decides whether x ∈ L_i, and the second halts iff x ∈ T_i. */
export const [FAMILY, TELL_TALES] = [0, 1];

/** What is known of L_i at one stage. With neither `lacks` nor `awaits`, it qualifies. */
export interface Candidacy {
  readonly i: number;
  /** A datum that is not in L_i. */
  readonly lacks?: number;
  /** The part of its tell-tale listed so far, and a member of that which the data lack. */
  readonly tellTale?: Enumerated;
  readonly awaits?: Nat;
}

export const qualifies = ({ lacks, awaits }: Candidacy): boolean =>
  lacks === undefined && awaits === undefined;

/** Angluin's learner: the least i ≤ n with T_{i,n} ⊆ content ⊆ L_i. */
export function* learner({ text, machine }: OnText) {
  const content = new GrowingSet();
  /** For each set, how many of the data it is known to contain, and how many members of its tell-tale have come. */
  const contained: number[] = [];
  const come: number[] = [];
  const known: Candidacy[] = [];
  const told: Candidacy[] = [];

  function* examine(i: number, n: number): Work<Candidacy> {
    for (contained[i] ??= 0; contained[i] < content.size; contained[i]++) {
      const lacks = content.members[contained[i]];
      if (!(yield* inFamily(machine, FAMILY, i, lacks))) return { i, lacks };
    }
    // Listing more of the tell-tale changes nothing until the awaited number has come.
    if (known[i]?.awaits !== undefined && !content.has(known[i].awaits)) return known[i];
    const tellTale = yield* machine.W(machine.claim(smn(TELL_TALES, i)), STEPS_PER_STAGE * (n + 1));
    for (come[i] ??= 0; come[i] < tellTale.size; come[i]++)
      if (!content.has(tellTale.at(come[i]))) return { i, tellTale, awaits: tellTale.at(come[i]) };
    return { i, tellTale };
  }

  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    if (datum !== PAUSE) content.add(datum);
    yield step('read', { datum });

    let least = 0;
    for (; least <= n; least++, yield) {
      if (known[least]?.lacks === undefined) known[least] = yield* examine(least, n);
      if (qualifies(known[least])) break;
    }
    const found = least <= n;
    const guess = machine.claim(found ? setOf(FAMILY, least) : finite([]));
    const end = Math.min(least, n) + 1;
    const sets = known.slice(Math.max(0, end - MOST_TOLD), end);
    yield aside('examined', { content, seen: content.size, sets, guess });

    // A reason for skipping a set is told only when it is new.
    for (const { i, lacks, awaits } of sets) {
      if (lacks !== undefined && lacks !== told[i]?.lacks) yield step('small', { i, datum: lacks });
      if (awaits !== undefined && awaits !== told[i]?.awaits) yield step('large', { i, x: awaits });
      told[i] = known[i];
    }
    yield conjecture(guess);
    yield step('output', { index: guess, found, i: least });
  }
}

/** The learner after one datum. Of `content`, which goes on growing, it has seen the first `seen` members. */
export type Examined = FieldsOf<typeof learner, 'examined'>;

export const hasSeen = ({ content, seen }: Examined, x: Nat): boolean =>
  (content.positions.get(Number(x)) ?? Infinity) < seen;
