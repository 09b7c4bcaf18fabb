import type { Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import type { Work } from '../../../kit/mathematics';
import { hyp, line, plural, tex } from '../../../kit/words';
import { percent, share } from '../lib/mass';
import { opening, VoteRun, type VoteValues } from '../lib/votes/setting';
import { Incumbency } from './learner';

export const proof = {
  ...opening,
  replace: line(
    'The heaviest index replaces the incumbent only if it has more than three times its weight.',
    (winner: number, mine: number, loser: number, theirs: number) =>
      `${hyp(winner)} has ${percent(mine)}, against ${percent(theirs)} for ${hyp(loser)}. That is enough, and it takes over.`,
  ),
  output: line(
    'Output a program for the real whose coin the incumbent is.',
    (incumbent: number, weight: number, index: number) =>
      `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
  weights: line(
    tex`$V$ converges on almost every sample, so each weight has a limit. Only indices of the true coin keep any.`,
  ),
  settles: line(
    tex`Let $w$ be the greatest limit. Once each weight is within $w/5$ of its own, no new incumbent is beaten threefold. One that fades away is.`,
  ),
};

export function* construct(run: Run, values: VoteValues & { margin: number }): Work<string> {
  const vote = new VoteRun(run, values, {
    criterion: 'EX',
    premise: 'V learns the coin',
    weight: 3 / 4,
    mends: true,
  });
  const rule = new Incumbency(values.margin);
  run.show(
    vote.treeChart,
    { title: 'The weights', caption: 'The six heaviest indices, stacked.', view: vote.weights.bands },
    vote.leaderChart('The lead may flicker while the incumbent stands still.', 2, 2),
  );
  for (let leads = 0, changes = 0; ; yield run.endStage()) {
    const [before, leader] = [rule.incumbent, rule.challenger];
    const tally = yield* vote.round();
    if (!tally) return TEXT_ENDS;
    const weight = (e: number) => share(tally.weights.get(e) ?? 0n, tally.whole);
    const incumbent = yield* rule.decide(tally);
    const newLeader = leader !== undefined && leader !== rule.challenger;
    leads += Number(newLeader);
    // The incumbent before the first round is a default, and was never output.
    changes += Number(run.stage > 0 && incumbent !== before);
    run.find(
      'changes',
      'exact',
      `So far the lead has changed ${plural(leads, 'time')}, and the incumbent ${plural(changes, 'time')}.`,
    );
    if (newLeader || incumbent !== before) run.flag();
    if (incumbent !== before)
      yield run.at(proof.replace, incumbent, weight(incumbent), before, weight(before));
    const index = vote.conclude(incumbent);
    yield run.at(proof.output, incumbent, weight(incumbent), index);
  }
}
