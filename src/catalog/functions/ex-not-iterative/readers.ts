import { Conjectures } from '../../../core/channels/conjectures';
import { Curves } from '../../../core/channels/curves';
import { raster } from '../../../core/channels/raster';
import type { Learner } from '../../../core/learning/learner';
import { Task } from '../../../core/learning/search';
import type { Work } from '../../../core/machine/computation';
import { upTo } from '../../../core/numbers';
import type { Run } from '../../../core/run/run';
import { tex } from '../../../core/trace/rich-text';
import { firstZeroLearner } from '../confident-ex-not-class-consistent/learner';
import { describedSource, flawedPlaces, hasFlaws, lastHoleWait } from '../descriptions';
import type { Described } from '../descriptions';
import { watchedFrontier } from '../frontier-view';
import { frontierWait } from '../frontier-wait';
import { givenChart } from '../iterative-view';
import { readAlong } from '../learner-half';
import { firstZeroClaim } from '../membership';
import { PATIENCE } from '../patient-examiner';
import { ONE_HOLE, racingLearner, suspectOf } from './learner';
import { proof } from './proof';

export function firstZeroReader(run: Run, values: Described): Work<string> {
  const [source, outputs] = [describedSource(values), new Conjectures(run)];
  run.show({
    title: 'The explanatory learner of L',
    caption: 'Its table needs all the earlier values, of which its last guess held only the first.',
    view: raster(outputs, source, { places: () => upTo(12) }),
  });
  run.check(outputs, source, ['Ex'], firstZeroClaim(source));
  return readAlong(run, source, firstZeroLearner, outputs, (...reading) => run.at(proof.learn, ...reading));
}

/** The racing learner, with stages passing while a race is open. Between two holes it is open for ever. */
function patientRacer(run: Run): Learner {
  const mind = racingLearner.start(run.machine);
  let [x, last] = [0, -1];
  function* next(y: number): Work<number> {
    const race = new Task(mind.next(y));
    for (; (yield* race.advance(PATIENCE)) === undefined; yield run.endStage()) {
      const suspect = suspectOf(run.machine.peek(last))!;
      if (race.steps === PATIENCE) run.flag();
      run.find(
        'race',
        'searching',
        tex`If $${suspect}$ and $${x}$ are both holes, it never ends, and the target is outside the class.`,
      );
      yield run.at(proof.wait, x, suspect);
    }
    run.withdraw('race');
    x++;
    return (last = race.result!);
  }
  return { key: racingLearner.key, start: () => ({ next }) };
}

/** The racing learner on the printed class, beside the printed learner, which has the whole text. */
export function racingReader(run: Run, values: Described): Work<string> {
  const source = describedSource(values);
  const [outputs, printed, places] = [new Conjectures(run), new Conjectures(run, 'printed'), new Curves(run)];
  const frontier = watchedFrontier(run, ONE_HOLE);
  const patcher = frontier.learner.start(run.machine);
  places.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  run.show(
    {
      title: 'The iterative learner’s guesses against the target',
      caption: 'Its patch follows the loser of each race. The hole loses them all.',
      view: raster(outputs, source, { rows: 11, places: () => upTo(10) }),
    },
    givenChart(run, outputs),
    {
      title: 'The place that it patches',
      caption: 'It comes to rest on the hole.',
      view: places.view({ y: { label: 'place' } }),
    },
  );
  const inClass = hasFlaws(values, (holes) => holes === 1);
  const hole = lastHoleWait(values);
  run.check(outputs, source, ['Ex'], {
    of: 'iterative',
    inClass,
    waits: (look) => hole?.(look, outputs.outputs.lengthAt(look.step)),
  });
  const waits = frontierWait(frontier.sightings, flawedPlaces(values));
  run.check(printed, source, ['Ex'], { of: 'printed learner', inClass, waits });
  return readAlong(run, source, patientRacer(run), outputs, function* (x, y, guess, last) {
    places.add(0, suspectOf(run.machine.peek(guess))!);
    printed.add(yield* patcher.next(y));
    run.at(proof.race, x, guess, last);
  });
}
