import { proofText } from '../library/show';
import type { ProofText, Reason } from '../library/types';
import { inUnicode } from './formula';
import { printLine } from './output';

function paragraphsOf(proof: ProofText): string[] {
  const { claims, lemmas } = proof;
  const nameOf = (id: string) => {
    const number = claims.findIndex((claim) => claim.id === id) + 1;
    return number > 0 ? `Claim ${number}` : `Lemma ${lemmas.findIndex((lemma) => lemma.id === id) + 1}`;
  };
  const reason = ({ why, uses, cited }: Reason) => [
    ...(cited ? [`Cited, and not proved here: ${cited}`] : []),
    `Why. ${why}`,
    ...(uses.length > 0 ? [`Uses ${uses.map(nameOf).join(', ')}.`] : []),
  ];
  const act = (title: string, paragraphs: string[]) =>
    paragraphs.length > 0 ? [title.toUpperCase(), ...paragraphs] : [];
  return [
    `${proof.title} (${proof.sources.join('; ')})`,
    proof.statement,
    ...act(
      'Setting',
      proof.setting.map(({ text }) => text),
    ),
    `Idea. ${proof.idea}`,
    ...act(
      'Construction',
      proof.construction.map(({ text }, i) => `${i + 1}. ${text}`),
    ),
    ...act(
      'Claims',
      claims.flatMap((claim) => [`${nameOf(claim.id)}. ${claim.text}`, ...reason(claim)]),
    ),
    ...act('Conclusion', proof.conclusion ? [proof.conclusion] : []),
    ...act(
      'Lemmas',
      lemmas.flatMap((lemma, i) => [`Lemma ${i + 1} (${lemma.title}). ${lemma.text}`, ...reason(lemma)]),
    ),
    ...act(
      'Notes',
      proof.notes.map(({ kind, text }) => `(${kind}) ${text}`),
    ),
  ];
}

export async function printProof(id: string, { json }: { json?: boolean }): Promise<void> {
  printLine(
    json ? JSON.stringify(await proofText(id)) : paragraphsOf(await proofText(id, inUnicode)).join('\n\n'),
  );
}
