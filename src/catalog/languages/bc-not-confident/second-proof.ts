import { Conjectures, Oracle, type Look, type Run } from '../../../kit/charts';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { member, SetStrips, type Sheet } from '../lib/set-strips';
import { Answers, Staircase } from '../lib/staircase';
import { Climber } from './adversary';
import { ClimbCase } from './cases';
import { withData } from './learner';
import { proof } from './proof';

/** The set A is the first program on the shelf. */
const A = 0;
const PLACES = upTo(12);

function sheetOf({ members, top }: Climber, guess: number): (look: Look) => Sheet {
  const data = new Set(top.text.items());
  const rows = [
    { label: 'A so far', cells: PLACES.map((x) => (members.has(x) ? member() : undefined)) },
    {
      label: 'data',
      cells: PLACES.map((x) => (data.has(x) ? member(members.has(x) ? 'grey' : 'accent') : undefined)),
    },
  ];
  return ({ observer }) => {
    const cells = PLACES.map((x) => (observer.value(guess, x) === undefined ? undefined : member('good')));
    return { places: PLACES, rows: [...rows, { label: 'BC guess', cells }] };
  };
}

export function* secondProof(run: Run, opponent: Learner): Work {
  const answers = new Answers(opponent, run.machine);
  const climber = new Climber(run.machine, answers, A);
  const [staircase, oracle, strips, guesses] = [
    new Staircase(run, answers),
    new Oracle(run, 'K′'),
    new SetStrips(run),
    new Conjectures(run),
  ];
  const climbCase = new ClimbCase(run, climber);
  run.reading = 'set';
  run.show(
    {
      title: 'A staircase of floors',
      caption:
        'Each dot is an output of N. Each step is labelled with the number from outside A that forced it.',
      view: staircase.view(),
    },
    {
      title: 'The BC learner on the same text',
      caption: 'It need not know which data are in A.',
      view: strips.view(),
    },
    {
      title: 'Questions to the oracle',
      caption: 'A retraction undoes the steps above.',
      view: oracle.questions(5),
    },
  );

  for (let before = ''; ; yield run.endStage()) {
    const event = yield* climber.next();
    const { kind, stair } = event;
    const { top, stairs } = climber;
    const { n, stranger: x = 0, floor } = stair;
    if (kind === 'floor') oracle.answer(`floor ${n} ${x}`, `floor e${subscript(n)}`, String(floor));
    if (kind === 'insert' || kind === 'entered')
      oracle.answer(x, `${x} ∈ A?`, kind === 'entered' ? 'yes' : 'no');
    if (kind === 'again' && stair.streak === 1) run.featured.add(floor);
    run.tape.show(top.text);
    staircase.draw(
      top.text,
      stairs
        .filter((each) => each.floor >= 0)
        .map((each) => ({
          from: each.from,
          height: each.floor,
          label: each.n > 0 ? `x${subscript(each.n - 1)} = ${each.stranger}` : '',
        })),
    );
    const guess = run.machine.claim(withData(A, top.text.items()));
    guesses.add(guess);
    strips.draw(sheetOf(climber, guess));

    climbCase.note(event);
    if (before !== (before = `${stairs.length} ${climber.isLevel}`)) run.flag();
    if (kind === 'floor' || kind === 'again') yield run.at(proof.floor, n, floor, kind === 'again');
    else yield run.at(proof[kind], n - 1, x);
  }
}
