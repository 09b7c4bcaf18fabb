import { Conjectures, type Run } from '../../../kit/charts';
import { TEXT_ENDS, type Supply } from '../../../kit/entry';
import type { Work } from '../../../kit/mathematics';
import type { TextSource } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { Census } from './census';
import { oneFunctionRecurs } from './conclusion';
import { printedRule, Race, repairedRule } from './learner';
import { proof } from './proof';
import { Staircase } from './staircase';

/** f(x) = φ_x(x) + 1, or 0 where that is undefined. This is not recursive, so a step bound stands in for K. */
function diagonal(run: Run, patience: number): Supply {
  let x = 0;
  run.tape.label = 'f';
  run.find(
    'the diagonal',
    'provisional',
    `It is not recursive. Here a computation counts as divergent after ${grouped(patience)} steps.`,
  );
  return function* () {
    const value = yield* run.machine.phi(x, x++, patience);
    const datum = typeof value === 'number' && value < Number.MAX_SAFE_INTEGER ? value + 1 : 0;
    run.tape.push(datum);
    return datum;
  };
}

export function* construct(
  run: Run,
  source: TextSource | undefined,
  { rule: name, steps, patience }: { rule: string; steps: number; patience: number },
): Work<string> {
  const printed = name === 'as printed';
  const nextDatum = source ? run.read(source) : diagonal(run, patience);
  const race = new Race(run.machine, steps);
  const rule = (printed ? printedRule : repairedRule)(race);
  const [outputs, census, staircase] = [
    new Conjectures(run),
    new Census(run, race),
    new Staircase(run, race),
  ];
  run.show(
    {
      title: 'Which indices fit the first n + 1 values',
      caption: printed
        ? 'The printed rules wait for an index whose dashed line reaches the slope.'
        : 'Dashed lines show how far the first indices fit. The staircase levels off just if f is recursive.',
      view: staircase.view(printed),
    },
    {
      title: 'Outputs, by the function that they name',
      caption:
        'Just one function should keep gaining. “All others” pools many, and “empty so far” includes those that wait for a slow program.',
      view: census.curves.view({ y: { label: 'outputs' } }),
    },
  );
  run.watch(oneFunctionRecurs({ outputs, census, source }));
  for (let n = 0, before; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const fits = yield* race.read(datum, rule.usesTables);
    staircase.update(fits);
    yield* census.revise(fits);
    if (before !== (before = race.least[n])) run.flag();
    yield run.at(proof.race, n, datum, Number.isFinite(race.least[n]) ? race.least[n] : -1);
    const guess = rule.next(fits);
    if (!guess) {
      yield run.at(proof.silent);
      continue;
    }
    outputs.add(guess.index);
    yield run.at(proof.output, guess.index, (yield* census.enter(guess)) ?? -1);
  }
}
