import { Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import { among, OPPONENT, outlasting, pair, recurs, upTo } from '../../../kit/mathematics';
import { afterEvent, CONFIDENT, EX, isRight, PARTIAL, targetAt } from '../../../kit/verdicts';
import type { Monitor, Standard, Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { FAMILY, memberOfFamily, rowsAt, stageOfRow, type learner } from './learner';

/** How many sets of the family are tried for the target, at least. */
const SETS_TRIED = 1024;
/** A first look at each has so many steps, for so many of the first data and of the first numbers. */
const FIRST_LOOK = 1000;
const PLACES = 16;

const setsTried = ({ stage, judge }: Look) => Math.max(rowsAt(stage), SETS_TRIED * judge.scrutiny);

/** The first place in the family whose set is not seen to differ from the target. */
function placeOfTarget(look: Look, source: Standard): number | undefined {
  if (!source.target) return undefined;
  const { observer, judge } = look;
  const { data } = judge.truth(observer, source);
  const members = upTo(Math.min(PLACES, data.lengthAt(look.step))).map((i) => data.placeAt(i));
  const others = upTo(PLACES).filter((x) => targetAt(look, source, x) === null);
  const has = (e: number, x: number) =>
    observer.value(FAMILY, pair(e, x), FIRST_LOOK * judge.scrutiny) !== undefined;
  return observer.memo(placeOfTarget, look.step, () =>
    upTo(setsTried(look)).find(
      (e) =>
        members.every((x) => has(e, x)) &&
        !others.some((x) => has(e, x)) &&
        isRight(look, source, observer.indexOf(memberOfFamily(FAMILY, e))),
    ),
  );
}

/** Tells the judge whether the premises of Theorem 24 hold, and what the target's row is waiting for. */
export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  /** For each row, the stages at which its marker moved. */
  const movedAt: number[][] = [];
  /** The first row that fits, whenever that changes. */
  const fittingRow = new Variable<number | undefined>(run);
  moves.on({
    searched({ moved, fitting }) {
      for (const { e } of moved) (movedAt[e] ??= []).push(run.stage);
      if (fittingRow.at() !== fitting?.e) fittingRow.set(fitting?.e);
    },
  });

  const markersRest: Monitor = (look) => {
    const title = 'M locks on each set of the family';
    const e = movedAt.findIndex((stages = []) => recurs(look.stage + 1, among(stages)));
    return e < 0
      ? { title, status: 'holds', text: 'No marker keeps moving.' }
      : { title, status: 'unsettled', text: `The marker in $L_{${e}}$ keeps moving.` };
  };

  const inFamily: Monitor = (look) => {
    if (!source.target || look.step < 0) return undefined;
    const title = 'target in the family';
    const e = placeOfTarget(look, source);
    return e === undefined
      ? {
          title,
          status: 'unknown',
          text: `None of the first ${grouped(setsTried(look))} sets is seen to be the target.`,
          harder: true,
        }
      : { title, status: 'holds', text: `$L_{${e}}$ is the first set that is not seen to differ from it.` };
  };

  const changed = (look: Look): Wait | undefined => {
    const step = fittingRow.changedAt(look.step);
    return step < 0 ? undefined : afterEvent(look, run.stageOf(step), "$M'$ changed its mind");
  };

  const waits = (look: Look): Wait | undefined => {
    const e = placeOfTarget(look, source);
    const fitting = fittingRow.at(look.step);
    if (e === undefined || e === fitting) return changed(look);
    if (e >= rowsAt(look.stage))
      return {
        text: `Row ${grouped(e)} enters at stage ${grouped(stageOfRow(e))}.`,
        until: outlasting(stageOfRow(e)),
      };
    return fitting !== undefined && fitting < e
      ? { text: `No string of data tried so far has ruled out row ${fitting}.` }
      : { text: `The marker in row ${grouped(e)} has yet to settle within the data.` };
  };

  const [learns] = run.check(moves.outputs(OPPONENT), source, [EX], { of: 'M' });
  run.watch(inFamily);
  run.check(moves.outputs(), source, [CONFIDENT], { of: 'P', assumes: [markersRest], waits: changed });
  run.check(moves.outputs(), source, [PARTIAL], { of: 'P', assumes: [inFamily, learns, markersRest], waits });
}
