import { loadEntry } from '../catalog';
import { loadExercise, markAnswer } from '../catalog/exercises';
import { Comparison } from '../core/run/comparison';
import type { Marking } from '../core/run/exercise';
import { walkOf } from '../core/run/exhibit';
import { frameOf, moved, stepToHide } from '../core/run/frame';
import type { Frame } from '../core/run/frame';
import { inspecting } from '../core/run/inspect';
import { batched, jsonOf } from '../core/json';
import { csvOf, reportOf } from '../core/run/report';
import { MOST_STAGES } from '../core/run/limits';
import type { Extent } from '../core/run/limits';
import { pointOf } from '../core/run/point';
import { glossesOf, presetOf, Refusal } from '../core/run/scenario';
import type { Problem } from '../core/run/scenario';
import type { Scenario } from '../core/run/spot';
import { Session } from '../core/run/session';
import type { Position } from '../core/trace/trace';
import { exhibitFrame, figureFrame } from './exhibits';
import { perform } from './jobs';
import type { LabProtocol, Move, Opened, Setting, Sheet, Task } from './protocol';
import { bearingsOf } from './bearings';
import { play } from './game';
import { sheetOf } from './sheet';
import { readSweep } from './sweep-form';

/** Milliseconds of work between looks at the message queue. */
const SLICE = 6;
/** How long a request waits for the run to reach its step, before it answers with what there is. */
const PATIENCE = 60;

/** How long the evidence for a passage waits for the run to reach its end. */
const SETTLING = 200;

/** In stages. */
const JUDGED_EVERY = 8192;

/** Lets waiting messages through. A timer would be held back to 4 ms or more. */
const breathe = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });

async function prepare(
  scenario: Scenario,
): Promise<{ sheet?: Sheet; session?: Session; problems: Problem[] }> {
  let sheet;
  try {
    // An entry opens even if its neighbours cannot be fetched.
    const neighbours = bearingsOf(scenario.entry).catch(() => undefined);
    const [entry, bearings] = await Promise.all([loadEntry(scenario.entry), neighbours]);
    sheet = { ...sheetOf(scenario.entry, entry, presetOf(entry, scenario.preset)), bearings };
    return { sheet, session: new Session(entry, scenario), problems: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { sheet, problems: error.problems };
  }
}

/** Holds one run, works on it in slices, and answers the page's questions about it. */
export class Lab implements LabProtocol {
  private session: Session | undefined;
  private comparison: Comparison | undefined;
  private inspections = 0;
  private id = '';
  private working = false;
  private judged = { stage: 0, notBefore: 0 };

  async open({ versus, ...scenario }: Setting, extent: Extent = {}): Promise<Opened> {
    const [first, second] = await Promise.all([prepare(scenario), versus && prepare(versus)]);
    const inSecond = (second?.problems ?? []).map((problem) => ({
      ...problem,
      second: true,
      full: `In run B, ${problem.full}`,
    }));
    const opened = {
      sheet: first.sheet,
      secondSheet: second?.sheet,
      problems: [...first.problems, ...inSecond],
    };
    if (this.id !== scenario.entry) this.session = this.comparison = undefined;
    this.id = scenario.entry;
    if (!first.session || opened.problems.length > 0) return opened;
    const { goal: stages, entry, values } = first.session;
    this.session = first.session.extend(extent);
    second?.session?.extend(extent);
    this.inspections++;
    this.judged.stage = 0;
    this.comparison = second?.session && new Comparison([first.session, second.session]);
    void this.keepWorking();
    return { ...opened, ready: { prediction: entry.predict(values), stages } };
  }

  async vet(scenario: Scenario): Promise<Problem[]> {
    return (await prepare(scenario)).problems;
  }

  async gloss(scenario: Scenario) {
    return glossesOf(await loadEntry(scenario.entry), scenario);
  }

  async seek(position: Position, veil = false): Promise<Frame | undefined> {
    const { session } = this;
    if (!session) return undefined;
    if (position.stage > 0 && position.stage >= session.goal) await this.runTo(position.stage + 1);
    const { run } = session;
    const reached = () =>
      run.stage > position.stage || run.firstStep(position.stage) + (position.line ?? Infinity) < run.length;
    this.workUntil(reached, PATIENCE);
    const step = run.stepAt(position);
    return veil
      ? this.frameAt(stepToHide(run, run.firstStep(position.stage) - 1, step) ?? step, true)
      : this.frameAt(step);
  }

  async move(from: Position, { unit, direction, times }: Move, veil = false): Promise<Frame | undefined> {
    const { session } = this;
    if (!session) return undefined;
    const { run } = session;
    let step = run.stepAt(from);
    for (let i = 0; i < times; i++) {
      const next = () => moved(run, step, unit, direction);
      const atEnd = step === run.length - 1;
      if (next() === undefined && atEnd && unit !== 'event' && session.state === 'paused')
        await this.runTo(Math.ceil(Math.max(1, run.stage) * 1.5));
      this.workUntil(() => next() !== undefined, PATIENCE);
      const found = next();
      if (
        found === undefined &&
        unit === 'event' &&
        (session.state === 'paused' || session.state === 'running')
      )
        return { ...this.frameAt(step), eventless: true };
      step = Math.min(found ?? Infinity, run.length - 1);
      if (found === undefined) break;
    }
    // A run that was stopped may have steps beyond its goal.
    await this.runTo(run.stageOf(step) + 1);
    const hidden = veil ? stepToHide(run, run.stepAt(from), step) : undefined;
    return this.frameAt(hidden ?? step, hidden !== undefined);
  }

  async exhibit(id: string): Promise<Frame | undefined> {
    const { session } = this;
    if (!session) return undefined;
    this.workUntil(() => false, SETTLING);
    return exhibitFrame(session, id, (step) => this.frameAt(step));
  }

  async figure(id: string): Promise<Frame | undefined> {
    return this.session && figureFrame(this.session, id);
  }

  async walk(from: Position | undefined, direction: 1 | -1) {
    const { session } = this;
    if (!session) return { untaken: [] };
    this.workUntil(() => false, SETTLING);
    const { run } = session;
    const { steps, untaken } = walkOf(session);
    const here = from ? run.stepAt(from) : -direction * Infinity;
    const next = direction > 0 ? steps.find((step) => step > here) : steps.findLast((step) => step < here);
    return { to: next === undefined ? undefined : run.positionOf(next), untaken };
  }

  async nextStepOf(line: string, from: Position): Promise<Position | undefined> {
    if (!this.session) return undefined;
    const { run, entry } = this.session;
    for (let start = run.stepAt(from), i = 1; i <= run.length; i++) {
      const step = (start + i) % run.length;
      if (run.lineOf(step) === entry.proof[line]) return run.positionOf(step);
    }
    return undefined;
  }

  async runTo(stages: number): Promise<void> {
    if (this.session) this.session.goal = Math.min(MOST_STAGES, Math.max(stages, this.session.goal));
    void this.keepWorking();
  }

  async stop(): Promise<number> {
    this.inspections++;
    const { session, comparison } = this;
    if (!session) return 0;
    if (this.unfinished) session.goal = comparison?.complete ?? session.run.stage;
    return session.goal;
  }

  async point(): Promise<number> {
    while (this.session?.state === 'running') await breathe();
    return this.session ? pointOf(this.session) : 0;
  }

  async allow(budget: number): Promise<void> {
    for (const session of this.comparison?.sessions ?? [this.session]) session?.allow(budget);
    void this.keepWorking();
  }

  async scrutinise(scrutiny: number): Promise<void> {
    for (const session of this.comparison?.sessions ?? [this.session]) session?.scrutinise(scrutiny);
  }

  async inspect(index: number, steps: number) {
    if (!this.session) return undefined;
    const [ticket, work] = [++this.inspections, inspecting(this.session, index, steps)];
    for (; ticket === this.inspections; await breathe()) {
      const { done, value } = work.next();
      if (done) return value;
    }
    return undefined;
  }

  async continued(position: Position, more: string): Promise<string> {
    const { run } = this.session!;
    return [
      ...run.tape.tail(run.stepAt(position), Infinity).map((datum) => run.tape.typed(datum)),
      more.trim(),
    ].join(', ');
  }

  play(scenario: Scenario) {
    return play(scenario);
  }

  async exercise(id: string): Promise<Task> {
    const { check: _check, fresh, ...task } = await loadExercise(id);
    const next = `${task.id}/${Number(id.split('/')[1] ?? 0) + 1}`;
    return { ...task, next: fresh && { id: next, start: (await loadExercise(next)).start } };
  }

  mark(id: string, answer: string): Promise<Marking> {
    return markAnswer(id, answer);
  }

  readonly readSweep = readSweep;

  readonly perform = perform;

  async export(format: 'csv' | 'json', permalink: string): Promise<Blob> {
    const session = this.session!;
    // A blob is kept outside the heap.
    const blobs = (pieces: Iterable<string>) => Array.from(batched(pieces), (batch) => new Blob([batch]));
    if (format === 'csv')
      return new Blob(['\uFEFF', ...blobs(csvOf(session, this.comparison?.sessions[1]))], {
        type: 'text/csv',
      });
    const report = { construction: this.id, permalink, ...reportOf(session), ...this.comparison?.report() };
    return new Blob(blobs(jsonOf(report)), { type: 'application/json' });
  }

  private frameAt(step: number, veiled = false): Frame {
    if (this.comparison)
      this.workUntil(() => this.comparison!.reached(this.session!.run.stageOf(step)), PATIENCE);
    const frame = frameOf(this.session!, step, veiled);
    return this.comparison?.widen(frame) ?? frame;
  }

  private get unfinished(): boolean {
    return this.session?.state === 'running' || Boolean(this.comparison?.unfinished);
  }

  private workUntil(done: () => boolean, milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    try {
      while (this.unfinished && !done() && performance.now() < deadline) {
        this.session!.work(20_000, 100, deadline);
        this.comparison?.work(deadline);
      }
    } catch (error) {
      // The session has stopped, and its message says why.
      console.error(error);
    }
  }

  private async keepWorking(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (await breathe(); this.unfinished; await breathe()) {
      this.workUntil(() => false, SLICE);
      this.keepJudging();
    }
    this.working = false;
  }

  /** The judge keeps up with a long run, so that no later frame has it all to read. It gets half the time at most. */
  private keepJudging(): void {
    const { run } = this.session!;
    const start = performance.now();
    if (run.stage < this.judged.stage + JUDGED_EVERY || start < this.judged.notBefore) return;
    run.findings(this.session!.look());
    this.judged = { stage: run.stage, notBefore: 2 * performance.now() - start };
  }
}
