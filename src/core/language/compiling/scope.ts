import { refuse } from '../reading/nodes';
import { childrenOf } from '../reading/syntax';
import type { Expression, Of, Statement } from '../reading/syntax';

export interface Scope {
  /** Parameters first. */
  locals: string[];
  /** Names that an inner function reads. The local ones live in cells. */
  shared: Set<string>;
  /** Names read here, or further in, and bound further out. */
  outer: Set<string>;
  globals: Set<string>;
  nonlocals: Set<string>;
  /** Names that may lose their value, here or further in. */
  deleted: Set<string>;
  /** What `:=` binds in a comprehension, which belongs to the function around it. */
  escaping: Set<string>;
  yields: boolean;
}

const scopes = new WeakMap<object, Scope>();

export function scopeOf(fn: Pick<Of<'function'>, 'parameters' | 'body' | 'comprehension'>): Scope {
  const known = scopes.get(fn);
  if (known) return known;
  const bound = new Set(fn.parameters);
  const [used, shared, globals, nonlocals, deleted, escaping] = Array.from(
    { length: 6 },
    () => new Set<string>(),
  );
  let yields = false;
  const bind = (target: Expression): void => {
    if (target.kind === 'name') bound.add(target.name);
    else if (target.kind === 'display') target.items.forEach(bind);
    else if (target.kind === 'starred') bind(target.value);
  };
  // In a cell, so that `x + (x := 1)` has read x before it changes.
  const bindInPassing = (name: string): void => {
    if (fn.comprehension && bound.has(name))
      refuse(fn.body[0], `:= cannot assign ${name}, which a comprehension loops over.`);
    (fn.comprehension ? escaping : bound).add(name);
    shared.add(name);
  };
  const visit = (node: Expression | Statement): void => {
    if (node.kind === 'name') used.add(node.name);
    else if (node.kind === 'assign') node.targets.forEach(bind);
    else if (node.kind === 'update' || node.kind === 'for') bind(node.target);
    else if (node.kind === 'named') bindInPassing(node.name);
    else if (node.kind === 'try') bound.add(node.caught);
    else if (node.kind === 'yield') yields = true;
    else if (node.kind === 'call' && node.builtin) used.add(node.builtin);
    else if (node.kind === 'forget') for (const names of [bound, deleted]) names.add(node.name);
    else if (node.kind === 'function') {
      const inner = scopeOf(node);
      for (const name of inner.outer) shared.add(name);
      for (const name of inner.deleted) if (inner.outer.has(name)) deleted.add(name);
      inner.escaping.forEach(bindInPassing);
    } else if (node.kind === 'global' || node.kind === 'nonlocal')
      for (const name of node.names) {
        const declared = node.kind === 'global' ? globals : nonlocals;
        if (!declared.has(name) && [bound, used, globals, nonlocals].some((names) => names.has(name)))
          refuse(node, `${name} is used before it is declared ${node.kind}.`);
        declared.add(name);
      }
    childrenOf(node).forEach(visit);
  };
  fn.body.forEach(visit);
  for (const name of nonlocals) bound.delete(name);
  const scope = {
    locals: [...bound].filter((name) => !globals.has(name)),
    shared,
    outer: new Set(
      [...used, ...shared, ...nonlocals].filter((name) => !bound.has(name) && !globals.has(name)),
    ),
    globals,
    nonlocals,
    deleted,
    escaping,
    yields,
  };
  scopes.set(fn, scope);
  return scope;
}
