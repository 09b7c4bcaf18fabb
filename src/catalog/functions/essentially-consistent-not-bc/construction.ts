import { aside, conjecture, END_OF_STAGE, Examiner, step } from '../../../kit/mathematics';
import type { InDuel, Learner, Machine, OnText, Sequence } from '../../../kit/mathematics';
import { tableOrFirstValueLearner } from '../lib/self-describing';
import { ZeroTrap } from '../lib/zero-trap/adversary';

/** The learner M of the proof, beside the user's N. */
class BothLearners {
  readonly guessesOfM = new Map<Sequence, number>();
  private readonly M: Examiner;
  private trusted = 0;

  constructor(
    machine: Machine,
    private readonly N: Examiner,
  ) {
    this.M = new Examiner(tableOrFirstValueLearner, machine);
  }

  /** Both answer on the text as it now stands. Returns M's guess. */
  *ask(data: Sequence) {
    const ofM = yield* this.M.ask(data);
    this.guessesOfM.set(data, ofM);
    yield aside('guesses', { data, ofM, ofN: yield* this.N.ask(data) });
    return ofM;
  }

  /** The step in which M makes its guess on those data. */
  stepOfM(data: Sequence) {
    const guess = { n: data.length - 1, index: this.guessesOfM.get(data)! };
    if (data.last === 0) return step('copy', guess);
    this.trusted++;
    return step('trust', { ...guess, times: this.trusted });
  }
}

export function* learner({ text, machine }: OnText, N: Learner) {
  const both = new BothLearners(machine, new Examiner(N, machine));
  for (let data = machine.empty; ;) {
    data = data.append(yield* text.next());
    yield conjecture(yield* both.ask(data));
    yield both.stepOfM(data);
  }
}

export function* adversary(duel: InDuel) {
  const both = new BothLearners(duel.machine, duel.opponent);
  const trap = new ZeroTrap(duel);
  yield* trap.open();
  yield conjecture(yield* both.ask(trap.sigma));
  yield both.stepOfM(trap.sigma);

  for (;;) {
    yield END_OF_STAGE;
    const { data, guess } = yield* trap.lengthen();
    yield* both.ask(data);
    yield both.stepOfM(data);
    const caught = (yield* trap.predict()).find(({ prediction }) => prediction === 0);
    yield step('wait', { p: trap.zeros, guess });
    if (!caught) continue;

    // Zeros on trial may be taken back, so M's guesses count as outputs only once their data are final.
    const final = trap.sigma.length;
    yield* trap.spring(caught);
    yield* both.ask(trap.sigma);
    for (let n = final; n < trap.sigma.length; n++)
      yield conjecture(both.guessesOfM.get(trap.sigma.prefix(n + 1))!);
    yield step('refute', { x: caught.data.length, guess: caught.guess });
    yield both.stepOfM(trap.sigma);
  }
}
