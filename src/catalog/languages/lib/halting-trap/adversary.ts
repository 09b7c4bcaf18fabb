import {
  asLearner,
  conjecture,
  END_OF_STAGE,
  Examiner,
  OPPONENT,
  present,
  reach,
  step,
} from '../../../../kit/mathematics';
import type { Learner, Sequence, Work, Workspace } from '../../../../kit/mathematics';
import { feedAndWatch, OverhangSearch } from '../overhang/search';
import { inK, trap, type TrapClass } from './construction';
import { explainer, type Explanation } from './learner';

export interface TrapPlan {
  family: TrapClass;
  opponent: Learner;
  /** Whether the text goes back to the small set once e halts, or on through the large one. */
  followsSmall: boolean;
  /** As for `explainer`. */
  checksBound: boolean;
}

/** The d at which M′ overhung, its conjecture there, and the stage at which e enters K. */
export interface Sprung {
  e: number;
  d: number;
  guess: number;
  halts: number;
}

/**
 * Retraces the search of the fixed point e against M′, while the Ex learner M reads the same text.
 * Once e has halted, each stage begins with `measure`, which tells how far the case against M′ has got.
 */
export function* trapAdversary(
  { machine }: Workspace,
  { family, opponent, followsSmall, checksBound }: TrapPlan,
  measure?: (sprung: Sprung) => Work<number>,
) {
  const e = machine.claim(trap(family, opponent));
  const N = new Examiner(opponent, machine);
  const M = new Examiner(
    asLearner(`explainer(${family.key}, ${checksBound})`, explainer, family, checksBound),
    machine,
  );
  const search = new OverhangSearch(N, family.ladder(e), machine);

  function* endWithM(input: Sequence, bound: number, halts: number) {
    const guess = yield* M.ask(input);
    yield conjecture(guess);
    yield step<'explain', Explanation>('explain', { guess, length: input.length, e, d: bound, halts });
    yield END_OF_STAGE;
  }

  yield step('start', { e });
  let d = yield* feedAndWatch(search, OPPONENT);
  while (d === undefined) {
    yield* endWithM(search.inputs.at(-1)!, search.inputs.length - 1, Infinity);
    d = yield* feedAndWatch(search, OPPONENT);
  }

  let halts = 0;
  while (!(yield* inK(machine, e, halts))) halts++;
  const sprung: Sprung = { e, d, guess: search.guesses[d], halts };
  let bound = followsSmall ? d : search.inputs.length - 1;
  let input = search.inputs[bound];
  yield present(input);
  yield step('halt', { ...sprung, bound, length: input.length });

  for (let k = 0; ; k++) {
    yield* endWithM(input, bound, halts);
    if (measure) yield reach(yield* measure(sprung));
    if (!followsSmall) bound++;
    input = followsSmall ? input.append(family.filler(d, k)) : input.concat(search.ladder.rung(bound));
    yield present(input);
    yield conjecture(yield* N.ask(input), OPPONENT);
  }
}
