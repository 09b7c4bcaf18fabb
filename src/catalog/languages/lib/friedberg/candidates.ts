// What the learners that search a Friedberg numbering have in common.
import { aside, type GrowingSet } from '../../../../kit/mathematics';
import type { NumberingStage } from './numbering';
import type { FriedbergRow } from './rows';

/** A row, and how far it agrees with the data. `copied` is its size, if it is a follower. */
export interface CandidateRow {
  readonly row: FriedbergRow;
  readonly copied?: number;
  readonly length: number;
}

/** A follower is looked at once it has lasted for a good part of the run. Those of duplicates seldom do. */
export const hasLasted = ({ born }: FriedbergRow, s: number): boolean => s - born >= Math.max(3, born / 3);

/** The candidates that agree furthest, in the order of the numbering. */
export const furthestAgreeing = (candidates: readonly CandidateRow[], most: number): CandidateRow[] =>
  candidates
    .filter(({ length }) => length > 0)
    .sort((a, b) => b.length - a.length)
    .slice(0, most)
    .sort((a, b) => a.row.i - b.row.i);

/** The rows of a stage have been compared with the content of the text. */
export const rowsCompared = ({ s }: NumberingStage, content: GrowingSet, candidates: CandidateRow[]) =>
  aside('compared', { s, content, candidates });

/** The quota of each of these rows is now the length of its agreement. */
export const quotasRaised = (risen: CandidateRow[]) => aside('quotas', { risen });
