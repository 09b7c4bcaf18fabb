import type { Note } from '../../../kit/entry';

export const PAPER = 'Gao, Stephan and Zilles 2015';

/** For a result of which we had the proof, or a part of it, and not the statement. */
export const rebuiltFrom = (what: string): Note => ({
  kind: 'rebuilt',
  text: `Our copy of the paper lacks this result’s statement and number. We inferred the statement from ${what}, and have not checked it against the published wording.`,
});
