import { Variable, type Chart, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { band, degreeAxis, heightOf, LEFT, picture, RIGHT, type Shapes } from '../lib/degree-axis';
import { decimal, ONE, type Degree } from '../lib/degrees';
import { checkResult } from '../lib/distributions';
import { BOTTOM, certain, clausesOf, cut, layersOf, pairsOf, type Layers } from '../lib/horn';
import { columnsFor, Hypotheses } from '../lib/hypotheses';
import { follow } from '../lib/learning';
import { atomsIn, type Written } from '../lib/parse-theory';
import { QueryLog } from '../lib/queries';
import { targetOf, withoutDegrees, type Target } from '../lib/target';
import { TruthfulTeacher } from '../lib/teachers';
import { inconsistency, valuationsOf } from '../lib/valuations';
import { escalate, isSettled } from '../precision-escalation/learner';
import { proof } from './proof';

/** The theory with z and ¬z added at that degree, for an atom z that it does not use. */
function flooded(theory: readonly Written[], degree: Degree): Written[] {
  let atom = 'z';
  while (theory.flatMap(atomsIn).includes(atom)) atom += 'z';
  return [...theory, { body: [], head: atom, degree }, { body: [atom], degree }];
}

const aboveInconsistency = (theory: Layers) => cut(theory, inconsistency(theory) + 1);

const floodChart = (
  { signature, pairs }: Target,
  waters: Variable<Degree>,
  hypotheses: Hypotheses,
): Chart => ({
  title: 'The flood',
  caption: 'Under water everything is entailed, so only what stands above it can be told apart.',
  view(look) {
    const water = waters.at(look.step) ?? 0;
    const { columns, names } = columnsFor(signature, pairs);
    const val = valuationsOf(hypotheses.layersAt(look.step));
    const bars = columns.flatMap(({ clause, x, width }): Shapes => {
      const held = val(clause);
      const outline = { ...band(0, clause.degree, 'grey', x, width), dashed: true };
      return held > water
        ? [outline, { ...band(water, held, 'good', x, width), fill: 'tint', bold: true }]
        : [outline];
    });
    const label = water === ONE ? 'every cut is inconsistent' : 'inconsistent';
    const flood: Shapes = [
      { ...band(0, water, 'accent'), fill: 'tint' },
      { shape: 'label', ink: 'accent', bold: true, x: (LEFT + RIGHT) / 2, y: heightOf(water / 2), label },
    ];
    return picture(
      look,
      [
        ...degreeAxis([water, ...columns.map(({ clause }) => clause.degree)]),
        ...bars,
        ...(water > 0 ? flood : []),
        ...names,
      ],
      {
        title: `Inconsistent up to ${decimal(water)}`,
        head: ['clause of k', 'degree', 'recovered from h'],
        rows: columns.map(({ clause }) => [
          signature.text(clause),
          decimal(clause.degree),
          val(clause) > water ? decimal(val(clause)) : 'no',
        ]),
      },
      [
        { label: 'clause of k', tone: 'grey', glyph: 'ghost' },
        { label: 'recovered from h', tone: 'good', glyph: 'frame' },
      ],
    );
  },
});

export function* construct(run: Run, { theory, flood }: { theory: Written[]; flood: Degree }): Work<string> {
  const spoilt = flooded(theory, flood);
  const [hard, target] = [targetOf(theory, ...spoilt), targetOf(spoilt)];
  const { signature } = target;
  const plain = new QueryLog(run, new TruthfulTeacher(targetOf(withoutDegrees(spoilt))), signature, {
    weighted: false,
    key: 'classical',
  });
  const log = new QueryLog(run, new TruthfulTeacher(target), signature);
  const [waters, hypotheses] = [new Variable<Degree>(run), new Hypotheses(run, target)];
  run.show(
    floodChart(hard, waters, hypotheses),
    { ...plain.chart(), title: 'Queries without degrees', caption: 'One fixed guess is always right.' },
    { ...log.chart(), title: 'Queries with degrees' },
  );
  yield run.at(proof.hard, theory.length);
  yield run.endStage();

  waters.set(ONE);
  run.flag();
  yield run.at(proof.spoil, !plain.counterexample(layersOf([{ body: 0n, heads: BOTTOM, degree: ONE }])));
  yield run.endStage();

  waters.set(inconsistency(target.layers));
  run.flag();
  yield run.at(proof.sink, flood, inconsistency(target.layers));
  yield run.endStage();

  const result = yield* follow(escalate(log, signature.all), function* (move) {
    if (!isSettled(move)) return;
    hypotheses.set(move.hypothesis);
    yield run.at(proof.learn, log.eq, pairsOf(aboveInconsistency(move.hypothesis)).length);
    yield run.endStage();
  });
  const recovered = certain(clausesOf(aboveInconsistency(result)));
  const same = yield* checkResult(
    run,
    { signature, layers: certain(hard.pairs) },
    recovered,
    'Part of $k$ lay under the contradiction.',
  );
  run.flag();
  yield run.at(proof.drain, inconsistency(result), same);
  yield run.endStage();
  return same
    ? 'The buried theory has been recovered.'
    : 'Part of the theory lay under the contradiction, and is lost.';
}
