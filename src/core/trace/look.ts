import type { Judge } from '../judge/judge';
import { titleOf } from '../machine/provisional';
import type { Observer } from './observer';
import { spansOf } from './rich-text';
import type { Trace } from './trace';
import { HUES } from './views';
import type { Axis, Ink, Paint, Tone, View } from './views';

export interface Mention {
  name: string;
  tone: Tone;
}

/** Draws a channel as it stood at one step. */
export type Viewer = (look: Look) => View;

/** Words that may be made when shown. A function must read only values that no longer change. */
export type Words = string | (() => string);

export const spoken = (words: Words): string => (typeof words === 'string' ? words : words());

/** The first hypotheses to earn a colour share out this many, the most distinct. */
const VIVID = 5;

const hashOf = (name: string) => [...name].reduce((hash, c) => (hash * 31 + c.codePointAt(0)!) % 9973, 0);

/** One look at a run: the step under the cursor, and the means to name and colour what is seen there. */
export class Look {
  readonly stage: number;
  /** Every index that has been shown. */
  readonly mentions: Record<number, Mention> = {};
  private readonly tones = new Map<number, Tone>();
  private readonly paints = new Map<Ink, Paint>();

  constructor(
    readonly trace: Trace,
    readonly step: number,
    readonly observer: Observer,
    readonly judge: Judge,
  ) {
    this.stage = trace.stageOf(step);
    // Colour goes by the term's name, so it survives an edit. The first few give way to each other.
    const taken = new Set<Tone>();
    for (const index of trace.featured) {
      if (taken.size === HUES.length) break;
      let slot = hashOf(observer.machine.name(index));
      const among = taken.size < VIVID ? VIVID : HUES.length;
      while (taken.has(HUES[slot % among])) slot++;
      taken.add(HUES[slot % among]);
      this.tones.set(index, HUES[slot % among]);
    }
  }

  /** The stages so far, with some room at the start of a run. */
  get stages(): Axis {
    return { label: 'stage', from: 0, to: Math.max(10, this.stage) };
  }

  /** Whether something stamped with that step happened in this stage. */
  isFresh(step: number): boolean {
    return step >= this.trace.firstStep(this.stage);
  }

  mention(index: number): Mention {
    if (this.mentions[index]) return this.mentions[index];
    const name = this.observer.machine.name(index);
    // Once colours must be used twice, the first two to be given out stay unique.
    const spare = [...this.tones.values()].slice(2);
    const tone =
      this.tones.get(index) ?? (this.trace.featured.has(index) ? spare[hashOf(name) % spare.length] : 'grey');
    return (this.mentions[index] = { name, tone });
  }

  /** One object for each ink, which is then copied to the page once, however many marks have it. */
  paint(ink: Ink): Paint {
    if (!this.paints.has(ink))
      this.paints.set(
        ink,
        typeof ink === 'number' ? { tone: this.mention(ink).tone, index: ink } : { tone: ink },
      );
    return this.paints.get(ink)!;
  }

  title(index: number): string {
    return titleOf(index, this.mention(index).name);
  }

  /** A chart's plain-text label, with each `hyp(e)` spelled out. */
  label(words: Words): string {
    return spoken(words).replace(/⟦(\d+)⟧/g, (_, index: string) => this.title(Number(index)));
  }

  /** Rich text for the page, with its indices noted in `mentions`. */
  rich(words: Words): string {
    const text = spoken(words);
    for (const span of spansOf(text)) if (span.kind === 'index') this.mention(span.index);
    return text;
  }
}
