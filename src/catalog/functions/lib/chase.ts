// "Escape or collide", repeated along one growing text and written to the trace.
import { Conjectures, Curves, Table, Variable, type Run } from '../../../kit/charts';
import { Examiner, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress, type Cases } from '../../../kit/verdicts';
import { grouped, hyp, plural, type Line } from '../../../kit/words';
import type { ChaseLines } from './chase-lines';
import { escapeOrCollide, type Outcome } from './escape-or-collide';
import { doubtOfEscapes } from './large-guess';
import { PatientExaminer } from './patient-examiner';

/** How far past a collision the pictures follow the two texts. */
export const TAIL = 4;
const SHOWN_TRIES = 4;
/** After this many tries at one place, the page says why the search goes on. */
const MANY_TRIES = 100;

/** One datum of a text, with the guess that the opponent makes there and the one that the proof's own learner does. */
export interface Cell {
  input: Sequence;
  guess: number;
  ours?: number;
  before?: Cell;
}

export interface Collision {
  x: number;
  values: [number, number];
  guess: number;
}

/** Where the duel stands. After a collision, `tip` and `twin` end the two texts. */
export interface Standing {
  tip: Cell;
  twin?: Cell;
  collision?: Collision;
  /** The latest tries at the next place. */
  tries: Cell[];
  /** The value that the opponent has been given at the next place, and has not answered. */
  pending?: number;
}

export interface Rule {
  /** The least value that may be tried. */
  least: number;
  /** What a guess at place x must exceed. `record` is the largest guess along the text. */
  bound(x: number, record: number): number;
}

export const ABOVE_THE_PLACE: Rule['bound'] = (x) => x;
export const ABOVE_ALL_GUESSES: Rule['bound'] = (_, record) => record;

export class Chase {
  readonly standings: Variable<Standing>;
  /** The opponent's guess for each value (a row, counted from the least) at each place (a column). */
  readonly tries: Table;
  /** The last row of `tries` in use. */
  readonly deepest: Variable<number>;
  readonly heights: Curves;
  /** What our learner says along the text. */
  readonly outputs?: Conjectures;
  rule!: Rule;
  /** The ends of the text and, after a collision, of its twin. */
  tip!: Cell;
  twin: Cell | undefined;
  private readonly opponent: PatientExaminer;
  private readonly guesses: Conjectures;
  private readonly ours?: Examiner;
  private record = 0;

  /** `learner` is the one from the theorem's positive half. It reads whatever the adversary builds. */
  constructor(
    readonly run: Run,
    opponent: Learner,
    private readonly lines: ChaseLines,
    learner?: Learner,
  ) {
    this.opponent = new PatientExaminer(run, opponent, lines.waiting);
    this.standings = new Variable(run);
    this.tries = new Table(run, 'tries');
    this.deepest = new Variable(run);
    this.heights = new Curves(run);
    this.guesses = new Conjectures(run, 'opponent');
    if (learner) [this.ours, this.outputs] = [new Examiner(learner, run.machine), new Conjectures(run)];
    this.heights.declare('bound', { label: 'bound', ink: 'warn', stroke: 'dashed' });
    this.heights.declare('opponent', { label: 'N', ink: 'accent', stroke: 'dots' });
    if (learner) this.heights.declare('ours', { label: 'our learner', ink: 'good', stroke: 'step' });
  }

  /** Starts the text with one value. The caller then records its opening line. */
  *open(value: number, rule: Rule): Work {
    this.rule = rule;
    yield* this.advance(yield* this.cell(value));
    this.standings.set({ tip: this.tip, tries: [] });
  }

  /** Starts φₑ and the text with e, which is at least `rule.least`, and records the line `start`. */
  *openWithOwnIndex(rule: Rule, start: Line<[e: number]>): Work<ReturnType<Run['ownIndex']>> {
    const own = this.run.ownIndex('e', { reading: 'function', above: rule.least - 1 });
    own.write(0, own.index);
    yield* this.open(own.index, rule);
    yield this.run.at(start, own.index);
    return own;
  }

  /** One place a stage, for as long as the guesses escape. `escaping` says what follows if they always do. */
  *untilCollision(write: (x: number, value: number) => unknown, escaping: string): Work<Collision> {
    const { run } = this;
    const progress = new Progress(run, this.cases(escaping));
    for (let x = 1; ; x++) {
      yield run.endStage();
      const bound = this.rule.bound(x, this.record);
      this.heights.add('bound', bound, x);
      const { value, guess, rival } = yield* this.search(x, bound);
      if (rival !== undefined) return yield* this.split({ x, values: [rival, value], guess });
      write(x, value);
      this.tries.write(value - this.rule.least, x, guess, 'good', 'tint');
      yield* this.advance(yield* this.cell(value, this.tip));
      this.standings.set({ tip: this.tip, tries: [] });
      if (value - this.rule.least >= MANY_TRIES) run.withdraw('case');
      progress.reach(x);
      if (x === 1 || value > this.rule.least) run.flag();
      yield run.at(this.lines.escape, x, value, guess, bound);
    }
  }

  /** Continues each of the two texts with its own constant, one place a stage, for ever. */
  *tails(collision: Collision, values: [number, number], write: (x: number) => unknown): Work {
    const { run } = this;
    for (let x = collision.x + 1; ; x++) {
      yield run.endStage();
      write(x);
      const cell = yield* this.cell(values[0], this.tip);
      const twin = (this.twin = yield* this.cell(values[1], this.twin));
      yield* this.advance(cell);
      if (x <= collision.x + TAIL) this.standings.set({ tip: this.tip, twin, collision, tries: [] });
      yield run.at(this.lines.tails, x, ...values, cell.guess, twin.guess);
    }
  }

  /** The level is the number of escapes. Only a slow opponent can keep it from rising, and that decides nothing. */
  private cases(escaping: string): Cases {
    const slow: Cases['stuck'] = ({ tip }) =>
      `$N$ is slow to answer, and has escaped ${plural(tip, 'time')}.`;
    return {
      rising: ({ tip }) => `${plural(tip, 'escape')} and no collision so far. ${escaping}`,
      stuck: slow,
      doubt: (standing, look) =>
        standing.course === 'stuck'
          ? slow(standing, look)
          : doubtOfEscapes(this.guesses.recurring(standing.tip + 1), this.rule.bound(standing.tip, 0)),
    };
  }

  private *search(x: number, bound: number): Work<Outcome> {
    let tries: Cell[] = [];
    const attempt = function* (this: Chase, value: number): Work<number> {
      this.standings.set({ tip: this.tip, tries, pending: value });
      const cell = yield* this.cell(value, this.tip);
      tries = [...tries.slice(1 - SHOWN_TRIES), cell];
      this.standings.set({ tip: this.tip, tries });
      const row = value - this.rule.least;
      this.tries.write(row, x, cell.guess, 'grey');
      if (row > (this.deepest.at() ?? 0)) this.deepest.set(row);
      if (cell.guess <= bound) this.heights.mark(cell.guess, 'grey', 'ring', '', x);
      if (row === MANY_TRIES)
        this.run.find(
          'case',
          'searching',
          `At place $${x}$ each value so far draws a small guess of its own. That can last for ${grouped(bound + 1)} values.`,
        );
      this.run.tape.show(cell.input);
      yield this.run.at(this.lines.attempt, x, value, cell.guess, bound);
      return cell.guess;
    };
    return yield* escapeOrCollide(attempt.bind(this), bound, this.rule.least);
  }

  private *split(collision: Collision): Work<Collision> {
    const { x, values, guess } = collision;
    for (const value of values) this.tries.write(value - this.rule.least, x, guess, 'bad', 'solid');
    const twin = (this.twin = yield* this.cell(values[1], this.tip));
    yield* this.advance(yield* this.cell(values[0], this.tip));
    this.heights.mark(guess, 'bad', 'cross', 'collision', x);
    this.standings.set({ tip: this.tip, twin, collision, tries: [] });
    this.run.featured.add(guess);
    return collision;
  }

  /** Records a collision, once the caller has written what it must. `verdict` says what it costs the opponent. */
  *collide({ x, values: [u, v], guess }: Collision, verdict: string): Work {
    const { run } = this;
    this.opponent.title = 'waiting';
    run.find('case', 'exact', `At place $${x}$, both $${u}$ and $${v}$ draw ${hyp(guess)}. ${verdict}`);
    run.flag();
    yield run.at(this.lines.collide, x, u, v, guess);
  }

  private *cell(value: number, before?: Cell): Work<Cell> {
    const input = (before?.input ?? this.run.machine.empty).append(value);
    return { input, guess: yield* this.opponent.ask(input), before };
  }

  /** Makes the cell part of the text. Only then does our learner read it, so that tries claim none of its indices. */
  private *advance(cell: Cell): Work {
    const x = cell.input.length - 1;
    const ours = this.ours && (yield* this.ours.ask(cell.input));
    if (this.twin && this.ours) this.twin.ours = yield* this.ours.ask(this.twin.input);
    this.tip = { ...cell, ours };
    this.record = Math.max(this.record, cell.guess);
    this.guesses.add(cell.guess);
    this.heights.add('opponent', cell.guess, x);
    this.run.tape.show(cell.input);
    if (ours === undefined) return;
    this.outputs!.add(ours);
    this.heights.add('ours', ours, x);
  }
}
