import { Agreement, GrowingSet, PAUSE, upTo } from '../../../kit/mathematics';
import { hasLasted, type CandidateRow } from '../lib/friedberg/candidates';
import type { NumberingStage, ProgramAtStage } from '../lib/friedberg/numbering';
import type { FriedbergRow } from '../lib/friedberg/rows';

/** How far each row of the numbering agrees with the data. Each stage goes on from the one before. */
export class RowAgreements {
  readonly content = new GrowingSet();
  /** A_e against the data, for each program e. All followers of e share it. */
  private readonly copies: Agreement[] = [];
  /** The listed sets of odd size that no datum refutes. Their agreement can only lengthen. */
  private readonly lengths = new Map<FriedbergRow, number>();
  /** Those that cannot be candidates until this datum comes. On sparse data that is nearly all of them. */
  private readonly awaiting = new Map<number, FriedbergRow[]>();
  private readonly known = new Set<FriedbergRow>();

  /** With `complement`, a row stands for the numbers that it lacks. */
  constructor(private readonly complement: boolean) {}

  /** The rows worth looking at, each with the greatest n ≤ s below which it agrees. Call it once for each stage. */
  measure(s: number, { programs, listed }: NumberingStage, datum: number): CandidateRow[] {
    const fresh = datum !== PAUSE && this.content.add(datum) ? [datum] : [];
    return [...this.followers(s, programs, fresh), ...this.oddSets(s, listed, fresh)];
  }

  private followers(s: number, programs: readonly ProgramAtStage[], fresh: number[]): CandidateRow[] {
    return programs.flatMap(({ follower, added, size }, e) => {
      const isNew = e === this.copies.length;
      const agreement = (this.copies[e] ??= new Agreement());
      // Noting every number once more turns "in just one" into "in both or neither".
      const flipped = !this.complement ? [] : isNew ? upTo(s + 1) : [s];
      for (const x of [...added, ...(isNew ? this.content.members : fresh), ...flipped]) agreement.note(x);
      return hasLasted(follower, s) ? [{ row: follower, copied: size, length: agreement.length(s) }] : [];
    });
  }

  /** Only those whose members all lie within their agreement. The others would crowd out the target. */
  private oddSets(s: number, listed: readonly FriedbergRow[], fresh: number[]): CandidateRow[] {
    const { content, lengths, awaiting, known } = this;
    const allows = (row: FriedbergRow, x: number) => row.has(x) !== this.complement;
    for (const row of lengths.keys()) if (!fresh.every((x) => allows(row, x))) lengths.delete(row);
    const added = listed.filter((row) => !known.has(row) && known.add(row));
    for (const row of [...added, ...fresh.flatMap((x) => awaiting.get(x) ?? [])])
      if (content.members.every((x) => allows(row, x))) lengths.set(row, 0);

    const candidates = [];
    for (const [row, before] of lengths) {
      let length = before;
      while (length < s && allows(row, length) === content.has(length)) length++;
      lengths.set(row, length);
      if (row.own.every((x) => x < length)) candidates.push({ row, length });
      else if (length < s) {
        lengths.delete(row);
        (awaiting.get(length) ?? awaiting.set(length, []).get(length)!).push(row);
      }
    }
    return candidates;
  }
}
