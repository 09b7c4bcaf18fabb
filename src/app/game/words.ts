// Between a newcomer's words and the notation of sets.

type Phrase = [pattern: RegExp, notation: (...parts: string[]) => string | undefined];

const whole = (pattern: string) => new RegExp(`^(?:${pattern})$`);

const DOTS = String.raw`\.{2,}|…|\betc\b\.?|\band so on\b`;
const SQUARES = '{n² : n ≥ 0}';
const below = (end: number) => (end > 0 ? `{0..${end - 1}}` : '{}');
const from = (start: number) => `[${start}, inf)`;

/** "all" and "the" before a phrase are gone by now, and so is "numbers". */
const SIMPLE: Phrase[] = [
  [whole('|n|ℕ|naturals?|whole|integers|any(?:thing)?|everything|of them'), () => 'N'],
  [whole('nothing|none|no|empty(?: set)?|∅'), () => '{}'],
  [whole('(even|odd|prime)s?'), (kind) => `${kind}s`],
  [whole('positives?(?: integers)?'), () => from(1)],
  [whole('(?:perfect )?squares?'), () => SQUARES],
  [whole(String.raw`powers of (\d+)`), (base) => `{${base}**n : n ≥ 0}`],
  [whole(String.raw`(?:multiples? of|divisible by) (\d+)`), (step) => `${step}N`],
  [whole(String.raw`(\d+) ?[nkxℕ]( ?\+ ?\d+)?`), (step, rest = '') => `${step}N${rest}`],
];

const BOUNDS: Phrase[] = [
  [whole(String.raw`(?:(?:less|smaller|lower) than|below|under|[nx]? ?<) ?(\d+)`), (x) => below(+x)],
  [whole(String.raw`(?:up to|at most|[nx]? ?(?:<=|≤)) ?(\d+)`), (x) => below(+x + 1)],
  [
    whole(String.raw`(?:(?:greater|bigger|larger|more) than|above|over|[nx]? ?>) ?(\d+)`),
    (x) => from(+x + 1),
  ],
  [whole(String.raw`(?:from|at least|[nx]? ?(?:>=|≥)) ?(\d+)(?: on(?:wards?)?| up)?`), (x) => from(+x)],
  [whole(String.raw`(?:from )?(\d+) ?(?:to|through|[-–]) ?(\d+)`), (first, last) => `{${first}..${last}}`],
];

function matching(phrases: Phrase[], words: string): string | undefined {
  const phrase = phrases.find(([pattern]) => pattern.test(words));
  return phrase?.[1](...phrase[0].exec(words)!.slice(1));
}

/** As in "evens", "below 10" or "evens below 10". */
function described(words: string): string | undefined {
  const parts = words.split(' ');
  for (let cut = 0; cut < parts.length; cut++) {
    const kind = matching(SIMPLE, parts.slice(0, cut).join(' '));
    const bound = matching(BOUNDS, parts.slice(cut).join(' '));
    if (kind && bound) return `${kind} & ${bound}`;
  }
  return matching(SIMPLE, words);
}

function joined(sets: (string | undefined)[], operator: string): string | undefined {
  if (sets.includes(undefined)) return undefined;
  return sets.length === 1 ? sets[0] : sets.map((set) => `(${set})`).join(operator);
}

function union(words: string): string | undefined {
  const items = words.replace(/\band\b/g, ',').match(/[^\s,;]+/g) ?? [];
  if (/^\d/.test(words) && items.every((item) => /^(\d+|…)$/.test(item))) return `{${items.join(', ')}}`;
  const parts = words.split(/\b(?:and|or|plus)\b|[,;∪]/).map((part) => part.trim());
  if (parts.length === 1) return described(words);
  return joined(parts.filter(Boolean).map(union), ' ∪ ');
}

/** Undefined for words that name no set here. */
export function moveOf(typed: string): string | undefined {
  const words = typed
    .toLowerCase()
    .replace(new RegExp(DOTS, 'g'), ' … ')
    .replace(/[{}“”"'’]|[.!?]+\s*$/g, '')
    .replace(/\b(?:i think|i guess|maybe|its|is it|just|only|all|every|the|set of|numbers?|that are)\b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (/^\s*\?+\s*$/.test(typed) || /^((i )?(dont|do not) know|no idea|not sure|pass)$/.test(words))
    return '?';
  if (/^(same|again|same again)$/.test(words)) return 'same';
  if (/^((these|those)( so far)?|(seen )?so far)$/.test(words)) return 'content';
  if (words === '')
    return /all|every|numbers/i.test(typed) ? 'N' : /^\s*\{\s*\}\s*$/.test(typed) ? '{}' : undefined;
  const [kept, ...left] = words.split(/\b(?:but not|but|except(?: for)?|without|apart from|minus|not)\b/);
  if (left.some((part) => !part.trim())) return undefined;
  return joined(
    [kept, ...left].map((part) => union(part.trim())),
    ' - ',
  );
}

/** For a guess that could not be read. */
export function adviceOn(typed: string): string {
  if (/(^|[^\d\s])\s*-\d|\d\.\d/.test(typed)) return 'My numbers are among 0, 1, 2, 3 and so on.';
  if (new RegExp(String.raw`^[\d\s,{]*\d[\s,]*(?:${DOTS})`).test(typed))
    return 'I can only go on in equal steps, as in “2, 5, 8, …”.';
  return 'I cannot read that. Try “1, 2, 5”, “0, 3, 6, …”, “even numbers” or “all but 4”.';
}

/** The name of a set, without the signs that a newcomer has not met. */
export const plainly = (name: string): string =>
  name
    .replace(/^\{n² .*/, 'squares')
    .replace(/^\{(\d+)\*\*n .*/, 'powers of $1')
    .replace(/(\d+)ℕ \+ (\d+)/g, (_, step, first) => `${first}, ${+first + +step}, ${+first + 2 * step}, …`)
    .replace(/\[(\d+), ∞\)/g, 'all from $1 on')
    .replace(/(\d+)ℕ/g, 'multiples of $1')
    .replace('ℕ −', 'all but')
    .replace('ℕ', 'all numbers')
    .replaceAll('−', 'but not')
    .replaceAll('∪', 'and')
    .replace('∅', 'none');
