import type { Parameter } from '../run/parameters';
import type { Recipe } from '../texts/parse-text';

const SEED = /(?<=\b(?:shuffled?|seed(?:ed)?)\s*)\d+/i;

/** A sample of a measure has a seed and nothing else. A recipe always has one, but may leave nothing to chance. */
function isRandom(text: unknown): boolean {
  const { kind, seed, block, repeats, pauses } = (text ?? {}) as Partial<Recipe>;
  return kind === 'generated' ? block! > 1 || repeats! > 0 || pauses! > 0 : seed !== undefined;
}

/** A value cut where its seeds stand, if anything in it is left to chance. `parsed` is what it reads as. */
export function aroundSeed(key: string, { role }: Parameter, source: string, parsed: unknown) {
  if (key === 'seed') return ['', ''];
  if (role !== 'text' || !isRandom(parsed)) return undefined;
  return SEED.test(source) ? source.split(SEED) : [`${source.trimEnd()}, seed `, ''];
}
