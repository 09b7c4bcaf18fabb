// The adversary of Theorems 22 and 23, whose numberings give each set of the duel just two possible names.
import { Conjectures, outputLanes, Variable } from '../../../kit/charts';
import type { Chart, Look, Paint, Run, Viewer } from '../../../kit/charts';
import { among, Exhausted, Fault, PAUSE, recurs } from '../../../kit/mathematics';
import type { Learner, LearnerState, Ledger, Machine, Sequence, Term, Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { grouped, plural } from '../../../kit/words';

type Side = 'short' | 'long';

/** A numbering other than W, and two of its sets: a long one, and a short one that the fixed point can make longer. */
export interface Course {
  /** The set that a number names, if it names one. */
  setOf(hypothesis: number): Term | undefined;
  short: number;
  long: number;
  /** Plain text: what the two sets are called. */
  titles: Record<Side, string>;
  /** The i-th member of the long set, from 0. */
  datum(i: number): number;
  /** What the tape shows of a datum that is too long to read. */
  onTape?(datum: number): number;
  /** The fixed point's set, and how many members it needs for the short set to hold the first `size` of the long one. */
  own: Ledger;
  ownSize(size: number): number;
}

/** One datum and its answer. */
export interface Turn {
  datum: number;
  /** The answer's number and what it names, in plain text. */
  answer: string;
  /** What the adversary was waiting for, and whether this answer is that. */
  awaited: Side;
  arrived: boolean;
}

const awaitedAfter = (arrivals: number): Side => (arrivals % 2 === 0 ? 'short' : 'long');

const LONGEST_CLOCK = 2 ** 52;

/** The machine as M sees it. `note` hears the step bound of each program that M runs. */
function overheard(machine: Machine, note: (steps: number) => void): Machine {
  const bounded: Pick<Machine, 'phi' | 'W'> = {
    phi: (e, x, steps = Infinity) => (note(steps), machine.phi(e, x, steps)),
    W: (e, steps) => (note(steps), machine.W(e, steps)),
  };
  return Object.assign(Object.create(machine), bounded);
}

export class Chase {
  /** How many members of the long set have been shown, and how many the short set has. */
  shown = 0;
  size = 1;
  /** How many of the awaited names have come. */
  private arrivals = 0;
  private readonly progress: Progress;
  /** The most steps that M has given a program, the stages at which that grew, and the step of the fixed point's latest member. */
  private farthest = 0;
  private readonly furthered: number[] = [];
  private readonly sight: Variable<{ farthest: number; latest: number }>;
  readonly outputs: Conjectures;
  readonly chart: Chart;
  private readonly indices: Record<Side, number>;
  /** The answers, by the indices of W under which they are drawn. */
  private readonly labels = new Map<number, string>();
  private readonly mind: LearnerState;
  private text: Sequence;

  constructor(
    private readonly run: Run,
    opponent: Learner,
    private readonly course: Course,
  ) {
    const { machine } = run;
    const [short, long] = [course.short, course.long].map((h) => machine.claim(course.setOf(h)!));
    this.indices = { short, long };
    for (const side of ['short', 'long'] as const)
      this.labels.set(this.indices[side], `${course[side]}, ${course.titles[side]}`);
    this.mind = opponent.start(
      overheard(machine, (steps) => {
        if (steps <= this.farthest || steps === Infinity) return;
        this.farthest = steps;
        if (this.furthered.at(-1) !== run.stage) this.furthered.push(run.stage);
      }),
    );
    this.sight = new Variable(run);
    this.text = machine.empty;
    this.outputs = new Conjectures(run);
    run.featured.add(short).add(long);
    run.reading = 'set';
    this.chart = {
      title: 'What M says',
      caption: 'No other number names either of these sets.',
      view: this.labelled(outputLanes(this.outputs, { most: 3, pinned: [short, long] })),
    };
    run.find(
      'names',
      'exact',
      `$M$ names ${course.titles.short} by $${course.short}$, and ${course.titles.long} by $${course.long}$.`,
    );
    this.progress = new Progress(run, {
      rising: ({ tip }) =>
        `${plural(tip >> 1, 'round is', 'rounds are')} complete. If they never end, both $${course.short}$ and $${course.long}$ recur.`,
      stuck: ({ level, since }, { stage }) =>
        `$M$ has withheld $${course[awaitedAfter(level)]}$ for ${plural(stage - since, 'stage')}. If it does so for good, it misses the only name of the target.`,
      doubt: (standing, look) => (standing.course === 'stuck' ? this.stillLooking(look) : undefined),
    });
    this.lengthen();
  }

  indexOf(which: Side): number {
    return this.indices[which];
  }

  /** Labels a chart of the outputs by M's own numbers. Their indices of W would only be a second set of names. */
  labelled(viewer: Viewer): Viewer {
    const relabel = <Row extends { label: string; paint: Paint }>(row: Row): Row => ({
      ...row,
      label: this.labels.get(row.paint.index ?? -1) ?? row.label,
    });
    return (look) => {
      const view = viewer(look);
      if (view.kind === 'lanes') return { ...view, lanes: view.lanes.map(relabel) };
      return view.kind === 'bars' ? { ...view, rows: view.rows.map(relabel) } : view;
    };
  }

  /** Shows one datum. If the long set is then named, call `catchUp`. */
  *next(): Work<Turn> {
    const { run, course } = this;
    const awaited = awaitedAfter(this.arrivals);
    if (run.construction.process!.clock > LONGEST_CLOCK)
      throw new Exhausted('The fixed point pays for all that M simulates, and has now taken 2⁵² steps.');
    const datum = awaited === 'long' || this.shown < this.size ? course.datum(this.shown++) : PAUSE;
    this.text = this.text.append(datum);
    run.tape.push(datum === PAUSE ? PAUSE : (course.onTape?.(datum) ?? datum));
    const hypothesis = yield* this.mind.next(datum);
    const set = course.setOf(hypothesis);
    if (!set)
      throw new Fault(
        `M on ${this.text.name(', ', 14)} returned ${hypothesis}, which names no set in this numbering`,
      );
    const index = run.machine.claim(set);
    const answer = this.labels.get(index) ?? `${hypothesis}, another set`;
    this.labels.set(index, answer);
    this.outputs.add(index);
    const arrived = hypothesis === course[awaited];
    if (arrived) this.progress.reach(++this.arrivals);
    if (arrived || run.stage === 0) run.flag();
    if (this.farthest > 0) this.sight.set({ farthest: this.farthest, latest: this.latest });
    return { datum, answer, awaited, arrived };
  }

  catchUp(): void {
    this.size = this.shown;
    this.lengthen();
  }

  private lengthen(): void {
    const { own, ownSize } = this.course;
    while (own.size < ownSize(this.size)) own.write(own.size);
  }

  private get latest(): number {
    const { own } = this.course;
    return own.size === 0 ? 0 : own.timeOf(own.size - 1);
  }

  /** A learner that runs the fixed point ever longer is only behind, until it has come to the latest member. */
  private stillLooking({ step, stage }: Look): string | undefined {
    const { farthest = 0, latest = 0 } = this.sight.at(step) ?? {};
    return farthest < latest && recurs(stage + 1, among(this.furthered))
      ? `$M$ runs programs ever longer, so far for ${grouped(farthest)} steps. $W_e$ last grew at step ${grouped(latest)}, so $M$ has yet to see that.`
      : undefined;
  }
}
