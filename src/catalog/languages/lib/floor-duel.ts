import { Oracle, type Run } from '../../../kit/charts';
import { among, recurs, type Learner, type Work } from '../../../kit/mathematics';
import { plural, subscript } from '../../../kit/words';
import { FloorCase } from './floor-case';
import { Floors, type Layout, type Move } from './floors';
import { Answers, Staircase } from './staircase';

/** The search for floors, with what both of its duels show: the text, the staircase, the oracle and the case. */
export class FloorDuel {
  readonly floors: Floors;
  readonly staircase: Staircase;
  readonly oracle: Oracle;
  private readonly case: FloorCase;

  constructor(
    private readonly run: Run,
    opponent: Learner,
    layout: Layout,
  ) {
    const answers = new Answers(opponent, run.machine);
    this.floors = new Floors(run.machine, answers, layout);
    this.staircase = new Staircase(run, answers);
    this.oracle = new Oracle(run, 'K');
    this.case = new FloorCase(run, this.floors);
    run.reading = 'set';
  }

  *next(): Work<Move> {
    const { run, floors } = this;
    const move = yield* floors.next();
    const { kind, level, dropped } = move;
    if (kind === 'built' || kind === 'struck')
      this.oracle.answer(
        `${level.n} ${level.witness}`,
        `${level.witness} ∈ W${subscript(level.n)}?`,
        level.struck ? 'yes' : 'no',
      );
    if (kind === 'dip' && level.dips.length === 2) run.featured.add(level.n);
    if (kind === 'built' || kind === 'struck' || dropped > 0 || (kind === 'dip' && level.dips.length === 1))
      run.flag();
    const { top, levels } = floors;
    const standing = levels.filter(
      (each) =>
        (each !== level || kind !== 'dip') &&
        !(each.dips.length > 0 && recurs(run.stage + 1, among(each.dips))),
    );
    run.tape.show(top.text);
    this.staircase.draw(
      top.text,
      standing.map(({ n, text }) => ({ from: text.length, height: n, label: '' })),
    );
    this.case.note(move);
    return move;
  }
}

/** The end of a sentence on a setback. */
export const undone = (dropped: number): string =>
  dropped > 0 ? ` That undoes ${plural(dropped, 'higher level')}.` : '';
