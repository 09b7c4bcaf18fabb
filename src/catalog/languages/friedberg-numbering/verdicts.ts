import type { Followed, Look } from '../../../kit/charts';
import { among, countWhile, PeriodicSet, recurs, upTo } from '../../../kit/mathematics';
import { differences, readAs } from '../../../kit/verdicts';
import { listed } from '../../../kit/words';
import { shownPrograms } from '../lib/friedberg/numbering';
import type { Numbered } from '../lib/friedberg/rows';
import type { construction } from './construction';

/** Says which programs keep losing their followers, and whether their notation tells otherwise. */
export function giveVerdicts(moves: Followed<typeof construction>, numbered: Numbered): void {
  const { run } = moves;
  /** For each program, the stages at which it lost a follower, and the earlier program that it lost to. */
  const losses: { stages: number[]; rivals: number[] }[] = [];
  const stagesDone = moves.track({
    released({ programs }) {
      const { shelfSize } = run.machine;
      const judged = shelfSize > 0 ? programs.slice(0, shelfSize) : shownPrograms(programs, 0);
      for (const { source, release } of judged) {
        const { stages, rivals } = (losses[source.e] ??= { stages: [], rivals: [] });
        if (release) rivals[stages.push(run.stage) - 1] = release.rival;
      }
      return { stage: run.stage, programs: judged.length };
    },
  });

  /** Where A_e and A_j differ in the end, if their notation tells. A set of odd size loses a member, so it does not. */
  function knownDifferences({ observer }: Look, e: number, j: number): PeriodicSet | undefined {
    const [mine, theirs] = [e, j].map((index) => {
      const exact = observer.exact(index);
      const isOdd = exact instanceof PeriodicSet && exact.isFinite && exact.exceptions.length % 2 === 1;
      return exact && !isOdd ? readAs(numbered === 'sets', exact) : undefined;
    });
    return mine && theirs && differences(mine, theirs);
  }

  const originalOf = (look: Look, e: number) =>
    look.judge.keep(losses, e, () =>
      upTo(e).find((j) => knownDifferences(look, e, j)?.equals(PeriodicSet.finite([]))),
    );

  function nearMiss(look: Look, e: number, stage: number): string | undefined {
    const { stages, rivals } = losses[e];
    const rival = rivals[countWhile(stages.length, (i) => stages[i] <= stage) - 1];
    const x = originalOf(look, e) === undefined ? knownDifferences(look, e, rival)?.least : undefined;
    return x === undefined ? undefined : `But program ${e} is known to differ from ${rival} at $${x}$.`;
  }

  function unnoticed(look: Look, e: number): string | undefined {
    const original = originalOf(look, e);
    return original === undefined ? undefined : `But program ${e} is known to repeat ${original}.`;
  }

  run.watch((look) => {
    const title = 'followers';
    const done = stagesDone.at(look.step);
    if (!done) return undefined;
    const programs = upTo(done.programs);
    const losing = programs.filter((e) => recurs(done.stage + 1, among(losses[e].stages)));
    const [lost, kept] = [losing, programs.filter((e) => !losing.includes(e))].map(
      (each) => listed(each.length, (k) => String(each[k]), 10) || 'none',
    );
    const text = `Programs that keep losing followers, and so look like duplicates: ${lost}. The others: ${kept}.`;
    for (const e of programs) {
      const because = losing.includes(e) ? nearMiss(look, e, done.stage) : unnoticed(look, e);
      if (because)
        return { title, status: 'early', text: `${text} ${because}`, because, until: 2 * look.stage + 16 };
    }
    return { title, status: 'provisional', text };
  });
}
