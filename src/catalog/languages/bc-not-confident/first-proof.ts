import { above, Conjectures, Oracle, type Look, type Run } from '../../../kit/charts';
import { PAUSE, upTo, type Learner, type PeriodicSet, type Work } from '../../../kit/mathematics';
import { BC } from '../../../kit/verdicts';
import { subscript } from '../../../kit/words';
import { member, SetStrips, type Sheet, type Strip } from '../lib/set-strips';
import { tagged, TaggedText, withExtras } from '../lib/tagged-sets';
import { Arrivals } from './arrivals';
import { TrialCase } from './cases';
import { taggedAddingLearner } from './learner';
import { proof } from './proof';
import { sparseHoles, Trial } from './trials';

/** W_e is the first program on the shelf. */
const E = 0;
const PLACES = upTo(16);
/** The steps that a stage gives each question "is x in W_e?". */
const STEPS = 20;
/** The stages from one member of D to the next. */
const SPACING = 7;

const listedRow = (members: ReadonlySet<number>): Strip => ({
  label: 'Wₑ so far',
  cells: PLACES.map((x) => (members.has(x) ? member() : undefined)),
});

function learnerSheet(members: ReadonlySet<number>, seen: ReadonlySet<number>, guess: number) {
  const data = PLACES.map((x) => (seen.has(x) ? member(members.has(x) ? 'grey' : 'accent') : undefined));
  const rows = [listedRow(members), { label: 'data', cells: data }];
  return ({ observer }: Look): Sheet => {
    const cells = PLACES.map((x) =>
      observer.value(guess, 2 * x + 1) === undefined ? undefined : member('good'),
    );
    return { places: PLACES, rows: [...rows, { label: 'BC guess', cells }] };
  };
}

function trialSheet(members: ReadonlySet<number>, trials: Trial[]): Sheet {
  const rows = trials.map(({ holes, recurring }, k): Strip => ({
    label: `ℕ − {${holes.join(', ')}}`,
    note: `d${subscript(k)} = ${recurring ?? '?'}`,
    cells: PLACES.map((x) => (holes.includes(x) ? ['–', 'warn', 'frame'] : member(recurring))),
  }));
  return { places: PLACES, rows: [listedRow(members), ...rows] };
}

/** The BC learner on a text for {e} ⊕ (W_e ∪ D), and the computable shadow of the argument against N. */
export function* firstProof(run: Run, opponent: Learner, extras: PeriodicSet): Work {
  const { machine } = run;
  const [text, mind] = [new TaggedText(E), taggedAddingLearner.start(machine)];
  const [guesses, oracle] = [new Conjectures(run), new Oracle(run, 'K′')];
  const [learning, arguing] = [new SetStrips(run), new SetStrips(run, 'trials')];
  const [members, seen] = [new Set<number>(), new Set<number>()];
  run.reading = 'set';
  run.show(
    {
      title: 'Two learners on supersets of Wₑ',
      caption:
        'Column x stands for the datum 2x + 1. Each d is the index that N keeps returning to on that set.',
      view: above(
        ['The BC learner on the text', learning.view()],
        ['N on sets with sparse holes', arguing.view(), 1.2],
      ),
    },
    { title: 'Questions to the oracle', caption: 'A new hole starts N afresh.', view: oracle.questions(6) },
  );
  const [trialCase, arrivals] = [new TrialCase(run, E), new Arrivals(extras)];
  run.check(guesses, { reading: 'set', target: tagged(E, machine.claim(withExtras(E, extras))) }, [BC], {
    waits: (look) => arrivals.awaited(look),
  });

  for (let trials: Trial[] = [], before = ''; ; yield run.endStage()) {
    const { stage } = run;
    const reach = PLACES.length + stage;
    for (let x = 0; x < reach; x++)
      if (!members.has(x) && (yield* machine.phi(E, x, STEPS * (stage + 1))) !== undefined) {
        members.add(x);
        text.add([x]);
      }
    if (stage % SPACING === 0) text.add(extras.exceptions.slice(stage / SPACING, stage / SPACING + 1));
    const datum = text.next();
    run.tape.push(datum);
    if (datum !== PAUSE && datum % 2 === 1) {
      seen.add((datum - 1) / 2);
      arrivals.note((datum - 1) / 2, stage);
    }
    const guess = yield* mind.next(datum);
    guesses.add(guess);
    learning.draw(learnerSheet(members, seen, guess));
    yield run.at(proof.add, guess);

    const holes = sparseHoles((x) => members.has(x), reach);
    trials = holes.map((hole, k) =>
      trials[k]?.holes.join() === holes.slice(0, k + 1).join()
        ? trials[k]
        : new Trial(opponent, machine, E, [...holes.slice(0, k), hole]),
    );
    for (const [k, trial] of trials.entries()) {
      yield* trial.read();
      oracle.answer(`a ${k}`, `hole a${subscript(k)}`, String(holes[k]));
      if (trial.recurring === undefined) continue;
      oracle.answer(`d ${k}`, `index d${subscript(k)}`, String(trial.recurring));
      run.featured.add(trial.recurring);
    }
    const recurring = trials.flatMap((trial) => trial.recurring ?? []);
    const twice = recurring.find((d, k) => recurring.indexOf(d) < k);
    arguing.draw(trialSheet(members, trials));
    trialCase.note(trials, twice, reach);
    if (before !== (before = `${holes} ${recurring}`)) run.flag();
    yield run.at(proof.sparse, holes);
    if (trials.length > 1) yield run.at(proof.claim, twice);
  }
}
