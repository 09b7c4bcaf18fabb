// Puts a vote on coins before the judge, with what the votes show of the theorem's premise on V.
import { min, rollup, sum } from 'd3-array';
import type { Look } from '../../../../kit/charts';
import { BC, EX, type Assessment, type Monitor, type Standard } from '../../../../kit/verdicts';
import { latestOutput } from '../judging/check-fit';
import { assessRealOf } from '../judging/coin-of-real';
import { percent } from '../mass';
import { measureAt } from '../measure';
import type { FollowedVote } from './charts';
import { CHOSEN } from './coin-vote';

/** So many of V's heaviest measures are examined. The others count as possibly right. */
const EXAMINED = 24;

interface VoteTheorem {
  criterion: 'EX' | 'BC';
  /** What it assumes of V, and the weight that the indices of Z's coin must then come to exceed. */
  premise: string;
  weight: number;
  /** Whether the rule that is run must in the end drop a wrong choice. */
  mends: boolean;
  /** For a measure that can be judged more quickly, or more surely, than by running it. */
  assess?(look: Look, source: Standard, measure: number): Assessment;
}

export function checkVote(moves: FollowedVote, theorem: VoteTheorem): void {
  const { criterion, premise, weight, mends, assess = assessRealOf } = theorem;
  const { run, source } = moves;
  const outputs = moves.outputs();
  const choices = moves.outputs(CHOSEN);
  const shares: Map<number, number>[] = [];
  moves.on({ weights: (round) => shares.push(round.shares) });

  /** The weight of the indices that are right, and of those that may be. */
  function rightIn(look: Look, weights: Iterable<[number, number]>): { seen: number; possible: number } {
    const byMeasure = rollup(
      weights,
      (all) => sum(all, ([, part]) => part),
      ([e]) => look.observer.unpadded(e),
    );
    const total = { right: 0, open: 0, wrong: 0 };
    for (const [rank, [e, part]] of [...byMeasure].sort((a, b) => b[1] - a[1]).entries())
      total[rank >= EXAMINED ? 'open' : assessRealOf(look, source, e).is] += part;
    return { seen: total.right, possible: total.right + total.open };
  }

  /** The same through the second half of the rounds. For EX, each index must keep its own. */
  function lasting(look: Look) {
    const rounds = outputs.outputs.lengthAt(look.step);
    const late = shares.slice(rounds >> 1, rounds);
    const kept = (e: number): [number, number] => [e, min(late, (round) => round.get(e) ?? 0)!];
    const all = (criterion === 'BC' ? late : [[...late[0].keys()].map(kept)]).map((each) =>
      rightIn(look, each),
    );
    return { seen: min(all, ({ seen }) => seen)!, possible: min(all, ({ possible }) => possible)! };
  }

  const assumed: Monitor = (look) => {
    const { seen, possible } = lasting(look);
    if (!source.target && possible > weight) return undefined;
    const status = seen > weight ? 'holds' : possible > weight ? 'unknown' : 'unsettled';
    return { title: premise, status, text: '' };
  };

  run.check(outputs, source, [{ EX, BC }[criterion]], {
    title: criterion,
    assess: (look, e) => assess(look, source, choices.indexAt(outputs.firstRow(e))),
    assumes: [assumed],
    waits(look) {
      const choice = latestOutput(look, choices);
      // Nothing ever catches out a partial measure.
      if (!mends || !source.target || measureAt(look.observer.machine, choice)?.gap) return undefined;
      if (assess(look, source, choice).is !== 'wrong') return undefined;
      return { text: `Right indices keep ${percent(lasting(look).seen)}, and have yet to unseat it.` };
    },
  });
}
