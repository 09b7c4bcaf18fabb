import { createStore } from 'zustand';
import type { StoreApi } from 'zustand';
import { MOST_SCRUTINY } from '../core/run/limits';
import type { Scenario } from '../core/run/scenario';
import type { Position } from '../core/trace/trace';
import type { Move, Setting, Sheet } from '../worker/protocol';
import type { Place } from './formats';
import { LabLink } from './lab-link';
import { EMPTY, Pump, settingOf } from './pump';
import type { RunState } from './pump';

/** Milliseconds: of rest before a typed change is run, and within which changes undo as one. */
const [TYPING, BURST] = [180, 1200];
const UNDO_DEPTH = 200;

/** The run, or the one that it is compared with. */
export type Side = 'A' | 'B';

const same = (a: Setting, b: Setting) => JSON.stringify(settingOf(a)) === JSON.stringify(settingOf(b));

const valueIn = (scenario: Scenario | undefined, sheet: Sheet | undefined, key: string) =>
  scenario?.values?.[key] ?? sheet?.fields.find((field) => field.key === key)?.initial;

/** One run on the page: its store, and all that a user can do to it. */
export class RunStore {
  readonly store: StoreApi<RunState> = createStore(() => EMPTY);
  readonly link = new LabLink();
  private readonly pump = new Pump(this.store, this.link);
  private lastEdit = { keys: '', time: 0 };
  private typing: ReturnType<typeof setTimeout> | undefined;

  get state(): RunState {
    return this.store.getState();
  }

  /** Shows a place. Within one entry, that can be undone. */
  open(place: Place): void {
    const before = this.state.place;
    if (before?.entry !== place.entry) this.store.setState(EMPTY);
    else if (!same(before, place)) this.remember();
    this.store.setState({ place });
    this.pump.jump(
      !before || !same(before, place) || before.stages !== place.stages || before.scrutiny !== place.scrutiny,
    );
  }

  /** Changes values as typed. The cursor stays, unless `at` moves it. */
  edit(changes: Record<string, string>, { at, side = 'A' }: { at?: Position; side?: Side } = {}): void {
    const { place, sheet, secondSheet } = this.state;
    const scenario = side === 'A' ? place : place?.versus;
    if (!scenario) return;
    const initial = (key: string) => valueIn(undefined, side === 'A' ? sheet : secondSheet, key);
    const values = Object.fromEntries(
      Object.entries({ ...scenario.values, ...changes }).filter(([key, value]) => value !== initial(key)),
    );
    const keys = side + Object.keys(changes)[0];
    if (at || this.lastEdit.keys !== keys || Date.now() - this.lastEdit.time > BURST) this.remember();
    this.lastEdit = { keys, time: Date.now() };
    this.amend({
      ...(side === 'A' ? { values } : { versus: { ...scenario, values } }),
      inspect: undefined,
      ...(at && { at, ask: undefined }),
    });
    clearTimeout(this.typing);
    if (at) this.pump.rerun();
    else this.typing = setTimeout(() => this.pump.rerun(), TYPING);
  }

  /**
   * Continues the text from the cursor with what is typed. Any later data are dropped, and undo brings them back.
   * Resolves to the reason, if that is refused.
   */
  append(typed: string): Promise<string | undefined> {
    return this.pump.after(async () => {
      const { position, step } = this.state.frame!;
      const stage = (step < 0 ? -1 : position.stage) + typed.match(/[\d:]+|#/g)!.length;
      return this.editIfReadable('text', await this.link.call((lab) => lab.continued(position, typed)), {
        stage,
      });
    });
  }

  /** Answers the run's question, and goes on to the next. Resolves to the reason, if the answer is refused. */
  reply(key: string, answer: string): Promise<string | undefined> {
    return this.pump.after(async () => {
      const { place, sheet, frame } = this.state;
      const refusal = await this.editIfReadable(
        key,
        `${valueIn(place, sheet, key)!.trimEnd()}\n${answer.trim()}`.trimStart(),
        frame!.position,
      );
      if (!refusal) this.move({ unit: 'stage', direction: 1, times: 200 });
      return refusal;
    });
  }

  /** Starts, changes or ends a comparison. */
  compareWith(scenario: Scenario | undefined): void {
    this.remember();
    this.amend({
      versus: scenario && { entry: scenario.entry, preset: scenario.preset, values: scenario.values },
    });
    this.pump.rerun();
  }

  /** Gives the second run the first one's text and target, where both have them. */
  shareText(): void {
    const { place, sheet, secondSheet } = this.state;
    const shared = ['text', 'target'].filter((key) =>
      [sheet, secondSheet].every((each) => valueIn(undefined, each, key) !== undefined),
    );
    this.edit(Object.fromEntries(shared.map((key) => [key, valueIn(place, sheet, key)!])), { side: 'B' });
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  seek(at: Position): void {
    this.amend({ at, ask: undefined });
    this.pump.jump();
  }

  move(move: Move): void {
    this.pump.move(move);
  }

  /** Runs on to that many stages, or stops where the run has got to. */
  runTo(stages: number | 'stop'): void {
    this.amend(stages === 'stop' ? { stages: undefined, at: this.state.frame?.position } : { stages });
    this.pump.tell((lab) => lab.runTo(stages === 'stop' ? 0 : stages));
  }

  giveMore(): void {
    this.pump.tell((lab) => lab.giveMore());
  }

  /** Gives the judge four times its budgets. */
  lookHarder(): void {
    const scrutiny = Math.min(MOST_SCRUTINY, 4 * (this.state.place?.scrutiny ?? 1));
    this.amend({ scrutiny });
    this.pump.tell((lab) => lab.scrutinise(scrutiny));
  }

  /** Changes a part of the place that does not touch the run. */
  amend(change: Partial<Place>): void {
    this.store.setState(({ place }) => ({ place: place && { ...place, ...change } }));
  }

  /** Ends the run, and frees its worker. */
  close(): void {
    this.store.setState(EMPTY);
    this.link.drop();
  }

  private async editIfReadable(key: string, value: string, at: Position): Promise<string | undefined> {
    const { entry, preset, values } = this.state.place!;
    const problems = await this.link.call((lab) =>
      lab.vet({ entry, preset, values: { ...values, [key]: value } }),
    );
    const refusal = problems.find((problem) => problem.key === key)?.message;
    if (!refusal) this.edit({ [key]: value }, { at });
    return refusal;
  }

  private remember(): void {
    this.store.setState(({ past, place }) => ({
      past: [...past.slice(-UNDO_DEPTH), settingOf(place!)],
      future: [],
    }));
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const { place, [from]: source, [to]: target } = this.state;
    if (!place || source.length === 0) return;
    this.lastEdit.keys = '';
    this.store.setState({ [from]: source.slice(0, -1), [to]: [...target, settingOf(place)] });
    this.amend({ ...source.at(-1), inspect: undefined });
    this.pump.rerun();
  }
}
