// Words as the search compares them. The build and the page must cut them alike.

/** Without case, accents, apostrophes or punctuation. A result's number stays whole, and s-m-n and r.e. are words. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, '')
    .replace(/(?<=\b\p{L})[.-](?=\p{L}\b)/gu, '')
    .replaceAll('behavior', 'behaviour')
    .match(/\d+(?:\.\d+)*|[\p{L}*]+/gu) ?? [];

/** Its words, and also those with a hyphen run together, since people type “telltale”. */
export const spellingsOf = (text: string): string[] => [
  ...new Set([text, text.replaceAll('-', '')].flatMap(wordsOf)),
];

/** What prune, prunes, pruned and pruning have in common. It need not be a word. */
export const stemOf = (word: string): string =>
  word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=.{4})(?:ability|able|ation|ion|ly)$|(?<=...)(?:ing|ed)$/, '')
    .replace(/(?<=.{3}[ae]n)c[ey]$/, 't')
    .replace(/(?<=...)(?:ate|e)$|(?<=.{4})at$/, '')
    .replace(/(?<=...)iz$/, 'is')
    .replace(/(?<=..)(\p{L})\1$/u, '$1');
