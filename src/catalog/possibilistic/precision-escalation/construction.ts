import { History, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { checkResult } from '../lib/distributions';
import { Hypotheses } from '../lib/hypotheses';
import { follow } from '../lib/learning';
import { QueryCounts, QueryLog } from '../lib/queries';
import type { Signature, Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { excuseOf } from '../lib/user-teacher';
import { escalate, escalationBound, isSettled, type Move } from './learner';
import { poolChart, type Turn } from './pool-chart';
import { proof } from './proof';

function narrate(run: Run, names: Signature, move: Move): void {
  switch (move.kind) {
    case 'start':
      return run.at(proof.start, move.digits);
    case 'counterexample':
      return run.at(proof.ask, names, move.hypothesis.length, move.pair);
    case 'valuation':
      return run.at(proof.value, names, move.pair, move.digits, move.level);
    case 'spawn':
      return run.at(proof.spawn, move.level);
    case 'fed':
      return run.at(proof.feed, names, move.pair, move.fed);
    case 'coarse':
      return run.at(proof.coarse, names, move.pair, move.level, move.digits);
  }
}

/** A stage is one equivalence query, and all that follows from its answer. */
export function* construct(run: Run, target: Target, teacher: Teacher): Work<string> {
  const { signature } = target;
  const log = new QueryLog(run, teacher, signature);
  const [hypotheses, counts, turns] = [
    new Hypotheses(run, target),
    new QueryCounts(run, excuseOf(teacher)),
    new History<number, Turn>(run),
  ];
  run.show(poolChart(turns), hypotheses.chart(), log.chart(), counts.chart());

  let digits = 1;
  const hypothesis = yield* follow(escalate(log, signature.all), function* (move) {
    ({ digits } = move);
    const settled = isSettled(move);
    turns.set(run.stage, move);
    hypotheses.set(move.hypothesis, move.kind === 'valuation' ? move.level : undefined);
    if (settled) {
      counts.note(log, escalationBound(target, digits));
      run.flag();
    }
    yield narrate(run, signature, move);
    if (settled) yield run.endStage();
  });

  turns.set(run.stage, { kind: 'done', digits, hypothesis });
  counts.note(log, escalationBound(target, digits), true);
  yield* checkResult(run, target, hypothesis, excuseOf(teacher));
  run.flag();
  yield run.at(proof.ask, signature, hypothesis.length, undefined);
  yield run.endStage();
  return `The teacher accepts the hypothesis with ${plural(digits, 'digit')}.`;
}
