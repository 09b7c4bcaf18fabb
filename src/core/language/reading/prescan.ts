// What must be refused before Lezer sees it: it takes any odd character for a letter, and recurses on brackets.
import { INVISIBLE, oddCharacter } from '../../characters';
import { InputError } from '../../errors';

export const DEEPEST = 200;
export const TOO_DEEP = `This is nested more than ${DEEPEST} deep.`;

const ASIDE =
  /#.*|"""(?:\\[^]|[^\\])*?"""|'{3}(?:\\[^]|[^\\])*?'{3}|"(?:\\\r\n|\\[^\r]|[^"\\\n])*"|'(?:\\\r\n|\\[^\r]|[^'\\\n])*'/;

/** Lezer misreads `\{x}` and `{x:=^9}` in an f-string. They are disguised, with offsets kept. */
export const plainFields = (source: string): string =>
  source.replace(new RegExp(ASIDE, 'g'), (aside, at: number) =>
    /\b(fr?|rf)$/i.test(source.slice(Math.max(0, at - 3), at))
      ? aside
          .replace(/\\[^]/g, (pair) => (pair[1] === '{' ? ' {' : pair))
          .replace(/(\{[^{}(]*(?:\([^{}]*\))?:)=/g, '$1_')
      : aside,
  );

/** The characters of a kind that stand outside comments and strings. */
function* inCode(source: string, kind: RegExp): Generator<[character: string, at: number]> {
  for (const { 1: character, index } of source.matchAll(new RegExp(`${ASIDE.source}|(${kind.source})`, 'gu')))
    if (character) yield [character, index];
}

/** The place of the first bracket that opens too deep. */
export function deepBracketIn(source: string): number | undefined {
  let depth = 0;
  for (const [bracket, at] of inCode(source, /[()[\]{}]/)) {
    depth = Math.max(0, depth + ('([{'.includes(bracket) ? 1 : -1));
    if (depth > DEEPEST) return at;
  }
  return undefined;
}

export function prescan(source: string): void {
  for (const [character, at] of inCode(source, /[^ -~\t\n\r\f]/))
    if (!/\p{XID_Continue}/u.test(character) || INVISIBLE.test(character)) throw oddCharacter(character, at);
  const at = deepBracketIn(source);
  if (at !== undefined) throw new InputError(TOO_DEEP, at, at + 1);
}
