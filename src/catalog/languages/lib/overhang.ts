// The search behind Theorems 26, 29 and 31: for a conjecture that covers its data and something more.
import { range } from 'd3-array';
import type { GridView, Variable, Viewer } from '../../../kit/charts';
import { Dovetail, Examiner, upTo } from '../../../kit/mathematics';
import type { Learner, Machine, Sequence, Work } from '../../../kit/mathematics';

/** A text for a large set, whose prefixes σ₀, σ₁, … also begin texts for smaller ones. */
export interface Ladder {
  /** The data that σ_d adds to the prefix before it. */
  rung(d: number): number[];
  /** A member of the large set that the d-th smaller one lacks. */
  beyond(d: number): number;
  /** What else a conjecture on σ_d must be seen to contain. */
  within(d: number): number[];
}

/** The ladder first, first + 1, first + 2, …. */
export const countingFrom = (first: number): Ladder => ({
  rung: (d) => [first + d],
  beyond: (d) => first + d + 1,
  within: (d) => range(first, first + d + 1),
});

export class OverhangSearch {
  readonly inputs: Sequence[] = [];
  readonly guesses: number[] = [];
  /** The round in which the conjecture on σ_d was seen to contain `beyond(d)`. */
  readonly reachedIn = new Map<number, number>();
  readonly learner: Examiner;
  private readonly checks = new Dovetail((d) => this.check(d));

  constructor(
    learner: Learner,
    readonly ladder: Ladder,
    private readonly machine: Machine,
  ) {
    this.learner = new Examiner(learner, machine);
  }

  /** Asks the learner about the next prefix σ_d, and returns d. Call it once before each round. */
  *climb(): Work<number> {
    const d = this.inputs.length;
    const input = (this.inputs.at(-1) ?? this.machine.empty).concat(this.ladder.rung(d));
    this.guesses.push(yield* this.learner.ask(input));
    this.inputs.push(input);
    return d;
  }

  /** Runs every conjecture a little further. Returns d if the one on σ_d is now seen to overhang. */
  *round(): Work<number | undefined> {
    return (yield* this.checks.round())?.candidate;
  }

  private *check(d: number): Work<true> {
    yield* this.machine.phi(this.guesses[d], this.ladder.beyond(d));
    this.reachedIn.set(d, this.guesses.length);
    for (const x of this.ladder.within(d)) yield* this.machine.phi(this.guesses[d], x);
    return true;
  }
}

/** How far a search has come. */
export interface Reached {
  asked: number;
  rounds: number;
  caught?: number;
}

/** A row for each conjecture of a search along `countingFrom(first)`, with the place just past its data marked. */
export function overhangs(
  search: OverhangSearch,
  progress: Variable<Reached>,
  first: number,
  most: number,
): Viewer {
  return (look) => {
    const { asked = 0, rounds = 0, caught = undefined } = progress.at(look.step) ?? {};
    const end = caught === undefined ? asked : Math.min(asked, caught + 2);
    const shown = upTo(Math.min(most, end)).map((i, _, all) => end - all.length + i);
    const offsets = upTo(most + 6).map((k) => Math.max(0, end - most - 1) + k);
    const cells = shown.flatMap((d, row) =>
      offsets.flatMap((k, column): GridView['cells'] => {
        const place = { row, column };
        const contains = () => look.observer.value(search.guesses[d], first + k) !== undefined;
        if (k <= d)
          return [{ ...place, text: contains() ? '●' : '', paint: { tone: 'grey' }, style: 'tint' }];
        if (k > d + 1)
          return d === caught && contains()
            ? [{ ...place, text: '●', paint: { tone: 'bad' }, style: 'tint' }]
            : [];
        return (search.reachedIn.get(d) ?? Infinity) <= rounds
          ? [{ ...place, text: '●', paint: { tone: 'bad' }, style: d === caught ? 'solid' : 'frame' }]
          : [{ ...place, text: '?', paint: { tone: 'warn' }, style: 'frame' }];
      }),
    );
    return {
      kind: 'grid',
      rowAxis: 'x =',
      columns: offsets.map((k) => ({ label: String(first + k) })),
      rows: shown.map((d) => ({
        label: look.title(search.guesses[d]),
        paint: look.paint(search.guesses[d]),
        marked: d === caught,
      })),
      cells,
      key: [
        { label: 'data', tone: 'faint', glyph: 'box' },
        { label: 'in the conjecture', tone: 'grey', glyph: 'dot' },
        { label: '? not seen so far', tone: 'warn', glyph: 'frame' },
        { label: 'overhang', tone: 'bad', glyph: 'box' },
      ],
    };
  };
}
