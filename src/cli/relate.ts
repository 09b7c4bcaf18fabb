import { authorityOf, spelled, VERDICT_WORDS } from '../core/run/deduction';
import type { Fact } from '../core/run/deduction';
import { questionOf, relate } from '../library/relate';
import { printLine, readable } from './output';

const cited = (fact: Fact) =>
  [
    `  ${spelled(fact)}${fact.condition ? ` (${fact.condition})` : ''}: ${authorityOf(fact)}${'entry' in fact ? `, #/${fact.entry}` : ''}${fact.witness ? `; witness: ${fact.witness}` : ''}`,
    ...('proof' in fact ? [...fact.proof, ...(fact.uses ?? []).map((id) => `It rests on #/${id}.`)] : []).map(
      (line) => `    ${line}`,
    ),
  ].join('\n');

export async function printRelation(
  topic: string,
  first: string,
  second: string,
  { json }: { json?: boolean },
): Promise<void> {
  const { domain, a, b } = questionOf(topic, first, second);
  const answer = await relate(domain, a, b, json ? undefined : await readable());
  const conditional =
    answer.conditional.length > 0 ? ['Under side conditions:', ...answer.conditional.map(cited)] : [];
  printLine(
    json
      ? JSON.stringify(answer)
      : [
          `Is ${a} ⊆ ${b}? ${VERDICT_WORDS[answer.verdict]}`,
          ...answer.derivation.map(cited),
          ...conditional,
        ].join('\n'),
  );
}
