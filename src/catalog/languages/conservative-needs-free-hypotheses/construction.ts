import type { Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { hyp, tex } from '../../../kit/words';
import { TrapDuel } from '../lib/trap-duel';
import { threeColumns } from './columns-view';
import { Covering } from './covering';
import { columnLearner, COLUMNS, withinClass, type Rule } from './learner';
import { proof } from './proof';

interface Values {
  opponent: Learner;
  space: 'the class' | 'any r.e. index';
  branch: 'the small set' | 'the large set';
  rule: Rule;
}

export function* runAdversary(run: Run, values: Values): Work {
  const isFree = values.space === 'any r.e. index';
  const learners = {
    N: isFree ? values.opponent : withinClass(values.opponent),
    ...columnLearner(values.rule),
  };
  const duel = new TrapDuel(run, COLUMNS, proof, learners, values.branch === 'the small set');
  run.show(
    {
      title: 'Does the conjecture cover the small set?',
      caption: isFree
        ? 'Overhanging in the middle column does harm only if the third column is full.'
        : 'D⟨e, d, t⟩ is the small set if e halts after stage d and by stage t, and otherwise the large one.',
      view: threeColumns(duel),
    },
    duel.outputChart(),
    {
      title: 'The halting time of e',
      caption: 'The small set is right just if the halting time stays between the two curves.',
      view: duel.race(),
    },
  );
  yield* duel.open();

  for (let covering: Covering | undefined; ; yield run.endStage()) {
    if (covering) yield* covering.stage();
    yield* duel.stage((sprung) => {
      const { d, guess } = sprung;
      if (isFree) covering = new Covering(run, duel.e, sprung);
      else
        run.find(
          'case',
          'refuted',
          tex`$N$ is not conservative: ${hyp(guess)} is in the class and overhangs, so it properly contains $\{${duel.e}\} \oplus [0, ${d}] \oplus \mathbb N$.`,
        );
    });
  }
}
