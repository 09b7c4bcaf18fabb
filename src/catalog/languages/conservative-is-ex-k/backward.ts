import { above, Conjectures, Curves, Look, outputLanes, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { PeriodicSet, type Learner, type Work } from '../../../kit/mathematics';
import { CONSERVATIVE, EX, exactTarget, monitor, PARTIAL } from '../../../kit/verdicts';
import type { Monitor, TextSource } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { Copies } from './copies';
import { GuardedMind } from './guarded';
import { OracleExaminer, STEPS_PER_STAGE } from './oracle';
import { proof } from './proof';
import { Questions } from './questions';

/** For the chart, each stage gives the copies that were output last this many steps. */
const [FOLLOWED, STEPS_PER_COPY] = [5, 3000];

export function hasFiniteTarget(source: TextSource): boolean {
  const set = exactTarget(source);
  return set instanceof PeriodicSet && set.isFinite;
}

export function* backward(run: Run, opponent: Learner, source: TextSource): Work<string> {
  const { machine } = run;
  const nextDatum = run.read(source);
  const [given, outputs, sizes] = [new Conjectures(run, 'opponent'), new Conjectures(run), new Curves(run)];
  const [oracle, shown] = [new Questions(run), new Variable<number[]>(run)];
  const M = new OracleExaminer(opponent, machine, 0);
  const mind = new GuardedMind(opponent, machine, (question, halts) => oracle.asked(question, halts));
  let firstDenial = Infinity;
  run.show(
    {
      title: 'Guesses that overshoot are made to stall',
      caption:
        'Each line is the size of one of the five latest guarded copies. A level line is a finite set so far.',
      view: sizes.view({ y: { label: 'members listed' }, only: (look) => shown.at(look.step) ?? [] }),
    },
    {
      title: 'M above the new learner',
      caption: 'M names a set outright, by K’s answers so far. The new learner names a guarded copy.',
      view: above(['M', outputLanes(given, { most: 3 })], ['new learner', outputLanes(outputs, { most: 3 })]),
    },
  );
  // Once an answer may be wrong, M's outputs here need not be those that it makes with K.
  const cautious = monitor(CONSERVATIVE, given, source, { of: 'M', inClass: true });
  run.watch((look) => {
    if (look.step < firstDenial) return cautious(look);
    const before = cautious(new Look(run, firstDenial - 1, look.observer, look.judge));
    return before?.status === 'refuted' ? before : undefined;
  });
  const converges = monitor(EX, given, source, { of: 'M' });
  const learns: Monitor = (look) => {
    const found = converges(look);
    return found && found.status !== 'holds' && look.step >= firstDenial
      ? { ...found, status: 'unknown' }
      : found;
  };
  const { assess, covers, infinite, waits } = new Copies(outputs, source);
  const claim = hasFiniteTarget(source)
    ? { inClass: false }
    : { assess, covers, waits, assumes: [infinite, learns] };
  run.check(outputs, source, [CONSERVATIVE, PARTIAL], { of: 'new learner', ...claim });

  /** The steps that each copy has had for the chart, in the order of their latest outputs. */
  const charted = new Map<number, number>();
  for (let text = machine.empty; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    yield* M.allow(M.steps + STEPS_PER_STAGE);
    given.add(yield* M.ask((text = text.append(datum))));
    if (M.denied.size > 0) firstDenial = Math.min(firstDenial, run.length);
    const index = yield* mind.next(datum);
    if (mind.move !== 'held') run.flag();
    if (mind.move === 'back') yield run.at(proof.retract, index);
    else yield run.at(proof.lock, mind.guess, mind.move === 'on');

    const steps = charted.get(index) ?? 0;
    if (!charted.delete(index)) sizes.declare(index, { label: hyp(index), ink: index, stroke: 'step' });
    const followed = [...charted.set(index, steps).keys()].slice(-FOLLOWED);
    let size = 0;
    for (const copy of followed) {
      charted.set(copy, charted.get(copy)! + STEPS_PER_COPY);
      ({ size } = yield* machine.W(copy, charted.get(copy)!));
      sizes.add(copy, size);
    }
    shown.set(followed);
    outputs.add(index);
    yield run.at(proof.guard, index, size);
  }
}
