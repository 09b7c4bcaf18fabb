import { outputLanes } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { Curves } from '../../../core/channels/curves';
import { above } from '../../../core/channels/stack';
import type { Learner } from '../../../core/learning/learner';
import { monitor } from '../../../core/judge/criteria';
import type { Work } from '../../../core/machine/computation';
import { plural } from '../../../core/notation';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { TextSource } from '../../../core/texts/text';
import { History } from '../../../core/trace/history';
import { hyp } from '../../../core/trace/rich-text';
import { GuardedMind } from './guarded';
import { OracleExaminer, STEPS_PER_STAGE } from './oracle';
import { proof } from './proof';
import { Questions } from './questions';

/** For the chart, each stage gives the copies that were output last this many steps. */
const [FOLLOWED, STEPS_PER_COPY] = [5, 3000];

interface Copy {
  readonly index: number;
  steps: number;
  size: number;
  /** The stages at which it was first output, and last grew. */
  readonly born: number;
  grew: number;
}

function stalling(others: readonly Copy[], stage: number): string {
  if (others.length === 0) return 'Only one copy has been output.';
  const stalled = others.filter(({ born, grew }) => stage - grew > grew - born).length;
  return `Of ${plural(others.length, 'other recent copy', 'other recent copies')}, ${stalled} ${stalled === 1 ? 'has' : 'have'} not grown for a while. One that lacks a member of the target may go on.`;
}

export function* backward(run: Run, opponent: Learner, source: TextSource): Work<string> {
  const { machine } = run;
  const nextDatum = run.read(source);
  const [given, outputs, sizes] = [new Conjectures(run, 'opponent'), new Conjectures(run), new Curves(run)];
  const [oracle, shown] = [new Questions(run), new History<0, number[]>(run)];
  const M = new OracleExaminer(opponent, machine, 0);
  const mind = new GuardedMind(opponent, machine, (question, halts) => oracle.asked(question, halts));
  let firstDenial = Infinity;
  run.show(
    {
      title: 'Guesses that overshoot are made to stall',
      caption: 'Each line is the size of one guarded copy. A level line is a finite set so far.',
      view: sizes.view({ y: { label: 'members listed' }, only: (look) => shown.get(0, look.step) ?? [] }),
    },
    {
      title: 'M above the new learner',
      caption: 'M names a set outright, by K’s answers so far. The new learner names a guarded copy.',
      view: above(['M', outputLanes(given, { most: 3 })], ['new learner', outputLanes(outputs, { most: 3 })]),
    },
  );
  // Once an answer may be wrong, M's outputs here need not be those that it makes with K.
  const watchM = monitor('conservative', given, source, { of: 'M', inClass: true });
  run.watch((look) => (look.step < firstDenial ? watchM(look) : undefined));
  run.check(outputs, source, ['confident'], { of: 'new learner' });

  /** In the order of their latest outputs. */
  const copies = new Map<number, Copy>();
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

    const copy = copies.get(index) ?? { index, steps: 0, size: 0, born: run.stage, grew: run.stage };
    if (!copies.delete(index)) sizes.declare(index, { label: hyp(index), ink: index, stroke: 'step' });
    const followed = [...copies.set(index, copy).values()].slice(-FOLLOWED);
    for (const each of followed) {
      const { size } = yield* machine.W(each.index, (each.steps += STEPS_PER_COPY));
      if (size > each.size) Object.assign(each, { size, grew: run.stage });
      sizes.add(each.index, size);
    }
    shown.set(
      0,
      followed.map((each) => each.index),
    );
    outputs.add(index);
    run.find('stalling', 'provisional', stalling(followed.slice(0, -1), run.stage));
    yield run.at(proof.guard, index, copy.size);
  }
}
