/**
 * A computable prefix code, whose length K̂ stands in for K. It writes n + 1 and the number of a model in
 * Elias's gamma code, and then the n bits in as many as that model needs. So K ≤ K̂ + O(1): what K̂
 * compresses, K does too, and never the other way round.
 */
export const gamma = (k: number): number => 2 * (31 - Math.clz32(k)) + 1;

/** The bits copied out as they are. */
export const literalLength = (n: number): number => gamma(n + 1) + gamma(1) + n;

/** By the j-th measure tested, which needs `length` bits for the string. */
export const lengthByMeasure = (n: number, j: number, length: number): number =>
  gamma(n + 1) + gamma(2 * j + 3) + length;

/** Laplace's rule in each of a few contexts. */
class Model {
  private readonly counts: number[];
  private mantissa = 1;
  private exponent = 0;

  constructor(
    contexts: number,
    private readonly context: (n: number, recent: number) => number,
  ) {
    this.counts = Array.from({ length: 2 * contexts }, () => 1);
  }

  /** The spare bit pays for all rounding, so the lengths do belong to a prefix code. */
  get length(): number {
    return this.exponent + 1;
  }

  read(bit: number, n: number, recent: number): void {
    const { counts } = this;
    const at = 2 * this.context(n, recent);
    this.mantissa *= counts[at + bit] / (counts[at] + counts[at + 1]);
    counts[at + bit]++;
    for (; this.mantissa < 1; this.exponent++) this.mantissa *= 2;
  }
}

const MEMORIES = [0, 1, 2, 3];
const PERIODS = [2, 3, 4, 5, 6];

/** K̂ of a growing string, by models that look at the last few bits or at the place within a short period. */
export class Compressor {
  private n = 0;
  private recent = 0;
  private readonly models = [
    ...MEMORIES.map((k) => new Model(2 ** k, (_, recent) => recent & ((1 << k) - 1))),
    ...PERIODS.map((period) => new Model(period, (n) => n % period)),
  ];

  get length(): number {
    const { n } = this;
    return this.models.reduce(
      (best, model, j) => Math.min(best, gamma(n + 1) + gamma(2 * j + 2) + model.length),
      literalLength(n),
    );
  }

  read(bit: number): void {
    for (const model of this.models) model.read(bit, this.n, this.recent);
    this.recent = (2 * this.recent + bit) & 0xff;
    this.n++;
  }
}
