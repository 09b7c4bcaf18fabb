import { History, Variable, type Look, type Run } from '../../../kit/charts';
import { exposure, isFresh, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';

/** The things that the proof lets happen finitely often: a bound that is too low, and an answer that is new. */
export class ShortLists {
  private readonly lows: Variable<{ bound: number; stage: number }>;
  /** The stage at which each answer was first given. */
  private readonly answers: History<number, number>;

  constructor(
    private readonly run: Run,
    private readonly standard: Standard,
  ) {
    [this.lows, this.answers] = [new Variable(run), new History(run)];
  }

  note(bound: number, d: number, fits: boolean): void {
    const { stage } = this.run;
    if (!fits) this.lows.set({ bound, stage });
    if (this.answers.get(d) === undefined) this.answers.set(d, stage);
  }

  waitAt(look: Look): Wait | undefined {
    const low = this.lows.at(look.step);
    if (low && isFresh(low.stage, look))
      return {
        text: `The bound ${hyp(low.bound)} was too low at stage ${grouped(low.stage)}. That ends once the list reaches its fault.`,
      };
    const answers = this.answers.keys(look.step);
    const exposed = answers.map((d) => exposure(look, this.standard, d)).find(Boolean);
    const [newest] = this.answers.recent(look.step, 1);
    if (exposed || !newest || !isFresh(newest.value, look)) return exposed;
    return { text: `The oracle first named ${hyp(newest.key)} at stage ${grouped(newest.value)}.` };
  }
}
