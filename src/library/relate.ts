import { allEntries } from '../catalog/all';
import { factsOf, mapOf, MAPS } from '../catalog/topics';
import { Deduction } from '../core/run/deduction';
import type { Deduced } from '../core/run/deduction';
import { UsageError } from './errors';
import { accepted, words } from './options';

function among(names: readonly string[], typed: string, what: string): string {
  const bare = (name: string) => name.toLowerCase().replace(/[\s-]/g, '').replaceAll("'", '′');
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

/** Whether every class that is learnable under `first` is so under `second`, and why. */
export async function relate(topic: string, first: string, second: string): Promise<Deduced> {
  const { domain, a, b } = questionOf(topic, first, second);
  const facts = factsOf((await allEntries()).map(({ id, entry }) => ({ ...entry, id })));
  return JSON.parse(JSON.stringify(new Deduction(mapOf(domain)!, facts).ask(a, b)));
}
