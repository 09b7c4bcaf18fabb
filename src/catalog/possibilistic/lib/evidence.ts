// What the evidence of several proofs shares.
import { listed } from '../../../kit/words';
import { decimal, type Degree } from './degrees';
import { clausesOf, entails, type Layers } from './horn';
import type { WrittenClause } from './parse-theory';
import { targetOf, type Target } from './target';

/** The values of a set-up that say what the teacher answers for. */
export interface Taught {
  theory: WrittenClause[];
  teacher?: string;
}

/** Undefined if the user teaches, who may have another theory in mind. */
export const knownTarget = ({ theory, teacher }: Taught): Target | undefined =>
  teacher === 'you' ? undefined : targetOf(theory);

/** Whether all instances pass. Undefined if there is none. */
export const allOf = <T>(
  instances: readonly T[],
  test: (each: T, i: number) => boolean,
): boolean | undefined => (instances.length > 0 ? instances.every(test) : undefined);

/** Whether two theories are equivalent once their degrees are dropped. */
export const entailEachOther = (a: Layers, b: Layers): boolean =>
  clausesOf(a).every((clause) => entails(b, clause)) && clausesOf(b).every((clause) => entails(a, clause));

export const degreeList = (degrees: readonly Degree[]): string =>
  listed(degrees.length, (i) => `$${decimal(degrees[i])}$`, 6);
