// An entry's argument as plain data, for the page and the command.
import { CONCLUSION } from '../core/run/argument';
import type { Lemma, Passage, Reasoned } from '../core/run/argument';
import type { Entry } from '../core/run/entry';
import { lemmasFor } from './lemmas';

export interface WrittenPassage extends Pick<Passage, 'text' | 'see'> {
  id: string;
  /** Whether it has any. */
  evidence: boolean;
}

export interface WrittenClaim extends WrittenPassage, Reasoned {
  uses: string[];
}

export interface Script {
  setting: WrittenPassage[];
  claims: WrittenClaim[];
  conclusion: WrittenPassage;
  lemmas: Record<string, Lemma>;
}

const written = (id: string, { text, see, evidence }: Passage<never>): WrittenPassage => ({
  id,
  text,
  see,
  evidence: evidence !== undefined,
});

export const scriptOf = ({ argument }: Entry): Script | undefined =>
  argument && {
    setting: Object.entries(argument.setting).map(([id, passage]) => written(id, passage)),
    claims: Object.entries(argument.claims).map(([id, claim]) => ({
      ...written(id, claim),
      why: claim.why,
      uses: claim.uses ?? [],
      cited: claim.cited,
    })),
    conclusion: written(CONCLUSION, argument.conclusion),
    lemmas: lemmasFor(argument.claims),
  };

/** All its rich text. */
export const proseOf = (script: Script | undefined): string[] =>
  script
    ? [...script.setting, ...script.claims, script.conclusion, ...Object.values(script.lemmas)].flatMap(
        (part) => [part.text, ...('why' in part ? part.why : [])],
      )
    : [];
