/**
 * "Every class learnable under `left` is learnable under `right`", its negation, or the paper's word that it is open.
 * A list on the left means a class that is learnable under each.
 */
export interface Relation {
  /** The topic whose criteria these are. */
  domain: string;
  left: string | readonly string[];
  is: 'included' | 'separated' | 'open';
  right: string;
  /** Plain text: the class that separates them. */
  witness?: string;
  /** Plain text: a side condition. A relation with one is shown, and never used in a deduction. */
  condition?: string;
  /** Plain text: whose result it is, if not that of the entry's first source. */
  source?: string;
}

/** Our own proof of a relation that no entry shows. */
export interface ShortProof {
  /** Paragraphs of rich text. */
  proof: readonly string[];
  /** The ids of the entries that it rests on. */
  uses?: readonly string[];
}

/** The criteria that a topic's results relate. */
export interface CriteriaMap {
  domain: string;
  criteria: readonly string[];
}
