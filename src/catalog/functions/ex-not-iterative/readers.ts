import { Conjectures, Curves, raster, type Run } from '../../../kit/charts';
import { Task, upTo, type Learner, type Work } from '../../../kit/mathematics';
import { EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { firstZeroLearner } from '../confident-ex-not-class-consistent/learner';
import { describedSource, flawedPlaces, hasFlaws, lastHoleWait, type Described } from '../lib/descriptions';
import { watchedFrontier } from '../lib/frontier-view';
import { frontierWait } from '../lib/frontier-wait';
import { givenChart } from '../lib/iterative-view';
import { oldReadAlong } from '../lib/learner-half';
import { firstZeroClaim } from '../lib/membership';
import { PATIENCE } from '../lib/patient-examiner';
import { ONE_HOLE, racingLearner, suspectOf } from './learner';
import { proof } from './proof';

export function firstZeroReader(run: Run, values: Described): Work<string> {
  const [source, outputs] = [describedSource(values), new Conjectures(run)];
  run.show({
    title: 'The explanatory learner of L',
    caption: 'Its table needs all the earlier values, of which its last guess held only the first.',
    view: raster(outputs, source, { places: () => upTo(12) }),
  });
  run.check(outputs, source, [EX], firstZeroClaim(source));
  return oldReadAlong(run, source, firstZeroLearner, outputs, (...reading) =>
    run.at(proof.learn, ...reading),
  );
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
  run.check(outputs, source, [EX], {
    of: 'iterative',
    inClass,
    waits: (look) => hole?.(look, outputs.outputs.lengthAt(look.step)),
  });
  const waits = frontierWait(frontier.sightings, flawedPlaces(values));
  run.check(printed, source, [EX], { of: 'printed learner', inClass, waits });
  return oldReadAlong(run, source, patientRacer(run), outputs, function* (x, y, guess, last) {
    places.add(0, suspectOf(run.machine.peek(guess))!);
    printed.add(yield* patcher.next(y));
    run.at(proof.race, x, guess, last);
  });
}
