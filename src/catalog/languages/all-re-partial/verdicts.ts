import type { FollowedOnText, Look } from '../../../kit/charts';
import { attempt, finite, outlasting, PeriodicSet } from '../../../kit/mathematics';
import { afterEvent, assess, isRight, PARTIAL, untilShown } from '../../../kit/verdicts';
import type { Assessment, Standard, Wait } from '../../../kit/verdicts';
import { numeral } from '../../../kit/words';
import type { Followers } from '../lib/friedberg/charts';
import { STEPS_PER_STAGE, type ProgramAtStage } from '../lib/friedberg/numbering';
import { asFollower, followerWaits } from '../lib/friedberg/verdicts';
import type { learner } from './learner';

/** Has the judge hold the learner to partial learning, with each row as it stands at the step looked at. */
export function giveVerdicts(
  moves: FollowedOnText<typeof learner>,
  followers: Followers,
  standard: Standard,
): void {
  const outputs = moves.outputs();

  /** Whether the member that the program holds back may be its last. */
  function mayBeOdd(look: Look, { source, held, size }: ProgramAtStage): boolean {
    const { exact, data } = look.judge.truth(look.observer, standard);
    if (held === undefined) return false;
    if (exact instanceof PeriodicSet) return exact.isFinite && exact.exceptions.length === size + 1;
    if (data.lengthAt(look.step) > size + 1) return false;
    const steps = STEPS_PER_STAGE * (look.stage + 1) + look.judge.budget(look).place.steps;
    return attempt(look.observer.machine.member(source.e, size + 1, steps), 2 * steps) === undefined;
  }

  function assessRow(look: Look, index: number): Assessment {
    const { row, program } = followers.find(look, index);
    if (!row) return assess(look, standard, index);
    if (!program) {
      const members = look.judge.keep(followers, index, () => finite(row.members().map(Number)));
      return assess(look, standard, look.observer.indexOf(members));
    }
    const found = assess(look, standard, program.source.e);
    return mayBeOdd(look, program) && found.is === 'right'
      ? { is: 'open', words: `lacks ${numeral(program.held!)} until a further member is listed` }
      : asFollower(program.source.e, found);
  }

  function waits(look: Look): Wait | undefined {
    const length = outputs.outputs.lengthAt(look.step);
    const changed = afterEvent(look, outputs.stageAt(outputs.lastChange(length)), 'Rows took turns');
    if (!standard.target) return changed;
    const program = followers.allAt(look).find(({ source }) => isRight(look, standard, source.e));
    const unshown = standard.unread ? undefined : untilShown(look, standard);
    if (unshown || !program || !mayBeOdd(look, program))
      return unshown ?? followerWaits(look, outputs, program);
    const largest = program.source.members.map(Number).reduce((a, b) => Math.max(a, b), Number(program.held));
    const until = outlasting(largest);
    const text = `A set of odd size earns outputs only once the stage has passed its members, here $${largest}$.`;
    return look.stage < until ? { text, until } : changed;
  }

  moves.run.check(outputs, standard, [PARTIAL], { assess: assessRow, waits });
}
