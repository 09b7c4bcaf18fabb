import type { Conjectures, FollowedOnText, Look } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { assess, EX, VAC, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import type { learner } from './learner';

/** Why N may lag behind an M that has already succeeded: a wrong survivor shows only with enough data and time. */
function untilStruck(
  look: Look,
  outputs: Conjectures,
  source: Standard,
  stepsPerDatum: number,
): Wait | undefined {
  const length = outputs.outputs.lengthAt(look.step);
  const mix = outputs.indexAt(length - 1);
  const { is, at } = assess(look, source, mix);
  if (is === 'wrong' && at !== undefined) {
    const { steps } = look.observer.probe(mix, at, look.judge.budget(look).place);
    const stage = Math.max(at, Math.ceil(steps / stepsPerDatum));
    return {
      text: `The survivor that is wrong at $${at}$ is struck out by stage ${grouped(stage)}.`,
      until: 2 * stage + 2,
    };
  }
  const change = outputs.lastChange(length);
  if (change <= length >> 1) return undefined;
  return {
    text: 'That change struck out an old guess, which happens only finitely often.',
    until: 2 * change + 2,
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>, stepsPerDatum: number): void {
  const { run, source } = moves;
  const assumes = run.check(moves.outputs(OPPONENT), source, [VAC], { of: 'M' });
  const waits = (look: Look) => untilStruck(look, moves.outputs(), source, stepsPerDatum);
  run.check(moves.outputs(), source, [EX], { of: 'N', assumes, waits });
}
