import type { Conjectures, Variable } from '../../../kit/charts';
import type { Sequence } from '../../../kit/mathematics';
import { assess, type Background, type Monitor, type Standard } from '../../../kit/verdicts';
import { latest } from '../lib/judging/check-fit';
import type { Count } from './ballots';
import type { Goal } from './learner';

/** What the learner knows of V after reading `real`. */
export interface Level {
  real: Sequence;
  counts: readonly Count[];
  steadySince: number;
}

/** If V learns μ_Z, five sixths of the branches come to vote for each bit of Z, and for EX to keep their guess. */
export function claimFor(
  goal: Goal,
  source: Standard,
  outputs: Conjectures,
  levels: Variable<Level>,
): Background {
  const learns: Monitor = (look) => {
    const { real, counts, steadySince } = levels.at(look.step)!;
    const [bits, late] = [real.items(), real.length >> 1];
    const predicts = counts
      .slice(late - 1, -1)
      .every(({ votes, whole }, i) => 6n * votes[bits[late + i]] >= 5n * whole);
    const holds = predicts && (goal === 'BC' || steadySince <= late + 1);
    return { title: 'V learns the measure of Z', status: holds ? 'holds' : 'unsettled', text: '' };
  };
  return {
    title: goal === 'BC' ? 'BC' : 'EX',
    assumes: [learns],
    waits(look) {
      const { is, at = 0 } = assess(look, source, latest(look, outputs));
      return is === 'wrong' && at > look.stage
        ? { text: 'That bit has not been read yet.', until: 2 * at + 2 }
        : undefined;
    },
  };
}
