import type { FollowedOnText } from '../../../kit/charts';
import type { Learner, Term } from '../../../kit/mathematics';
import { assess, BC, EX, type Monitor } from '../../../kit/verdicts';
import { latestOutput } from '../lib/judging/check-fit';
import { elected, predictor } from './ballots';
import type { Goal, learner } from './learner';

/** If V learns μ_Z, five sixths of the branches come to vote for each bit of Z, and for EX to keep their guess. */
export function giveVerdicts(moves: FollowedOnText<typeof learner>, voter: Learner, goal: Goal): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const reals = moves.track({ ask: ({ real }) => real });
  const ballots = moves.track({ vote: ({ counts }) => counts });
  const rounds = moves.track({
    copy: () => ({ real: reals.at()!, counts: ballots.at()!, steady: 0 }),
    settle: ({ steady }) => ({ real: reals.at()!, counts: ballots.at()!, steady }),
  });
  const learns: Monitor = (look) => {
    const { real, counts, steady } = rounds.at(look.step)!;
    const bits = real.items();
    const late = real.length >> 1;
    const predicts = counts
      .slice(late - 1, -1)
      .every(({ votes, whole }, i) => 6n * votes[bits[late + i]] >= 5n * whole);
    const holds = predicts && steady <= late + 1;
    return { title: 'V learns the measure of Z', status: holds ? 'holds' : 'unsettled', text: '' };
  };
  // g(ρb) and g(ρ) are one function if the vote after ρ elects b. So the late outputs for BC can share one tree.
  const shortest: Term[] = [];
  moves.on({
    copy() {
      const { real, counts } = rounds.at()!;
      let m = real.length;
      while (m > 1 && elected(counts[m - 2]) === real.at(m - 1)) m--;
      shortest.push(predictor(voter, real.prefix(m)));
    },
  });
  run.check(outputs, source, [goal === 'BC' ? BC : EX], {
    title: goal === 'BC' ? 'BC' : 'EX',
    assumes: [learns],
    standIn: goal === 'BC' ? (row) => shortest[row] : undefined,
    waits(look) {
      const { is, at = 0 } = assess(look, source, latestOutput(look, outputs));
      return is === 'wrong' && at > look.stage
        ? { text: 'That bit has not been read yet.', until: 2 * at + 2 }
        : undefined;
    },
  });
}
