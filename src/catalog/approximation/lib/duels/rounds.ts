// What the four adversaries share. Each goes in rounds, and `reach` says how many it has won.
import { aside, END_OF_STAGE, PeriodicSet, reach, step, type InDuel } from '../../../../kit/mathematics';

/** A round begins, which keeps those numbers out of the text. If it never ends, the text is for `limit`. */
export const beginRound = (withheld: readonly number[], limit: () => PeriodicSet) =>
  aside('round', { withheld, limit });

/** Whether a guess omits x, as far as the patience goes. */
export function* omits({ machine, stage }: InDuel, patience: number, guess: number, x: number) {
  const steps = patience * (stage() + 1);
  if ((yield* machine.phi(guess, x, steps)) !== undefined) return false;
  yield aside('omission', { guess, x, steps });
  return true;
}

/** Lists a cofinite set in ascending order, keeping a few members back for a round at a time. */
export class Withholding {
  /** All members below this have been shown or are withheld. */
  private frontier = 0;
  private withheld: number[] = [];

  constructor(private readonly whole = PeriodicSet.ALL) {}

  /** Begins a round by keeping back the least `count` unshown members that lie in an infinite set. */
  *withhold(count: number, among = PeriodicSet.ALL) {
    const { whole } = this;
    const withheld: number[] = [];
    for (let x = this.frontier; withheld.length < count; x++, yield)
      if (whole.has(x) && among.has(x)) withheld.push(x);
    this.withheld = withheld;
    yield beginRound(withheld, () => whole.minus(PeriodicSet.finite(withheld)));
    return withheld;
  }

  /** The least member that is neither shown nor withheld. */
  next(): number {
    while (!this.whole.has(this.frontier) || this.withheld.includes(this.frontier)) this.frontier++;
    return this.frontier++;
  }

  /** The withheld numbers, and all unshown members below them. */
  *release(): Generator<number> {
    for (const w of this.withheld) {
      for (; this.frontier < w; this.frontier++) if (this.whole.has(this.frontier)) yield this.frontier;
      this.frontier = Math.max(this.frontier, w + 1);
      yield w;
    }
  }
}

/**
 * The rest of a round that withholds one number w. The text goes on until a guess omits w, and then catches up.
 * The steps until then take the two lines named, and have the fields of `round` too.
 */
export function* delay<Wait extends string, Caught extends string, Round extends { won: number; w: number }>(
  duel: InDuel,
  patience: number,
  text: Withholding,
  lines: { wait: Wait; caught: Caught },
  round: Round,
) {
  for (let omitted = false; !omitted; yield END_OF_STAGE) {
    const datum = text.next();
    const guess = yield* duel.opponent.read(datum);
    omitted = yield* omits(duel, patience, guess, round.w);
    if (omitted) yield reach(round.won + 1);
    yield step(omitted ? lines.caught : lines.wait, { ...round, datum, guess });
  }
  for (const datum of text.release()) {
    yield step('release', { datum, guess: yield* duel.opponent.read(datum), w: round.w });
    yield END_OF_STAGE;
  }
}
