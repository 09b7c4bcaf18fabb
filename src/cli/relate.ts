import { allEntries } from '../catalog/all';
import { factsOf } from '../catalog/definitions';
import { Deduction, spelled, VERDICT_WORDS } from '../core/run/deduction';
import type { Fact } from '../core/run/deduction';
import { CRITERIA_OF } from '../core/run/relations';
import type { Domain } from '../core/run/relations';
import { UsageError } from './arguments';
import { printLine } from './output';

function among(names: readonly string[], typed: string): string {
  const bare = (name: string) => name.toLowerCase().replace(/[\s-]/g, '').replaceAll("'", '′');
  const found = names.find((name) => bare(name) === bare(typed));
  if (!found) throw new UsageError(`“${typed}” is not one of: ${names.join(', ')}.`);
  return found;
}

const cited = (fact: Fact) =>
  `  ${spelled(fact)}${fact.condition ? ` (${fact.condition})` : ''}: ${'entry' in fact ? `${fact.source}, #/${fact.entry}` : 'by definition'}${fact.witness ? `; witness: ${fact.witness}` : ''}`;

export async function relate(
  topic: string,
  first: string,
  second: string,
  { json }: { json?: boolean },
): Promise<void> {
  const domain = among(Object.keys(CRITERIA_OF), topic) as Domain;
  const [a, b] = [first, second].map((typed) => among(CRITERIA_OF[domain], typed));
  const facts = factsOf((await allEntries()).map(({ id, entry }) => ({ ...entry, id })));
  const answer = new Deduction(domain, facts).ask(a, b);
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
