import { InputError } from './errors';

export const INVISIBLE = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/** What word processors and web pages put in place of plain characters. */
const LOOKALIKES: [RegExp, what: string, remedy: string][] = [
  [/[\u00a0\u202f]/, 'a no-break space', 'Type an ordinary space.'],
  [/\p{Zs}/u, 'a typographic space', 'Type an ordinary space.'],
  [/[\u200b-\u200d\u2060\ufeff]/, 'an invisible zero-width character', 'Delete it.'],
  [INVISIBLE, 'an invisible character', 'Delete it.'],
  [/[‘’‚“”„]/, 'a curly quotation mark', 'Type a straight one, or leave it out.'],
  [/[−‐-―]/, 'a typographic minus or dash', 'Type - instead.'],
  [/[×·⋅∗]/, 'a multiplication sign', 'Type * instead.'],
  [/[≤≥≠]/, 'a mathematical sign', 'In a program, type <=, >= or !=.'],
];

/** Names a character that cannot be told by looking at it, and says what to type. */
export function oddCharacter(character: string, at: number): InputError {
  const [, what, remedy] = LOOKALIKES.find(([kind]) => kind.test(character)) ?? [];
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = INVISIBLE.test(character) ? code : `“${character}” (${code})`;
  const message = what
    ? `The character ${shown} is ${what}. ${remedy}`
    : `The character ${shown} has no meaning here.`;
  return new InputError(message, at, at + character.length);
}
