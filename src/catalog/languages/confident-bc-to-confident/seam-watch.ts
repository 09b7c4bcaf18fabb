// What the judge is told of Theorem 20: whether its premise holds, and what the last seam is waiting for.
import { Variable, type Conjectures, type Look, type Run } from '../../../kit/charts';
import { countWhile, outlasting, pad } from '../../../kit/mathematics';
import { afterOthers, assess, BC, evidenceOf, monitor, representatives } from '../../../kit/verdicts';
import type { Monitor, Standard, Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { horizon, stageOfHorizon, type Seam } from './learner';

export class SeamWatch {
  /** The seams that are owed outputs. */
  private readonly seams: Variable<Seam[]>;

  constructor(
    run: Run,
    private readonly given: Conjectures,
    private readonly made: Conjectures,
    private readonly source: Standard,
    private readonly correct: Monitor,
  ) {
    this.seams = new Variable(run);
  }

  record(owed: Seam[]): void {
    this.seams.set(owed);
  }

  /** Sets that settle on a wrong one are enough for confidence. */
  readonly settles: Monitor = (look) =>
    monitor(BC, this.given, this.limit(look), { title: 'M: its sets settle' })(look);

  readonly waits = (look: Look): Wait | undefined => {
    const { p, d } = this.lastSeam(look);
    const [reached, needed] = [horizon(this.given.outputs.lengthAt(look.step)), Math.max(2 * p + 3, d + 1)];
    if (reached < needed) {
      const stage = stageOfHorizon(needed);
      const text = `The last seam, at $h_{${p}}$, comes within reach near stage ${grouped(stage)}.`;
      return { text, until: outlasting(stage) };
    }
    const seam = this.seams.at(look.step)?.find((each) => each.p === p);
    return seam
      ? afterOthers(look, this.made, seam.index!, 'Passing seams were still served')
      : { text: `The conjectures have not yet listed enough for $h_{${p}}$ to show as the last seam.` };
  };

  /** The set that M seems to settle on: the target, or else that of its latest conjecture. */
  private limit(look: Look): Standard {
    if (this.correct(look)?.status === 'holds') return this.source;
    const { given } = this;
    const latest = look.observer.unpadded(given.indexAt(Math.max(0, given.outputs.lengthAt(look.step) - 1)));
    return look.judge.keep(this, latest, () => ({ reading: 'set', target: pad(latest, 0), unread: true }));
  }

  /** Where the final run of conjectures starts, and a number at which the one before errs. */
  private lastSeam(look: Look): { p: number; d: number } {
    const standard = this.limit(look);
    const evidence = evidenceOf(look, this.given, standard);
    const errorFrom = (first: number) => {
      for (const row of representatives(evidence, 'whole', first, evidence.length)) {
        const e = look.observer.unpadded(this.given.indexAt(row));
        const found = look.observer.memo(evidence, e, () => assess(look, standard, e));
        if (found.is === 'wrong') return found.at ?? 0;
      }
      return undefined;
    };
    const p = countWhile(evidence.length, (row) => errorFrom(row) !== undefined);
    return { p, d: p === 0 ? 0 : errorFrom(p - 1)! };
  }
}
