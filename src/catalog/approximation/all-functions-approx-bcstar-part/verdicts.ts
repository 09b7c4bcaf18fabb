import type { FollowedOnText, Look } from '../../../kit/charts';
import { countWhile, type Term } from '../../../kit/mathematics';
import { APPROX, BC_STAR, PARTIAL, type Witness } from '../../../kit/verdicts';
import { Leads, leastRight } from '../lib/universal/leads';
import type { learner } from './learner';
import { Replay } from './replay';

/** The schedule is read up to so many times the stage. */
const FARTHEST = 8;
/** How many of the target's steps a chart shows at once. */
export const TEETH = 16;

/** A hypothesis replays the schedule before it answers, so places further on need more steps. */
const chartStepsAt = (length: number) => Math.min(100_000 + 1500 * length, 10_000_000);

/** Holds the learner to its three criteria. Returns what the charts share with the judge. */
export function giveVerdicts(moves: FollowedOnText<typeof learner>) {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const data = moves.track({ read: ({ tau }) => tau });
  const decisions = moves.track({ decided: (decision) => decision });
  const leads = new Leads(run, source);
  const replay = new Replay(run.machine, source.shelved, () => data.at()!);
  run.chartSteps = chartStepsAt(1);
  moves.on({
    read({ length }) {
      run.chartSteps = chartStepsAt(length);
    },
    output: ({ index }) => leads.add(decisions.at()!.first.e, index),
  });

  const decisionAt = (row: number) => decisions.at(outputs.outputs.steps.at(row))!;
  const standIns = new Map<number, Term>();
  function standIn(row: number): Term {
    const { first, sigma, index } = decisionAt(row);
    return standIns.get(index) ?? standIns.set(index, replay.standIn(first.e, sigma)).get(index)!;
  }

  /** The steps t_k, up to at least `until`, of the least program on the shelf that is seen to compute the target. */
  function targetSteps(look: Look, until: number): readonly number[] {
    const least = leastRight(look, run, source);
    return least === undefined ? [] : replay.stepsOf(least, until);
  }
  const stepsNear = (look: Look, x: number) =>
    targetSteps(look, Math.min(x, FARTHEST * (look.stage + 1) + TEETH ** 2));
  const witness: Witness = {
    name: 'the target’s steps tₖ',
    has(x, look) {
      const steps = stepsNear(look, x);
      return steps[countWhile(steps.length, (k) => steps[k] < x)] === x;
    },
    among(end, look) {
      const steps = stepsNear(look, end - 1);
      return steps.length > 0 ? steps : undefined;
    },
  };

  run.check(outputs, source, [PARTIAL, APPROX, BC_STAR], { witness, standIn, waits: leads.waits });
  return { decisions, decisionAt, standIn, targetSteps, witness };
}

export type SharedWithCharts = ReturnType<typeof giveVerdicts>;
