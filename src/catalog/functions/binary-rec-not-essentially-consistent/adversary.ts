import { conjecture, END_OF_STAGE, present, step, type InDuel } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import { AnsweredSearch, LargerGuessPath, PairSearch } from './pairs';

export const LAST_STAGE = 2000;
/** How many strings each search puts to M in a stage. */
const STRINGS = 8;

/** Each stage extends the first of θ, ξ and ζ that it can. The attempts below that one start afresh from there. */
export function* adversary({ machine, opponent }: InDuel, stepsPerStage: number) {
  const start = machine.empty.append(0);
  let aboveTheta = new AnsweredSearch(opponent, start);
  let aboveXi = new PairSearch(opponent, start);
  let zeta = new LargerGuessPath(opponent, start);
  yield present(start);
  yield step('start', { path: start });
  yield END_OF_STAGE;

  for (let s = 1; s <= LAST_STAGE; s++, yield END_OF_STAGE) {
    const steps = stepsPerStage * s;
    const answered = yield* aboveTheta.answered(machine, STRINGS, steps);
    if (answered) {
      const { guess, x, bit, sides } = answered;
      const path = sides[1 - bit];
      aboveTheta = new AnsweredSearch(opponent, path);
      aboveXi = new PairSearch(opponent, path);
      zeta = new LargerGuessPath(opponent, path);
      yield present(path);
      yield conjecture(guess);
      yield step('contradict', { path, guess, x, bit });
      continue;
    }

    const pair = zeta.pair ?? (yield* aboveXi.any(STRINGS));
    if (pair) {
      const { guess, x, sides } = pair;
      const path = sides[Number(sides[1].length > sides[0].length)];
      const value = yield* machine.phi(guess, x, steps);
      aboveTheta.putFirst(pair);
      aboveXi = new PairSearch(opponent, path);
      zeta = new LargerGuessPath(opponent, path);
      yield present(path);
      yield conjecture(guess);
      yield step('follow', { path, guess, x, value });
      continue;
    }

    const { path, taken, barred } = yield* zeta.extend();
    if (zeta.pair) aboveTheta.putFirst(zeta.pair);
    yield present(path);
    yield conjecture(taken);
    yield step('climb', { path, taken, barred, tried: aboveXi.asked, shared: zeta.pair?.guess });
  }
  return `The attempts are followed for ${grouped(LAST_STAGE)} stages.`;
}
