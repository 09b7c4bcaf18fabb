import { Conjectures, History, Variable, type Look, type Run } from '../../../kit/charts';
import { Exhausted, type LearnerState, type Work } from '../../../kit/mathematics';
import { cannotTell, EX, foreseen, monitor, unlessStalled, type Result } from '../../../kit/verdicts';
import { grouped, numeral } from '../../../kit/words';
import { firstValueLearner } from '../lib/self-describing';
import { shiftedDiagonal } from './diagonal';
import { shiftedTable } from './picture';
import { proof } from './proof';

const FAMILY = 0;
const STEPS_PER_STAGE = 1000;
const NOT_TOTAL = 'So the family is not total.';

/** The place that the diagonal has come to, and the steps that it has waited there in vain. */
type Frontier = Variable<{ x: number; waited: number }>;

function watchDiagonal(run: Run, e: number, frontier: Frontier, outputs: Conjectures): void {
  run.watch((look) => {
    const [title, { x = 0, waited = 0 }] = ['diagonal', frontier.at(look.step) ?? {}];
    const call = `$f_{${x - 1}}(${x})$`;
    if (x === 0) return undefined;
    if (waited === 0) return { title, status: 'exact', text: `It differs from every $f_i$ with $i < ${x}$.` };
    if (foreseen(look, e, x) === null)
      return { title, status: 'unsettled', because: NOT_TOTAL, text: `${call} is undefined. ${NOT_TOTAL}` };
    const text = `${call} has had ${grouped(waited)} steps. If it never answers, the family is not total.`;
    return { title, status: 'searching', text };
  });

  function stall(look: Look): Result | undefined {
    const { x, waited } = frontier.at(look.step)!;
    const answer = waited > 0 ? foreseen(look, e, x) : 0;
    if (answer === undefined)
      return cannotTell(`The diagonal has no value at ${x} so far.`, { harder: true });
    if (answer !== null) return undefined;
    const because = 'The diagonal is not total, so nothing is promised.';
    return { status: 'unsettled', because, text: because };
  }
  const standard = { reading: 'function', target: shiftedDiagonal(FAMILY) } as const;
  run.watch(unlessStalled(monitor(EX, outputs, standard, { title: 'it is learnt' }), stall));
}

export function* diagonalise(run: Run): Work<string> {
  const { machine } = run;
  const e = machine.claim(shiftedDiagonal(FAMILY));
  const [written, outputs] = [new History<number, number>(run), new Conjectures(run)];
  const [frontier, mind]: [Frontier, LearnerState] = [new Variable(run), firstValueLearner.start(machine)];
  run.featured.add(e);
  run.tape.label = 'f';
  run.show({
    title: 'The family and its shifted diagonal',
    caption: 'Place 0 of the top row holds its own index. Place x + 1 is one more than member x has there.',
    view: shiftedTable(FAMILY, e, written),
  });
  watchDiagonal(run, e, frontier, outputs);
  for (let x = 0, steps = STEPS_PER_STAGE; ; yield run.endStage()) {
    const value = yield* machine.phi(e, x, steps);
    frontier.set({ x, waited: value === undefined ? steps : 0 });
    if (value === undefined) {
      if (steps === STEPS_PER_STAGE) run.flag();
      yield run.at(proof.wait, x - 1, steps);
      steps += STEPS_PER_STAGE;
      continue;
    }
    if (typeof value !== 'number')
      throw new Exhausted(`The diagonal gives ${numeral(value)}, and data must stay below 2⁵³.`);
    written.set(x, value);
    run.tape.push(value);
    run.flag();
    yield x === 0 ? run.at(proof.own, e) : run.at(proof.differ, x - 1, value);
    const guess = yield* mind.next(value);
    outputs.add(guess);
    yield run.at(proof.learn, guess);
    [x, steps] = [x + 1, STEPS_PER_STAGE];
  }
}
