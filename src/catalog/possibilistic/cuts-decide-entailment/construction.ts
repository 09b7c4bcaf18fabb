import { Variable, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { decimal, type Degree } from '../lib/degrees';
import { checkResult, difference, possibility } from '../lib/distributions';
import { clausesOf, closure, cut, headsFor, isSubset, layersOf, pairsOf } from '../lib/horn';
import type { Atoms, Clause, Layers, Pair } from '../lib/horn';
import { Hypotheses } from '../lib/hypotheses';
import type { Target } from '../lib/target';
import { knownAt, laddersOf, type Ladder } from '../lib/valuations';
import { layersChart, worldsChart } from './charts';
import { answerTo, proof } from './proof';

/** A cut in other words: each of its bodies, with all that follows from it. */
function restated(
  { layers, signature }: Target,
  ladderOf: (body: Atoms) => Ladder,
  degree: Degree,
): Clause[] {
  const bodies = new Set(clausesOf(cut(layers, degree)).map(({ body }) => body));
  return [...bodies].map((body) => ({
    body,
    heads: knownAt(ladderOf(body), degree) & headsFor(body, signature.all),
  }));
}

/** Lemma 2, with its answer checked on the worlds. */
function* decide(
  run: Run,
  { signature, layers, pairs, val }: Target,
  query: Pair,
  cuts: Variable<Degree>,
): Work {
  const value = val(query);
  let known = query.body;
  yield run.at(proof.worlds, signature, query);
  if (isSubset(query.heads, known)) yield run.at(proof.value, signature, query, value);
  yield run.endStage();
  for (const { degree } of layers.toReversed()) {
    const before = known;
    known = closure(cut(layers, degree), known);
    cuts.set(degree);
    run.flag();
    yield run.at(proof.lower, signature, degree, known & ~before);
    if (degree === value && !isSubset(query.heads, before))
      yield run.at(proof.value, signature, query, value);
    yield run.endStage();
  }
  if (value === 0) yield run.at(proof.value, signature, query, value);

  // A pair is entailed just when adding it changes no world's possibility.
  const world = yield* difference(layers, layersOf([...pairs, query]), signature.all);
  run.find('query', 'exact', answerTo(signature, query, value));
  run.find(
    'by worlds',
    (world === undefined) === query.degree <= value ? 'exact' : 'refuted',
    world === undefined
      ? `Every world that breaks the clause has possibility at most $1 - ${decimal(query.degree)}$.`
      : `The world $${signature.set(world)}$ breaks the clause, with possibility $${decimal(possibility(layers, world))} > 1 - ${decimal(query.degree)}$.`,
  );
  cuts.set(query.degree);
  run.flag();
  yield run.at(proof.decide, signature, query, value);
  yield run.endStage();
}

export function* construct(run: Run, target: Target, query: Pair, levels: readonly Degree[]): Work<string> {
  const [cuts, hypotheses] = [new Variable<Degree>(run), new Hypotheses(run, target)];
  run.show(
    layersChart(target, query, cuts),
    { ...hypotheses.chart(), title: 'The theory put together again' },
    worldsChart(target, hypotheses),
  );
  yield* decide(run, target, query, cuts);

  const ladderOf = laddersOf(target.layers);
  let union: Layers = [];
  for (const degree of levels.toSorted((a, b) => b - a)) {
    union = [{ degree, clauses: restated(target, ladderOf, degree) }, ...union];
    cuts.set(degree);
    hypotheses.set(union, degree);
    yield run.at(proof.label, degree, pairsOf([union[0]]).length);
    yield run.endStage();
  }
  hypotheses.set(union);
  const same = yield* checkResult(run, target, union, '$I$ lacks a degree that matters.');
  run.flag();
  yield run.at(proof.union, same);
  yield run.endStage();
  return 'The theory has been taken apart and put together again.';
}
