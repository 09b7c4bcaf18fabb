import type { Conjectures, Look } from '../../../kit/charts';
import { attempt, finite, outlasting, PeriodicSet, type Machine } from '../../../kit/mathematics';
import { afterEvent, assess, isRight, untilShown } from '../../../kit/verdicts';
import type { Assessment, Standard, Wait } from '../../../kit/verdicts';
import { numeral } from '../../../kit/words';
import type { Followers } from '../friedberg-numbering/followers';
import { Friedberg, STEPS_PER_STAGE, type Lane } from '../friedberg-numbering/numbering';
import { asFollower, followerWaits } from './quota-watch';

/** Judges the rows of the numbering of sets, as they stand at a look. */
export class SetRows {
  constructor(
    private readonly machine: Machine,
    private readonly followers: Followers,
    private readonly outputs: Conjectures,
    private readonly standard: Standard,
  ) {}

  readonly assess = (look: Look, index: number): Assessment => {
    const { standard } = this;
    const row = Friedberg.of(this.machine, 'sets').rowOf(index);
    if (!row) return assess(look, standard, index);
    const lane = row.source && this.followers.allAt(look)[row.source.e];
    if (lane?.follower !== row) {
      const members = look.judge.keep(this, index, () => finite(row.members().map(Number)));
      return assess(look, standard, look.observer.indexOf(members));
    }
    const found = assess(look, standard, lane.source.e);
    return this.mayBeOdd(look, lane) && found.is === 'right'
      ? { is: 'open', words: `lacks ${numeral(lane.held!)} until a further member is listed` }
      : asFollower(lane.source.e, found);
  };

  readonly waits = (look: Look): Wait | undefined => {
    const { outputs, standard } = this;
    const length = outputs.outputs.lengthAt(look.step);
    const changed = afterEvent(look, outputs.stageAt(outputs.lastChange(length)), 'Rows took turns');
    if (!standard.target) return changed;
    const lane = this.followers.allAt(look).find(({ source }) => isRight(look, standard, source.e));
    const unshown = standard.unread ? undefined : untilShown(look, standard);
    if (unshown || !lane || !this.mayBeOdd(look, lane)) return unshown ?? followerWaits(look, outputs, lane);
    const largest = lane.source.members.reduce<number>((a, b) => Math.max(a, Number(b)), Number(lane.held));
    const until = outlasting(largest);
    return look.stage < until
      ? {
          text: `A set of odd size earns outputs only once the stage has passed its members, here $${largest}$.`,
          until,
        }
      : changed;
  };

  /** Whether the member that the program holds back may be its last. */
  private mayBeOdd(look: Look, { source, held, size }: Lane): boolean {
    const { exact, data } = look.judge.truth(look.observer, this.standard);
    if (held === undefined) return false;
    if (exact instanceof PeriodicSet) return exact.isFinite && exact.exceptions.length === size + 1;
    if (data.lengthAt(look.step) > size + 1) return false;
    const steps = STEPS_PER_STAGE * (look.stage + 1) + look.judge.budget(look).place.steps;
    return attempt(look.observer.machine.member(source.e, size + 1, steps), 2 * steps) === undefined;
  }
}
