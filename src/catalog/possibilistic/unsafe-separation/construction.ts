import type { Work } from '../../../core/machine/computation';
import type { Chart, Run } from '../../../core/run/run';
import { History } from '../../../core/trace/history';
import { band, degreeAxis, heightOf, LEFT, picture, RIGHT } from '../degree-axis';
import type { Shapes } from '../degree-axis';
import { decimal, ONE } from '../degrees';
import type { Degree } from '../degrees';
import { checkResult } from '../distributions';
import { BOTTOM, certain, clausesOf, cut, layersOf, pairsOf } from '../horn';
import type { Layers } from '../horn';
import { columnsFor, Hypotheses } from '../hypotheses';
import { follow } from '../learning';
import { atomsIn } from '../parse-theory';
import type { Written } from '../parse-theory';
import { escalate, isSettled } from '../precision-escalation/learner';
import { QueryLog } from '../queries';
import { targetOf, withoutDegrees } from '../target';
import type { Target } from '../target';
import { TruthfulTeacher } from '../teachers';
import { inconsistency, valuationsOf } from '../valuations';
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
  waters: History<0, Degree>,
  hypotheses: Hypotheses,
): Chart => ({
  title: 'The flood',
  caption: 'Under water everything is entailed, so only what stands above it can be told apart.',
  view(look) {
    const water = waters.get(0, look.step) ?? 0;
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
  const [waters, hypotheses] = [new History<0, Degree>(run), new Hypotheses(run, target)];
  run.show(
    floodChart(hard, waters, hypotheses),
    { ...plain.chart(), title: 'Queries without degrees', caption: 'One fixed guess is always right.' },
    { ...log.chart(), title: 'Queries with degrees' },
  );
  yield run.at(proof.hard, theory.length);
  yield run.endStage();

  waters.set(0, ONE);
  run.flag();
  yield run.at(proof.spoil, !plain.counterexample(layersOf([{ body: 0n, heads: BOTTOM, degree: ONE }])));
  yield run.endStage();

  waters.set(0, inconsistency(target.layers));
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
