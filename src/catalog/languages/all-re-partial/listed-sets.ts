import type { GrowingSet } from '../../../kit/mathematics';
import type { Row } from '../friedberg-numbering/rows';

/** The numbering's finite sets of odd size that no datum refutes. Their agreement with the data can only lengthen. */
export class ListedSets {
  private readonly lengths = new Map<Row, number>();
  /** Rows that cannot be candidates until this datum comes. On sparse data that is nearly all of them. */
  private readonly awaiting = new Map<number, Row[]>();
  private readonly known = new Set<Row>();

  /** With `complement`, a row stands for the numbers that it lacks. */
  constructor(
    private readonly content: GrowingSet,
    private readonly complement: boolean,
  ) {}

  /** The rows whose own members all lie within their agreement. The others would crowd out the target. */
  compare(listed: readonly Row[], fresh: readonly number[], s: number): { row: Row; length: number }[] {
    const { content, lengths, awaiting, known } = this;
    const allows = (row: Row, x: number) => row.has(x) !== this.complement;
    for (const row of lengths.keys()) if (!fresh.every((x) => allows(row, x))) lengths.delete(row);
    const added = listed.filter((row) => !known.has(row) && known.add(row));
    for (const row of [...added, ...fresh.flatMap((x) => awaiting.get(x) ?? [])])
      if (content.members.every((x) => allows(row, x))) lengths.set(row, 0);

    const candidates = [];
    for (const [row, before] of lengths) {
      let length = before;
      while (length < s && allows(row, length) === content.has(length)) length++;
      lengths.set(row, length);
      if ([...row.frozen!.own].every((x) => x < length)) candidates.push({ row, length });
      else if (length < s) {
        lengths.delete(row);
        (awaiting.get(length) ?? awaiting.set(length, []).get(length)!).push(row);
      }
    }
    return candidates;
  }
}
