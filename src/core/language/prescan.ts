// What must be refused before Lezer sees it: it takes any odd character for a letter, and recurses on brackets.
import { INVISIBLE, oddCharacter } from '../characters';
import { refuse } from './nodes';

export const DEEPEST = 200;

const ASIDE = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const NOTABLE = new RegExp(`${ASIDE.source}|([()[\\]{}]|[^ -~\\t\\n\\r\\f])`, 'gu');

export function prescan(source: string): void {
  let depth = 0;
  for (const { 1: character, index } of source.matchAll(NOTABLE)) {
    if (!character) continue;
    if (')]}'.includes(character)) depth = Math.max(0, depth - 1);
    else if ('([{'.includes(character)) {
      if (++depth > DEEPEST)
        refuse({ from: index, to: index + 1 }, `This is nested more than ${DEEPEST} deep.`);
    } else if (!/\p{XID_Continue}/u.test(character) || INVISIBLE.test(character))
      throw oddCharacter(character, index);
  }
}
