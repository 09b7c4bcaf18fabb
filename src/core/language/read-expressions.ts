import type { SyntaxNode } from '@lezer/common';
import { narrow } from '../numbers';
import { comprehension, ranked } from './desugar';
import type { Clause, Collector } from './desugar';
import type { Imports } from './imports';
import { inside, partsOf, refuse, spanOf, splitAt, unsupported } from './nodes';
import { regroup } from './precedence';
import { StringReader } from './read-strings';
import { constant, placed, variable } from './syntax';
import type { Expression, Place, Statement } from './syntax';

const KEYWORDS = new Map([
  ['sorted', ['key', 'reverse']],
  ['.sort', ['key', 'reverse']],
  ['min', ['key', 'default']],
  ['max', ['key', 'default']],
]);
const STREAMING = ['sum', 'any', 'all', 'next'];
const CONSUMERS = [...STREAMING, 'min', 'max', 'sorted', 'list', 'tuple', 'set', 'frozenset', 'dict'];
const LAZY = `A generator expression is read only directly inside ${CONSUMERS.join(', ')}. Use [square brackets].`;
/** Each one is a level of nesting. */
const MOST_CLAUSES = 100;
const INTEGER = /^(0(_?0)*|[1-9](_?\d)*|0x(_?[\da-f])+|0o(_?[0-7])+|0b(_?[01])+)$/i;

/** Turns Lezer's expression nodes into ours, refusing what the subset lacks. */
export class ExpressionReader {
  /** `source` is what Lezer read, and `typed` the user's text, with the same offsets. */
  constructor(
    readonly source: string,
    readonly imports: Imports,
    private readonly typed: string,
  ) {}

  text(node: Place): string {
    return this.source.slice(node.from, node.to);
  }

  /** One expression, or several with commas, which make a tuple. */
  several(parts: SyntaxNode[]): Expression {
    if (parts.length === 1) return this.read(parts[0]);
    return { ...spanOf(parts), kind: 'display', type: 'tuple', items: this.items(parts) };
  }

  target(parts: SyntaxNode[]): Expression {
    const check = (target: Expression): void => {
      if (target.kind === 'display' && (target.type === 'tuple' || target.type === 'list'))
        target.items.forEach(check);
      else if (target.kind !== 'name' && target.kind !== 'index')
        refuse(target, 'This cannot be assigned to.');
    };
    const target = this.several(parts);
    check(target);
    return target;
  }

  read(node: SyntaxNode): Expression {
    const at = placed(node);
    const parts = partsOf(node);
    switch (node.name) {
      case 'VariableName':
        return variable(at, this.text(node).normalize('NFKC'));
      case 'Number':
        if (!INTEGER.test(this.text(node)))
          refuse(
            at,
            /^\d+$/.test(this.text(node))
              ? 'Write this integer without leading zeros.'
              : 'Floats are not in the Python subset. Only integers are.',
          );
        return constant(at, narrow(BigInt(this.text(node).replaceAll('_', ''))));
      case 'String':
      case 'FormatString':
      case 'ContinuedString':
        return new StringReader(this.typed, (field) => this.several(field)).read(node);
      case 'Boolean':
        return constant(at, this.text(node) === 'True');
      case 'None':
        return constant(at, null);
      case 'ParenthesizedExpression':
        return this.read(parts[1]);
      case 'BinaryExpression':
      case 'UnaryExpression':
        return regroup(node, this.source, (operand) => this.read(operand));
      case 'ConditionalExpression':
        return {
          ...at,
          kind: 'conditional',
          yes: this.read(parts[0]),
          test: this.read(parts[2]),
          no: this.read(parts[4]),
        };
      case 'TupleExpression':
        return { ...at, kind: 'display', type: 'tuple', items: this.items(inside(node)) };
      case 'ArrayExpression':
        return { ...at, kind: 'display', type: 'list', items: this.items(inside(node)) };
      case 'SetExpression':
        return { ...at, kind: 'display', type: 'set', items: this.items(inside(node)) };
      case 'DictionaryExpression':
        return { ...at, kind: 'display', type: 'dict', items: this.items(inside(node)) };
      case 'ArrayComprehensionExpression':
        return this.comprehension(inside(node), 'list');
      case 'SetComprehensionExpression':
        return this.comprehension(inside(node), 'set');
      case 'DictionaryComprehensionExpression':
        return this.comprehension(inside(node), 'dict');
      case 'ComprehensionExpression':
        return refuse(at, LAZY);
      case 'MemberExpression':
        if (parts[1].name !== 'Subscript')
          return (
            this.imports.member(node) ??
            refuse(at, 'A method must be called, and the subset has no attributes.')
          );
        return { ...at, kind: 'index', owner: this.read(parts[0]), index: this.subscript(inside(parts[1])) };
      case 'CallExpression':
        return this.call(at, parts[0], inside(parts[1]));
      case 'LambdaExpression': {
        const value = this.read(parts.at(-1)!);
        const parameters = node.getChild('ParamList');
        return this.function(at, 'lambda', parameters ? partsOf(parameters) : [], [
          { ...at, kind: 'return', value },
        ]);
      }
      default:
        return unsupported(node);
    }
  }

  function(at: Place, name: string, parameterList: SyntaxNode[], body: Statement[]): Expression {
    const [parameters, defaults] = [[] as string[], [] as Expression[]];
    for (const [first, ...rest] of splitAt(parameterList, ',')) {
      if (first.name !== 'VariableName') unsupported(first);
      const parameter = this.text(first).normalize('NFKC');
      if (parameters.includes(parameter)) refuse(first, `The parameter ${parameter} is named twice.`);
      parameters.push(parameter);
      if (rest.some((part) => part.name === 'AssignOp')) defaults.push(this.read(rest.at(-1)!));
      else if (defaults.length > 0)
        refuse(first, 'A parameter without a default follows one that has a default.');
    }
    return { ...placed(at), kind: 'function', name, parameters, defaults, body };
  }

  private items(parts: SyntaxNode[]): Expression[] {
    return parts.filter(({ name }) => name !== ',' && name !== ':').map((part) => this.read(part));
  }

  private subscript(parts: SyntaxNode[]): Expression {
    if (parts.length > 1 || parts[0].name !== 'Slice') return this.several(parts);
    const bounds = splitAt(partsOf(parts[0]), ':');
    const items = [0, 1, 2].map((i) => (bounds[i]?.[0] ? this.read(bounds[i][0]) : constant(parts[0], null)));
    return { ...placed(parts[0]), kind: 'display', type: 'slice', items };
  }

  private comprehension(parts: SyntaxNode[], collector: Collector, builtin?: string, extra?: Expression) {
    const [element, ...loops] = splitAt(parts, 'for');
    const clauses = loops.flatMap((loop): Clause[] => {
      const [head, ...tests] = splitAt(loop, 'if');
      const [target, source] = splitAt(head, 'in');
      if (source.length > 1) refuse(spanOf(source), 'Put brackets around this.');
      const conditions = tests.map((test) => ({ test: this.several(test) }));
      return [{ target: this.target(target), source: this.several(source) }, ...conditions];
    });
    if (clauses.length > MOST_CLAUSES)
      refuse(spanOf(parts), `A comprehension may have ${MOST_CLAUSES} clauses.`);
    return comprehension(spanOf(parts), collector, this.items(element), clauses, { builtin, extra });
  }

  private call(at: Place, callee: SyntaxNode, parts: SyntaxNode[]): Expression {
    const property =
      callee.name === 'MemberExpression' && !this.imports.member(callee)
        ? callee.getChild('PropertyName')
        : null;
    const name = property ? `.${this.text(property)}` : this.text(callee);
    const bare = parts.some((part) => part.name === 'for');
    const args: Expression[] = [];
    const keywords: Record<string, Expression> = {};
    const groups = bare ? [parts] : splitAt(parts, ',');
    for (const group of groups) {
      const [first] = group;
      if (bare || first.name === 'ComprehensionExpression') {
        const loop = bare ? group : inside(first);
        if (!CONSUMERS.includes(name) || args.length > 0) refuse(spanOf(group), LAZY);
        if (STREAMING.includes(name)) {
          if (groups.length > (name === 'sum' || name === 'next' ? 2 : 1))
            refuse(at, `Too many arguments for ${name}.`);
          return this.comprehension(loop, name as Collector, name, groups[1] && this.several(groups[1]));
        }
        args.push(this.comprehension(loop, 'list', name));
      } else if (group[1]?.name === 'AssignOp') {
        const word = this.text(first);
        if (this.text(group[1]) !== '=' || !KEYWORDS.get(name)?.includes(word) || keywords[word])
          refuse(first, 'Pass this by position. Only sorted, sort, min and max take keywords in the subset.');
        keywords[word] = this.read(group[2]);
      } else if (Object.keys(keywords).length > 0)
        refuse(first, 'Arguments by position come before keywords.');
      else args.push(this.read(first));
    }
    const owner = property && this.read(callee.firstChild!);
    if (Object.keys(keywords).length === 0)
      return owner
        ? { ...at, kind: 'method', name: name.slice(1), args: [owner, ...args] }
        : { ...at, kind: 'call', callee: this.read(callee), args };
    const spread = args.length > 1 && KEYWORDS.get(name)![1] === 'default' && !keywords.default;
    if (!spread && args.length !== (owner ? 0 : 1)) refuse(at, `Wrong number of arguments for ${name}.`);
    const source: Expression = spread
      ? { ...at, kind: 'display', type: 'tuple', items: args }
      : (owner ?? args[0]);
    return ranked(at, name.replace('.', ''), source, keywords);
  }
}
