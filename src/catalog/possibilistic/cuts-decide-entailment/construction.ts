import { END_OF_STAGE, step, type Workspace } from '../../../kit/mathematics';
import type { Degree } from '../lib/degrees';
import { compare, difference } from '../lib/distributions';
import { clauseCount, clausesOf, closure, cut, headsFor, isSubset, layersOf } from '../lib/horn';
import type { Atoms, HornClause, Layers, WeightedClause } from '../lib/horn';
import type { Target } from '../lib/target';
import { knownAt, laddersOf, type DegreeLadder } from '../lib/valuations';

/** A cut in other words: each of its bodies, with all that follows from it. */
function restated(
  { layers, signature }: Target,
  ladderOf: (body: Atoms) => DegreeLadder,
  degree: Degree,
): HornClause[] {
  const bodies = new Set(clausesOf(cut(layers, degree)).map(({ body }) => body));
  return [...bodies].map((body) => ({
    body,
    heads: knownAt(ladderOf(body), degree) & headsFor(body, signature.all),
  }));
}

/** Lemma 2, with its answer checked on the worlds. */
function* decide({ signature, layers, pairs, val }: Target, query: WeightedClause) {
  const value = val(query);
  const valuation = step('value', { signature, query, value });
  let known = query.body;
  yield step('worlds', { signature, query });
  if (isSubset(query.heads, known)) yield valuation;
  yield END_OF_STAGE;
  for (const { degree } of layers.toReversed()) {
    const before = known;
    known = closure(cut(layers, degree), known);
    yield step('lower', { signature, level: degree, fresh: known & ~before });
    if (degree === value && !isSubset(query.heads, before)) yield valuation;
    yield END_OF_STAGE;
  }
  if (value === 0) yield valuation;

  // A pair is entailed just when adding it changes no world's possibility.
  const world = yield* difference(layers, layersOf([...pairs, query]), signature.all);
  yield step('decide', { signature, query, value, world });
  yield END_OF_STAGE;
}

/** Lemma 2 for the query, and then Lemma 7 for the levels. */
export function* construction(
  _: Workspace,
  target: Target,
  query: WeightedClause,
  levels: readonly Degree[],
) {
  yield* decide(target, query);

  const ladderOf = laddersOf(target.layers);
  let union: Layers = [];
  for (const degree of levels.toSorted((a, b) => b - a)) {
    union = [{ degree, clauses: restated(target, ladderOf, degree) }, ...union];
    yield step('label', { level: degree, clauses: clauseCount([union[0]]), hypothesis: union });
    yield END_OF_STAGE;
  }
  const same = yield* compare(target.layers, union, target.signature);
  yield step('union', { same });
  yield END_OF_STAGE;
  return 'The theory has been taken apart and put together again.';
}
