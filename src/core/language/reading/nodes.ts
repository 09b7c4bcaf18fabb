import type { SyntaxNode } from '@lezer/common';
import { InputError } from '../../errors';
import type { Place } from './syntax';

export function refuse(at: Place, reason: string): never {
  throw new InputError(reason, at.from, at.to);
}

export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts = [];
  for (let part = node.firstChild; part; part = part.nextSibling)
    if (part.name !== 'Comment') parts.push(part);
  return parts;
}

/** The parts between a node's brackets. */
export const inside = (node: SyntaxNode): SyntaxNode[] => partsOf(node).slice(1, -1);

/** Splits at every part of that name. A trailing separator leaves no empty group. */
export function splitAt(parts: SyntaxNode[], name: string): SyntaxNode[][] {
  const groups: SyntaxNode[][] = [[]];
  for (const part of parts) {
    if (part.name === name) groups.push([]);
    else groups.at(-1)!.push(part);
  }
  if (groups.at(-1)!.length === 0) groups.pop();
  return groups;
}

export const spanOf = (parts: Place[]): Place => ({ from: parts[0].from, to: parts.at(-1)!.to });

const MISSING: Record<string, string> = {
  ClassDefinition: 'Classes are',
  WithStatement: 'with is',
  MatchStatement: 'match is',
  AwaitExpression: 'await is',
  PrintStatement: 'print without brackets is',
};

export function unsupported(node: SyntaxNode): never {
  refuse(node, `${MISSING[node.name] ?? 'This construct is'} not in the Python subset.`);
}
