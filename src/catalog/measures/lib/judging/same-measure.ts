// Does an index name one given measure? Here a look-alike will not do.
import type { Fraction } from 'fraction.js';
import type { Look } from '../../../../kit/charts';
import { bitsNumbered, upTo } from '../../../../kit/mathematics';
import type { Assessment } from '../../../../kit/verdicts';
import { bitsName, placeOfString, regularStrings } from '../bits';
import { fractionName, ONE } from '../mass';
import { massCoded, measureAt, type Law } from '../measure';
import { surelyWrong } from './fit';
import { sameLaw } from './pairing';

/** All strings are tried up to a length that grows from this, and a few up to the longest whose number is exact. */
const [SHORT, LONG] = [6, 52];
const LONG_STRINGS = upTo(LONG).flatMap((more) =>
  regularStrings(more + 1)
    .map(placeOfString)
    .map(Number),
);

export interface OnMasses extends Assessment {
  /** The number of a string on which it has not answered. */
  silentOn?: number;
}

function massUnder(law: Law, x: number): Fraction {
  let mass = ONE;
  for (const bit of bitsNumbered(x)) [mass, law] = [mass.mul(law.odds.chance(bit)), law.after(bit)];
  return mass;
}

/** μ_e of the x-th string, within the judge's budget; or else why there is none. */
export function massSeen(
  look: Look,
  e: number,
  x: number,
): { mass?: Fraction; flaw?: OnMasses; effort: number } {
  const { observer, judge } = look;
  const { law, gap } = measureAt(observer.machine, e) ?? {};
  if (law && !gap) return { mass: massUnder(law, x), effort: 0 };
  const { answer, effort } = observer.probe(observer.unpadded(e), x, judge.budget(look).place);
  const mass = answer === undefined || answer === null ? undefined : massCoded(answer);
  if (mass) return { mass, effort };
  const string = `the string ${bitsName(bitsNumbered(x))}`;
  const flaw: OnMasses =
    answer === undefined
      ? {
          is: 'open',
          harder: true,
          silentOn: x,
          words: `has not answered on ${string} within the judge’s budget`,
        }
      : surelyWrong(`gives ${string} no mass`);
  return { flaw, effort };
}

function byStrings(look: Look, e: number, law: Law, name: string, length: number): OnMasses {
  const { slow } = look.judge.budget(look);
  const short = 2 ** (length + 1) - 1;
  let effort = 0;
  for (const x of [...upTo(short), ...LONG_STRINGS.filter((each) => each >= short)]) {
    const seen = massSeen(look, e, x);
    effort += seen.effort;
    if (seen.flaw) return { ...seen.flaw, effort };
    if (!seen.mass!.equals(massUnder(law, x)))
      return surelyWrong(
        `gives ${bitsName(bitsNumbered(x))} the mass ${fractionName(seen.mass!)}, unlike ${name}`,
      );
    if (effort > slow)
      return { is: 'open', harder: true, effort, words: 'is too slow for the judge’s budget' };
  }
  return { is: 'right', effort, words: `agrees with ${name} up to length ${length}` };
}

/** `name` is what the law is called. One index is never held against two laws of one name. */
export function assessSame(look: Look, index: number, law: Law, name: string): OnMasses {
  const { observer, judge, stage } = look;
  const e = observer.unpadded(index);
  const term = observer.machine.peek(e);
  if (!term) return { is: 'wrong', words: 'names no program so far' };
  const known = measureAt(observer.machine, e);
  if (known?.gap) return surelyWrong(known.gap);
  const same = judge.keep(term, name, () => known?.law && sameLaw(known.law, law));
  if (same !== undefined)
    return same ? { is: 'right', sure: true, words: `is ${name}` } : surelyWrong(`is not ${name}`);
  // A vote in round n looks at the first n strings, so the judge stays ahead of it.
  const length = Math.max(SHORT, 32 - Math.clz32(stage * judge.scrutiny));
  const key = `${name} ${length} ${judge.budget(look).place.steps}`;
  return judge.keep(term, key, () => byStrings(look, e, law, name, length));
}
