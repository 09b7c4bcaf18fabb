// Restrictions on changes of guess. Each change gets one glance, in order; what that leaves open is studied at every look.
import { cannotTell, dossierAt, outputAt, refutedAt } from '../../core/judge/evidence';
import type { Evidence } from '../../core/judge/evidence';
import { grouped, plural } from '../../core/notation';
import { holds } from '../../core/run/findings';
import type { Result } from '../../core/run/findings';
import { Column } from '../../core/trace/column';
import { hyp } from '../../core/trace/rich-text';
import { isAffordable, shareFor } from './contrast';
import { readAt } from './errors';
import { guessAt, keptFor, Meter, missesNewest, refusedAt } from './guesses';

/** A guess, by its row, and the row at which another came. */
export type Change = [earlier: number, later: number];

/** With neither `breach` nor `doubt`, nothing speaks against the change. Both are sentences. */
export interface Study {
  breach?: string;
  doubt?: string;
  /** Set if the guesses were compared only below this. */
  window?: number;
}

export interface Restriction {
  /** The guesses that the output of this row, a new one, must answer to. It is asked once for each, in order. */
  predecessors(evidence: Evidence, row: number, meter: Meter): number[];
  /** Undefined if it takes running. */
  glance(evidence: Evidence, change: Change, meter: Meter): Study | undefined;
  /** `rank` counts the different pairs studied before it. */
  study(evidence: Evidence, change: Change, rank: number): Study;
  /** What is so if it holds, without the full stop. */
  kept: string;
}

export const overBudget = (evidence: Evidence, row: number): Result =>
  cannotTell(
    `No breach is seen, but from stage ${grouped(evidence.outputs.stageAt(row))} on there are more guesses to run than the judge’s budget covers.`,
    { harder: true },
  );

/** "№3 (evens) of stage 4" */
export const guessOf = ({ outputs }: Evidence, row: number): string =>
  `${hyp(outputs.indexAt(row))} of stage ${grouped(outputs.stageAt(row))}`;

export const comparedBelow = ({ truth }: Evidence, window: number): string =>
  window === Infinity
    ? ''
    : ` Those that had to be run were compared ${truth.place(window) === String(window) ? `below ${grouped(window)}` : `on the first ${plural(window, 'word')}`} at least.`;

/** Whether a quick try shows that the earlier guess contradicts a datum read by the later row. */
export function isSeenToMiss(evidence: Evidence, [earlier, later]: Change, meter: Meter): boolean {
  if (missesNewest(evidence, guessAt(evidence, earlier), later)) return true;
  if (!meter.allows(evidence, later)) return false;
  const { data, negatives, unit } = dossierAt(evidence, earlier);
  return [[data, readAt(evidence, later)] as const, [negatives, refusedAt(evidence, later)] as const].some(
    ([scan, length]) => {
      const before = scan.tried;
      const position = scan.chartSteps(evidence.look.observer, length);
      meter.spent += unit * (scan.tried - before);
      return position !== undefined;
    },
  );
}

class Audit {
  readonly open = { earlier: new Column(), later: new Column() };
  /** The first breach that a glance has shown. */
  breach: { row: number; text: string } | undefined;
  /** The earliest step at which a study has shown one. It stays from there on. */
  found: { step: number; result: Result } | undefined;
  private readonly meter = new Meter();
  private read = 0;

  constructor(readonly restriction: Restriction) {}

  readTo(evidence: Evidence): void {
    const { restriction, meter, open } = this;
    const { changes } = evidence.outputs;
    for (const end = changes.countUpTo(evidence.length - 1); this.read < end && !this.breach; this.read++) {
      const row = changes.at(this.read);
      for (const earlier of restriction.predecessors(evidence, row, meter)) {
        const seen = restriction.glance(evidence, [earlier, row], meter);
        if (seen?.breach) this.breach ??= { row, text: seen.breach };
        if (seen) continue;
        open.earlier.push(earlier);
        open.later.push(row);
      }
    }
  }
}

/** The rule of a restriction. `start` makes it afresh for each learner. */
export const audited =
  (start: () => Restriction) =>
  (evidence: Evidence): Result => {
    const { look, length } = evidence;
    const audit = keptFor(evidence, start, () => new Audit(start()));
    audit.readTo(evidence);
    const { breach, found, open, restriction } = audit;
    if (breach && breach.row < length) return refutedAt(evidence, breach.row, breach.text);
    if (found && found.step <= look.step) return found.result;

    const ranks = new Map<string, number>();
    let [doubt, window]: [string | undefined, number] = [undefined, Infinity];
    for (let i = 0; i < open.later.length && open.later.at(i) < length; i++) {
      const change: Change = [open.earlier.at(i), open.later.at(i)];
      if (!isAffordable(evidence, i))
        return doubt ? cannotTell(doubt, { harder: true }) : overBudget(evidence, change[1]);
      const pair = change.map((row) => guessAt(evidence, row).index).join();
      const rank = ranks.get(pair) ?? ranks.set(pair, ranks.size).get(pair)!;
      const unnamed = change.find((row) => !guessAt(evidence, row).term);
      const study =
        unnamed === undefined
          ? restriction.study(shareFor(evidence, rank), change, rank)
          : { doubt: `${outputAt(evidence, unnamed)} names no program so far.` };
      if (study.breach) {
        audit.found = { step: look.step, result: refutedAt(evidence, change[1], study.breach) };
        return audit.found.result;
      }
      doubt ??= study.doubt;
      window = Math.min(window, study.window ?? Infinity);
    }
    return doubt
      ? cannotTell(doubt, { harder: true })
      : holds(`${restriction.kept}.${comparedBelow(evidence, window)}`);
  };
