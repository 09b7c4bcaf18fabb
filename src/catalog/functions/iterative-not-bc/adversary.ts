import {
  aside,
  conjecture,
  Dovetail,
  END_OF_STAGE,
  Exhausted,
  OPPONENT,
  present,
  reach,
  step,
  template,
} from '../../../kit/mathematics';
import type { DatumRead, InDuel, Sequence } from '../../../kit/mathematics';
import { numeral } from '../../../kit/words';
import { echoLearner } from './learner';

const STEPS_A_ROUND = 200;

/** σ followed by its own index for ever, which is a member of the class. */
const selfTailed = template('own tail', (opening: Sequence, above: number) => ({
  name: () => 'b',
  about: `Copies ${opening.length} values, and after them always gives its own index.`,
  reading: 'function',
  above,
  *compute(x, _, self) {
    return x < opening.length ? opening.at(Number(x)) : self;
  },
}));

/** One more copy of b a stage, until one of the guesses so far gives a value at the place after its input. */
function* prediction({ machine, opponent }: InDuel, text: Sequence, b: number) {
  const guesses: number[] = [];
  const search = new Dovetail((i) => machine.phi(guesses[i], text.length + i + 1), STEPS_A_ROUND);
  for (let input = text.append(b), n = 1; ; input = input.append(b), n++) {
    yield END_OF_STAGE;
    const guess = yield* opponent.askPatiently(input);
    guesses.push(guess);
    yield conjecture(guess, OPPONENT);
    yield present(input);
    const found = yield* search.round();
    if (!found) yield aside('unpredicted', { b, x: input.length - 1 });
    yield step('search', { b, n, guess, start: text.length, first: guesses[0] });
    if (!found) continue;
    if (found.value >= 2 ** 51)
      throw new Exhausted(`N predicts ${numeral(found.value)}, and the values here must stay below 2⁵¹.`);
    return { n: found.candidate + 1, guess: guesses[found.candidate], p: Number(found.value) };
  }
}

export function* adversary(duel: InDuel, asPrinted: boolean) {
  const { machine } = duel;
  const own = duel.ownIndex('e', { reading: 'function' });
  const e = own.index;
  const echo = echoLearner.start(machine);
  let text = machine.empty;
  let largest = 0;
  /** Extends φₑ, and returns the place. Our learner reads along. */
  function* append(value: number) {
    const x = text.length;
    own.write(x, value);
    text = text.append(value);
    largest = Math.max(largest, value);
    yield present(text);
    yield conjecture(yield* echo.next(value));
    yield aside('written', { x, value, e });
    return x;
  }

  yield* append(e);
  yield step('start', { e });
  for (let errors = 1; ; errors++) {
    const b = machine.claim(selfTailed(text, largest));
    const { n, guess, p } = yield* prediction(duel, text, b);
    yield present(text);
    yield step('predicted', { guess, x: text.length + n, p, n });
    for (let i = 0; i < n; i++) {
      const last = text.last;
      const x = yield* append(b);
      yield step<'echo', DatumRead>('echo', { n: x, datum: b, guess: b, last });
    }
    const value = 1 + (asPrinted ? p : Math.max(p, largest));
    const x = yield* append(value);
    yield reach(errors);
    yield step('contradict', { x, value, p });
    yield* append(e);
    yield step('sign', { x: x + 1, e, times: errors + 1 });
  }
}
