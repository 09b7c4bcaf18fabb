// Formulas for a terminal. KaTeX knows the commands and their symbols, and its MathML is laid out here on one line.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import katex from 'katex';
import { subscript, superscript } from '../core/notation';

/** MathML's invisible operator after a name such as "log". It becomes a space where a letter or digit follows. */
const GAP = '\u2061';
const SPACED = /^[=≠<>≤≥∈∉∋⊂⊆⊊⊈⊃⊇⊋≺⪯⊑→←↔⇒⇐⇔⟹⟺↦⊨⊭⊢≡≈∼:+−×⋅∪∩∖∧∨⊕△]/u;
const DOUBLE_STRUCK: Record<string, string> = { N: 'ℕ', Z: 'ℤ', Q: 'ℚ', R: 'ℝ' };
const ACCENTS: Record<string, string> = {
  '^': '\u0302',
  '~': '\u0303',
  ˉ: '\u0304',
  '‾': '\u0305',
  '⃗': '\u20d7',
};

const partsOf = ({ children }: XmlElement) => children.filter((child) => child instanceof XmlElement);

const bracketed = (text: string) => (/^(?:\d+|\p{L}\p{M}?|.)$/u.test(text) ? text : `(${text})`);

function script(mark: '_' | '^', spaced: string): string {
  const text = spaced.replace(/ (?=\P{L})|(?<=\P{L}) /gu, '');
  if (/^\d{1,15}$/.test(text))
    return [...text].map((d) => (mark === '_' ? subscript : superscript)(+d)).join('');
  return /^[′∗]+$/.test(text) ? text.replaceAll('∗', '*') : mark + bracketed(text);
}

/** A sign with nothing before it, as in −1, is no operation. */
const inRow = (parts: XmlElement[]) =>
  parts
    .map((part, i) => {
      const text = written(part);
      const isSign =
        text === '−' && (i === 0 || (parts[i - 1].name === 'mo' && /[^)\]}⌋⌉⟩]$/.test(parts[i - 1].text)));
      if (part.name !== 'mrow' && SPACED.test(text) && !isSign && parts.length > 1) return ` ${text} `;
      return part.attributes.separator ? `${text} ` : text;
    })
    .join('');

function written(node: XmlElement): string {
  const parts = partsOf(node);
  const part = (i: number) => written(parts[i]).trim();
  // After a limit or a lettered script, the next symbol must not be read as part of it.
  const closed = (text: string) => (/[_^]\p{L}+$/u.test(text) ? text + GAP : text);
  switch (node.name) {
    case 'annotation':
      return '';
    case 'mspace':
      return ' ';
    case 'msub':
    case 'munder':
      return closed(part(0) + script('_', part(1)));
    case 'msup':
    case 'mover':
      return node.attributes.accent && ACCENTS[part(1)]
        ? bracketed(part(0)) + ACCENTS[part(1)]
        : closed(part(0) + script('^', part(1)));
    case 'msubsup':
    case 'munderover':
      return closed(part(0) + script('_', part(1)) + script('^', part(2)));
    case 'mfrac':
      return `${bracketed(part(0))}/${bracketed(part(1))}${GAP}`;
    case 'msqrt':
      return `√${bracketed(inRow(parts))}${GAP}`;
    case 'mtr':
      return `${parts.map(written).join(' ')}; `;
  }
  if (parts.length > 0) return inRow(parts);
  const { text } = node;
  return (node.attributes.mathvariant === 'double-struck' && DOUBLE_STRUCK[text]) || text;
}

/** `\varphi_{12}(x) \le 2^{n+1}` as φ₁₂(x) ≤ 2^(n+1). */
export function inUnicode(tex: string): string {
  const mathml = katex.renderToString(tex, { output: 'mathml', throwOnError: false, strict: false });
  return written(parseXml(mathml).root!)
    .replace(/\u2061+(?=[\p{L}\d√∑∏⋃⋂])/gu, ' ')
    .replaceAll(GAP, '')
    .replaceAll('∣', '|')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[)}\]])/g, '')
    .trim();
}
