import { refuse } from './nodes';
import { childrenOf } from './syntax';
import type { Expression, Of, Statement } from './syntax';

export interface Scope {
  /** Parameters first. */
  locals: string[];
  /** Names that an inner function reads. The local ones live in cells. */
  shared: Set<string>;
  /** Names read here, or further in, and bound further out. */
  outer: Set<string>;
  globals: Set<string>;
}

const scopes = new WeakMap<object, Scope>();

export function scopeOf(fn: Pick<Of<'function'>, 'parameters' | 'body'>): Scope {
  const known = scopes.get(fn);
  if (known) return known;
  const bound = new Set(fn.parameters);
  const [used, shared, globals] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const bind = (target: Expression): void => {
    if (target.kind === 'name') bound.add(target.name);
    else if (target.kind === 'display') target.items.forEach(bind);
  };
  const visit = (node: Expression | Statement): void => {
    if (node.kind === 'name') used.add(node.name);
    else if (node.kind === 'assign') node.targets.forEach(bind);
    else if (node.kind === 'update' || node.kind === 'for') bind(node.target);
    else if (node.kind === 'function') for (const name of scopeOf(node).outer) shared.add(name);
    else if (node.kind === 'global')
      for (const name of node.names) {
        if (!globals.has(name) && (bound.has(name) || used.has(name)))
          refuse(node, `${name} is used before it is declared global.`);
        globals.add(name);
      }
    childrenOf(node).forEach(visit);
  };
  fn.body.forEach(visit);
  const scope = {
    locals: [...bound].filter((name) => !globals.has(name)),
    shared,
    outer: new Set([...used, ...shared].filter((name) => !bound.has(name) && !globals.has(name))),
    globals,
  };
  scopes.set(fn, scope);
  return scope;
}
