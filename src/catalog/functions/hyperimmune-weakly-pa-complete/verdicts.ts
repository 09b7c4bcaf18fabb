import { History, Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import type { Term } from '../../../kit/mathematics';
import { assess, cannotTell, CONSISTENT, exposure, unsettled, verdictOn } from '../../../kit/verdicts';
import type { Result, Standard } from '../../../kit/verdicts';
import { grouped, hyp, tex } from '../../../kit/words';
import type { construction } from './construction';

const judged = (look: Look, source: Standard, pick: number, x: number): Result =>
  verdictOn(tex`At $${x} \in R$ the pick was ${hyp(pick)}, which`, assess(look, source, pick));

/** Looks harder for a member of R among the lengths at which a program that may be right was picked. */
function searched(
  look: Look,
  source: Standard,
  R: Standard,
  pick: number,
  lengths: readonly number[],
): Result | undefined {
  const { judge, observer, stage } = look;
  if (lengths[0] > stage || assess(look, source, pick).is === 'wrong') return undefined;
  const truth = judge.truth(observer, R);
  const budget = judge.budget(look);
  let spent = 0;
  let silent: number | undefined;
  for (const x of lengths) {
    if (x > stage || (silent !== undefined && spent > budget.slow)) break;
    const { answer, effort } = truth.theirs(observer, x, spent > budget.slow ? undefined : budget.place);
    if (answer === undefined) silent ??= x;
    else if (answer !== null) return judged(look, source, pick, x);
    spent += effort;
  }
  if (silent === undefined) return undefined;
  return cannotTell(
    `${hyp(pick)} was picked at ${grouped(silent)}, where the program of $R$ has not answered within the judge’s budget.`,
    { harder: true },
  );
}

/** Whether some pick at a length in R was an index of the target. */
function correctPick(moves: FollowedOnText<typeof construction>, R: Standard): (look: Look) => Result {
  const { run, source } = moves;
  /** For each program, the latest length in R at which it was picked. */
  const pickedInR = new History<number, number>(run);
  /** For each program, the lengths at which it was picked and R's program had not answered. */
  const undecided = new Map<number, number[]>();
  /** The latest length in R, with the bound and the target's running time there. */
  const latestInR = new Variable<{ x: number; bound: number; time: number }>(run);
  moves.on({
    choice: (choice) => choice.inR && latestInR.set(choice),
    pick({ x, index, inR }) {
      if (inR) pickedInR.set(index, x);
      if (inR !== undefined) return;
      if (!undecided.has(index)) undecided.set(index, []);
      undecided.get(index)!.push(x);
    },
  });

  return (look) => {
    const picks = pickedInR
      .keys(look.step)
      .map((pick) => ({ pick, x: pickedInR.get(pick, look.step)! }))
      .sort((a, b) => b.x - a.x);
    const results = [
      ...picks.map(({ pick, x }) => judged(look, source, pick, x)),
      ...[...undecided].flatMap(([pick, lengths]) => searched(look, source, R, pick, lengths) ?? []),
    ];
    const best = ['holds', 'unknown'].flatMap((wanted) => results.filter(({ status }) => status === wanted));
    if (best.length > 0) return best[0];

    const failure = results[0] ?? unsettled('No pick has been made at a length in $R$.');
    const latest = latestInR.at(look.step);
    if (!latest) return cannotTell('No length so far is known to be in $R$.', { until: 2 * look.stage + 2 });
    if (latest.bound < latest.time) {
      const because = tex`At $${latest.x} \in R$ the bound is below the running time.`;
      return { ...failure, because, text: `${failure.text} ${because}` };
    }
    if (picks[0]?.x !== latest.x) return failure;
    const { text, until = 2 * look.stage } = exposure(look, source, picks[0].pick) ?? {
      text: 'It is ruled out now, but no length in $R$ has come since.',
    };
    return { ...cannotTell(`${failure.text} ${text}`, { until }), because: text };
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof construction>, lengths: Term): void {
  const { run, source } = moves;
  run.find('oracle A', 'declared', 'A program stands in for $h$.');
  run.check(moves.outputs(), source, [CONSISTENT], { title: 'picks extend the data' });
  const verdict = correctPick(moves, { reading: 'set', target: lengths, unread: true });
  run.watch((look) => ({ title: 'a correct pick in R', ...verdict(look) }));
}
