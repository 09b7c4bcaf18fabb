// The search behind Theorems 12 and 16: nested sets L_0 ⊇ L_1 ⊇ …, and strings that keep a learner above n on L_n.
import { aside, PeriodicSet, present, Probes, reach } from '../../../../kit/mathematics';
import type { Alphabet, Machine, Sequence, Work } from '../../../../kit/mathematics';
import type { PrefixAnswers } from '../answers';

/** The steps that a stage gives each question "is the witness in W_n?". */
const STEPS = 20;
/** The probes that the top level must withstand in one stage before another is built on it. */
const TOP_PROBES = 6;
/** The most members that one dip adds to the text. */
const CATCH_UP = 10;

/** How many levels there may be at stage s. */
const heightAt = (s: number): number => 4 + Math.floor(1.5 * Math.sqrt(s));

/** The first stage that may have level n. */
export const stageOfLevel = (n: number): number => Math.ceil((Math.max(0, n - 3) / 1.5) ** 2);

/** How a proof lays out its sets. */
export interface FloorLayout {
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
  const members: number[] = [];
  const source = set.ascending();
  return {
    size: Infinity,
    at(i) {
      while (members.length <= i) members.push(source.next().value!);
      return members[i];
    },
  };
}

export class FloorLevel {
  /** Whether the witness has been seen in W_n, and so taken out of L_n. */
  struck = false;
  /** σ_0 … σ_n. */
  text!: Sequence;
  alphabet!: Alphabet;
  probes!: Probes;
  /** The stages at which σ_n has had to grow. */
  readonly dips: number[] = [];
  /** How many members of L_n the text has shown without a gap, and its data beyond them. */
  private shown = 0;
  private readonly ahead = new Set<number>();

  constructor(
    readonly n: number,
    readonly marker: number,
    readonly witness: number,
    /** The largest datum of the level below, or −1. */
    readonly largest: number,
    public set: PeriodicSet,
    private readonly base: Sequence,
  ) {
    this.restart();
  }

  /** Whether the text has shown all of L_n up to the witness. */
  get isPastWitness(): boolean {
    return this.alphabet.at(this.shown) > this.witness;
  }

  strike(): void {
    this.struck = true;
    this.set = this.set.minus(PeriodicSet.finite([this.witness]));
    this.restart();
  }

  /** Goes on to a longer string, and then to the first member that it lacks. So the limit is a text for L_n. */
  extend(string: Sequence): void {
    this.readOn(string);
    this.readOn(string.append(this.alphabet.at(this.shown)));
  }

  /** A learner that has just dipped often only needs to see more of L_n. */
  catchUp(): number[] {
    const lacking: number[] = [];
    for (let i = this.shown; lacking.length < Math.min(CATCH_UP, 2 * this.dips.length); i++)
      if (!this.ahead.has(this.alphabet.at(i))) lacking.push(this.alphabet.at(i));
    return lacking;
  }

  private readOn(string: Sequence): void {
    const { alphabet, ahead } = this;
    for (let prefix = string; prefix.length > this.text.length; prefix = prefix.parent!)
      if (prefix.last >= alphabet.at(this.shown)) ahead.add(prefix.last);
    while (ahead.delete(alphabet.at(this.shown))) this.shown++;
    this.text = string;
  }

  private restart(): void {
    this.alphabet = ascending(this.set);
    this.probes = new Probes();
    [this.text, this.shown] = [this.base.prefix(0), 0];
    this.ahead.clear();
    this.extend(this.base);
  }
}

/** What a stage did, and at which level. A strike or a dip drops the levels above it. */
interface Change {
  kind: 'build' | 'strike' | 'dip' | 'hold';
  level: FloorLevel;
  dropped: number;
}

/** The fields of a stage's step. `length` is that of the level's string. */
export interface FloorStep extends Pick<FloorLevel, 'n' | 'marker' | 'witness' | 'largest' | 'struck'> {
  dropped: number;
  length: number;
}

/** The search itself. Each stage refutes a level or builds one. */
export class Floors {
  readonly levels: FloorLevel[] = [];
  /** From this stage's tests of the top level: the least output of each, and any on which M came to rest. */
  private heard: number[] = [];
  private stage = -1;

  constructor(
    private readonly machine: Machine,
    private readonly answers: PrefixAnswers,
    private readonly layout: FloorLayout,
  ) {}

  get top(): FloorLevel {
    return this.levels.at(-1)!;
  }

  /** Returns the line of the proof that this stage takes, with the fields for its step. */
  *nextStage() {
    const { levels, answers } = this;
    this.stage++;
    this.heard = [];
    const { kind, level, dropped } = (yield* this.refutation()) ?? (yield* this.growth());
    const { n, marker, witness, largest, struck } = level;
    const { text } = this.top;
    yield* answers.follow(text);
    yield present(text);
    yield reach(kind === 'dip' || kind === 'strike' ? n : n + 1);
    yield aside('floors', { kind, level, dropped, levels, text, answers, heard: this.heard });
    return { kind, n, marker, witness, largest, struck, dropped, length: text.length };
  }

  /** Tests the levels from the bottom up, until a witness turns up in W_n or M dips to a floor. */
  private *refutation(): Work<Change | undefined> {
    const { levels, answers } = this;
    const cutAt = (level: FloorLevel, kind: Change['kind']) => ({
      kind,
      level,
      dropped: levels.splice(level.n + 1).length,
    });
    for (const level of levels) {
      if (!level.struck && (yield* this.inW(level))) {
        level.strike();
        return cutAt(level, 'strike');
      }
      for (let i = 0; i < (level === this.top ? TOP_PROBES : 1); i++) {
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

  /** Builds the next level, if the stage allows one more. */
  private *growth(): Work<Change> {
    const { levels, layout, stage } = this;
    if (levels.length >= heightAt(stage)) return { kind: 'hold', level: this.top, dropped: 0 };
    const below = levels.at(-1);
    const base = below?.text ?? this.machine.empty;
    const largest = base.items().reduce((a, b) => Math.max(a, b), -1);
    const marker = layout.marker(below?.marker ?? -1, largest, stage);
    const set = below ? below.set.minus(PeriodicSet.finite(layout.holes(marker))) : layout.whole;
    const level = new FloorLevel(levels.length, marker, layout.witness(marker), largest, set, base);
    if (yield* this.inW(level)) level.strike();
    levels.push(level);
    return { kind: 'build', level, dropped: 0 };
  }

  private *inW({ n, witness }: FloorLevel): Work<boolean> {
    return (yield* this.machine.phi(n, witness, STEPS * (this.stage + 1))) !== undefined;
  }
}
