import { Conjectures, Diagram, Lanes, outputLanes, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { CONFIDENT } from '../../../kit/verdicts';
import { grouped, plural } from '../../../kit/words';
import { theta } from '../lib/marker-columns';
import { answer, DATA, soleRecurring } from './answer';
import { ladders, SIZE, STEPS } from './ladder';
import { proof } from './proof';

const D = 0;

export function* construct(
  run: Run,
  values: { opponent: Learner; length: number; patience: number },
): Work<string> {
  const { patience } = values;
  const { machine } = run;
  const e = machine.claim(theta(D, 0, 1));
  const mind = values.opponent.start(machine);
  const [diagram, guesses, origins] = [new Diagram(run), new Conjectures(run, 'opponent'), new Lanes(run)];
  run.tape.label = 'f';
  run.show(
    {
      title: 'Ladders of jumps',
      caption: 'An arrow up is one jump. On the right stands what each height can answer.',
      view: diagram.view(...SIZE),
    },
    {
      title: 'Where the values of f come from',
      caption: 'The oracle is needed only at the blanks of θ.',
      view: origins.view({ axis: 'x' }),
    },
    {
      title: 'N’s guesses',
      caption: 'The reduction asks which of these lanes never ends.',
      view: outputLanes(guesses, { most: 4 }),
    },
  );
  origins.declare('opening', { label: 'opening', ink: 'grey' });
  origins.declare('theta', { label: 'θ', ink: 'ink' });
  origins.declare('oracle', { label: 'A', ink: 'warn' });

  const [premise] = run.check(guesses, DATA, [CONFIDENT], { of: 'N' });

  let fed: Parameters<typeof ladders>[1];
  function reach(step: number): void {
    diagram.draw(ladders(step, fed));
    if (step !== STEPS.feed) run.flag();
  }
  reach(STEPS.assume);
  yield run.at(proof.assume);
  yield run.endStage();
  reach(STEPS.theta);
  yield run.at(proof.theta, D, e);
  yield run.endStage();
  reach(STEPS.low);
  yield run.at(proof.low);
  yield run.endStage();

  const [f, filled]: number[][] = [[], []];
  for (let x = 0; x < values.length; x++, yield run.endStage()) {
    const inOpening = x <= e + 1;
    const written = inOpening ? Number(x === e + 1) : yield* machine.phi(e, x, patience);
    const value = Number(written ?? 0);
    if (written === undefined) {
      origins.tick('oracle', { glyph: 'diamond', label: String(x) }, x);
      run.find(
        'oracle A',
        'provisional',
        `Its stand-in has filled ${plural(filled.push(x), 'cell')} still blank after ${grouped(patience)} steps.`,
      );
      run.flag();
    } else origins.tick(inOpening ? 'opening' : 'theta', undefined, x);
    f.push(value);
    run.tape.push(value);
    fed = { x, value, guess: yield* mind.next(value) };
    guesses.add(fed.guess);
    reach(STEPS.feed);
    yield run.at(proof.feed, x, value, Number(written === undefined), fed.guess);
  }

  const recurring = soleRecurring(guesses);
  const guess = recurring ?? fed!.guess;
  reach(STEPS.find);
  yield run.at(
    proof.find,
    guess,
    guesses.occurrences.count(guess, f.length),
    Number(recurring !== undefined),
  );
  yield run.endStage();
  let agreed = 0;
  while (agreed < f.length && (yield* machine.phi(guess, agreed, 2 * patience)) === f[agreed]) agreed++;
  const right = agreed === f.length;
  run.watch(answer(run, { d: D, e, guess: recurring, premise, filled }));
  reach(STEPS.check);
  yield run.at(proof.check, guess, right ? -1 : agreed, f.length);
  yield run.endStage();
  reach(STEPS.conclude);
  yield run.at(proof.conclude);
  yield run.endStage();
  return 'The argument is complete.';
}
