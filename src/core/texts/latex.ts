import { respelling } from './rewritten';
import type { Rewritten } from './rewritten';

const SIGNS = Object.entries({
  '': 'left right big Big bigl bigr Bigl Bigr middle displaystyle',
  ' ': 'quad qquad',
  '{': 'lbrace',
  '}': 'rbrace',
  '⟨': 'langle',
  '⟩': 'rangle',
  '∖': 'setminus smallsetminus backslash',
  '∪': 'cup',
  '∩': 'cap',
  '∅': 'emptyset varnothing',
  '∈': 'in',
  '∉': 'notin',
  '≤': 'le leq leqslant',
  '≥': 'ge geq geqslant',
  '≠': 'ne neq',
  '<': 'lt',
  '>': 'gt',
  '≡': 'equiv',
  '|': 'mid vert',
  ':': 'colon',
  '…': 'dots ldots cdots dotsc',
  '∞': 'infty',
  '·': 'cdot',
  '×': 'times',
  '∘': 'circ',
  '∧': 'land wedge',
  '∨': 'lor vee',
  '¬': 'neg lnot',
  '→': 'to rightarrow Rightarrow longrightarrow implies',
  '←': 'gets leftarrow Leftarrow',
  '↔': 'leftrightarrow Leftrightarrow iff',
  '↦': 'mapsto',
  '⊥': 'bot',
  '⊤': 'top',
  ' mod ': 'mod bmod',
  ℕ: 'N',
  ω: 'omega',
  ε: 'epsilon varepsilon',
  λ: 'lambda',
  min: 'min',
  max: 'max',
});
const COMMANDS = new Map(SIGNS.flatMap(([sign, names]) => names.split(' ').map((name) => [name, sign])));

/** A backslash alone is no proof: it is also set difference, and a part of /\ and \/. */
const isLatex = (text: string) =>
  /\$|\\[})\]#%]|\^\{|\\(?:math|text|[dt]?frac|pmod)/.test(text) ||
  [...text.matchAll(/(?<!\/)\\([a-z]+)/gi)].some(([, name]) => COMMANDS.has(name));

/** Pasted LaTeX, respelled with the signs that it prints. In it, ^ is a power. */
export function unTeXed(typed: Rewritten): Rewritten {
  if (!isLatex(typed.text)) return typed;
  return typed
    .replace(/\$|\\\\|\\[,;:!()[\]]/g, ' ')
    .replace(/\\math(?:bb|bf)\s*(?:\{\s*N\s*\}|N)(?:_0|_\{0\})?/g, 'ℕ')
    .replace(
      /\\(?:text(?:rm|it|tt|sf)?|math(?:rm|it|tt|sf)|operatorname)\s*\{([^{}]*)\}/g,
      ([, words]) => words,
    )
    .replace(/\\[dt]?frac\s*\{(\d+)\}\s*\{(\d+)\}/g, ([, above, below]) => `${above}/${below}`)
    .replace(/\\pmod\s*(?:\{(\w+)\}|(\w))/g, ([, long, short]) => ` (mod ${long ?? short})`)
    .replace(/\\not\s*(?:\\in\b|=)/g, ([sign]) => (sign.endsWith('=') ? '≠' : '∉'))
    .replace(/\\([a-z]+)/gi, ([command, name]) => COMMANDS.get(name) ?? command)
    .forbid(/(?<!\/)\\[a-z]{2,}/i, 'This LaTeX command is not known here.')
    .replace(/_\{(\w+)\}/g, ([, index]) => `_${index}`)
    .replace(/\^\s*(?:\{\s*([ω∞*])\s*\}|([ω∞*]))/g, '*')
    .replace(/\^\s*\{([^{}]*)\}/g, ([, power]) => `**(${power})`)
    .replace(/\^(?=\w|\()/g, '**')
    .replace(/\\([{}#%_&])/g, ([, sign]) => sign)
    .replace(/(?<=[,:|{])\s?\\ /g, ' ');
}

/** Reads a notation that may have been pasted as LaTeX. */
export const readPlain = <T>(source: string, reader: (plain: string) => T): T =>
  respelling(source, (typed) => unTeXed(typed).read(reader));
