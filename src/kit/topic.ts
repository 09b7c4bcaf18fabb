// What a topic declares besides its entries.
import type { Relation, ShortProof } from '../core/run/relations';
import type { Thing } from '../core/trace/things';
import type { Position } from '../core/trace/trace';

/** Criteria of which each contains the one before, for a reason that needs no theorem. */
export interface Inclusions {
  criteria: readonly string[];
  reason: string;
}

/** A folder of the catalog, as its `topic.ts` describes it. Prose is plain text. */
export interface Topic {
  title: string;
  about: string;
  /** The paper that it follows, as its entries' sources name it. The gallery shows such topics first. */
  paper?: string;
  /** Its place in the catalog. */
  order: number;
  /** What its data and hypotheses are, unless an entry says otherwise. */
  reading: 'set' | 'function';
  /** Its entries are tools, and open where there is something to see. */
  opensAtPoint?: boolean;
  /** Its criteria of learning, as the map shows them. */
  map?: {
    title: string;
    criteria: readonly string[];
    byDefinition: readonly Inclusions[];
    /** The two that the map compares at first. */
    opensOn: readonly [string, string];
  };
}

const because =
  (reason: string) =>
  (...criteria: string[]): Inclusions => ({ criteria, reason });

export const eachAsksLess = because('Each asks less of the same learner.');
export const dropsADemand = because('The left is the right with one more demand.');

/** A fact of a topic's map that has no entry. The topic lists them in its `facts.ts`. */
export type TextbookFact = Omit<Relation, 'domain'> & ShortProof;

/** A term's name as a heading, and its definition in rich text. */
export type Glossary = Record<string, [name: string, definition: string]>;

/** A part of the screen that can be put away. `side` is the side charts. */
export type Panel = 'side' | 'findings' | 'proof' | 'tape';

/** A stop shows a step, or else a passage of the proof, by its id as in "wrong-set" or "wrong-set.2". */
type RunStop = ({ at: Position; claim?: never } | { claim: string; at?: never }) & {
  entry: string;
  /** Left out for the default. */
  preset?: string;
  /** The chart shown large, from 0. Left out, it is the one with what is lit, or else the first. */
  chart?: number;
  note: string;
  /** Hides that stage's conjecture until the next press. */
  ask?: boolean;
  /** What stays lit, while the rest is dimmed. Made with `thing`. */
  lights?: Thing[];
  hide?: Panel[];
};

/** A slide. In its note a blank line ends a paragraph, "- " begins an item, and a line in $$ is displayed. */
interface TextStop {
  heading?: string;
  note: string;
}

/** A tour that comes with Limitlab. Notes and headings are rich text. */
export interface ShippedTour {
  title: string;
  /** One plain sentence for the gallery. */
  blurb: string;
  stops: (RunStop | TextStop)[];
}
