import { Examiner, type Learner, type Machine, type Work } from '../../../kit/mathematics';
import { Compressor } from '../lib/code-length';
import { Ball } from '../lib/coin-coding';
import { measureOf, type Checkpoint, type Coding, type Prefix } from './codings';

export class Node implements Prefix {
  /** The worst, over the checkpoints seen, of the least deficiency of its measures. */
  worst = -Infinity;
  tested = 0;
  private kids: Node[] | undefined;

  constructor(
    readonly bits: number[] = [],
    readonly ball = Ball.ALL,
  ) {}

  get children(): Node[] {
    return (this.kids ??= [0, 1].map((bit) => new Node([...this.bits, bit], this.ball.after(bit))));
  }
}

/** The function h: it prunes the prefixes of reals whose measures all give the sample a deficiency above c. */
export class Decoder {
  readonly sample: number[] = [];
  readonly checkpoints: Checkpoint[] = [];
  readonly root = new Node();
  c = 0;
  survivors: Node[] = [];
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
      let [level, cheapestCut] = [[this.root], Infinity];
      for (let depth = this.coding.depth(n); depth > 0; depth--) {
        const all = level.flatMap((node) => node.children);
        for (const node of all) yield this.test(node);
        level = all.filter(({ worst }) => worst <= this.c);
        cheapestCut = Math.min(
          cheapestCut,
          ...all.map(({ worst }) => worst).filter((worst) => worst > this.c),
        );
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
  private test(node: Node): number {
    const fresh = this.checkpoints.slice(node.tested);
    for (const at of fresh)
      node.worst = Math.max(node.worst, this.coding.leastLength(node, at, this.sample) - at.codeLength);
    node.tested += fresh.length;
    return 1 + fresh.length;
  }
}

/** L on the decoded bits. Before there are any, its guess counts as 0. */
export function* guessOn(bits: number[], examiner: Examiner, machine: Machine): Work<number> {
  return bits.length === 0 ? 0 : yield* examiner.ask(machine.empty.concat(bits));
}

/** From a learner of reals to a learner of their measures: g(L(h(σ))). */
export const byDecoding = (learner: Learner, coding: Coding): Learner => ({
  key: `decoding ${coding.word}(${learner.key})`,
  start(machine) {
    const [decoder, examiner] = [new Decoder(coding), new Examiner(learner, machine)];
    return {
      *next(bit) {
        decoder.read(bit);
        if (decoder.due) yield* decoder.prune();
        return machine.claim(measureOf(coding, yield* guessOn(decoder.agreed, examiner, machine)));
      },
    };
  },
});
