import { indexName } from '../notation';

/** A scratch numbering claims from here on, so that its numbers are never mistaken for the run's. */
export const PROVISIONAL = 2 ** 40;

/** "№14 (the evens)". An index that the run has not assigned goes by its name alone. */
export const titleOf = (index: number, name: string): string =>
  index >= PROVISIONAL ? name : `${indexName(index)} (${name})`;
