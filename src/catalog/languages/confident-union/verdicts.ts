import { History, Variable, type FollowedOnText, type FollowingText, type Look } from '../../../kit/charts';
import { OPPONENT, pairNat } from '../../../kit/mathematics';
import {
  afterEvent,
  afterOthers,
  assess,
  CONFIDENT,
  isRight,
  monitor,
  PARTIAL,
  soleRecurring,
} from '../../../kit/verdicts';
import type { Monitor, Wait } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { raceWaits } from '../lib/upper-bound/verdicts';
import { SECOND, type byFirstDifference, type byUpperBound, type PairRuling } from './learner';

/** `waitsOn` says what R is waiting for, given the two indices that recur. */
function checkUnion(
  moves: FollowingText,
  waitsOn: (look: Look, i: number, j: number) => Wait | undefined,
): void {
  const { run, source } = moves;
  const given = [moves.outputs(OPPONENT), moves.outputs(SECOND)];
  const confident = ['M', 'M′'].map((of, k) => monitor(CONFIDENT, given[k], source, { of }));
  const correct = given.map((outputs) => monitor(PARTIAL, outputs, source, { title: 'M or M′: partial' }));
  const eitherCorrect: Monitor = (look) => {
    const found = correct.map((each) => each(look));
    const withStatus = (status: string) => found.find((each) => each?.status === status);
    return withStatus('holds') ?? withStatus('unknown') ?? found[0];
  };
  const waits = (look: Look) => {
    const [i, j] = given.map((outputs) => soleRecurring(look, outputs));
    return i === undefined || j === undefined ? undefined : waitsOn(look, i, j);
  };
  run.check(moves.outputs(), source, [CONFIDENT], { of: 'R', assumes: confident, waits });
  run.check(moves.outputs(), source, [PARTIAL], { of: 'R', assumes: [...confident, eitherCorrect], waits });
}

export function judgeFirstProof(moves: FollowedOnText<typeof byFirstDifference>): void {
  const { run, source } = moves;
  /** Each pair's ruling, whenever it changes. */
  const rulings = new History<string, Pick<PairRuling, 'k' | 'index'>>(run);
  moves.on({
    ruled(fields) {
      for (const { i, j, k, index } of fields.rulings)
        if (rulings.get(`${i} ${j}`)?.k !== k) rulings.set(`${i} ${j}`, { k, index });
    },
  });
  checkUnion(moves, (look, i, j) => {
    const ruling = rulings.get(`${i} ${j}`, look.step);
    if (!ruling) return { text: `${hyp(i)} and ${hyp(j)} have not been output often enough to be paired.` };
    const [backed, other] = ruling.k % 2 === 0 ? [i, j] : [j, i];
    if (isRight(look, source, other)) {
      const { is, at } = assess(look, source, backed);
      if (is === 'wrong' && at !== undefined)
        return { text: `The lists and the data have yet to show $R$ that ${hyp(backed)} errs at $${at}$.` };
    }
    const changed = run.stageOf(rulings.changedAt(`${i} ${j}`, look.step));
    return (
      afterEvent(look, changed, 'The ruling on the recurring pair changed') ??
      afterOthers(look, moves.outputs(), ruling.index, 'Earlier rulings were still served')
    );
  });
}

export function judgeSecondProof(moves: FollowedOnText<typeof byUpperBound>): void {
  const { run } = moves;
  const inRace = raceWaits(moves);
  /** The bound, whenever it changes. */
  const bounds = new Variable<number>(run);
  moves.on({
    code({ bound }) {
      if (bound !== bounds.at()) bounds.set(bound);
    },
  });
  checkUnion(moves, (look, i, j) => {
    const isServed = bounds.at(look.step) === pairNat(i, j);
    const stage = isServed ? run.stageOf(bounds.changedAt(look.step)) : look.stage;
    return (
      (isServed ? inRace(look, [i, j]) : undefined) ??
      afterEvent(look, stage, 'Other pairs were still served')
    );
  });
}
