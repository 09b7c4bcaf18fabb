import { Exhausted } from '../errors';
import { Unanswered } from '../learning/by-hand';
import { Judge } from '../judge/judge';
import { Computation } from '../machine/computation';
import { Driver } from '../machine/driver';
import { machineWithShelf } from '../machine/machine';
import { lackOfMemory, MOST_OBSERVED } from '../memory';
import { grouped } from '../notation';
import { Look } from '../trace/look';
import { Observer } from '../trace/observer';
import { asPlainText, plain } from '../trace/rich-text';
import { keyOf } from './entry';
import type { Entry, Preset } from './entry';
import { Run } from './run';
import { goalOf, MOST_STAGES } from './limits';
import type { Extent } from './limits';
import { resolve } from './scenario';
import type { Scenario } from './spot';

/** What one stage may use before the run pauses to ask. */
const STAGE_BUDGET = 50_000_000;
const STEPS_PER_STAGE = 100_000;

/**
 * `running` and `paused` are short of the goal and at it. `searching`: one stage has used its budget.
 * `ended`: the construction is over. `limit` and `failed`: it met a stated limit, or a user's program went wrong.
 */
export type State = 'running' | 'paused' | 'searching' | 'ended' | 'limit' | 'failed';

/** One scenario being run. It goes on only when `work` is called, and how that is sliced makes no difference. */
export class Session {
  readonly run: Run;
  readonly preset: Preset;
  readonly values: Record<string, unknown>;
  /** Whether any value is not the preset's. */
  readonly isEdited: boolean;
  /** The number of stages wanted. */
  goal: number;
  /** Rich text on why the run is not going on. */
  message = '';
  private readonly driver: Driver;
  private judge: Judge;
  private halt: State | undefined;
  private allowance = { stage: -1, effort: 0, steps: 0 };
  private budgets = 1;
  private observed: { effort: number; observer: Observer } | undefined;

  /** Throws a `Refusal` if the scenario cannot be read. */
  constructor(
    readonly entry: Entry,
    scenario: Omit<Scenario, 'entry'> = {},
  ) {
    ({ preset: this.preset, values: this.values, stages: this.goal } = resolve(entry, scenario));
    this.run = new Run(
      machineWithShelf(entry.shelf?.(this.values), entry.family?.(this.values)),
      entry.proof,
    );
    this.isEdited = Object.keys(scenario.values ?? {}).length > 0;
    this.run.reading = entry.reading ?? 'function';
    this.run.construction = new Computation(entry.construct(this.run, this.values)[Symbol.iterator]());
    this.driver = new Driver(this.run.construction);
    this.judge = new Judge(this.run);
  }

  get state(): State {
    return this.halt ?? (this.run.stage < this.goal ? 'running' : 'paused');
  }

  /** The machine steps spent so far. */
  get effort(): number {
    return this.driver.effort;
  }

  /** The bytes that the run has booked. */
  get weight(): number {
    const { run, driver } = this;
    return run.weight + run.machine.memory.bytes + run.machine.empty.weightOfAll + driver.held;
  }

  /** The message as plain text. */
  get note(): string {
    return asPlainText(this.message, (index) => this.look().title(index));
  }

  /** Works for about that many machine steps, until the trace has grown by that many steps, or until that time. */
  work(effort = 50_000, steps = 1000, deadline = Infinity): void {
    if (this.state !== 'running') return;
    const lack = lackOfMemory(this.weight);
    if (lack) return this.stop('limit', plain(lack));
    const { run, driver, allowance } = this;
    const { construction } = run;
    const enough = run.length + steps;
    if (allowance.stage !== run.stage)
      Object.assign(allowance, { stage: run.stage, effort: driver.effort, steps: run.length });
    try {
      driver.run(
        { readyAt: () => (run.stage >= this.goal || run.length >= enough ? 0 : Infinity) },
        effort,
        Infinity,
        deadline,
      );
    } catch (error) {
      if (error instanceof Exhausted) return this.stop('limit', plain(error.message));
      this.stop('failed', plain(`The construction itself went wrong: ${String(error)}`));
      throw error;
    }
    if (construction.fault instanceof Unanswered) this.askForMove(construction.fault);
    else if (construction.fault) this.stop('failed', plain(`${String(construction.fault)}.`));
    else if (construction.known === Infinity)
      this.stop('ended', (construction.result as string) ?? 'The construction is complete.');
    else if (run.stage >= MOST_STAGES) this.stop('limit', `A run may have ${grouped(MOST_STAGES)} stages.`);
    else if (allowance.stage === run.stage) this.checkBudget();
  }

  /** Runs to the goal, or to whatever stops it first. */
  finish(stages = this.goal): this {
    this.goal = stages;
    while (this.state === 'running') this.work();
    return this;
  }

  /** Multiplies what each stage may use. One that is still searching goes on. */
  allow(budgets: number): void {
    if (this.halt === 'searching' && budgets > this.budgets) [this.halt, this.message] = [undefined, ''];
    this.budgets = budgets;
  }

  /** Takes its length and budgets from a link. */
  extend(extent: Extent): this {
    this.goal = goalOf(extent, this.goal);
    this.allow(extent.budget ?? 1);
    return this.scrutinise(extent.scrutiny ?? 1);
  }

  /** Multiplies the judge's budgets. The run stays as it is. */
  scrutinise(scrutiny: number): this {
    if (scrutiny !== this.judge.scrutiny) this.judge = new Judge(this.run, scrutiny);
    return this;
  }

  look(step = this.run.length - 1): Look {
    if (
      this.observed?.effort !== this.driver.effort ||
      this.observed.observer.machine.memory.bytes > MOST_OBSERVED
    )
      this.observed = {
        effort: this.driver.effort,
        observer: new Observer(this.run.machine, this.run.chartSteps),
      };
    return new Look(this.run, step, this.observed.observer, this.judge);
  }

  private askForMove({ turn }: Unanswered): void {
    const isSet = this.run.reading === 'set';
    const numbers = this.entry.playable === 'numbers';
    const moves = [
      ...(numbers || !turn.input ? [] : isSet ? ['content', 'N'] : ['table']),
      ...(turn.isFirst ? [] : ['same', 'same 5 times']),
    ];
    this.run.ask(
      keyOf(this.entry, 'learner')!,
      `${turn.given} What do you conjecture?`,
      moves,
      numbers ? 'a number' : isSet ? 'N - {2}, or an index' : '3, 1, (0)*, or an index',
    );
    this.stop('ended', 'The learner has not answered.');
  }

  private checkBudget(): void {
    const [{ effort, steps }, { budgets }] = [this.allowance, this];
    const spent = this.driver.effort - effort > budgets * STAGE_BUDGET;
    if (!spent && this.run.length - steps <= budgets * STEPS_PER_STAGE) return;
    const budget = spent
      ? `${grouped(budgets * STAGE_BUDGET)} machine steps`
      : `${grouped(budgets * STEPS_PER_STAGE)} lines`;
    const { awaited } = this.driver;
    this.stop(
      'searching',
      plain(
        `Stage ${this.run.stage} has used its budget of ${budget}${awaited ? `: ${awaited} has not answered` : ''}.`,
      ),
    );
  }

  private stop(state: State, message: string): void {
    [this.halt, this.message] = [state, message];
  }
}
