import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ONE } from '../../../src/catalog/possibilistic/lib/degrees';
import { parseTheory } from '../../../src/catalog/possibilistic/lib/parse-theory';
import { targetOf } from '../../../src/catalog/possibilistic/lib/target';
import { InputError } from '../../../src/core/errors';
import { forAll } from '../../support/runs';

const PIECES = [
  ...'a b x1 größe wet-road and or not true false ⊤ ⊥ -> → => - > & ∧ , | ¬ ! ( ) : ; . " # % //'.split(' '),
  ...'0 1 0.5 0,25 .7 70% 1e-1 1e999 1e-999 −0.5 0.0000000000001 ٣ 😀 \ud800'.split(' '),
  ...' \t\r\n\u00a0\u2028\ufeff',
];
const LINES = ['a & b -> c : 0.7', '(a, b → ⊥, 0,25).', '0.5: ¬a ∨ b', '"not a";70%', 'true -> a & b'];

const piece = fc.constantFrom(...PIECES);
const soup = fc
  .array(piece, { maxLength: 9 })
  .chain((pieces) => fc.constantFrom(pieces.join(''), pieces.join(' ')));
const slip = fc
  .tuple(fc.constantFrom(...LINES), fc.nat(17), fc.nat(3), fc.option(piece, { nil: '' }))
  .map(([line, at, cut, put]) => line.slice(0, at) + put + line.slice(at + cut));

it('reads anything as a theory that survives being written out, or refuses it at a place', async () => {
  const outcomes = { read: 0, refused: 0 };
  const check = (source) => {
    let theory;
    try {
      theory = parseTheory(source);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toMatch(/undefined|NaN/);
      expect(0 <= error.from && error.from < error.to && error.to <= source.length).toBe(true);
      return outcomes.refused++;
    }
    const { signature, pairs } = targetOf(theory);
    expect(pairs.filter(({ degree }) => !(Number.isInteger(degree) && degree > 0 && degree <= ONE))).toEqual(
      [],
    );
    const written = pairs.map((pair) => signature.pairText(pair)).join('\n');
    expect(parseTheory(written).map((clause) => signature.read(clause))).toEqual(pairs);
    return (outcomes.read += Math.min(1, pairs.length));
  };
  await forAll(fc.oneof(soup, slip, fc.string({ unit: 'binary' })), check, 6000);
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(400);
});

it.each(['(', '-', '=', '1', 'a-', 'a&', ', ', '¬'])('reads or refuses a very long line of %j', (piece) => {
  expect(() => parseTheory(`${piece.repeat(20_000)} -> -> `)).toThrow(InputError);
});
