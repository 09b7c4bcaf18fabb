// The program "real of e" computes Z just if μ_e is a coin, and its bias spells Z. The judge checks these two in its place.
import type { Fraction } from 'fraction.js';
import type { Look } from '../../../../kit/charts';
import { periodicFunction, PeriodicSequence } from '../../../../kit/mathematics';
import { assess, type Standard } from '../../../../kit/verdicts';
import { STRING_ONE } from '../coin-coding';
import { chain } from '../laws';
import { fractionName } from '../mass';
import { surelyWrong } from './fit';
import { assessSame, massSeen, type OnMasses } from './same-measure';

/** The real whose coin has that bias. In base 4 it has the digit 1 for each 0, and 2 for each 1. */
export function realWithBias({ n, d }: Fraction): PeriodicSequence | undefined {
  const bits: number[] = [];
  const places = new Map<bigint, number>();
  for (; !places.has(n); n = (4n * n) % d) {
    const digit = Number((4n * n) / d);
    if (digit !== 1 && digit !== 2) return undefined;
    places.set(n, bits.length);
    bits.push(digit - 1);
  }
  return new PeriodicSequence(bits.slice(0, places.get(n)), bits.slice(places.get(n)));
}

const ofMeasure = (found: OnMasses): OnMasses => ({ ...found, words: `reads a measure that ${found.words}` });

function judged(look: Look, source: Standard, e: number): OnMasses {
  const { mass: bias, flaw } = massSeen(look, e, STRING_ONE);
  if (!bias) return ofMeasure(flaw!);
  const real = realWithBias(bias);
  const name = fractionName(bias);
  if (!real) return surelyWrong(`reads the bias ${name}, which no real has`);
  const bits = assess(look, source, look.observer.indexOf(periodicFunction(real)));
  if (bits.is === 'wrong') return { ...bits, words: `reads the bias ${name}, whose real ${bits.words}` };
  const coin = assessSame(look, e, chain([bias]), `the coin ${name}`);
  if (coin.is !== 'right') return ofMeasure(coin);
  if (coin.sure || bits.is === 'open') return bits;
  return bits.sure
    ? ofMeasure(coin)
    : ofMeasure({ ...coin, words: `${coin.words}, whose real ${bits.words}` });
}

/** Whether the real of the measure e is the target. The words speak of the program for that real. */
export function assessRealOf(look: Look, source: Standard, e: number): OnMasses {
  const { observer } = look;
  const key = `${observer.unpadded(e)} ${look.step}`;
  return observer.memo(assessRealOf, key, () => judged(look, source, e));
}
