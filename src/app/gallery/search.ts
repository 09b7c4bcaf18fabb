import type { Card } from '../../charts/card';
import { spellingsOf, stemOf, wordsOf } from './words';

const MOST_WORDS = 20;
const SUGGESTED = 6;

const SHORT_FORMS = new Map(
  Object.entries({ thm: 'theorem', prop: 'proposition', kleene: 'recursion', txtex: 'ex', txtbc: 'bc' }),
);

/** Whether one letter more, fewer or different, or two swapped, makes one word the other. */
function isSlip(a: string, b: string): boolean {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const [x, y] = [a.slice(i), b.slice(i)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}

interface Word {
  whole: string;
  stem: string;
}

const stemmed = (whole: string): Word => ({ whole, stem: stemOf(whole) });

type Fits = (wanted: Word, word: Word) => boolean;

/** Ex, BC and r.e. are terms, and not the starts of longer words. */
const begins: Fits = (wanted, { whole, stem }) =>
  /^(ex|bc|re|\d.*)$/.test(wanted.whole)
    ? whole === wanted.whole
    : whole.startsWith(wanted.whole) || stem === wanted.stem;

const resembles: Fits = (wanted, word) =>
  begins(wanted, word) ||
  (/^\p{L}{4}/u.test(wanted.whole) && (isSlip(wanted.whole, word.whole) || isSlip(wanted.stem, word.stem)));

/** Prepares a search of the cards. A word counts most in a title or source, and a number counts only there. */
export function searchOf(cards: Card[]) {
  const indexed = cards.map((card) => ({
    card,
    tiers: [[card.title, ...card.sources], [card.id, card.topic, card.kind, card.blurb], [card.words]].map(
      (texts, tier) =>
        spellingsOf(texts.join(' '))
          .filter((word) => tier === 0 || !/^\d/.test(word))
          .map(stemmed),
    ),
  }));

  const ranked = (wanted: Word[], fits: Fits) =>
    indexed
      .map(({ card, tiers }) => {
        const hits = wanted
          .map((each) => tiers.findIndex((words) => words.some((word) => fits(each, word))))
          .filter((tier) => tier >= 0);
        return { card, hits: hits.length, depth: hits.reduce((sum, tier) => sum + tier, 0) };
      })
      .sort((a, b) => b.hits - a.hits || a.depth - b.depth);

  /** `found` have every word of the query. If there are none, `nearest` have most, allowing for slips. */
  return (query: string): { found: Card[]; nearest: Card[] } => {
    const wanted = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((word) => stemmed(SHORT_FORMS.get(word) ?? word));
    const found = ranked(wanted, begins).filter(({ hits }) => hits === wanted.length);
    const nearest = found.length > 0 ? [] : ranked(wanted, resembles).filter(({ hits }) => hits > 0);
    return {
      found: found.map(({ card }) => card),
      nearest: nearest.slice(0, SUGGESTED).map(({ card }) => card),
    };
  };
}
