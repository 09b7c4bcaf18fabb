import { above, beforeAndAfter, Variable } from '../../../kit/charts';
import type { Conjectures, Look, Run, Viewer } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { pairNat, unpairNat, type Learner, type Work } from '../../../kit/mathematics';
import { afterEvent, CONFIDENT, monitor, PARTIAL, soleRecurring } from '../../../kit/verdicts';
import type { Monitor, TextSource, Wait } from '../../../kit/verdicts';
import { SetStrips } from '../lib/set-strips';
import { Race } from '../upper-bound-suffices/learner';
import { RaceWatch } from '../upper-bound-suffices/race-watch';
import { Standings } from '../upper-bound-suffices/standings';
import { PairCoder, Referee, type Ruling } from './learner';
import { pairGrid, rulingSheet } from './pictures';
import { proof } from './proof';
import { RulingWatch } from './ruling-watch';

/** What one of the two proofs does with a datum and the two conjectures, and its half of the main chart. */
interface Method {
  title: string;
  view: Viewer;
  stage(datum: number, i: number, j: number): Work;
  /** What it is waiting for, given the two indices that recur. */
  waits(look: Look, i: number, j: number): Wait | undefined;
}

function byFirstDifference(run: Run, source: TextSource, made: Conjectures, steps: number): Method {
  const referee = new Referee(run.machine, steps);
  const [strips, watch] = [new SetStrips(run), new RulingWatch(run, source, made)];
  let last = -1;
  return {
    title: 'The pair in play with the largest c',
    view: strips.view(),
    waits: (look, i, j) => watch.waits(look, i, j),
    *stage(datum, i, j) {
      const { rulings, index, idle } = yield* referee.next(datum, i, j);
      for (const ruling of rulings) watch.record(ruling);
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

function byUpperBound(run: Run, source: TextSource, made: Conjectures, steps: number): Method {
  const [coder, race, standings] = [new PairCoder(), new Race(run.machine, steps), new Standings(run, 4)];
  const [watch, bounds] = [new RaceWatch(run, source), new Variable<number>(run)];
  let last = -1;
  return {
    title: 'Theorem 17 below the code of a pair',
    view: standings.view(),
    waits(look, i, j) {
      const isServed = bounds.at(look.step) === pairNat(i, j);
      const stage = isServed ? run.stageOf(bounds.changedAt(look.step)) : look.stage;
      return (
        (isServed ? watch.waits(look, [i, j]) : undefined) ??
        afterEvent(look, stage, 'Other pairs were still served')
      );
    },
    *stage(datum, i, j) {
      const heat = yield* race.heat(datum, coder.next(i, j));
      standings.record(race, heat);
      made.add(heat.index);
      watch.record(heat);
      if (last !== (last = heat.bound)) {
        bounds.set(last);
        run.flag();
      }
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
  const method = (isFirst ? byFirstDifference : byUpperBound)(run, source, made, values.steps);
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
  const confident = ['M', 'N'].map((of, k) => monitor(CONFIDENT, given[k], source, { of }));
  const correct = given.map((outputs) => monitor(PARTIAL, outputs, source, { title: 'M or N: partial' }));
  const eitherCorrect: Monitor = (look) => {
    const found = correct.map((each) => each(look));
    const withStatus = (status: string) => found.find((each) => each?.status === status);
    return withStatus('holds') ?? withStatus('unknown') ?? found[0];
  };
  const waits = (look: Look) => {
    const [i, j] = given.map((outputs) => soleRecurring(look, outputs));
    return i === undefined || j === undefined ? undefined : method.waits(look, i, j);
  };
  run.check(made, source, [CONFIDENT], { of: 'R', assumes: confident, waits });
  run.check(made, source, [PARTIAL], { of: 'R', assumes: [...confident, eitherCorrect], waits });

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
