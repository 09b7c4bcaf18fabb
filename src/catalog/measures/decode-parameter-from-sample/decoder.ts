import type { Work } from '../../../kit/mathematics';
import { Compressor } from '../lib/code-length';
import { Ball } from '../lib/coin-coding';
import type { Checkpoint, Coding, RealPrefix } from './codings';

export class PrefixNode implements RealPrefix {
  /** The worst, over the checkpoints seen, of the least deficiency of its measures. */
  worst = -Infinity;
  tested = 0;
  private kids: PrefixNode[] | undefined;

  constructor(
    readonly bits: number[] = [],
    readonly ball = Ball.ALL,
  ) {}

  get children(): PrefixNode[] {
    this.kids ??= [0, 1].map((bit) => new PrefixNode([...this.bits, bit], this.ball.after(bit)));
    return this.kids;
  }
}

/** The function h: it prunes the prefixes of reals whose measures all give the sample a deficiency above c. */
export class Decoder {
  readonly sample: number[] = [];
  readonly checkpoints: Checkpoint[] = [];
  readonly root = new PrefixNode();
  c = 0;
  survivors: PrefixNode[] = [];
  /** The longest prefix that all survivors share. */
  agreed: number[] = [];
  private readonly compressor = new Compressor();
  private ones = 0;

  constructor(private readonly coding: Coding) {}

  /** Whether the sample has grown by a sixteenth since it was last tested. */
  get due(): boolean {
    const last = this.checkpoints.at(-1)?.n ?? 0;
    return this.sample.length > last + (last >> 4);
  }

  read(bit: number): void {
    this.sample.push(bit);
    this.compressor.read(bit);
    this.ones += bit;
  }

  *prune(): Work {
    const n = this.sample.length;
    this.checkpoints.push({ n, ones: this.ones, codeLength: this.compressor.length });
    for (;;) {
      let level = [this.root];
      let cheapestCut = Infinity;
      for (let depth = this.coding.depth(n); depth > 0; depth--) {
        const all = level.flatMap((node) => node.children);
        for (const node of all) yield this.test(node);
        level = all.filter(({ worst }) => worst <= this.c);
        for (const { worst } of all) if (worst > this.c) cheapestCut = Math.min(cheapestCut, worst);
      }
      this.survivors = level;
      if (level.length > 0) break;
      // Every c below this would die in the same way.
      this.c = cheapestCut;
    }
    const [first, last] = [this.survivors[0].bits, this.survivors.at(-1)!.bits];
    const parting = first.findIndex((bit, i) => bit !== last[i]);
    this.agreed = parting < 0 ? first : first.slice(0, parting);
  }

  /** Returns the steps that it cost. */
  private test(node: PrefixNode): number {
    const fresh = this.checkpoints.slice(node.tested);
    for (const at of fresh)
      node.worst = Math.max(node.worst, this.coding.leastLength(node, at, this.sample) - at.codeLength);
    node.tested += fresh.length;
    return 1 + fresh.length;
  }
}
