import { beside, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { grouped, plural } from '../../../kit/words';
import { checkResult } from '../lib/distributions';
import { entails, pairsOf, type Layers, type Pair } from '../lib/horn';
import { Hypotheses } from '../lib/hypotheses';
import { QueryLog } from '../lib/queries';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { classical, type QueryLearner, type Relay } from './learner';
import { proof } from './proof';

export function* construct(
  run: Run,
  target: Target,
  teacher: Teacher,
  learner: QueryLearner,
  relay: Relay,
): Work<string> {
  const { signature, layers } = target;
  const outer = new QueryLog(run, teacher, signature, { weighted: false });
  const hypotheses = new Hypotheses(run, target);
  let inner!: QueryLog;
  let refusal: { hypothesis: Layers; pair: Pair } | undefined;
  const listening = (simulation: Teacher): Teacher => {
    inner = new QueryLog(run, simulation, signature, { key: 'simulated' });
    return {
      member: (clause, degree) => inner.member(clause, degree),
      counterexample(hypothesis) {
        const pair = inner.counterexample(hypothesis);
        hypotheses.set(hypothesis);
        refusal = pair && { hypothesis, pair };
        return pair;
      },
    };
  };
  run.show(
    {
      title: 'One conversation, heard on both sides',
      caption: 'Degrees are dropped on the way to the teacher, and put on again on the way back.',
      view: beside(
        ['The learner asks', (look) => inner.dialogue.view()(look), 1.15],
        ['The teacher hears', outer.dialogue.view()],
      ),
    },
    { ...hypotheses.chart(), title: 'The pretended target, and h' },
  );

  // The learner is paused wherever it yields, and the queries since the last pause become a stage.
  const work = classical(learner, relay, listening)(outer, signature.all, run.machine);
  let next = work.next();
  yield run.at(proof.pretend);
  for (let [told, checked] = [0, 0]; ; next = work.next()) {
    const busy = inner.mq > told || refusal;
    if (inner.mq > told) yield run.at(proof.member, inner.mq - told);
    told = inner.mq;
    if (refusal) {
      const { hypothesis, pair } = refusal;
      const valid = entails(layers, pair, pair.degree) !== entails(hypothesis, pair, pair.degree);
      run.find(
        'simulation',
        valid ? 'holds' : 'refuted',
        valid
          ? `${plural(++checked, 'counterexample')} handed back, each entailed by just one of $h$ and $t$.`
          : `$${signature.pairTex(pair)}$ is no counterexample: neither $h$ nor $t$ entails it.`,
      );
      run.flag();
      if (entails(layers, pair)) yield run.at(proof.positive, signature, pair);
      else yield run.at(proof.negative, signature, pair, valid);
      if (!valid) return 'The learner has been told something false, so nothing more is promised of it.';
      refusal = undefined;
    }
    if (busy) yield run.endStage();
    if (next.done) break;
    yield next.value;
  }

  hypotheses.set(next.value);
  yield* checkResult(run, target, next.value, 'This learner does not learn $t$, so nothing is promised.');
  run.flag();
  yield run.at(proof.output, pairsOf(next.value).length);
  yield run.endStage();
  return `The learner has stopped. The teacher was asked ${grouped(outer.mq)} MQ and ${grouped(outer.eq)} EQ.`;
}
