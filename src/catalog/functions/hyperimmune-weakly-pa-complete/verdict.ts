import { History, Variable, type Look, type Run } from '../../../kit/charts';
import { Computation, Halting, type Machine, type Term, type Work } from '../../../kit/mathematics';
import { assess, cannotTell, exposure, unsettled, verdictOn } from '../../../kit/verdicts';
import type { Result, Standard } from '../../../kit/verdicts';
import { grouped, hyp, tex } from '../../../kit/words';

/** The steps that the run gives R's program. The judge gives it more where that matters. */
export const MEMBERSHIP = 20_000;

/** Whether program `set` accepts x. Undefined if it is still running. */
export function* membership(machine: Machine, set: number, x: number): Work<boolean | undefined> {
  const call = new Computation(machine.phi(set, x));
  yield new Halting(call, MEMBERSHIP);
  return call.fault && !call.fault.atLimit ? false : call.haltedAt <= MEMBERSHIP || undefined;
}

/** Whether some pick at a length in R was an index of the target. */
export class CorrectPick {
  /** For each program, the latest length in R at which it was picked. */
  private readonly inR: History<number, number>;
  /** For each program, the lengths at which it was picked and R's program had not answered. */
  private readonly undecided = new Map<number, number[]>();
  /** The latest length in R, with the bound and the target's running time there. */
  private readonly latest: Variable<{ x: number; bound: number; time: number }>;
  private readonly lengths: Standard;

  constructor(
    run: Run,
    private readonly source: Standard,
    lengths: Term,
  ) {
    [this.inR, this.latest] = [new History(run), new Variable(run)];
    this.lengths = { reading: 'set', target: lengths, unread: true };
    run.watch((look) => ({ title: 'a correct pick in R', ...this.verdict(look) }));
  }

  note(x: number, pick: number | undefined, inR: boolean | undefined, bound: number, time: number): void {
    const { undecided } = this;
    if (inR) this.latest.set({ x, bound, time });
    if (pick === undefined || inR === false) return;
    if (inR) this.inR.set(pick, x);
    else (undecided.get(pick) ?? undecided.set(pick, []).get(pick)!).push(x);
  }

  private verdict(look: Look): Result {
    const picks = this.inR
      .keys(look.step)
      .map((pick) => ({ pick, x: this.inR.get(pick, look.step)! }))
      .sort((a, b) => b.x - a.x);
    const results = [
      ...picks.map(({ pick, x }) => this.judged(look, pick, x)),
      ...[...this.undecided].flatMap(([pick, lengths]) => this.searched(look, pick, lengths) ?? []),
    ];
    const best = ['holds', 'unknown'].flatMap((wanted) => results.filter(({ status }) => status === wanted));
    if (best.length > 0) return best[0];

    const failure = results[0] ?? unsettled('No pick has been made at a length in $R$.');
    const latest = this.latest.at(look.step);
    if (!latest) return cannotTell('No length so far is known to be in $R$.', { until: 2 * look.stage + 2 });
    if (latest.bound < latest.time) {
      const because = tex`At $${latest.x} \in R$ the bound is below the running time.`;
      return { ...failure, because, text: `${failure.text} ${because}` };
    }
    if (picks[0]?.x !== latest.x) return failure;
    const { text, until = 2 * look.stage } = exposure(look, this.source, picks[0].pick) ?? {
      text: 'It is ruled out now, but no length in $R$ has come since.',
    };
    return { ...cannotTell(`${failure.text} ${text}`, { until }), because: text };
  }

  private judged(look: Look, pick: number, x: number): Result {
    return verdictOn(tex`At $${x} \in R$ the pick was ${hyp(pick)}, which`, assess(look, this.source, pick));
  }

  /** Looks harder for a member of R among the lengths at which a program that may be right was picked. */
  private searched(look: Look, pick: number, lengths: readonly number[]): Result | undefined {
    const { judge, observer, stage } = look;
    if (lengths[0] > stage || assess(look, this.source, pick).is === 'wrong') return undefined;
    const [truth, budget] = [judge.truth(observer, this.lengths), judge.budget(look)];
    let [spent, silent] = [0, undefined as number | undefined];
    for (const x of lengths) {
      if (x > stage || (silent !== undefined && spent > budget.slow)) break;
      const { answer, effort } = truth.theirs(observer, x, spent > budget.slow ? undefined : budget.place);
      if (answer === undefined) silent ??= x;
      else if (answer !== null) return this.judged(look, pick, x);
      spent += effort;
    }
    if (silent === undefined) return undefined;
    return cannotTell(
      `${hyp(pick)} was picked at ${grouped(silent)}, where the program of $R$ has not answered within the judge’s budget.`,
      { harder: true },
    );
  }
}
