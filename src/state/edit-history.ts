// Which edits undo as one. Only plain typing does, so that nothing typed is ever replaced without a step of its own.

/** Milliseconds within which typing goes on. */
const BURST = 1200;

type Kind = 'typing' | 'erasing' | 'other';

/** Whether `longer` is `shorter` with one character put in. */
function hasOneMore(longer: string, shorter: string): boolean {
  if (longer.length !== shorter.length + 1) return false;
  let same = 0;
  while (same < shorter.length && longer[same] === shorter[same]) same++;
  return longer.slice(same + 1) === shorter.slice(same);
}

const kindOf = (before: string, after: string): Kind =>
  hasOneMore(after, before) ? 'typing' : hasOneMore(before, after) ? 'erasing' : 'other';

export class Burst {
  private last: { field: string; kind: Kind; time: number } | undefined;

  /** Notes an edit, and returns whether it carries on the one before. */
  continues(field: string, before: string, after: string): boolean {
    const [last, kind, time] = [this.last, kindOf(before, after), Date.now()];
    this.last = { field, kind, time };
    return kind !== 'other' && last?.field === field && last.kind === kind && time - last.time <= BURST;
  }

  end(): void {
    this.last = undefined;
  }
}
