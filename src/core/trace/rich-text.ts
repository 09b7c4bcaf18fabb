// Statements, proofs and narration are rich text: $formula$, *emphasis*, `code`, [[glossary id|words]],
// ⟦14⟧ for an index, and what `pointer` makes. A backslash before one of $ * ` [ ⟦ \ makes it plain.
import type { Nat } from '../numbers';
import type { Thing } from './things';

export type Span =
  | { kind: 'text' | 'math' | 'emphasis' | 'code'; text: string }
  | { kind: 'term'; id: string; text: string }
  | { kind: 'pointer'; things: Thing[]; text: string }
  | { kind: 'index'; index: number };

/** Shows an index with its name and colour. Works in chart labels too. */
export const hyp = (index: Nat): string => `⟦${index}⟧`;

/** Words, which may hold formulas but no square brackets, that light those things in the charts. */
export const pointer = (words: string, ...things: Thing[]): string =>
  `[[@${encodeURIComponent(things.join('\n'))}|${words}]]`;

/** Makes a user's words safe inside rich text. */
export const plain = (text: string): string => text.replace(/[$*`[⟦\\]/g, '\\$&');

/** Rich text with backslashes left alone, for formulas: tex`$\varphi_{${e}}$`. */
export const tex = String.raw;

const MARKUP =
  /\\([$*`[⟦\\])|\$\$?((?:\\.|[^$\\])+)\$(?:(?<=\$\$(?:\\.|[^$\\])+\$)\$)?|(?<![^\s(“])\*([^*\s$](?:[^*$]*[^*\s$])?)\*|`([^`]+)`|\[\[([^\]|[]+)(?:\|([^\][]+))?\]\]|⟦(\d+)⟧/gs;

/** A note in a tour can hold anything, and so a broken escape is left as it is. */
const thingsIn = (id: string): Thing[] =>
  (new URLSearchParams(`things=${id.slice(1)}`).get('things') ?? '').split('\n');

export function spansOf(source: string): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const {
    0: whole,
    1: escaped,
    2: math,
    3: emphasis,
    4: code,
    5: id,
    6: words,
    7: index,
    index: start,
  } of source.matchAll(MARKUP)) {
    if (start > end) spans.push({ kind: 'text', text: source.slice(end, start) });
    end = start + whole.length;
    if (id?.startsWith('@') && words) spans.push({ kind: 'pointer', things: thingsIn(id), text: words });
    else if (id) spans.push({ kind: 'term', id, text: words ?? id });
    else if (index) spans.push({ kind: 'index', index: Number(index) });
    else if (math) spans.push({ kind: 'math', text: math });
    else if (code) spans.push({ kind: 'code', text: code });
    else spans.push(emphasis ? { kind: 'emphasis', text: emphasis } : { kind: 'text', text: escaped });
  }
  return end < source.length ? [...spans, { kind: 'text', text: source.slice(end) }] : spans;
}

/** For exports and announcements. Formulas keep their TeX, between dollar signs, unless `formula` writes them. */
export const asPlainText = (
  source: string,
  nameOf: (index: number) => string,
  formula = (text: string) => `$${text}$`,
): string =>
  spansOf(source)
    .map((span) =>
      span.kind === 'index'
        ? nameOf(span.index)
        : span.kind === 'pointer'
          ? asPlainText(span.text, nameOf, formula)
          : span.kind === 'math' && /\D/.test(span.text)
            ? formula(span.text)
            : span.text,
    )
    .join('');

/** All that a text points at. */
export const pointedAtIn = (source: string): Thing[] =>
  spansOf(source).flatMap((span) => (span.kind === 'pointer' ? span.things : []));
