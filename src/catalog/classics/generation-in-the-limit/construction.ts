import { aside, GrowingSet, PAUSE, step, upTo, type OnText, type Work } from '../../../kit/mathematics';
import { grouped, subscript } from '../../../kit/words';
import { inFamily } from '../lib/set-family';

/** Its place on the shelf. On ⟨i, x⟩ it decides whether x ∈ L_i. */
export const FAMILY = 0;
/** The run gives up on a set that has no unseen member among so many numbers in a row. */
export const LONGEST_SEARCH = 50_000;
/** A stage tells of at most so many sets. */
export const MOST_TOLD = 8;

export type Rule = 'last critical' | 'first kept';

/** x is in one kept set, and not in the earlier kept set L_j. */
export interface Breach {
  readonly x: number;
  readonly j: number;
}

/** What a stage knows of L_i. A set that `lacks` a datum is dropped. */
export interface Status {
  readonly i: number;
  readonly lacks?: number;
  readonly breach?: Breach;
}

/** Data only come and sets only go, so both bounds stay true from stage to stage. */
interface Kept {
  readonly i: number;
  /** It has no unseen member below this. */
  unseen: number;
  /** Its members below this lie in every earlier kept set. */
  clear: number;
  /** What was found at `clear`. */
  breach?: Breach;
}

/** Outputs the least unseen member of the last set that is critical up to m, for the least m at which there is one. */
export function* generator({ text, machine }: OnText, rule: Rule) {
  const content = new GrowingSet();
  const lacking = new Map<number, number>();
  const has = (i: number, x: number) => inFamily(machine, FAMILY, i, x);
  let kept: Kept[] = [];
  let leastUnseen = 0;

  /** The newest data are tried first: they are the likeliest to be missing from a set that comes in late. */
  function* admit(i: number): Work {
    for (let k = content.size - 1; k >= 0; k--)
      if (!(yield* has(i, content.members[k]))) return void lacking.set(i, content.members[k]);
    kept.push({ i, unseen: 0, clear: 0 });
  }

  /** Whether it has an unseen member in reach. If so, `unseen` is the least. */
  function* findUnseen(set: Kept): Work<boolean> {
    set.unseen = Math.max(set.unseen, leastUnseen);
    for (let tried = 0; tried < LONGEST_SEARCH; set.unseen++) {
      if (content.has(set.unseen)) yield;
      else if (yield* has(set.i, set.unseen)) return true;
      else tried++;
    }
    return false;
  }

  /** The least reason why it is not critical up to m. Data lie in all kept sets, so only unseen numbers can be one. */
  function* breachOf(set: Kept, m: number): Work<Breach | undefined> {
    if (set.breach && !lacking.has(set.breach.j)) return set.breach.x <= m ? set.breach : undefined;
    set.breach = undefined;
    for (set.clear = Math.max(set.clear, set.unseen); set.clear <= m; set.clear++, yield) {
      const x = set.clear;
      if (content.has(x) || (x > set.unseen && !(yield* has(set.i, x)))) continue;
      for (const { i: j } of kept) {
        if (j === set.i) break;
        if (!(yield* has(j, x))) return (set.breach = { x, j });
      }
    }
    return undefined;
  }

  /** All sets while they are few. Then the first kept ones, those around the place in `kept`, and the newest. */
  function told(n: number, place: number): Status[] {
    const near = [0, 1, place - 1, place, place + 1, kept.length - 1].flatMap((k) => kept[k] ?? []);
    const passed = new Map((n < MOST_TOLD ? kept : near).map(({ i, breach }) => [i, breach]));
    const sets =
      n < MOST_TOLD ? upTo(n + 1) : [...new Set([...passed.keys(), n - 1, n])].sort((a, b) => a - b);
    const isPassed = (i: number) => rule === 'last critical' && i > (kept[place]?.i ?? n);
    return sets.map((i) => ({ i, lacks: lacking.get(i), breach: isPassed(i) ? passed.get(i) : undefined }));
  }

  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const isNew = datum !== PAUSE && content.add(datum);
    for (; content.has(leastUnseen); leastUnseen++) yield;
    yield aside('grown', { content, seen: content.size });
    yield step('read', { datum });

    const before = kept.length;
    if (isNew) {
      for (const { i } of kept) if (!(yield* has(i, datum))) lacking.set(i, datum);
      kept = kept.filter(({ i }) => !lacking.has(i));
    }
    const dropped = before - kept.length;
    yield* admit(n);
    yield aside('sets', { sets: told(n, kept.length - 1), kept: kept.length });
    yield step('keep', { n, lacks: lacking.get(n), dropped, kept: kept.length });
    if (kept.length === 0) {
      yield step('none', { output: 0, isSeen: content.has(0) });
      continue;
    }

    // A set stays the last critical one until m reaches its breach, so m can jump from one event to the next.
    let [place, m] = [rule === 'first kept' ? 0 : kept.length - 1, 0];
    for (; ; place--, yield) {
      const set = kept[place];
      if (!(yield* findUnseen(set))) {
        yield aside('sets', { sets: told(n, place), kept: kept.length, chosen: set.i });
        yield step('starve', { i: set.i, below: set.unseen });
        return `L${subscript(set.i)} has no unseen member below ${grouped(set.unseen)}, and the run gives up after ${grouped(LONGEST_SEARCH)} tries. If the set is finite, the search would never end.`;
      }
      const breach = yield* breachOf(set, Math.max(m, set.unseen));
      m = Math.max(m, breach?.x ?? set.unseen);
      if (!breach) break;
    }

    const { i, unseen: output } = kept[place];
    const passed = rule === 'first kept' ? 0 : kept.length - 1 - place;
    yield aside('sets', { sets: told(n, place), kept: kept.length, chosen: i, m });
    if (passed > 0) yield step('pass', { passed, i: kept[place + 1].i, ...kept[place + 1].breach! });
    yield step('output', { output, i, m, isSeen: content.has(output) });
  }
}
