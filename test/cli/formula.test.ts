import { expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { inUnicode } from '../../src/cli/formula';
import { asPlainText, tex } from '../../src/core/trace/rich-text';

it.each([
  [tex`\varphi_{12}(x) \le 2^{n+1}`, 'φ₁₂(x) ≤ 2^(n+1)'],
  [tex`\mathbb N \setminus \{0, 1, \dots\}`, 'ℕ ∖ {0, 1, …}'],
  [tex`\{x : x \notin W_{f(e)}\}`, '{x : x ∉ W_(f(e))}'],
  [tex`[e, e + |W_e|]`, '[e, e + |W_e|]'],
  [tex`\emptyset'' \le_T A`, '∅′′ ≤_T A'],
  [tex`\frac{n+1}{2} - \tfrac13 x`, '(n + 1)/2 − 1/3 x'],
  [tex`2^{-n} \ne -1`, '2^(−n) ≠ −1'],
  [tex`\log n < \sqrt{2n}`, 'log n < √(2n)'],
  [tex`a_i b \text{ for all } i`, 'a_i b for all i'],
  [tex`1{,}024`, '1,024'],
])('writes %s on one line', (source, line) => {
  expect(inUnicode(source)).toBe(line);
});

it('leaves no TeX in any statement or proof', async () => {
  const texts = (await allEntries()).flatMap(({ entry }) => [
    entry.statement,
    ...Object.values(entry.proof).map(({ text }) => text),
  ]);
  expect(
    texts.map((text) => asPlainText(text, String, inUnicode)).filter((text) => /[$\\]/.test(text)),
  ).toEqual([]);
});
