import { createStore } from 'zustand';
import type { StoreApi } from 'zustand';
import { MOST_BUDGET, MOST_SCRUTINY, MOST_STAGES } from '../core/run/limits';
import type { Scenario } from '../core/run/spot';
import type { Position } from '../core/trace/trace';
import type { LabProtocol, Move, Sheet } from '../worker/protocol';
import { claimOf, pressesOf, textCursorOf } from './acts';
import { setControls } from './controls';
import { Burst } from './edit-history';
import type { Place } from './formats';
import { LabLink, LONGEST_WAIT } from './lab-link';
import { Pump } from './pump';
import { fieldOf, EMPTY, sameSetting, settingOf } from './run-state';
import type { RunState } from './run-state';

/** Milliseconds of rest before a typed change is run. */
const TYPING = 180;

/** The run, or the one that it is compared with. */
export type Side = 'A' | 'B';

const valueIn = (scenario: Scenario | undefined, sheet: Sheet | undefined, key: string) =>
  scenario?.values?.[key] ?? sheet?.fields.find((field) => field.key === key)?.initial;

/** One run on the page: its store, and all that a user can do to it. */
export class RunStore {
  readonly store: StoreApi<RunState> = createStore(() => EMPTY);
  readonly link = new LabLink();
  private readonly pump = new Pump(this.store, this.link);
  private readonly burst = new Burst();
  private typing: ReturnType<typeof setTimeout> | undefined;

  get state(): RunState {
    return this.store.getState();
  }

  /** Shows a place. Within one entry, that can be undone. */
  open(place: Place): void {
    const before = this.state.place;
    if (before?.entry !== place.entry) this.store.setState(EMPTY);
    else if (!sameSetting(before, place)) this.remember();
    this.store.setState({ place });
    // A run that has gone further than this place asks for is made again, so that it has the same length as for anyone else.
    const goal = this.state.frame?.progress.goal;
    const isSame =
      before &&
      sameSetting(before, place) &&
      (['stages', 'budget', 'scrutiny'] as const).every((key) => before[key] === place[key]) &&
      goal !== (before.at?.stage ?? 0) + 1;
    this.pump.jump(!isSame);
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
    const [[key, value], other] = Object.entries(changes);
    const before = scenario.values?.[key] ?? initial(key) ?? '';
    if (!other && value === before && !at) return;
    if (at || other || !this.burst.continues(side + key, before, value)) this.remember(Boolean(at || other));
    this.amend({
      ...(side === 'A' ? { values } : { versus: { ...scenario, values } }),
      inspect: undefined,
      ...(at && { at, ask: undefined, claim: undefined }),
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
      const { position, step, last } = this.state.frame!;
      const stage = (step < 0 ? -1 : position.stage) + (typed.match(/\d[\d:]*|[#εϵλ]/g)?.length ?? 1);
      const refusal = await this.editIfReadable(
        fieldOf(this.state.sheet, 'text')!.key,
        await this.link.call((lab) => lab.continued(position, typed)),
        { stage },
      );
      if (!refusal && !last)
        setControls({ notice: 'The text now goes on from here. Undo brings back the data that came later.' });
      return refusal;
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
    const shared = (['text', 'target'] as const).flatMap((role) => {
      const [from, to] = [sheet, secondSheet].map((each) => fieldOf(each, role));
      return from && to ? [[to.key, valueIn(place, sheet, from.key)!]] : [];
    });
    this.edit(Object.fromEntries(shared), { side: 'B' });
  }

  undo(): void {
    this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  seek(at: Position): void {
    this.amend({ at, ask: undefined, claim: undefined });
    this.pump.jump();
  }

  move(move: Move): void {
    this.pump.move(move);
  }

  /** Goes to a passage of the proof. */
  read(claim: string): void {
    this.amend({ claim, at: undefined, ask: undefined, chart: undefined });
    this.pump.jump();
  }

  /** One press along the whole proof: the setting, the construction up to its point, the claims and the conclusion. */
  walk(direction: 1 | -1): Promise<void> {
    return this.pump.after(async () => {
      const { place, sheet, frame } = this.state;
      if (!sheet) return;
      if (!sheet.script || frame?.veiled || place?.exercise)
        return this.move({ unit: 'line', direction, times: 1 });
      const cursor = textCursorOf(place, sheet);
      const from = cursor ? undefined : frame?.position;
      const { to, untaken } = await this.link.call((lab) => lab.walk(from, direction));
      const { before, after } = pressesOf(sheet, untaken);
      // The construction stands between the two as one press, for as long as it has a stop to offer.
      const presses = [...before, undefined, ...after];
      const here = presses.indexOf(cursor && claimOf(cursor));
      const isInside = here < 0 || !cursor;
      let next = isInside ? before.length : here + direction;
      if (next === before.length && to) return this.seek(to);
      if (next === before.length) next += direction;
      if (presses[next]) this.read(presses[next]!);
      else
        setControls({
          notice: direction > 0 ? 'That is the end of the proof.' : 'This is the start of the proof.',
        });
    });
  }

  /** Goes to the next step of a line of the construction, or says that the run has none. */
  goToLine(line: string): Promise<void> {
    return this.pump.after(async () => {
      const { place, sheet, frame } = this.state;
      const from = frame && !textCursorOf(place, sheet) ? frame.position : { stage: MOST_STAGES };
      const to = await this.link.call((lab) => lab.nextStepOf(line, from));
      if (to) this.seek(to);
      else if (sheet?.script) this.read(line);
    });
  }

  runTo(stages: number): void {
    this.amend({ stages });
    this.pump.tell((lab) => lab.runTo(stages));
  }

  /** Stops whatever is running. The run keeps the stages that are complete. */
  stop(): void {
    clearTimeout(this.typing);
    setControls({ playing: false });
    void this.pump.stop();
  }

  /** Goes to the preset's point, or in a set-up of the user's own, to where its verdicts settle. */
  async toThePoint(): Promise<void> {
    const { place, sheet } = this.state;
    if (Object.keys(place!.values ?? {}).length === 0) return this.seek({ stage: sheet!.preset.pointAt });
    const stage = await this.ask((lab) => lab.point());
    if (stage !== undefined && this.state.place?.at === place!.at) this.seek({ stage });
  }

  /** Asks about the run on screen, without holding up the cursor. Undefined if the worker ends first. */
  async ask<T>(request: (lab: LabProtocol) => Promise<T>): Promise<T | undefined> {
    await this.pump.after(async () => undefined);
    return this.link.call(request, LONGEST_WAIT).catch(() => undefined);
  }

  /** Doubles what each stage may use. */
  giveMore(): void {
    const budget = Math.min(MOST_BUDGET, 2 * (this.state.place?.budget ?? 1));
    this.amend({ budget });
    this.pump.tell((lab) => lab.allow(budget));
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

  /** What was undone goes into the past too, so that no edit can put it out of reach. */
  private remember(endsBurst = true): void {
    if (endsBurst) this.burst.end();
    this.store.setState(({ past, place, future }) => {
      const now = settingOf(place!);
      return {
        past: [...past, now, ...(future.length > 0 ? [...future.toReversed(), now] : [])],
        future: [],
      };
    });
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const { place, [from]: source, [to]: target } = this.state;
    this.burst.end();
    if (!place || source.length === 0) return;
    this.store.setState({ [from]: source.slice(0, -1), [to]: [...target, settingOf(place)] });
    this.amend({ ...source.at(-1), inspect: undefined });
    this.pump.rerun();
  }
}
