import { Curves, History, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { grouped, plural } from '../../../kit/words';
import { gridStep } from '../lib/degrees';
import { checkResult } from '../lib/distributions';
import { Hypotheses } from '../lib/hypotheses';
import { follow } from '../lib/learning';
import { QueryLog } from '../lib/queries';
import { excuseFor } from '../lib/small-bodies';
import type { Target } from '../lib/target';
import { TruthfulTeacher } from '../lib/teachers';
import { climb } from './learner';
import { proof } from './proof';
import { stairsChart, type Round } from './stairs-chart';

export function* construct(
  run: Run,
  target: Target,
  { digits, width, pick }: { digits: number; width: number; pick: string },
): Work<string> {
  const { signature } = target;
  const log = new QueryLog(run, new TruthfulTeacher(target), signature);
  const [rounds, counts, hypotheses] = [
    new History<number, Round>(run),
    new Curves(run, 'counts'),
    new Hypotheses(run, target),
  ];
  run.show(stairsChart(signature, digits, rounds), hypotheses.chart(), {
    title: 'Queries against the full grid',
    caption: 'The dashed line is what one classical learner for each grid point would ask.',
    view: counts.view({ y: { label: 'MQ', log: true } }),
  });
  counts.declare('grid', { label: 'full grid', ink: 'grey', stroke: 'dashed' });
  counts.declare('climb', { label: 'climb', ink: 'accent', stroke: 'step' });

  const least = pick === 'least';
  let oneRun = 0;
  const result = yield* follow(
    climb(log, signature.all, digits, width, least ? Math.min : Math.max),
    function* (move) {
      const round = rounds.get(run.stage)!;
      // The classical learner asks the same queries at every level, and the first move is one run of it.
      oneRun ||= log.mq;
      counts.add('grid', oneRun * 10 ** digits);
      counts.add('climb', log.mq);
      if (move.kind === 'cut') {
        rounds.set(run.stage, { floor: move.floor, valued: [] });
        yield run.at(proof.cut, move.floor, digits, move.clauses);
      } else if (move.kind === 'valued') {
        rounds.set(run.stage, { ...round, valued: [...round.valued, move.pair] });
        yield run.at(proof.value, signature, move.pair);
      } else {
        rounds.set(run.stage, { ...round, level: move.level });
        hypotheses.set(move.hypothesis, move.level);
        run.flag();
        yield run.at(proof.record, move.level, (move.level - round.floor) / gridStep(digits) - 1, least);
        yield run.endStage();
      }
    },
  );

  hypotheses.set(result);
  const same = yield* checkResult(
    run,
    target,
    result,
    least ? excuseFor(target, digits, width) : 'The theorem takes the least valuation.',
  );
  run.find(
    'queries',
    'exact',
    `${grouped(log.mq)} MQ. One learner for each grid point would ask ${grouped(10 ** digits)} × ${grouped(oneRun)}.`,
  );
  run.flag();
  yield run.at(proof.stop, result.length, digits, same);
  yield run.endStage();
  return `The climb ends with ${plural(result.length, 'layer')}.`;
}
