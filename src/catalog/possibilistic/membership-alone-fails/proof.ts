import { line, tex } from '../../../kit/words';
import { written, type LongDecimal } from './adversary';

export const number = (x: LongDecimal): string => written(x).replace('…', tex`\ldots `);

export const proof = {
  start: line(
    tex`Let $N$ ask [[MQ|membership queries]] only. Take a formula $\varphi$ that is no tautology, and a degree $v < 1$.`,
    (low: LongDecimal) =>
      tex`The first target is $\{(\varphi, ${number(low)})\}$. Any higher degree is still possible too.`,
  ),
  answer: line(
    tex`Answer for the target $\{(\varphi, v)\}$: say yes to the degrees up to $v$, and no to the others.`,
    (degree: LongDecimal, held: boolean) =>
      `$N$ asks about $${number(degree)}$. The answer is ${held ? 'yes' : 'no'}.`,
  ),
  gap: line(
    tex`Finitely many queries leave a gap above $v$. For a decimal $w$ in it, the twin $\{(\varphi, w)\}$ gives the same answers.`,
    (high: LongDecimal, twin: LongDecimal) =>
      `The gap now ends at $${number(high)}$. It still holds $w = ${number(twin)}$.`,
  ),
  stop: line(
    tex`If $N$ stops, its output is the same for both targets, and wrong for at least one.`,
    (output: LongDecimal, missed: LongDecimal) =>
      `$N$ stops and outputs $${number(output)}$. It would do just the same for the target with degree $${number(missed)}$.`,
  ),
  never: line(tex`If $N$ never stops, it fails on the first target.`),
};
