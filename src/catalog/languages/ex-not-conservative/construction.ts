import { above, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { overhangs } from '../lib/overhang';
import { TrapDuel } from '../lib/trap-duel';
import { intervalLearner, INTERVALS } from './learner';
import { proof } from './proof';

export function* runAdversary(
  run: Run,
  values: { opponent: Learner; branch: 'the small set' | 'the large set' },
): Work {
  const learners = { N: values.opponent, M: intervalLearner };
  const duel = new TrapDuel(run, INTERVALS, proof, learners, values.branch === 'the small set');
  const { e } = duel;
  run.show(
    {
      title: 'The overhang, and the halting time that it causes',
      caption: 'M names the interval just while the halting time lies between the two curves.',
      view: above(['', overhangs(duel.search, duel.progress, e, 4), 4], ['', duel.race(), 5]),
    },
    duel.outputChart(),
  );
  yield* duel.open();
  for (; ; yield run.endStage())
    yield* duel.stage(({ d, guess }) => {
      run.find(
        'case',
        'refuted',
        `$N$ is not conservative: $[${e}, ${e + d}]$ is in the class, and ${hyp(guess)} contains it and $${e + d + 1}$.`,
      );
    });
}
