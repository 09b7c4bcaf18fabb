import { isAttribute } from '../attributes';
import type { SyntaxNode } from '@lezer/common';
import { narrow } from '../../numbers';
import { comprehension } from './desugar';
import type { Clause, Collector } from './desugar';
import type { Imports } from './imports';
import { inside, partsOf, refuse, spanOf, splitAt, unsupported } from './nodes';
import { regroup } from './precedence';
import { readCall } from './read-calls';
import { readParameters } from './read-parameters';
import { StringReader } from './read-strings';
import { constant, placed, primitive, variable } from './syntax';
import type { Expression, Place, Statement } from './syntax';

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
    if (parts.length === 2 && parts[0].name === '*')
      refuse(spanOf(parts), 'A star belongs in a call, a list, a tuple or a set.');
    return { ...spanOf(parts), kind: 'display', type: 'tuple', items: this.items(parts) };
  }

  target(parts: SyntaxNode[]): Expression {
    const check = (target: Expression): void => {
      if (target.kind === 'display' && (target.type === 'tuple' || target.type === 'list')) {
        const [, second] = target.items.filter(({ kind }) => kind === 'starred');
        if (second) refuse(second, 'Only one target may have a star.');
        for (const item of target.items) check(item.kind === 'starred' ? item.value : item);
      } else if (target.kind !== 'name' && target.kind !== 'index')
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
        return { ...at, kind: 'display', type: 'dict', items: this.entries(inside(node)) };
      case 'ArrayComprehensionExpression':
        return this.comprehension(inside(node), 'list');
      case 'SetComprehensionExpression':
        return this.comprehension(inside(node), 'set');
      case 'DictionaryComprehensionExpression':
        return this.comprehension(inside(node), 'dict');
      case 'ComprehensionExpression':
        return this.comprehension(inside(node), 'generator');
      case 'NamedExpression':
        if (parts[0].name !== 'VariableName') refuse(parts[0], ':= assigns to a name.');
        return {
          ...at,
          kind: 'named',
          name: this.text(parts[0]).normalize('NFKC'),
          value: this.read(parts[2]),
        };
      case 'YieldStatement':
      case 'YieldExpression':
        return this.yielding(node);
      case 'MemberExpression':
        if (parts[1].name !== 'Subscript')
          return this.imports.member(node) ?? this.attribute(at, parts[0], this.text(parts[2]));
        return { ...at, kind: 'index', owner: this.read(parts[0]), index: this.subscript(inside(parts[1])) };
      case 'CallExpression':
        return this.call(at, parts[0], inside(parts[1]));
      case 'LambdaExpression': {
        const value = this.read(parts.at(-1)!);
        const parameters = node.getChild('ParamList');
        return this.function(at, 'lambda', parameters, [{ ...at, kind: 'return', value }]);
      }
      default:
        return unsupported(node);
    }
  }

  function(at: Place, name: string, list: SyntaxNode | null, body: Statement[]): Expression {
    const parts = list ? partsOf(list).filter((part) => part.name !== '(' && part.name !== ')') : [];
    return { ...placed(at), kind: 'function', name, ...readParameters(this, parts, list?.to ?? 0), body };
  }

  private yielding(node: SyntaxNode): Expression {
    let owner = node.parent;
    while (
      owner &&
      !/^(FunctionDefinition|LambdaExpression)$|Comprehension/.test(owner.name) &&
      !(owner.name === 'ArgList' && owner.getChild('for'))
    )
      owner = owner.parent;
    if (owner?.name !== 'FunctionDefinition' && owner?.name !== 'LambdaExpression')
      refuse(node, 'yield belongs inside a function, and outside comprehensions.');
    if (node.name === 'YieldExpression' && node.nextSibling?.name === ',')
      refuse(node, 'Put brackets around what is yielded.');
    const parts = partsOf(node).filter(({ type }) => !type.isError);
    const delegates = parts[1]?.name === 'from';
    const rest = parts.slice(delegates ? 2 : 1);
    return {
      ...placed(node),
      kind: 'yield',
      delegates,
      value: rest.length > 0 ? this.several(rest) : constant(node, null),
    };
  }

  private attribute(at: Place, owner: SyntaxNode, name: string): Expression {
    // The fields of a namedtuple are known only when the program runs.
    if (!isAttribute(name) && (name.startsWith('__') || !this.source.includes('namedtuple')))
      refuse(at, `The attribute .${name} is not in the Python subset.`);
    return primitive(at, '.attribute', this.read(owner), constant(at, name));
  }

  private items(parts: SyntaxNode[]): Expression[] {
    return splitAt(parts, ',').flatMap((group): Expression[] =>
      this.text(group[0]) === '*'
        ? [{ ...spanOf(group), kind: 'starred', value: this.read(group[1]) }]
        : group.filter(({ name }) => name !== ':').map((part) => this.read(part)),
    );
  }

  /** Keys and values in turn. If there is a `**`, every entry is read as one. */
  private entries(parts: SyntaxNode[]): Expression[] {
    if (!parts.some(({ name }) => name === '**')) return this.items(parts);
    return splitAt(parts, ',').map((group) => ({
      ...spanOf(group),
      kind: 'keyword',
      value:
        group[0].name === '**'
          ? this.read(group[1])
          : { ...spanOf(group), kind: 'display', type: 'dict', items: this.items(group) },
    }));
  }

  private subscript(parts: SyntaxNode[]): Expression {
    if (parts.length > 1 || parts[0].name !== 'Slice') return this.several(parts);
    const bounds = splitAt(partsOf(parts[0]), ':');
    const items = [0, 1, 2].map((i) => (bounds[i]?.[0] ? this.read(bounds[i][0]) : constant(parts[0], null)));
    return { ...placed(parts[0]), kind: 'display', type: 'slice', items };
  }

  comprehension(parts: SyntaxNode[], collector: Collector, builtin?: string, extra?: Expression): Expression {
    const [element, ...loops] = splitAt(parts, 'for');
    const clauses = loops.flatMap((loop): Clause[] => {
      const [head, ...tests] = splitAt(loop, 'if');
      const [target, source] = splitAt(head, 'in');
      if (source.length > 1) refuse(spanOf(source), 'Put brackets around this.');
      const conditions = tests.map((test) => ({ test: this.several(test) }));
      return [{ target: this.target(target), source: this.several(source) }, ...conditions];
    });
    if (element.some(({ name }) => /^(,|\*+)$/.test(name)))
      refuse(spanOf(element), 'A comprehension makes one item at a time. Put brackets around this.');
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
    return readCall(this, at, name, this.read(property ? callee.firstChild! : callee), parts);
  }
}
