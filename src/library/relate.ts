import { allEntries } from '../catalog/all';
import { factsOf } from '../catalog/facts';
import { mapOf, MAPS } from '../catalog/topics';
import { Deduction } from '../core/run/deduction';
import type { Deduced, Fact } from '../core/run/deduction';
import { asPlainText } from '../core/trace/rich-text';
import { UsageError } from './errors';
import { accepted, words } from './options';

/** Ex¹, Ex^1 and $\mathrm{Ex}^{1}$ are one name. Ex_1 is another: a subscript counts mind changes. */
const bare = (name: string) =>
  name
    .replace(/(?=[₀-₉])/, '_')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\\(?:math|text)[a-z]*|[\s^{}$\\-]/g, '')
    .replace(/(?:star|ast|[∗⋆])$/, '*')
    .replace(/['’]|prime/, '′')
    .replace(/^txt|[[\]()]/g, '');

function among(names: readonly string[], typed: string, what: string): string {
  const wanted = bare(accepted(words, typed, what));
  const found = names.find((name) => bare(name) === wanted);
  if (!found) throw new UsageError(`“${typed}” is not one of: ${names.join(', ')}.`);
  return found;
}

/** The domain and the criteria, as the map spells them. */
export function questionOf(topic: string, first: string, second: string) {
  const domain = among(
    MAPS.map((map) => map.domain),
    topic,
    'The domain',
  );
  const [a, b] = [first, second].map((typed) => among(mapOf(domain)!.criteria, typed, 'A criterion'));
  return { domain, a, b };
}

/** Whether every class that is learnable under `first` is so under `second`, and why. `formula` rewrites the TeX in proofs. */
export async function relate(
  topic: string,
  first: string,
  second: string,
  formula?: (tex: string) => string,
): Promise<Deduced> {
  const { domain, a, b } = questionOf(topic, first, second);
  const facts = factsOf((await allEntries()).map(({ id, entry }) => ({ ...entry, id })));
  const inPlainText = (fact: Fact): Fact =>
    'proof' in fact ? { ...fact, proof: fact.proof.map((text) => asPlainText(text, String, formula)) } : fact;
  return JSON.parse(JSON.stringify(new Deduction(mapOf(domain)!, facts.map(inPlainText)).ask(a, b)));
}
