// What the workbench needs of a class, be it built in or the user's own.
import type { Exact, Family, Nat, Seeded } from '../../../kit/mathematics';

export type Reading = 'set' | 'function';

/** A member that a search has picked. */
export interface Draw {
  /** As it is typed. */
  target: string;
  name: string;
  /** The stages in which a text in order shows all that is special about it. */
  extent: number;
  least?: number;
  /** Its members, if it is known to be a finite set. */
  members?: readonly number[];
  /** Its place in the class, up to which a learner may have to count. */
  rank?: number;
}

export interface TargetClass {
  about: string;
  /** What `member(i)` names. */
  family?: Family;
  /** The member of that number, where there is a family. */
  numbered?(i: Nat): Draw;
  /** Members grow with `size`, from 0. */
  draw(size: number, random: Seeded): Draw;
  /** Members that a learner with a built-in bound below `far` gets wrong. */
  drawPast(far: number): Draw[];
  /** A member of each kind at that size, always in one order. */
  rung(size: number): Draw[];
  /** Undefined where that cannot be read off. */
  has(target: Exact | undefined): boolean | undefined;
}
