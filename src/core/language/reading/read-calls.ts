import type { SyntaxNode } from '@lezer/common';
import { ranked } from './desugar';
import type { Collector } from './desugar';
import { inside, refuse, spanOf, splitAt } from './nodes';
import { placed } from './syntax';
import type { Expression, Place } from './syntax';

const KEYWORDS = new Map([
  ['sorted', ['key', 'reverse']],
  ['.sort', ['key', 'reverse']],
  ['min', ['key', 'default']],
  ['max', ['key', 'default']],
]);
/** With the most arguments that each takes. */
const STREAMING = new Map([
  ['sum', 2],
  ['any', 1],
  ['all', 1],
  ['next', 2],
]);
const COLLECTING = ['min', 'max', 'sorted', 'list', 'tuple', 'set', 'frozenset', 'dict'];

interface Reader {
  text(node: Place): string;
  read(node: SyntaxNode): Expression;
  comprehension(parts: SyntaxNode[], collector: Collector, builtin?: string, extra?: Expression): Expression;
}

const isBare = (parts: SyntaxNode[]) => parts.some(({ name }) => name === 'for');
const groupsOf = (parts: SyntaxNode[]) => (isBare(parts) ? [parts] : splitAt(parts, ','));

/** The inside of an argument that is a generator expression. */
function loopOf(group: SyntaxNode[] = []): SyntaxNode[] | undefined {
  if (isBare(group)) return group;
  return group[0]?.name === 'ComprehensionExpression' ? inside(group[0]) : undefined;
}

/** The form to fall back on where the program has given the built-in's name to something else. */
const orElse = (shortcut: Expression, plain: () => Expression): Expression =>
  Object.assign(shortcut, { plain });

function argument(reader: Reader, group: SyntaxNode[]): Expression {
  const [at, [first, second, third]] = [spanOf(group), group];
  if (isBare(group)) return reader.comprehension(group, 'generator');
  if (first.name === '*') return { ...at, kind: 'starred', value: reader.read(second) };
  if (first.name === '**') return { ...at, kind: 'keyword', value: reader.read(second) };
  if (second?.name !== 'AssignOp') return reader.read(first);
  const kind = reader.text(second) === '=' ? 'keyword' : 'named';
  return { ...at, kind, name: reader.text(first).normalize('NFKC'), value: reader.read(third) };
}

/** `first` stands for the first argument, if that has been read already. */
export function readArguments(reader: Reader, parts: SyntaxNode[], first?: Expression): Expression[] {
  const args = groupsOf(parts).map((group, i) => (i === 0 && first ? first : argument(reader, group)));
  const words = new Set<string | undefined>();
  for (const arg of args) {
    if (arg.kind !== 'keyword') {
      if (arg.kind === 'starred' ? words.has(undefined) : words.size > 0)
        refuse(arg, 'Arguments by position come before keywords.');
    } else if (arg.name && words.has(arg.name)) refuse(arg, `${arg.name} is given twice.`);
    else words.add(arg.name);
  }
  return args;
}

/**
 * A call of a function, or of the method `.name` of `callee`. A generator expression directly inside a
 * built-in, and a `key`, become plain loops, which cost fewer steps than a generator.
 */
export function readCall(
  reader: Reader,
  at: Place,
  name: string,
  callee: Expression,
  parts: SyntaxNode[],
): Expression {
  const isMethod = name.startsWith('.');
  const call = (args: Expression[]): Expression =>
    isMethod
      ? { ...placed(at), kind: 'method', name: name.slice(1), args: [callee, ...args] }
      : { ...placed(at), kind: 'call', callee, args };
  const plain = () => call(readArguments(reader, parts));
  const groups = groupsOf(parts);
  const loop = loopOf(groups[0]);
  if (loop && groups.length <= (STREAMING.get(name) ?? 0) && (groups[1]?.length ?? 1) === 1)
    return orElse(
      reader.comprehension(loop, name as Collector, name, groups[1] && reader.read(groups[1][0])),
      plain,
    );
  const collected =
    loop && COLLECTING.includes(name)
      ? orElse(reader.comprehension(loop, 'list', name), () => reader.comprehension(loop, 'generator'))
      : undefined;
  const args = readArguments(reader, parts, collected);

  const words = KEYWORDS.get(name) ?? [];
  const items = args.filter(({ kind }) => kind !== 'keyword');
  const keywords = Object.fromEntries(
    args.flatMap((arg) => (arg.kind === 'keyword' ? [[arg.name, arg.value]] : [])),
  );
  const several = items.length > 1 && words.includes('default') && !keywords.default;
  const isRanked =
    items.length < args.length &&
    Object.keys(keywords).every((word) => words.includes(word)) &&
    items.every(({ kind }) => kind !== 'starred') &&
    (several || items.length === (isMethod ? 0 : 1));
  if (!isRanked) return call(args);
  const source: Expression = several
    ? { ...placed(at), kind: 'display', type: 'tuple', items }
    : (items[0] ?? callee);
  return orElse(ranked(at, name.replace('.', ''), source, keywords), plain);
}
