import { expect, it } from 'vitest';
import { coinLength, HALF, Mass, Odds } from '../../../src/catalog/measures/lib/mass';

const TOO_LONG = 'An exact probability may have 1,000,000 bits.';

it('stops exact probabilities before any engine would', () => {
  expect(() => new Odds({ n: 1n, d: 1n << 1_000_000n })).toThrow(TOO_LONG);
  // Just over a half, so that each bit calls for an exact recount.
  const odds = new Odds({ n: (1n << 599_999n) + 1n, d: 1n << 600_000n });
  const mass = new Mass();
  mass.extend(odds, 1);
  expect(mass.length).toBe(1);
  expect(() => mass.extend(odds, 1)).toThrow(TOO_LONG);
});

it('needs none for a fair coin', () => {
  expect(coinLength(HALF, 2_000_000, 1_000_001)).toBe(3_000_001);
});
