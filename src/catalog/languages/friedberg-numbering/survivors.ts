import { Variable, type Look, type Run } from '../../../kit/charts';
import { among, countWhile, PeriodicSet, recurs, upTo } from '../../../kit/mathematics';
import { differences, readAs, type Finding } from '../../../kit/verdicts';
import { listed } from '../../../kit/words';
import type { Lane } from './numbering';
import type { Numbered } from './rows';

const TITLE = 'followers';

/** Which programs keep losing their followers. */
export class Survivors {
  /** For each program, the stages at which it lost one, and the earlier program that it lost to. */
  private readonly losses: { stages: number[]; rivals: number[] }[] = [];
  private readonly done: Variable<{ stage: number; programs: number }>;

  constructor(
    private readonly run: Run,
    private readonly numbered: Numbered,
  ) {
    this.done = new Variable(run);
    run.watch((look) => this.finding(look));
  }

  record(lanes: readonly Lane[]): void {
    const { stage } = this.run;
    for (const { source, release } of lanes) {
      const { stages, rivals } = (this.losses[source.e] ??= { stages: [], rivals: [] });
      if (release) rivals[stages.push(stage) - 1] = release.rival;
    }
    this.done.set({ stage, programs: lanes.length });
  }

  private finding(look: Look): Finding | undefined {
    const done = this.done.at(look.step);
    if (!done) return undefined;
    const programs = upTo(done.programs);
    const losing = programs.filter((e) => recurs(done.stage + 1, among(this.losses[e].stages)));
    const [lost, kept] = [losing, programs.filter((e) => !losing.includes(e))].map(
      (each) => listed(each.length, (k) => String(each[k]), 10) || 'none',
    );
    const text = `Programs that keep losing followers, and so look like duplicates: ${lost}. The others: ${kept}.`;
    for (const e of programs) {
      const because = losing.includes(e) ? this.nearMiss(look, e, done.stage) : this.unnoticed(look, e);
      if (because)
        return {
          title: TITLE,
          status: 'early',
          text: `${text} ${because}`,
          because,
          until: 2 * look.stage + 16,
        };
    }
    return { title: TITLE, status: 'provisional', text };
  }

  private nearMiss(look: Look, e: number, stage: number): string | undefined {
    const { stages, rivals } = this.losses[e];
    const rival = rivals[countWhile(stages.length, (i) => stages[i] <= stage) - 1];
    const x = this.originalOf(look, e) === undefined ? this.differences(look, e, rival)?.least : undefined;
    return x === undefined ? undefined : `But program ${e} is known to differ from ${rival} at $${x}$.`;
  }

  private unnoticed(look: Look, e: number): string | undefined {
    const original = this.originalOf(look, e);
    return original === undefined ? undefined : `But program ${e} is known to repeat ${original}.`;
  }

  private originalOf(look: Look, e: number): number | undefined {
    return look.judge.keep(this, e, () =>
      upTo(e).find((j) => this.differences(look, e, j)?.equals(PeriodicSet.finite([]))),
    );
  }

  /** Where A_e and A_j differ in the end, if their notation tells. A set of odd size loses a member, so it does not. */
  private differences({ observer }: Look, e: number, j: number): PeriodicSet | undefined {
    const [mine, theirs] = [e, j].map((index) => {
      const exact = observer.exact(index);
      const isOdd = exact instanceof PeriodicSet && exact.isFinite && exact.exceptions.length % 2 === 1;
      return exact && !isOdd ? readAs(this.numbered === 'sets', exact) : undefined;
    });
    return mine && theirs && differences(mine, theirs);
  }
}
