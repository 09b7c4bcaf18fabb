import { Variable, type Look, type Run } from '../../../kit/charts';
import { exposure, isFresh, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import type { Account } from './learner';

/** The earliest guess that has not been found wrong. If it is behind the data, it has not answered at `silentAt`. */
interface Heir {
  index: number;
  silentAt: number | undefined;
}

/** What stands between a BC learner and the theorem's conclusion: credit still to be spent, or still to be earned. */
export class Arrears {
  private readonly heirs: Variable<Heir | undefined>;
  /** The latest stage at which a guess that has since been found wrong was chosen. */
  private readonly wasted: Variable<number>;
  private readonly chosenAt = new Map<Account, number>();

  constructor(
    private readonly run: Run,
    private readonly standard: Standard,
    private readonly pace: number,
  ) {
    [this.heirs, this.wasted] = [new Variable(run), new Variable(run)];
  }

  note(counted: readonly Account[], chosen: Account | undefined): void {
    const { run, heirs, wasted, chosenAt } = this;
    if (chosen) chosenAt.set(chosen, run.stage);
    for (const account of counted)
      if (account.match.wrong && chosenAt.get(account)! > (wasted.at() ?? -1))
        wasted.set(chosenAt.get(account)!);
    const match = counted.find((account) => !account.match.wrong)?.match;
    const silentAt = match && match.length <= run.stage ? match.length : undefined;
    const before = heirs.at();
    if (before?.index !== match?.index || before?.silentAt !== silentAt)
      heirs.set(match && { index: match.index, silentAt });
  }

  waitAt(look: Look): Wait | undefined {
    const wasted = this.wasted.at(look.step) ?? -1;
    if (wasted >= 0 && isFresh(wasted, look))
      return {
        text: `Wrong guesses spent credit up to stage ${grouped(wasted)}, and their credit is finite.`,
      };
    const heir = this.heirs.at(look.step);
    if (!heir) return undefined;
    const exposed = exposure(look, this.standard, heir.index);
    if (exposed || heir.silentAt === undefined) return exposed;
    return {
      text: `${hyp(heir.index)} earns no more until it answers at ${grouped(heir.silentAt)}, where it has had ${plural(this.pace * (look.stage + 1), 'step')}.`,
    };
  }
}
