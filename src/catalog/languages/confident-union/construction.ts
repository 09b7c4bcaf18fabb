import { above } from '../../../core/channels/stack';
import type { Learner } from '../../../core/learning/learner';
import type { Work } from '../../../core/machine/computation';
import { unpairNat } from '../../../core/numbers';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { Conjectures } from '../../../core/channels/conjectures';
import type { TextSource } from '../../../core/texts/text';
import type { Viewer } from '../../../core/trace/look';
import { beforeAndAfter } from '../before-and-after';
import { SetStrips } from '../set-strips';
import { Race } from '../upper-bound-suffices/learner';
import { Standings } from '../upper-bound-suffices/standings';
import { PairCoder, Referee } from './learner';
import type { Ruling } from './learner';
import { pairGrid, rulingSheet } from './pictures';
import { proof } from './proof';

/** What one of the two proofs does with a datum and the two conjectures, and its half of the main chart. */
interface Method {
  title: string;
  view: Viewer;
  stage(datum: number, i: number, j: number): Work;
}

function byFirstDifference(run: Run, made: Conjectures, steps: number): Method {
  const referee = new Referee(run.machine, steps);
  const strips = new SetStrips(run);
  let last = -1;
  return {
    title: 'The pair in play with the largest c',
    view: strips.view(),
    *stage(datum, i, j) {
      const { rulings, index, idle } = yield* referee.next(datum, i, j);
      const top = rulings.reduce<Ruling | undefined>(
        (best, next) => (best && best.c > next.c ? best : next),
        undefined,
      );
      if (top) {
        strips.draw(rulingSheet(top, referee.content));
        if (top.k === 0) yield run.at(proof.agree, top.i, top.j, top.o, top.c);
        else yield run.at(proof.differ, top.o, referee.content.has(top.o), top.index, top.c);
      }
      made.add(index, idle);
      if (last !== (last = index)) run.flag();
      yield run.at(proof.serve, index, idle);
    },
  };
}

function byUpperBound(run: Run, made: Conjectures, steps: number): Method {
  const [coder, race, standings] = [new PairCoder(), new Race(run.machine, steps), new Standings(run, 4)];
  let last = -1;
  return {
    title: 'Theorem 17 below the code of a pair',
    view: standings.view(),
    *stage(datum, i, j) {
      const heat = yield* race.heat(datum, coder.next(i, j));
      standings.record(race, heat);
      made.add(heat.index);
      if (last !== (last = heat.bound)) run.flag();
      const [first, second] = unpairNat(heat.bound).map(Number);
      yield run.at(proof.code, first, second, heat.bound, heat.index);
    },
  };
}

export function* construct(
  run: Run,
  source: TextSource,
  values: { opponent: Learner; second: Learner; proof: string; steps: number },
): Work<string> {
  const nextDatum = run.read(source);
  const [m, n] = [values.opponent.start(run.machine), values.second.start(run.machine)];
  const { given, made, chart } = beforeAndAfter(
    run,
    ['M', 'N'],
    'R',
    'R has to back whichever of the two is right.',
  );
  const isFirst = values.proof === 'first difference';
  const method = (isFirst ? byFirstDifference : byUpperBound)(run, made, values.steps);
  run.show(
    {
      title: 'Pairs of conjectures',
      caption: 'Rows are outputs i of M, columns outputs j of N, and c is the smaller count.',
      view: above(
        ['The count c of each pair', pairGrid(given[0], given[1])],
        [method.title, method.view, isFirst ? 0.8 : 1.2],
      ),
    },
    chart,
  );
  run.check(made, source, ['confident', 'partial'], { of: 'R' });

  for (; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const [i, j] = [yield* m.next(datum), yield* n.next(datum)];
    given[0].add(i);
    given[1].add(j);
    yield run.at(proof.count, i, j);
    yield* method.stage(datum, i, j);
  }
}
