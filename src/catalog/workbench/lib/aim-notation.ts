// Reads an aim such as "set-driven Ex with at most 2 mind changes". Its parts may come in any order.
import { InputError } from '../../../kit/parsing';
import { grouped, shortened } from '../../../kit/words';
import type { CriterionName, RestrictionName } from './criteria';

export type Success = 'Ex' | 'Vac' | 'BC' | 'partial';

export interface Demands {
  success?: Success;
  /** Infinity for finitely many. */
  errors: number;
  changes?: number;
  /** Always in one order, however they were typed. */
  restrictions: (CriterionName | RestrictionName)[];
}

/** A search must be able to go past the bound. */
const LARGEST_BOUND = 1000;

const SUCCESSES: [Success, string][] = [
  ['Ex', '(?:txt)?ex|explanator(?:il)?y|lim'],
  ['Vac', 'vac|vacillatory'],
  ['BC', '(?:txt)?bc|behaviou?rally~correct'],
  ['partial', 'partial(?:ly)?|part'],
];

const RESTRICTIONS: [Demands['restrictions'][0], string][] = [
  ['set-driven', 'set~driven(?:ness)?'],
  [
    'Angluin-conservative',
    "angluin(?:['’]?s)?(?:~conservative(?:ness)?)?|conservative(?:ly|ness)?,?~\\(?(?:(?:in~the~sense~of|in|as~in|à~la|after)~)?angluin(?:['’]?s)?(?:~sense)?\\)?",
  ],
  ['strong-monotonic', 'strong(?:ly)?~monoton(?:e|ic(?:ity|ally)?)|smon'],
  ['weak-monotonic', 'weak(?:ly)?~monoton(?:e|ic(?:ity|ally)?)|wmon'],
  ['monotonic', 'monoton(?:e|ic(?:ity|ally)?)|mon'],
  ['decisive', 'decisive(?:ly|ness)?'],
  ['non-U-shaped', '(?:no[nt]?|without)~u~(?:shape(?:d|s|dness)?|turns?)|nush|nu'],
  ['confident', 'confident(?:ly)?'],
  ['conservative', 'conservative(?:ly)?'],
  ['class consistent', 'class~consistent(?:ly)?'],
  ['essentially consistent', 'essentially~(?:class~)?consistent'],
  ['consistent', 'consistent(?:ly)?'],
];

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const DIGITS = '\\d+(?:,\\d{3})*';
const AMOUNT = `(?:(?:at~most|up~to|no~more~than|max(?:imum)?\\.?|≤|<=)(?:-|\\s*))?(${DIGITS}|${NUMBER_WORDS.join('|')}|no|without|an?|finitely~many|a~finite~number~of)`;

/** In a pattern, ~ is a gap, a hyphen or nothing. */
const sticky = (pattern: string, end = '(?![a-z])') =>
  new RegExp(`(?:${pattern.replaceAll('~', '[\\s_‐-―-]*')})${end}`, 'iy');

const FILLER = sticky(
  '[\\s,;+&()$“”"]|[._‐-―-](?!\\d)|(?:and|with|it|from~texts?|txt|learn(?:ing|er|able)?|identif(?:y|ication|iable))(?![a-z])',
  '',
);
const FIN = sticky('(?:txt)?fin|finite(?:ly)?|one~shot|never~chang(?:es|ing)~its~mind');
/** The number may come first, or after the word as in "anomalies ≤ 2". */
const counted = (what: string) => sticky(`${AMOUNT}~(?:${what})|(?:${what})\\s*(?::|=|≤|<=)\\s*(${DIGITS})`);
const CHANGES = counted('mind~changes?|changes?(?:~of~mind)?|revisions?');
const ERRORS = counted('anomal(?:y|ies)|errors?');
const IN_THE_LIMIT = sticky('in~the~limit');
const RAISED = /\s*\^\s*\{?(\d+|\*|∗|\\ast)\}?|\s*([*∗]|[-\s]star\b)|([⁰¹²³⁴-⁹]+)/iy;
const LOWERED = /_\{?(\d+)\}?|([₀-₉]+)/y;

function amountOf(word: string): number {
  const plain = word.normalize('NFKC').toLowerCase();
  if (/^\d/.test(plain)) return Number(plain.replaceAll(',', ''));
  if (NUMBER_WORDS.includes(plain)) return NUMBER_WORDS.indexOf(plain);
  return /^an?$/.test(plain) ? 1 : /^(no|without)$/.test(plain) ? 0 : Infinity;
}

const EXAMPLES =
  'Name a criterion, such as Ex, BC, partial or Fin; a bound, as in “at most 2 mind changes” or “Ex with 1 anomaly”; or a restriction, such as monotonic.';

export function demandsIn(typed: string): Demands {
  const found: Partial<Omit<Demands, 'restrictions'>> = {};
  const restrictions = new Set<string>();
  let [start, at, isInTheLimit] = [0, 0, false];
  const refuse = (why: string): never => {
    throw new InputError(why, start, at);
  };
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(typed);
    if (match) at = pattern.lastIndex;
    return match ? (match.slice(1).find(Boolean) ?? match[0]) : undefined;
  };
  const set = <Key extends keyof typeof found>(key: Key, value: (typeof found)[Key], what: string) => {
    if ((found[key] ?? value) !== value) refuse(`This is a second ${what}. An aim has only one.`);
    found[key] = value;
  };
  const bound = (key: 'errors' | 'changes', word: string | undefined): boolean => {
    if (word === undefined) return false;
    const n = amountOf(word);
    if (n > LARGEST_BOUND && /^[^a-z*∗]+$/i.test(word))
      refuse(`A bound may be up to ${grouped(LARGEST_BOUND)}.`);
    if (key === 'errors') set(key, n, 'bound on anomalies');
    else if (n < Infinity) set(key, n, 'bound on mind changes');
    else set('success', 'Ex', 'criterion of success');
    return true;
  };

  for (; at < typed.length; start = at) {
    if (take(FILLER) || bound('changes', take(CHANGES)) || bound('errors', take(ERRORS))) continue;
    if (take(IN_THE_LIMIT)) {
      isInTheLimit = true;
      continue;
    }
    const restriction = RESTRICTIONS.find(([, pattern]) => take(sticky(pattern)));
    if (restriction) {
      restrictions.add(restriction[0]);
      continue;
    }
    const isFin = take(FIN) !== undefined;
    const [success] = isFin ? SUCCESSES[0] : (SUCCESSES.find(([, pattern]) => take(sticky(pattern))) ?? []);
    if (!success) refuse(`“${shortened(take(/[^\s,;]+/y)!, 20)}” is no part of an aim. ${EXAMPLES}`);
    set('success', success, 'criterion of success');
    if (isFin) bound('changes', '0');
    while (bound('errors', take(RAISED)) || bound('changes', take(LOWERED)));
    const bare = take(/-?(\d+)(?![\d\s,-]*(?:mind|change|anomal|error))/iy);
    if (bare) refuse(`Say “${success}^${bare}” for anomalies, or “${success}_${bare}” for mind changes.`);
  }
  // Every criterion speaks of the limit, so these words mean Ex only if none is named.
  if (isInTheLimit) found.success ??= 'Ex';
  if (restrictions.size + Object.keys(found).length === 0) throw new InputError(EXAMPLES, 0, typed.length);
  const named = RESTRICTIONS.map(([name]) => name).filter((name) => restrictions.has(name));
  return { errors: 0, ...found, restrictions: named };
}
