// The search behind Theorems 12 and 16: nested sets L_0 ⊇ L_1 ⊇ …, and strings that keep a learner above n on L_n.
import { advanced, missing, PeriodicSet, Probes } from '../../../kit/mathematics';
import type { Alphabet, Machine, Sequence, Work } from '../../../kit/mathematics';
import type { Answers } from './staircase';

/** The steps that a stage gives each question "is the witness in W_n?". */
const STEPS = 20;
/** The probes that the top level must withstand in one stage before another is built on it. */
const TRIAL = 6;
/** The most members that one dip adds to the text. */
const CATCH_UP = 10;

/** How many levels there may be at stage s. */
const heightAt = (s: number): number => 4 + Math.floor(1.5 * Math.sqrt(s));

/** The first stage that may have level n. */
export const stageOfLevel = (n: number): number => Math.ceil((Math.max(0, n - 3) / 1.5) ** 2);

/** How a proof lays out its sets. */
export interface Layout {
  /** What L_0 is cut from. */
  whole: PeriodicSet;
  /** The marker of a new level, given the last marker, the largest datum and the stage. */
  marker(previous: number, largest: number, stage: number): number;
  /** The number at which L_n is to differ from W_n. It must exceed the data. */
  witness(marker: number): number;
  /** What else a level above the first leaves out. */
  holes(marker: number): number[];
}

function ascending(set: PeriodicSet): Alphabet {
  const [members, source] = [[] as number[], set.ascending()];
  return {
    size: Infinity,
    at(i) {
      while (members.length <= i) members.push(source.next().value!);
      return members[i];
    },
  };
}

export class Level {
  /** Whether the witness has been seen in W_n, and so taken out of L_n. */
  struck = false;
  /** σ_0 … σ_n. */
  text!: Sequence;
  alphabet!: Alphabet;
  probes!: Probes;
  /** The stages at which σ_n has had to grow. */
  readonly dips: number[] = [];

  constructor(
    readonly n: number,
    readonly marker: number,
    readonly witness: number,
    public set: PeriodicSet,
    private readonly base: Sequence,
  ) {
    this.restart();
  }

  /** Whether the text has shown all of L_n up to the witness. */
  get isPastWitness(): boolean {
    return missing(this.alphabet, this.text.items(), 1)[0] > this.witness;
  }

  strike(): void {
    this.struck = true;
    this.set = this.set.minus(PeriodicSet.finite([this.witness]));
    this.restart();
  }

  extend(string: Sequence): void {
    this.text = advanced(string, this.alphabet);
  }

  /** A learner that has just dipped often only needs to see more of L_n. */
  catchUp(): number[] {
    return missing(this.alphabet, this.text.items(), Math.min(CATCH_UP, 2 * this.dips.length));
  }

  private restart(): void {
    [this.alphabet, this.probes] = [ascending(this.set), new Probes()];
    this.extend(this.base);
  }
}

/** What a stage did, and at which level. The levels above a struck or dipping one are dropped. */
export interface Move {
  kind: 'built' | 'struck' | 'dip' | 'held';
  level: Level;
  dropped: number;
}

export class Floors {
  readonly levels: Level[] = [];
  /** From this stage's tests of the top level: the least output of each, and any on which M came to rest. */
  heard: number[] = [];
  private stage = -1;

  constructor(
    private readonly machine: Machine,
    private readonly answers: Answers,
    private readonly layout: Layout,
  ) {}

  get top(): Level {
    return this.levels.at(-1)!;
  }

  *next(): Work<Move> {
    this.stage++;
    this.heard = [];
    const move = (yield* this.refutation()) ?? (yield* this.growth());
    yield* this.answers.follow(this.top.text);
    return move;
  }

  private *refutation(): Work<Move | undefined> {
    const { levels, answers } = this;
    const cutAt = (level: Level, kind: Move['kind']) => ({
      kind,
      level,
      dropped: levels.splice(level.n + 1).length,
    });
    for (const level of levels) {
      if (!level.struck && (yield* this.inW(level))) {
        level.strike();
        return cutAt(level, 'struck');
      }
      for (let i = 0; i < (level === this.top ? TRIAL : 1); i++) {
        const isBehind = i === 0 && level.dips.at(-1) === this.stage - 1;
        const path = yield* answers.follow(
          level.text,
          isBehind ? level.catchUp() : level.probes.next(level.alphabet),
        );
        const dip = path.reduce((lowest, prefix) =>
          answers.on(prefix) <= answers.on(lowest) ? prefix : lowest,
        );
        if (level === this.top) this.hear(path, dip);
        if (answers.on(dip) > level.n) continue;
        // The sets are nested, so an output m ≤ n here is one on L_m too, and refutes level m.
        const refuted = levels[answers.on(dip)];
        refuted.extend(dip);
        refuted.dips.push(this.stage);
        return cutAt(refuted, 'dip');
      }
    }
    return undefined;
  }

  private hear(path: Sequence[], dip: Sequence): void {
    const outputs = path.slice(path.length >> 1).map((prefix) => this.answers.on(prefix));
    this.heard.push(this.answers.on(dip));
    if (outputs.length > 2 && outputs.every((index) => index === outputs[0])) this.heard.push(outputs[0]);
  }

  private *growth(): Work<Move> {
    const { levels, layout, stage } = this;
    if (levels.length >= heightAt(stage)) return { kind: 'held', level: this.top, dropped: 0 };
    const below = levels.at(-1);
    const base = below?.text ?? this.machine.empty;
    const largest = base.items().reduce((a, b) => Math.max(a, b), -1);
    const marker = layout.marker(below?.marker ?? -1, largest, stage);
    const set = below ? below.set.minus(PeriodicSet.finite(layout.holes(marker))) : layout.whole;
    const level = new Level(levels.length, marker, layout.witness(marker), set, base);
    if (yield* this.inW(level)) level.strike();
    levels.push(level);
    return { kind: 'built', level, dropped: 0 };
  }

  private *inW({ n, witness }: Level): Work<boolean> {
    return (yield* this.machine.phi(n, witness, STEPS * (this.stage + 1))) !== undefined;
  }
}
