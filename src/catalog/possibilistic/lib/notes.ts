import type { Note } from '../../../kit/entry';

export const PAPER = 'Persia and Ozaki 2020';

/** `what` names the statement. It is `numbered` if another proof cites it by number. */
export const rebuilt = (what: string, numbered: boolean): Note => ({
  kind: 'rebuilt',
  text: `Our copy of the paper has only proofs, so ${what} is rebuilt from them and may differ from the published one. ${
    numbered
      ? 'Numbers are inferred from how the proofs cite each other.'
      : 'No proof cites it by number, so we give none.'
  }`,
});

export const SMALL_BODIES_NOTE: Note = {
  kind: 'ours',
  text: 'The paper assumes any classical learner that needs membership queries only. General Horn theories have no polynomial one, so we take Horn clauses with short bodies and ask about every one of them.',
};
