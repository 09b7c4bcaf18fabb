import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/python';
import { InputError } from '../../errors';
import { grouped } from '../../notation';
import { assign, deletion, dispatch } from './desugar';
import type { Except } from './desugar';
import { Imports } from './imports';
import { inside, partsOf, refuse, splitAt, unsupported } from './nodes';
import { checkOperator } from './precedence';
import { DEEPEST, plainFields, prescan, TOO_DEEP } from './prescan';
import { readArguments } from './read-calls';
import { ExpressionReader } from './read-expressions';
import { constant, placed, primitive, variable } from './syntax';
import type { Conditional, Expression, Place, Statement } from './syntax';

const LONGEST = 100_000;

export function parse(source: string): Statement[] {
  if (source.length > LONGEST)
    refuse({ from: LONGEST, to: source.length }, `A program may have ${grouped(LONGEST)} characters.`);
  prescan(source);
  // Line ends are blanked, not removed, so that offsets stay those of the user's text.
  const text = plainFields(source)
    .replace(/\\\r\n/g, '\\\n ')
    .replace(/\r\n/g, ' \n');
  const tree = lezerTree(text);
  checkTree(tree, text);
  return new StatementReader(text, new Imports(tree, text), source).block(partsOf(tree.topNode), '');
}

/** An error's message may use what the subset lacks, such as floats. That goes wrong only if it is reached. */
function ifReached(at: Place, read: () => Expression): Expression {
  let value: Expression;
  try {
    value = read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    value = { ...placed(at), kind: 'lacking', reason: error.message };
  }
  return { ...placed(at), kind: 'if reached', value };
}

function lezerTree(text: string): Tree {
  try {
    return parser.parse(`${text}\n`);
  } catch {
    // Lezer reports bad syntax in the tree. It throws only when its recursion outgrows the stack, as on - - - … x.
    return refuse({ from: 0, to: text.length }, TOO_DEEP);
  }
}

function checkTree(tree: Tree, source: string): void {
  let depth = 0;
  tree.iterate({
    enter(node) {
      if (++depth > DEEPEST) refuse(node, TOO_DEEP);
      if (!node.type.isError || isGap(node.node, source)) return;
      const from = Math.min(node.from, source.trimEnd().length);
      const line = source.slice(source.lastIndexOf('\n', from - 1) + 1).split('\n')[0];
      refuse(
        { from, to: Math.min(node.to, from + line.length, source.length) },
        `Invalid syntax${hint(line, node.node)}.`,
      );
    },
    leave: () => void depth--,
  });
}

/** Python has a bare `yield`, and a starred target in a comprehension. Lezer marks both, and reads on rightly. */
function isGap(error: SyntaxNode, source: string): boolean {
  const word = error.parent?.firstChild;
  if (error.from === error.to)
    return word?.name === 'yield' && /^[ \t]*([\n#;)]|$)/.test(source.slice(word.to));
  if (source.slice(error.from, error.to) !== '*' || error.nextSibling?.name !== 'VariableName') return false;
  let before = error.prevSibling;
  while (before && before.name !== 'for' && before.name !== 'in') before = before.prevSibling;
  return before?.name === 'for' && /^(for|,)$/.test(error.prevSibling!.name);
}

function hint(line: string, error: SyntaxNode): string {
  if (/^\s*(def|if|elif|else|for|while)\b[^:]*$/.test(line)) return ': this line needs a colon';
  if (/^\s*(if|elif|while)\b.*[^=!<>]=[^=]/.test(line)) return ': compare with ==';
  if (error.parent?.name === 'Body') return ': check the indentation';
  if (/^[([{]$/.test(error.parent?.firstChild?.name ?? '')) return ': check the commas and brackets';
  return '';
}

class StatementReader extends ExpressionReader {
  /** The variable that holds the exception being handled, which a bare `raise` raises again. */
  private handling: string | undefined;

  /** Lezer forgives uneven indentation, and Python does not. */
  block(nodes: SyntaxNode[], margin = nodes[0] && this.marginOf(nodes[0])): Statement[] {
    return nodes.flatMap((node) => {
      this.align(node, margin);
      return this.statement(node);
    });
  }

  private marginOf(node: SyntaxNode): string {
    return this.source.slice(this.source.lastIndexOf('\n', node.from - 1) + 1, node.from);
  }

  private align(node: SyntaxNode, margin: string): void {
    if (this.marginOf(node) !== margin)
      refuse(node, 'This line is not indented like the others of its block.');
  }

  private body(node: SyntaxNode): Statement[] {
    const lines = partsOf(node).slice(1);
    if (lines.length === 0 || this.marginOf(lines[0]).length <= this.marginOf(node.parent!).length)
      refuse(lines[0] ?? node, 'An indented block must follow the colon.');
    return this.block(lines);
  }

  private statement(node: SyntaxNode): Statement[] {
    const at = placed(node);
    const parts = partsOf(node);
    const rest = parts.slice(1);
    const evaluate = (value: Expression): Statement => ({ ...at, kind: 'evaluate', value });
    for (const part of parts) if (part.name === 'async') unsupported(part);
    switch (node.name) {
      case 'StatementGroup':
        return parts.filter(({ name }) => name !== ';').flatMap((part) => this.statement(part));
      case 'PassStatement':
        return [];
      case 'ExpressionStatement':
        return parts.length === 1 && /^(String|Ellipsis)$/.test(parts[0].name)
          ? []
          : [evaluate(this.several(parts))];
      case 'AssignStatement': {
        const sides = splitAt(
          parts.filter(({ name }) => name !== 'TypeDef'),
          'AssignOp',
        );
        if (sides.length < 2) return [];
        const value = this.several(sides.pop()!);
        return [{ ...at, kind: 'assign', targets: sides.map((side) => this.target(side)), value }];
      }
      case 'UpdateStatement': {
        const [left, right] = splitAt(parts, 'UpdateOp');
        const operator = this.text(parts[left.length]).slice(0, -1);
        const target = this.target(left);
        checkOperator(parts[left.length], operator);
        if (target.kind === 'display') refuse(target, `${operator}= takes one variable or item.`);
        return [{ ...at, kind: 'update', target, operator, value: this.several(right) }];
      }
      case 'ReturnStatement':
        return [{ ...at, kind: 'return', value: rest.length > 0 ? this.several(rest) : constant(at, null) }];
      case 'BreakStatement':
        return [{ ...at, kind: 'break' }];
      case 'ContinueStatement':
        return [{ ...at, kind: 'continue' }];
      case 'IfStatement':
        // A program is used as a module is, so its own test code does not run, and need not be in the subset.
        if (/^__name__\s*==\s*(['"])__main__\1$/.test(this.text(parts[1])))
          return this.branches(parts.slice(3), this.marginOf(node));
        return this.branches(parts, this.marginOf(node));
      case 'WhileStatement':
      case 'ForStatement': {
        const end = parts.findIndex(({ name }) => name === 'Body');
        const body = this.body(parts[end]);
        const otherwise = this.branches(parts.slice(end + 1), this.marginOf(node));
        if (parts[0].name === 'while')
          return [{ ...at, kind: 'while', test: this.read(parts[1]), body, otherwise }];
        const [target, source] = splitAt(parts.slice(1, end), 'in');
        return [
          { ...at, kind: 'for', target: this.target(target), source: this.several(source), body, otherwise },
        ];
      }
      case 'FunctionDefinition':
        return [this.definition(node, [])];
      case 'DecoratedStatement':
        for (const part of rest) this.align(part, this.marginOf(node));
        return [this.definition(parts.at(-1)!, parts.slice(0, -1))];
      case 'YieldStatement':
        return [evaluate(this.read(node))];
      case 'TryStatement':
        return this.attempt(node);
      case 'AssertStatement': {
        const message = parts.slice(3).map((part) => ifReached(at, () => this.read(part)));
        const otherwise = [evaluate(primitive(at, 'failed assertion', ...message))];
        return [{ ...at, kind: 'if', test: this.read(parts[1]), body: [], otherwise }];
      }
      case 'RaiseStatement': {
        const values = splitAt(rest, 'from').map((group) => ifReached(at, () => this.several(group)));
        if (values.length === 0 && this.handling) values.push(variable(at, this.handling));
        return [evaluate(primitive(at, values.length > 0 ? 'raise' : 'raise nothing', ...values))];
      }
      case 'DeleteStatement':
        return deletion(this.target(rest));
      case 'ScopeStatement': {
        const names = splitAt(rest, ',').map(([name]) => this.text(name).normalize('NFKC'));
        return [{ ...at, kind: parts[0].name === 'global' ? 'global' : 'nonlocal', names }];
      }
      case 'ImportStatement':
        return this.imports.statement(node);
      default:
        return unsupported(node);
    }
  }

  private handlingIn(caught: string | undefined, body: SyntaxNode): Statement[] {
    const outer = this.handling;
    this.handling = caught;
    const statements = this.body(body);
    this.handling = outer;
    return statements;
  }

  private definition(node: SyntaxNode, decorators: SyntaxNode[]): Statement {
    const parts = partsOf(node);
    if (node.name !== 'FunctionDefinition') unsupported(node);
    if (parts[0].name !== 'def') unsupported(parts[0]);
    if (parts[2].name !== 'ParamList') unsupported(parts[2]);
    if (decorators.length > DEEPEST) refuse(node, TOO_DEEP);
    const fn = this.function(node, this.text(parts[1]), parts[2], this.handlingIn(undefined, parts.at(-1)!));
    const value = decorators.reduceRight((inner, decorator): Expression => {
      const [at, list] = [placed(decorator), decorator.getChild('ArgList')];
      const named = this.imports.decorator(partsOf(decorator).slice(1, list ? -1 : undefined));
      const callee: Expression = list
        ? { ...at, kind: 'call', callee: named, args: readArguments(this, inside(list)) }
        : named;
      return { ...at, kind: 'call', callee, args: [inner], decorates: true };
    }, fn);
    return assign(node, this.read(parts[1]), value);
  }

  private attempt(node: SyntaxNode): Statement[] {
    const [at, caught] = [placed(node), `.error ${node.from}`];
    const blocks = node.getChildren('Body');
    const [clauses, bodies]: [Except[], Record<string, Statement[]>] = [[], {}];
    splitAt(partsOf(node), 'Body').forEach(([word, classes, joint, name], i) => {
      this.align(word, this.marginOf(node));
      if (word.name !== 'except') return void (bodies[word.name] = this.body(blocks[i]));
      if (clauses.length > 0 && !clauses.at(-1)!.classes) refuse(word, 'The bare except must come last.');
      if (joint && joint.name !== 'as') refuse(joint, 'Put brackets around several classes.');
      const body = this.handlingIn(caught, blocks[i]);
      clauses.push({
        ...placed(word),
        classes: classes && this.read(classes),
        target: name && this.read(name),
        body,
      });
    });
    if (clauses.length === 0 && (bodies.else || !bodies.finally))
      refuse(node.firstChild!, 'This try needs an except.');
    const body: Statement[] =
      clauses.length === 0
        ? bodies.try
        : [
            {
              ...at,
              kind: 'try',
              body: bodies.try,
              caught,
              handler: [dispatch(variable(at, caught), clauses)],
              otherwise: bodies.else ?? [],
            },
          ];
    return bodies.finally ? [{ ...at, kind: 'finally', body, cleanup: bodies.finally }] : body;
  }

  private branches(parts: SyntaxNode[], margin: string): Statement[] {
    const arms: Conditional[] = [];
    let otherwise: Statement[] = [];
    for (let i = 0; i < parts.length; i += 3) {
      this.align(parts[i], margin);
      if (parts[i].name === 'else') otherwise = this.body(parts[i + 1]);
      else {
        const test = this.read(parts[i + 1]);
        arms.push({ ...placed(test), kind: 'if', test, body: this.body(parts[i + 2]), otherwise: [] });
      }
    }
    const [first, ...elifs] = arms;
    return first
      ? [{ ...placed(first), kind: 'if', test: first.test, body: first.body, elifs, otherwise }]
      : otherwise;
  }
}
