import { above, Conjectures, History, Lanes, timeline, type Run } from '../../../kit/charts';
import { Examiner, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { attemptView, type Attempt } from './attempt';
import { Cases, LAST_STAGE } from './cases';
import { AnsweredSearch, Climb, PairSearch } from './pairs';
import { proof } from './proof';

/** How many strings each search puts to M in a stage. */
const STRINGS = 8;

const NAMES = ['θ', 'ξ', 'ζ'] as const;

type Name = (typeof NAMES)[number];

export function* construct(run: Run, values: { opponent: Learner; steps: number }): Work<string> {
  const { machine } = run;
  const learner = new Examiner(values.opponent, machine);
  const [attempts, progress, guesses] = [
    new History<string, Attempt>(run),
    new Lanes(run, 'cases'),
    new Conjectures(run),
  ];
  run.show(
    {
      title: 'Three attempts on M',
      caption: 'Each attempt starts where the one above it has stopped.',
      view: above(
        ['Case 1: contradict the shared guess', attemptView(attempts, 'θ', ['guess c', 'c gives'])],
        ['Case 2: the shared guess gives no bit', attemptView(attempts, 'ξ', ['guess c', 'c gives'])],
        ['Case 3: take the larger guess', attemptView(attempts, 'ζ', ['taken', 'barred'])],
      ),
    },
    {
      title: 'Which attempt grows',
      caption: 'The highest lane that never falls silent is the true case.',
      view: progress.view(),
    },
    {
      title: 'M’s guess at each extension',
      caption: 'In case 3 the guesses run away.',
      view: timeline(guesses, { most: 2 }),
    },
  );
  for (const [k, name] of NAMES.entries())
    progress.declare(name, { label: `case ${k + 1}, ${name}`, ink: 'accent' });

  const grown = { θ: -Infinity, ξ: -Infinity, ζ: -Infinity };
  const cases = new Cases(run);
  function extend(name: Name, path: Sequence, guess: number, move: Attempt['move']): void {
    const before = attempts.get(name)!;
    attempts.set(name, { path, inherited: before.inherited, move, before });
    for (const lower of NAMES.slice(NAMES.indexOf(name) + 1))
      attempts.set(lower, { path, inherited: path.length });
    progress.tick(name);
    guesses.add(guess);
    run.tape.show(path);
    if (grown[name] < run.stage - 1 || run.stage < 4) run.flag();
    grown[name] = run.stage;
  }

  const start = machine.empty.append(0);
  for (const name of NAMES) attempts.set(name, { path: start, inherited: name === 'θ' ? 0 : 1 });
  run.tape.label = 'latest attempt';
  run.tape.show(start);
  yield run.at(proof.start);
  yield run.endStage();

  let [aboveTheta, aboveXi] = [new AnsweredSearch(learner, start), new PairSearch(learner, start)];
  let climb = new Climb(learner, start);
  for (; run.stage <= LAST_STAGE; yield run.endStage()) {
    const steps = values.steps * run.stage;
    const answered = yield* aboveTheta.answered(machine, STRINGS, steps);
    if (answered) {
      const { guess, x, bit, sides } = answered;
      const path = sides[1 - bit];
      [aboveTheta, aboveXi] = [new AnsweredSearch(learner, path), new PairSearch(learner, path)];
      climb = new Climb(learner, path);
      cases.contradicted();
      extend('θ', path, guess, {
        x,
        cells: [
          [String(guess), guess, 'plain'],
          [String(bit), 'bad', 'solid'],
        ],
      });
      yield run.at(proof.contradict, guess, x, bit);
      continue;
    }
    const pair = climb.pair ?? (yield* aboveXi.any(STRINGS));
    if (pair) {
      const { guess, x, sides } = pair;
      const path = sides[Number(sides[1].length > sides[0].length)];
      const given = String((yield* machine.phi(guess, x, steps)) ?? '?');
      [aboveXi, climb] = [new PairSearch(learner, path), new Climb(learner, path)];
      aboveTheta.offer(pair);
      cases.follow(pair);
      extend('ξ', path, guess, {
        x,
        cells: [
          [String(guess), guess, 'plain'],
          [given, 'warn', 'frame'],
        ],
      });
      yield run.at(proof.follow, guess, x);
      continue;
    }
    const { path, taken, barred } = yield* climb.step();
    if (climb.pair) aboveTheta.offer(climb.pair);
    cases.climbed(aboveXi.asked);
    extend('ζ', path, taken, {
      x: path.length - 1,
      cells: [
        [String(taken), taken, 'plain'],
        [String(barred), 'grey', 'plain'],
      ],
    });
    yield run.at(proof.climb, aboveXi.asked, taken, barred, climb.pair?.guess ?? -1);
  }
  return `The attempts are followed for ${grouped(LAST_STAGE)} stages.`;
}
