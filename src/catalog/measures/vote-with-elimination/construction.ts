import type Fraction from 'fraction.js';
import { History, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import type { Work } from '../../../kit/mathematics';
import { hyp, line, tex } from '../../../kit/words';
import { spelled, stringAt } from '../lib/bits';
import type { Ball } from '../lib/coin-coding';
import { fractionName, percent, share } from '../lib/mass';
import { massWithin } from '../lib/measure';
import { opening, VoteRun, type VoteValues } from '../lib/votes/setting';
import { Elimination, stepsInRound } from './learner';

export const proof = {
  ...opening,
  eliminate: line(
    tex`Eliminate an index once it gives one of the first $n$ strings a mass that $Z$ rules out.`,
    (e: number, x: number, mass: Fraction, ball: Ball) =>
      `${hyp(e)} gives ${spelled(stringAt(x))} the mass ${fractionName(mass)}. No coin with a bias of ${ball.name()} does, so it is out.`,
  ),
  output: line(
    'The heaviest index left replaces an incumbent that is out, or that it outweighs threefold. Output the incumbent’s real.',
    (incumbent: number, weight: number, out: boolean, index: number) =>
      out
        ? `Every index with a vote is out, so ${hyp(incumbent)} stays for want of another. Output ${hyp(index)}.`
        : `The incumbent is ${hyp(incumbent)}, with ${percent(weight)}. Output ${hyp(index)}.`,
  ),
  some: line(
    tex`$V$ finds $f(Z)$ itself on some random sample, hence on a set of positive mass. That index is never eliminated.`,
  ),
  others: line(
    'Any other index that keeps weight is total, so if it is wrong it is caught. Then the incumbent settles as before.',
  ),
};

export function* construct(
  run: Run,
  values: VoteValues & { rule: 'eliminate' | 'plain vote' },
): Work<string> {
  const { machine } = run;
  const vote = new VoteRun(run, values, {
    criterion: 'EX',
    premise: 'V sometimes finds the coin',
    weight: 0,
    mends: values.rule === 'eliminate',
  });
  const rule = new Elimination(machine);
  const outSince = new History<number, number>(run);
  run.show(
    {
      title: 'Weights, with the eliminated struck out',
      caption: 'An eliminated index keeps its votes, in grey, but they no longer count.',
      view: vote.weights.lines(outSince),
    },
    vote.treeChart,
    vote.leaderChart('The heaviest index need not be the right one.', 1, 3),
  );
  for (; ; yield run.endStage()) {
    const before = rule.office.incumbent;
    const tally = yield* vote.round();
    if (!tally) return TEXT_ENDS;
    const { n, ball, weights, whole } = tally;
    const incumbent = yield* (values.rule === 'eliminate' ? rule : rule.office).decide(tally);
    for (const { e, x } of rule.caught) {
      outSince.set(e, n);
      run.flag();
      yield run.at(proof.eliminate, e, x, (yield* massWithin(machine, e, x, stepsInRound(n)))!, ball);
    }
    const index = vote.conclude(incumbent);
    if (incumbent !== before) run.flag();
    yield run.at(
      proof.output,
      incumbent,
      share(weights.get(incumbent) ?? 0n, whole),
      rule.out.has(incumbent),
      index,
    );
  }
}
