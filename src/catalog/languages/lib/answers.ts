import type { Examiner, Sequence, Work } from '../../../kit/mathematics';

/** What a learner says along strings. Once known, an answer never changes, so charts may read it. */
export class PrefixAnswers {
  /** No one else may ask the examiner. */
  constructor(private readonly examiner: Examiner) {}

  /** The answer on a string that has been followed, or on a prefix of one. */
  on(string: Sequence): number {
    return this.examiner.known(string)!;
  }

  /** Asks about every prefix of σ followed by `more`, and returns the prefixes from σ on. */
  *follow(string: Sequence, more: number[] = []): Work<Sequence[]> {
    const { examiner } = this;
    const path = [string];
    for (const datum of more) path.push(path.at(-1)!.append(datum));
    const unknown = [];
    for (
      let prefix = path.at(-1)!;
      prefix.parent && examiner.known(prefix) === undefined;
      prefix = prefix.parent
    )
      unknown.push(prefix);
    // The longest first: a learner with a state then reads the whole string in one go.
    for (const prefix of unknown) yield* examiner.ask(prefix);
    return path;
  }
}
