// What the judge is told of Theorem 24: whether its premises hold, and what the target's row is waiting for.
import { Variable, type Look, type Run } from '../../../kit/charts';
import { among, outlasting, pair, recurs, upTo } from '../../../kit/mathematics';
import { afterEvent, isRight, targetAt, type Monitor, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { memberOfFamily, rowsAt, stageOfRow, type Round } from './learner';

/** How many sets of the family are tried for the target, at least, and the steps for a first look at each. */
const [SETS_TRIED, FIRST_LOOK] = [1024, 1000];
/** That look is at so many of the first data, and of the first numbers. */
const PLACES = 16;

export class FamilyWatch {
  /** For each row, the stages at which its marker moved. */
  private readonly moves: number[][] = [];
  /** The first row that fits, whenever that changes. */
  private readonly fitting: Variable<number | undefined>;

  constructor(
    private readonly run: Run,
    private readonly source: Standard,
    private readonly family: number,
  ) {
    this.fitting = new Variable(run);
  }

  record({ moved, fitting }: Round): void {
    for (const { e } of moved) (this.moves[e] ??= []).push(this.run.stage);
    if (this.fitting.at() !== fitting?.e) this.fitting.set(fitting?.e);
  }

  readonly markersRest: Monitor = (look) => {
    const title = 'M locks on each set of the family';
    const e = this.moves.findIndex((stages = []) => recurs(look.stage + 1, among(stages)));
    return e < 0
      ? { title, status: 'holds', text: 'No marker keeps moving.' }
      : { title, status: 'unsettled', text: `The marker in $L_{${e}}$ keeps moving.` };
  };

  readonly inFamily: Monitor = (look) => {
    if (!this.source.target || look.step < 0) return undefined;
    const [title, e] = ['target in the family', this.placeOfTarget(look)];
    return e === undefined
      ? {
          title,
          status: 'unknown',
          text: `None of the first ${grouped(setsTried(look))} sets is seen to be the target.`,
          harder: true,
        }
      : { title, status: 'holds', text: `$L_{${e}}$ is the first set that is not seen to differ from it.` };
  };

  readonly changed = (look: Look): Wait | undefined => {
    const step = this.fitting.changedAt(look.step);
    return step < 0 ? undefined : afterEvent(look, this.run.stageOf(step), '$N$ changed its mind');
  };

  readonly waits = (look: Look): Wait | undefined => {
    const [e, fitting] = [this.placeOfTarget(look), this.fitting.at(look.step)];
    if (e === undefined || e === fitting) return this.changed(look);
    if (e >= rowsAt(look.stage))
      return {
        text: `Row ${grouped(e)} enters at stage ${grouped(stageOfRow(e))}.`,
        until: outlasting(stageOfRow(e)),
      };
    return fitting !== undefined && fitting < e
      ? { text: `No string of data tried so far has ruled out row ${fitting}.` }
      : { text: `The marker in row ${grouped(e)} has yet to settle within the data.` };
  };

  private placeOfTarget(look: Look): number | undefined {
    const { source, family } = this;
    if (!source.target) return undefined;
    const { observer, judge } = look;
    const { data } = judge.truth(observer, source);
    const members = upTo(Math.min(PLACES, data.lengthAt(look.step))).map((i) => data.placeAt(i));
    const others = upTo(PLACES).filter((x) => targetAt(look, source, x) === null);
    const has = (e: number, x: number) =>
      observer.value(family, pair(e, x), FIRST_LOOK * judge.scrutiny) !== undefined;
    return observer.memo(this, look.step, () =>
      upTo(setsTried(look)).find(
        (e) =>
          members.every((x) => has(e, x)) &&
          !others.some((x) => has(e, x)) &&
          isRight(look, source, observer.indexOf(memberOfFamily(family, e))),
      ),
    );
  }
}

const setsTried = ({ stage, judge }: Look) => Math.max(rowsAt(stage), SETS_TRIED * judge.scrutiny);
