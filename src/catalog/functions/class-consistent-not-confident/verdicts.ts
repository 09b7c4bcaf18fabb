import { Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import type { PeriodicSet } from '../../../kit/mathematics';
import {
  cannotTell,
  CLASS_CONSISTENT,
  isFresh,
  monitor,
  PARTIAL,
  unlessStalled,
} from '../../../kit/verdicts';
import type { Result, Wait } from '../../../kit/verdicts';
import { grouped, hyp, tex } from '../../../kit/words';
import { inputOf } from './construction';
import type { learner } from './learner';
import { Tabulation } from './tabulation';

type Moves = FollowedOnText<typeof learner>;

/** Keeps the table from which the judge reads the guesses. `differ` hears of each place where θ and the data differ. */
function tabulate(moves: Moves, differ: (x: number, value: number, datum: number) => void): Tabulation {
  const table = new Tabulation(differ);
  moves.on({
    read({ n, datum }) {
      table.read(datum);
      if (n === 0) table.settle(0, datum);
    },
    advance({ filled, lifts }) {
      for (const { column, row, value } of filled) table.settle(inputOf(column, row), value);
      // A marker never comes back down, so a blank that it leaves gets 0 when it is next visible.
      for (const { column, from } of lifts) table.settle(inputOf(column, from), 0);
    },
    patches: ({ guess, patches }) => table.add(guess, patches),
    idle: ({ guess }) => table.add(guess, undefined),
  });
  return table;
}

/**
 * With k gaps, the lasting patch comes only once W_d has shown its true gaps and the markers up to k rest on them.
 * `trueGaps` are those of W_d in the limit, ascending.
 */
function watchSettling(moves: Moves, trueGaps: readonly number[]) {
  const { run } = moves;
  const outputs = moves.outputs();
  const k = trueGaps.length;
  /** The least row that W_d has yet to list, if there is one. */
  const falseGaps = new Variable<number | undefined>(run);
  /** The latest stage at which the columns up to k changed, or marker k + 1 could not climb. */
  const unrest = new Variable<number>(run);
  moves.on({
    advance({ triangle: { columns, gaps }, filled, lifts }) {
      const falseGap = gaps.find((gap, i) => gap !== trueGaps[i]);
      if (falseGap !== falseGaps.at()) falseGaps.set(falseGap);
      const stirs = lifts[0]?.column <= k || filled.some(({ column, diagonal }) => diagonal && column <= k);
      if (stirs || falseGap !== undefined || columns.length <= k + 1) unrest.set(run.stage);
    },
  });

  /** A change that is known to be coming. Until then, a patch that recurs says nothing of the limit. */
  function pending(look: Look): Result | undefined {
    const rest = inputOf(k, trueGaps.at(-1) ?? 0);
    if (rest > look.stage)
      return cannotTell(`Marker $${k}$ reaches the last gap only near stage ${grouped(rest)}.`, {
        until: 3 * rest,
      });
    const falseGap = falseGaps.at(look.step);
    const until = 2 * look.stage;
    if (falseGap !== undefined)
      return cannotTell(`$W_d$ has yet to list $${falseGap}$, which the markers take for a gap.`, { until });
    const stage = unrest.at(look.step)!;
    const length = outputs.outputs.lengthAt(look.step);
    const [index] = outputs.recurring(length);
    if (index === undefined || outputs.occursIn(index, stage, length)) return undefined;
    return cannotTell(
      `${hyp(index)} has not returned since the columns changed at stage ${grouped(stage)}.`,
      { until },
    );
  }

  function waits(look: Look): Wait | undefined {
    const stage = unrest.at(look.step)!;
    return isFresh(stage, look)
      ? { text: `The markers were still settling at stage ${grouped(stage)}.` }
      : undefined;
  }
  return { pending, waits };
}

/** `set` is W_d, where that is known outright. */
export function giveVerdicts(moves: Moves, set: PeriodicSet | undefined): void {
  const { run, source } = moves;
  const isGenerated = source.plan.kind === 'generated';
  if (isGenerated)
    run.find(
      'target',
      'provisional',
      tex`It is $\theta$, with cells that stay blank for long taken as holes.`,
    );

  /** The step at which the data were first seen to contradict θ. */
  let outsideFrom = Infinity;
  const table = tabulate(moves, (x, value, datum) => {
    if (outsideFrom < Infinity) return;
    outsideFrom = run.length;
    const advice = isGenerated ? ' The look-ahead was too short for that cell.' : '';
    run.flag();
    run.find(
      'target',
      'refuted',
      tex`$\theta(${x}) = ${value}$ but $f(${x}) = ${datum}$, so $f$ is outside the class.${advice}`,
    );
  });
  const settling = set?.isCofinite ? watchSettling(moves, set.exceptions) : undefined;
  const inClass = ({ step }: Look) => (step >= outsideFrom || set?.isCofinite === false ? false : undefined);
  run.check(moves.outputs(), source, [CLASS_CONSISTENT], { inClass, standIn: (row) => table.standIn(row) });
  const partial = monitor(PARTIAL, moves.outputs(), source, { inClass, waits: settling?.waits });
  run.watch(
    unlessStalled(partial, (look) => {
      if (look.step < outsideFrom) return settling?.pending(look);
      // The findings above have said where the target leaves θ.
      const found = partial(look)!;
      return found.because ? { ...found, text: found.because } : undefined;
    }),
  );
}
