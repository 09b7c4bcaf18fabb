import { grouped, plural } from '../notation';
import type { Finding, Result } from '../run/findings';
import type { Run } from '../run/run';
import { Column } from '../trace/column';
import type { Look } from '../trace/look';
import { courseOf } from './course';
import type { Course } from './course';
import { tickOf, tickStart } from './recurrence';

/** No case is named before this stage. */
const EARLIEST = 8;

export interface Standing {
  course: Course['is'];
  /** If stuck, the level that the duel keeps being at. Otherwise the level that has lasted. */
  level: number;
  /** The level at the cursor, which may yet be taken back. */
  tip: number;
  /** The first stage from which it has never been below `level`. */
  since: number;
  /** How often it has fallen. */
  setbacks: number;
}

/** Rich text for the two ways in which a duel can go. These are called when a step is shown. */
export interface Cases {
  rising(standing: Standing, look: Look): string;
  stuck(standing: Standing, look: Look): string;
  /** What the run knows against that case, such as a search that has not yet come to the place that matters. */
  doubt?(standing: Standing, look: Look): string | undefined;
  /** By default "case". */
  title?: string;
}

/**
 * The one rule for a duel's case. The adversary reports how far it has got: rounds won, or the level of its text.
 * Progress counts once it has lasted, and a level that the duel keeps falling back to is where it is stuck.
 */
export class Progress {
  private readonly steps = new Column();
  private readonly levels = new Column();
  /** For each report, the lowest level of its tick so far. */
  private readonly lows = new Column();
  private readonly falls = new Column();
  private stage = -1;

  constructor(
    private readonly run: Run,
    private readonly cases?: Cases,
  ) {
    if (cases) run.watch((look) => this.finding(look));
  }

  /** The level holds from the next step on, until another is reported. It starts at 0. */
  reach(level: number): void {
    const { run, levels, lows } = this;
    const last = levels.length - 1;
    const before = last < 0 ? 0 : levels.at(last);
    if (level === before) return;
    const start = tickStart(tickOf(run.stage));
    const earlier = this.stage >= start ? lows.at(last) : run.stage > start ? before : Infinity;
    if (level < before) this.falls.push(run.length);
    this.steps.push(run.stamp(3));
    levels.push(level);
    lows.push(Math.min(earlier, level));
    this.stage = run.stage;
  }

  /** As the construction stands now. */
  get isStuck(): boolean {
    return this.standing().course === 'stuck';
  }

  /** Without a step: as the construction stands now. */
  standing(step = this.run.length): Standing {
    const { run, steps, levels } = this;
    const stage = run.stageOf(step);
    const levelAfter = (reports: number) => (reports === 0 ? 0 : levels.at(reports - 1));
    const lows: number[] = [];
    const counts = [0];
    for (let tick = 0; tickStart(tick) <= stage; tick++) {
      const next = tickStart(tick + 1);
      const reports = steps.countUpTo(next > stage ? step : run.firstStep(next) - 1);
      lows.push(reports > counts[tick] ? this.lows.at(reports - 1) : levelAfter(reports));
      counts.push(reports);
    }
    const { is, level, since } = courseOf(lows);
    const tip = levelAfter(counts.at(-1)!);
    let first = counts[since];
    while (first > 0 && levelAfter(first - 1) >= level && levelAfter(first) >= level) first--;
    if (levelAfter(first) < level) first++;
    const arrived = first === 0 ? 0 : steps.at(first - 1);
    const setbacks = this.falls.countUpTo(step);
    // Progress above a level that it has never fallen back to may be the start of a rise.
    const leaving = is === 'stuck' && tip > level && setbacks === this.falls.countUpTo(arrived);
    const course = stage < EARLIEST || leaving ? 'early' : is;
    return { course, level, tip, since: run.stageOf(arrived), setbacks };
  }

  private finding(look: Look): Finding | undefined {
    if (look.step < 0) return undefined;
    const { title = 'case', doubt, ...cases } = this.cases!;
    const standing = this.standing(look.step);
    const { course } = standing;
    const early = course === 'early' ? undecided(standing, look) : doubt?.(standing, look);
    if (course === 'early' || early !== undefined) return { title, ...tooEarly(early!, look) };
    return { title, status: 'provisional', course, text: cases[course](standing, look) };
  }
}

/** A case that cannot be named yet, with a stage to run to. */
export const tooEarly = (text: string, { stage }: Look): Result => ({
  status: 'early',
  course: 'early',
  text,
  until: Math.max(2 * EARLIEST, 2 * stage),
});

function undecided({ tip, setbacks }: Standing, { stage }: Look): string {
  if (stage < EARLIEST) return `The duel has had only ${plural(stage + 1, 'stage')}.`;
  const fallen = setbacks > 0 ? `, after ${plural(setbacks, 'setback')}` : '';
  return `The adversary has made ${grouped(tip)} ${tip === 1 ? 'move' : 'moves'} forward${fallen}. Neither its progress nor a standstill has lasted.`;
}
