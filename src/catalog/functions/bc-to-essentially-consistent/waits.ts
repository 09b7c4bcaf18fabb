import type { Wait } from '../../../core/judge/evidence';
import type { Standard } from '../../../core/judge/truth';
import { grouped, plural } from '../../../core/notation';
import type { Run } from '../../../core/run/run';
import { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { hyp } from '../../../core/trace/rich-text';
import { exposure, isFresh } from '../transients';
import type { Account } from './learner';

/** The earliest guess that has not been found wrong. If it is behind the data, it has not answered at `silentAt`. */
interface Heir {
  index: number;
  silentAt: number | undefined;
}

/** What stands between a BC learner and the theorem's conclusion: credit still to be spent, or still to be earned. */
export class Arrears {
  private readonly heirs: History<0, Heir | undefined>;
  /** The latest stage at which a guess that has since been found wrong was chosen. */
  private readonly wasted: History<0, number>;
  private readonly chosenAt = new Map<Account, number>();

  constructor(
    private readonly run: Run,
    private readonly standard: Standard,
    private readonly pace: number,
  ) {
    [this.heirs, this.wasted] = [new History(run), new History(run)];
  }

  note(counted: readonly Account[], chosen: Account | undefined): void {
    const { run, heirs, wasted, chosenAt } = this;
    if (chosen) chosenAt.set(chosen, run.stage);
    for (const account of counted)
      if (account.match.wrong && chosenAt.get(account)! > (wasted.get(0) ?? -1))
        wasted.set(0, chosenAt.get(account)!);
    const match = counted.find((account) => !account.match.wrong)?.match;
    const silentAt = match && match.length <= run.stage ? match.length : undefined;
    const before = heirs.get(0);
    if (before?.index !== match?.index || before?.silentAt !== silentAt)
      heirs.set(0, match && { index: match.index, silentAt });
  }

  waitAt(look: Look): Wait | undefined {
    const wasted = this.wasted.get(0, look.step) ?? -1;
    if (wasted >= 0 && isFresh(wasted, look))
      return {
        text: `Wrong guesses spent credit up to stage ${grouped(wasted)}, and their credit is finite.`,
      };
    const heir = this.heirs.get(0, look.step);
    if (!heir) return undefined;
    const exposed = exposure(look, this.standard, heir.index);
    if (exposed || heir.silentAt === undefined) return exposed;
    return {
      text: `${hyp(heir.index)} earns no more until it answers at ${grouped(heir.silentAt)}, where it has had ${plural(this.pace * (look.stage + 1), 'step')}.`,
    };
  }
}
