// What the judge is told of guarded copies. Each lists all of the set that it copies, or stalls and is finite.
import type { Conjectures, Look } from '../../../kit/charts';
import { attempt, recurs, upTo } from '../../../kit/mathematics';
import { afterEvent, assess, cellAt } from '../../../kit/verdicts';
import type { Assessment, Covering, Monitor, Standard, Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import { partsOf } from './guarded';

const stepsAt = (look: Look): number => look.judge.budget(look).place.steps;

const originalOf = ({ observer }: Look, index: number): number => partsOf(observer.machine.peek(index)!).e;

/** Whether it rests on a “no” that K retracts. Then it is bound to stop. */
const isGroundless = (look: Look, index: number): boolean =>
  partsOf(look.observer.machine.peek(index)!).grounds.findLast(
    ([e, x]) => look.observer.value(Number(e), Number(x), stepsAt(look)) !== undefined,
  ) !== undefined;

export class Copies {
  constructor(
    private readonly outputs: Conjectures,
    private readonly source: Standard,
  ) {}

  /** The theorem's premise. For a target that is a program, only the data speak for it. */
  readonly infinite: Monitor = (look) => {
    const title = 'the target is infinite';
    const { exact, data } = look.judge.truth(look.observer, this.source);
    const before = (stage: number) =>
      data.lengthAt(stage > look.stage ? look.step : look.trace.firstStep(stage) - 1);
    return exact || recurs(look.stage + 1, (from, to) => before(to) > before(from))
      ? { title, status: 'holds', text: 'New members keep coming.' }
      : { title, status: 'unknown', text: 'New members have stopped coming.' };
  };

  readonly assess = (look: Look, index: number): Assessment => {
    if (this.mayBeFinite(look)) return assess(look, this.source, index);
    const e = originalOf(look, index);
    const found = assess(look, this.source, e);
    const words = `copies ${hyp(e)}, which ${found.words}`;
    if (found.is !== 'right') return { ...found, words };
    if (isGroundless(look, index))
      return { is: 'wrong', words: 'rests on an answer that K retracts, and so stops' };
    const { size, grows } = this.growth(look, index);
    return grows
      ? { is: 'right', words: `is still listing ${hyp(e)}, which ${found.words}` }
      : {
          is: 'open',
          harder: true,
          words: `has listed ${plural(size, 'member')} of ${hyp(e)}, and none lately`,
        };
  };

  readonly covers = (look: Look, index: number): Covering => {
    if (this.mayBeFinite(look)) {
      const listed = this.listedBy(look, index, stepsAt(look));
      return this.dataAt(look).every((x) => listed?.has(x)) ? 'seen' : 'silent';
    }
    if (isGroundless(look, index)) return 'no';
    const e = originalOf(look, index);
    const original = look.observer.memo(this.source, `${e} ${look.step}`, () => this.holdsData(look, e));
    if (original !== 'seen') return original;
    return this.growth(look, index).grows ? 'seen' : 'silent';
  };

  readonly waits = (look: Look): Wait | undefined => {
    const { outputs, source } = this;
    const length = outputs.outputs.lengthAt(look.step);
    const [index, stage] = [outputs.indexAt(length - 1), outputs.stageAt(outputs.lastChange(length))];
    const e = originalOf(look, index);
    if (assess(look, source, e).is === 'wrong')
      return { text: `The search has yet to find a string that moves $M$ off ${hyp(e)}.` };
    const { keys } = outputs.occurrences;
    const others = keys.slice(0, outputs.occurrences.distinct(length));
    const listing = others.find((copy) => copy !== index && this.covers(look, copy) === 'seen');
    return listing === undefined
      ? afterEvent(look, stage, 'The search moved')
      : {
          text: `The search has moved on from ${hyp(listing)}, which has not stalled in ${grouped(stepsAt(look))} steps.`,
        };
  };

  /** Then even a copy that stalls may hold all of it. */
  private mayBeFinite(look: Look): boolean {
    return look.observer.memo(this.infinite, look.step, () => this.infinite(look)!.status !== 'holds');
  }

  private dataAt(look: Look): number[] {
    const { data } = look.judge.truth(look.observer, this.source);
    return upTo(data.lengthAt(look.step)).map((i) => data.placeAt(i));
  }

  private holdsData(look: Look, e: number): Covering {
    const { source } = this;
    const { is, at } = assess(look, source, e);
    if (is !== 'wrong') return is === 'right' ? 'seen' : 'silent';
    if (at === undefined || cellAt(look, source, e, at, stepsAt(look)).mine === null) return 'no';
    return this.dataAt(look).some((x) => cellAt(look, source, e, x).mine === null) ? 'no' : 'seen';
  }

  /** Runs the copy itself, and sees whether it lists anything late in the judge's budget. */
  private growth(look: Look, index: number): { size: number; grows: boolean } {
    const [earlier, size] = [4, 1].map((part) => this.listedBy(look, index, stepsAt(look) / part)?.size ?? 0);
    return { size, grows: size > earlier };
  }

  private listedBy({ observer }: Look, index: number, steps: number) {
    return observer.memo(this, `${index} ${steps}`, () =>
      attempt(observer.machine.W(index, steps), 2 * steps),
    );
  }
}
