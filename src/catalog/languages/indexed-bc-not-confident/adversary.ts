import { aside, conjecture, END_OF_STAGE, step, upTo, type InDuel } from '../../../kit/mathematics';
import { NestedFamily } from './construction';
import { learnStep } from './learner';

/** Builds the family against M. Meanwhile the BC learner is shown the level `wanted`, or else the top one. */
export function* adversary(duel: InDuel, wanted: number) {
  const family = new NestedFamily(duel, duel.opponent);
  const { levels } = family.floors;
  for (; ; yield END_OF_STAGE) {
    const { kind, ...level } = yield* family.nextStage();
    const learnt = levels[wanted] ?? family.floors.top;
    const data = new Set(upTo(duel.stage() + 1).map(learnt.alphabet.at));
    const guess = duel.machine.claim(family.guess(data));
    yield aside('family', { levels, learnt: learnt.n, guess });
    if (kind !== 'hold') yield step(kind, level);
    yield conjecture(guess);
    yield learnStep(guess, data.size, learnt.n);
  }
}
