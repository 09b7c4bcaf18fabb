import type { SyntaxNode } from '@lezer/common';
import { refuse } from './nodes';
import type { Signature } from '../routine';
import type { Expression, Place } from './syntax';

interface Reader {
  source: string;
  text(node: Place): string;
  read(node: SyntaxNode): Expression;
}

/** Reads a parameter list. Annotations are skipped unread. */
export function readParameters(reader: Reader, parts: SyntaxNode[], end: number) {
  const [parameters, defaults, starred] = [[] as string[], [] as Expression[], [] as string[]];
  const signature: Signature = {
    names: [],
    positional: 0,
    unnamed: 0,
    defaulted: [],
    rest: false,
    options: false,
  };
  let star: SyntaxNode | undefined;
  for (let i = 0, next = 0; i < parts.length; i = next + 1) {
    for (next = i; next < parts.length && parts[next].name !== ',';) next++;
    const group = parts.slice(i, next);
    if (signature.options) refuse(parts[i], 'Nothing may follow the parameter with **.');
    // Lezer leaves no node for the slash.
    if (group.length === 0) {
      if (star || signature.unnamed > 0 || i === 0)
        refuse(parts[i], 'A single / follows the first parameters.');
      signature.unnamed = signature.positional;
      continue;
    }
    const stars = /^\*+$/.test(group[0].name) ? group.shift() : undefined;
    if (stars?.name === '*' && star) refuse(stars, 'Only one parameter may have a *.');
    if (stars?.name === '*') star = stars;
    if (group.length === 0) continue;
    const name = reader.text(group[0]).normalize('NFKC');
    const hasDefault = group.some((part) => part.name === 'AssignOp');
    if ([...parameters, ...starred].includes(name)) refuse(group[0], `The parameter ${name} is named twice.`);
    if (stars) {
      signature[stars.name === '*' ? 'rest' : 'options'] = true;
      starred.push(name);
      continue;
    }
    if (hasDefault) {
      signature.defaulted.push(parameters.length);
      defaults.push(reader.read(group.at(-1)!));
    } else if (defaults.length > 0 && !star)
      refuse(group[0], 'A parameter without a default follows one that has a default.');
    parameters.push(name);
    if (!star) signature.positional++;
  }
  if (parts.length > 0 && /^\s*\//.test(reader.source.slice(parts.at(-1)!.to, end)))
    signature.unnamed = signature.positional;
  if (star && !signature.rest && signature.positional === parameters.length)
    refuse(star, 'A named parameter must follow a bare *.');
  return {
    parameters: [...parameters, ...starred],
    defaults,
    signature: { ...signature, names: parameters },
  };
}
