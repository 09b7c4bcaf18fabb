// String literals and f-strings.
import type { SyntaxNode } from '@lezer/common';
import { partsOf, refuse } from './nodes';
import { SURROGATE } from '../strings/strings';
import { constant, primitive } from './syntax';
import type { Expression, Place } from './syntax';

const ESCAPES: Record<string, string> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const ESCAPE = /\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g;

function unescaped(at: Place, text: string): string {
  return text.replace(ESCAPE, (whole, name: string) => {
    if (name === 'N') refuse(at, 'The subset has no names of characters. Write the character itself.');
    if (/^[xuU]$/.test(name)) refuse(at, `The escape \\${name} has too few hexadecimal digits.`);
    if (!/^[0-7xuU]/.test(name)) return ESCAPES[name] ?? whole;
    const code = /^\d/.test(name) ? parseInt(name, 8) : parseInt(name.slice(1), 16);
    if (code > 0x10ffff || SURROGATE.test(String.fromCodePoint(code)))
      refuse(at, `${whole} is no character.`);
    return String.fromCodePoint(code);
  });
}

type Piece = string | Expression;

export class StringReader {
  /** `source` has its line ends as typed. `several` reads the expression in a field. */
  constructor(
    private readonly source: string,
    private readonly several: (parts: SyntaxNode[]) => Expression,
  ) {}

  /** One literal, or several side by side. */
  read(node: SyntaxNode): Expression {
    const literals = node.name === 'ContinuedString' ? partsOf(node) : [node];
    return together(
      node,
      literals.flatMap((literal) => this.literal(literal)),
    );
  }

  private text(from: number, to: number): string {
    return this.source.slice(from, to).replace(/\r\n?/g, '\n');
  }

  private literal(node: SyntaxNode): Piece[] {
    const whole = this.source.slice(node.from, node.to);
    const [opening, prefix, quote] = /^(\w*)("""|'''|"|')/.exec(whole)!;
    if (/b/i.test(prefix)) refuse(node, 'Bytes are not in the Python subset.');
    if (SURROGATE.test(whole)) refuse(node, 'This string has half of a character in it.');
    if (!whole.slice(opening.length).replace(/\\[^]/g, '  ').endsWith(quote))
      refuse(node, `This string needs its closing ${quote}.`);
    return this.pieces(node, node.from + opening.length, node.to - quote.length, /r/i.test(prefix));
  }

  /** The text and the fields of a literal, or of the format in a field. */
  private pieces(node: SyntaxNode, from: number, to: number, raw: boolean): Piece[] {
    const plain = (start: number, end: number): string => {
      const text = this.text(start, end);
      const read = (part: string) => (raw ? part : unescaped(node, part));
      if (node.name === 'String') return read(text);
      if (/[{}]/.test(text.replace(/\{\{|\}\}/g, '')) && !text.includes('\\N'))
        refuse(node, 'In an f-string, write a brace twice to show it.');
      return read(text.replace(/([{}])\1/g, '$1'));
    };
    const fields = node.getChildren('FormatReplacement');
    const pieces = fields.flatMap((field, i) => [
      plain(fields[i - 1]?.to ?? from, field.from),
      ...this.field(field, raw),
    ]);
    return [...pieces, plain(fields.at(-1)?.to ?? from, to)];
  }

  private field(node: SyntaxNode, raw: boolean): Piece[] {
    const parts = partsOf(node).slice(1);
    const end = parts.findIndex(({ name }) => /^(FormatSelfDoc|FormatConversion|FormatSpec|\})$/.test(name));
    const [conversion, spec] = [node.getChild('FormatConversion'), node.getChild('FormatSpec')];
    const echoes = parts[end].name === 'FormatSelfDoc';
    const letter = conversion ? this.source[conversion.from + 1] : echoes && !spec ? 'r' : '';
    const given = this.several(parts.slice(0, end));
    const value = letter ? primitive(node, `!${letter}`, given) : given;
    const format = together(node, spec ? this.pieces(spec, spec.from + 1, node.to - 1, raw) : []);
    return [
      echoes ? this.text(node.from + 1, parts[end + 1].from) : '',
      primitive(node, 'format field', value, format),
    ];
  }
}

function together(at: Place, pieces: Piece[]): Expression {
  if (pieces.every((piece) => typeof piece === 'string')) return constant(at, pieces.join(''));
  const parts = pieces
    .filter((piece) => piece !== '')
    .map((piece) => (typeof piece === 'string' ? constant(at, piece) : piece));
  return parts.length === 1 ? parts[0] : primitive(at, 'join fields', ...parts);
}
