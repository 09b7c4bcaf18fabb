// A module is no value. Its members are built-ins with dotted names, and are found while the program is read.
import type { SyntaxNode, Tree } from '@lezer/common';
import { FLOATING } from '../modules/math';
import { CONSTANTS, MODULES } from '../modules/modules';
import { partsOf, refuse, spanOf, splitAt } from './nodes';
import { constant, placed, variable } from './syntax';
import type { Expression, Place, Statement } from './syntax';

/** These serve annotations, which are never evaluated. */
const IDLE = ['__future__', 'typing', 'collections.abc'];

const sorted = (names: Iterable<string>) => [...names].sort().join(', ');

function namesIn(at: Place, module: string): string[] {
  const known = sorted([...MODULES.keys(), ...IDLE]);
  const functions = MODULES.get(module) ?? refuse(at, `The subset has no module ${module}. It has ${known}.`);
  return [...functions.keys(), ...(CONSTANTS[module]?.keys() ?? [])];
}

function valueOf(at: Place, module: string, name: string): Expression {
  const value = CONSTANTS[module]?.get(name);
  return value === undefined ? variable(at, `${module}.${name}`) : constant(at, value);
}

function member(at: Place, module: string, name: string): Expression {
  const floating = (other: string) => module === 'math' && FLOATING.includes(other);
  const known = namesIn(at, module).filter((other) => !floating(other));
  if (known.includes(name)) return valueOf(at, module, name);
  const lack = floating(name) ? 'needs floats, which are' : 'is';
  return refuse(at, `${module}.${name} ${lack} not in the subset. From ${module} it has ${sorted(known)}.`);
}

function insideFunction(node: SyntaxNode | null): boolean {
  return node !== null && (node.name === 'FunctionDefinition' || insideFunction(node.parent));
}

export class Imports {
  /** The module that each name stands for, throughout the program. */
  private readonly aliases = new Map<string, string>();

  constructor(
    tree: Tree,
    private readonly source: string,
  ) {
    tree.iterate({
      enter: ({ name, node }) => {
        if (name !== 'ImportStatement' || node.firstChild!.name !== 'import') return;
        for (const item of this.items(node)) {
          if (!MODULES.has(item.name)) continue;
          if ((this.aliases.get(item.alias) ?? item.name) !== item.name)
            refuse(item, `${item.alias} already stands for another module.`);
          this.aliases.set(item.alias, item.name);
        }
      },
    });
    if (this.aliases.size > 0)
      tree.iterate({ enter: ({ name, node }) => void (name === 'VariableName' && this.checkUse(node)) });
  }

  /** What `m.name` means, if `node` has that form and m is a module. */
  member(node: SyntaxNode): Expression | undefined {
    const property = node.name === 'MemberExpression' && node.getChild('PropertyName');
    const module = property && this.aliases.get(this.text(node.firstChild!));
    return module ? member(node, module, this.text(property)) : undefined;
  }

  /** The same for a decorator, whose dotted name Lezer leaves in pieces. */
  decorator(parts: SyntaxNode[]): Expression {
    const [at, first] = [spanOf(parts), this.text(parts[0])];
    if (parts.length === 1) return variable(at, first);
    const module = this.aliases.get(first) ?? refuse(at, 'A decorator is a name, or a member of a module.');
    return member(at, module, this.dotted(parts.slice(2)));
  }

  statement(node: SyntaxNode): Statement[] {
    const [before] = splitAt(partsOf(node), 'import');
    const items = this.items(node);
    if (before.length === 0) {
      for (const item of items) if (!IDLE.includes(item.name)) namesIn(item, item.name);
      return [];
    }
    const module = this.dotted(before.slice(1));
    if (IDLE.includes(module)) return [];
    const names = namesIn(spanOf(before.slice(1)), module);
    const bind = (alias: string, value: Expression): Statement => ({
      ...placed(node),
      kind: 'assign',
      targets: [variable(value, alias)],
      value,
    });
    if (items[0].name !== '*') return items.map((item) => bind(item.alias, member(item, module, item.name)));
    if (insideFunction(node)) refuse(node, 'import * belongs at the top level.');
    return names.map((name) => bind(name, valueOf(node, module, name)));
  }

  private text({ from, to }: Place): string {
    return this.source.slice(from, to).normalize('NFKC');
  }

  private dotted(parts: SyntaxNode[]): string {
    return parts.map((part) => this.text(part)).join('');
  }

  /** What follows the word `import`. */
  private items(node: SyntaxNode) {
    const parts = splitAt(partsOf(node), 'import')[1].filter(({ name }) => name !== '(' && name !== ')');
    return splitAt(parts, ',').map((group) => {
      const [name, alias = name] = splitAt(group, 'as').map((words) => this.dotted(words));
      return { ...spanOf(group), name, alias };
    });
  }

  private checkUse(node: SyntaxNode): void {
    const [name, parent, after] = [this.text(node), node.parent!.name, node.nextSibling?.name];
    const keyword = parent === 'ArgList' && after === 'AssignOp';
    if (this.aliases.has(name) && parent !== 'ImportStatement' && after !== '.' && !keyword)
      refuse(node, `${name} stands for a module, so a dot must follow. Give a variable another name.`);
  }
}
