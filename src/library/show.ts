import { scriptOf } from '../catalog/script';
import type { WrittenPassage } from '../catalog/script';
import type { Reasoned } from '../core/run/argument';
import { asPlainText } from '../core/trace/rich-text';
import { open } from './source';
import type { ProofText, Source } from './types';

/** `formula` writes the formulas. By default they keep their TeX, between dollar signs. */
export async function proofText(source: Source, formula?: (tex: string) => string): Promise<ProofText> {
  const { entry, place } = await open(source, 'The entry');
  const script = scriptOf(entry);
  const plain = (text = '') => asPlainText(text, String, formula);
  const passage = ({ id, text, evidence }: WrittenPassage) => ({ id, text: plain(text), evidence });
  const reason = ({ why, uses = [], cited }: Reasoned) => ({
    why: why.map(plain).join('\n\n'),
    uses,
    ...(cited && { cited }),
  });
  return {
    id: place.entry,
    title: entry.title,
    sources: [...(entry.sources ?? [])],
    statement: plain(entry.statement),
    setting: script?.setting.map(passage) ?? [],
    idea: plain(entry.idea),
    construction: Object.entries(entry.proof).map(([id, { text }]) => ({ id, text: plain(text) })),
    claims: script?.claims.map((claim) => ({ ...passage(claim), ...reason(claim) })) ?? [],
    conclusion: plain(script?.conclusion.text),
    lemmas: Object.entries(script?.lemmas ?? {}).map(([id, lemma]) => ({
      id,
      title: lemma.title,
      text: plain(lemma.text),
      ...reason(lemma),
    })),
    notes: (entry.notes ?? []).map(({ kind, text }) => ({ kind, text: plain(text) })),
  };
}

/** An entry's whole proof, as `limitlab show --json` prints it. */
export const show = (source: Source): Promise<ProofText> => proofText(source);
