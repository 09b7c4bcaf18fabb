import { Variable, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { ONE } from '../lib/degrees';
import { checkResult } from '../lib/distributions';
import { certain } from '../lib/horn';
import { Hypotheses } from '../lib/hypotheses';
import { QueryCounts, QueryLog } from '../lib/queries';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { excuseOf } from '../lib/user-teacher';
import { hornBound, HornLearner } from './learner';
import { listChart, type ListState } from './list-chart';
import { proof } from './proof';

export function* construct(run: Run, target: Target, teacher: Teacher): Work<string> {
  const { signature } = target;
  const log = new QueryLog(run, teacher, signature, { weighted: false });
  const [states, counts, hypotheses] = [
    new Variable<ListState>(run),
    new QueryCounts(run, excuseOf(teacher)),
    new Hypotheses(run, target),
  ];
  run.show(listChart(target, states), log.chart(), counts.chart());
  const learner = new HornLearner((clause) => log.member(clause, ONE), signature.all);
  const bound = hornBound(signature.names.length, target.pairs.length);
  let state: ListState = { clauses: [], originals: [] };
  const show = (change: Partial<ListState>) =>
    states.set((state = { ...state, clauses: learner.clauses, ...change }));

  for (let example; (example = log.counterexample(certain(learner.clauses))); yield run.endStage()) {
    show({ example, closed: undefined, row: undefined });
    yield run.at(proof.ask, signature, example);
    for (const move of learner.feed(example)) {
      if (move.kind === 'close') {
        show({ closed: move.body });
        yield run.at(proof.close, signature, example.body, move.body);
      } else if (move.kind === 'keep') {
        show({ row: move.row });
        yield run.at(proof.meet, signature, move.row, move.meet, 0n);
      } else {
        const { row, clause } = move;
        show({
          row,
          originals: move.kind === 'append' ? [...state.originals, clause.body] : state.originals,
        });
        hypotheses.set(certain(learner.clauses));
        counts.note(log, bound);
        run.flag();
        if (move.kind === 'append') yield run.at(proof.append, signature, row, clause);
        else yield run.at(proof.meet, signature, row, clause.body, clause.heads);
      }
    }
  }

  show({ example: undefined, row: undefined });
  counts.note(log, bound, true);
  yield* checkResult(run, target, certain(learner.clauses), excuseOf(teacher));
  run.flag();
  yield run.at(proof.ask, signature, undefined);
  yield run.endStage();
  return `The teacher accepts the list of ${plural(learner.clauses.length, 'body', 'bodies')}.`;
}
