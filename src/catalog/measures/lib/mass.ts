// ⌈−log₂ μ(σ)⌉, exactly. Floats decide it where their error cannot matter, and rationals everywhere else.
import { Fraction } from 'fraction.js';
import { bitLength, Exhausted, MOST_BITS } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';

export const ONE = new Fraction(1);
export const HALF = new Fraction(1, 2);

/** A positive rational up to 1 as mantissa · 2^−length, with the mantissa in [1, 2). Only the mantissa is rounded. */
interface Split {
  mantissa: number;
  length: number;
  rounded: boolean;
}

function checkExact(bits: number): void {
  if (bits > MOST_BITS) throw new Exhausted(`An exact probability may have ${grouped(MOST_BITS)} bits.`);
}

function split(n: bigint, d: bigint): Split {
  if (n === 0n) return { mantissa: 1, length: Infinity, rounded: false };
  const size = bitLength(d);
  checkExact(size);
  let length = size - bitLength(n);
  if (n << BigInt(length) < d) length++;
  const mantissa = Number((n << BigInt(length + 52)) / d) / 2 ** 52;
  return { mantissa, length, rounded: n << BigInt(length) !== d };
}

/** The chances of a 0 and of a 1, as parts of a whole. Long ones are left unreduced, since reducing costs most. */
export class Odds {
  readonly parts: readonly [bigint, bigint];
  readonly whole: bigint;
  readonly splits: readonly Split[];

  /** From the chance n/d of a 1. */
  constructor({ n, d }: Pick<Fraction, 'n' | 'd'>) {
    [this.parts, this.whole] = [[d - n, n], d];
    this.splits = this.parts.map((part) => split(part, d));
  }

  chance(bit: number): Fraction {
    return new Fraction(this.parts[bit], this.whole);
  }

  /** −log₂ of the chance, rounded. */
  surprise(bit: number): number {
    const { length, mantissa } = this.splits[bit];
    return length - Math.log2(mantissa);
  }
}

export const FAIR = new Odds(HALF);

const LONG = 1n << 512n;

/** Odds that never come twice are not kept for long, so that no recount takes long. */
const mostOwed = ({ whole }: Odds) => (whole > LONG ? 32 : 4096);

/** The mass of a growing string. */
export class Mass {
  /** ⌈−log₂ μ(σ)⌉. */
  length = 0;
  private mantissa = 1;
  private roundings = 0;
  private exact: Pick<Fraction, 'n' | 'd'> = ONE;
  /** How often each bit has come up at each odds since `exact` was last brought up to date. */
  private readonly owed = new Map<Odds, [number, number]>();

  extend(odds: Odds, bit: number): void {
    const { mantissa, length, rounded } = odds.splits[bit];
    (this.owed.get(odds) ?? this.owed.set(odds, [0, 0]).get(odds)!)[bit]++;
    this.length += length;
    if (this.owed.size > mostOwed(odds) && this.length < Infinity) return this.recount();
    if (!rounded || this.length === Infinity) return;
    this.mantissa *= mantissa;
    if (this.mantissa >= 2) [this.mantissa, this.length] = [this.mantissa / 2, this.length - 1];
    const slack = ++this.roundings * 2 ** -49;
    if (this.mantissa < 1 + slack || this.mantissa > 2 - slack) this.recount();
  }

  private recount(): void {
    for (const [{ parts, whole }, [zeros, ones]] of this.owed) {
      checkExact(bitLength(whole) * (zeros + ones));
      // Along a mixture each whole is a multiple of the last part, so this cancelling is both quick and enough.
      const { n, d } = new Fraction(this.exact.n, whole ** BigInt(zeros + ones));
      checkExact(bitLength(d) + bitLength(this.exact.d));
      this.exact = { n: n * parts[0] ** BigInt(zeros) * parts[1] ** BigInt(ones), d: d * this.exact.d };
    }
    this.owed.clear();
    ({ mantissa: this.mantissa, length: this.length } = split(this.exact.n, this.exact.d));
    this.roundings = 1;
  }
}

/** ⌈−log₂⌉ of the mass that a coin, with a bias strictly between 0 and 1, gives to a string with these counts. */
export function coinLength(bias: Fraction, zeros: number, ones: number): number {
  if (bias.equals(HALF)) return zeros + ones;
  const rough = -ones * Math.log2(bias.valueOf()) - zeros * Math.log2(ONE.sub(bias).valueOf());
  if (Math.abs(rough - Math.round(rough)) > (1 + rough) * 2 ** -40) return Math.ceil(rough);
  const { n, d } = bias;
  checkExact(bitLength(d) * (zeros + ones));
  return split(n ** BigInt(ones) * (d - n) ** BigInt(zeros), d ** BigInt(zeros + ones)).length;
}

/** For drawing and telling only. It is 0 or 1 only where that is exact. */
export const share = (part: bigint, whole: bigint): number =>
  Math.max(Number((part << 40n) / whole), part > 0n ? 1 : 0) / 2 ** 40;

/** Never rounds to none or to all. */
export function percent(part: number): string {
  if (part > 0 && part < 0.001) return '< 0.1%';
  return part > 0.999 && part < 1 ? '> 99.9%' : `${(100 * part).toFixed(1).replace(/\.0$/, '')}%`;
}

/** A short fraction as it is, and a long one to four places. */
export const fractionName = (value: Fraction): string =>
  value.d < 100_000n ? value.toFraction() : `≈${share(value.n, value.d).toFixed(4)}`;
