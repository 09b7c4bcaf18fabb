import type { StoreApi } from 'zustand';
import { grouped } from '../core/notation';
import type { Frame } from '../core/run/frame';
import { goalOf } from '../core/run/limits';
import type { LabProtocol, Move, Setting } from '../worker/protocol';
import { textCursorOf } from './acts';
import { setControls, useControls } from './controls';
import type { Place } from './formats';
import { WorkerLost } from './lab-link';
import type { LabLink } from './lab-link';
import { sameSetting, settingOf, START } from './run-state';
import type { RunState } from './run-state';

/** Milliseconds between frames of a run that is under way. */
const POLL = 80;
/** A request that has taken this long is shown as under way, and a new set-up does not wait for it. */
const NOTICED = 250;
/** A worker that has not heeded Stop by then is in something that cannot be interrupted, and is ended. */
const HEEDED = 50;

/** What the worker holds. `stages` is its length if the place gives none. */
interface Loaded {
  setting: Setting;
  prediction: string;
  stages: number;
}

/** Keeps a store's frame up to date with its place, by asking the worker one thing at a time. */
export class Pump {
  private stale = { setting: false, frame: false };
  private moves: Move[] = [];
  private readonly jobs: (() => Promise<void>)[] = [];
  private loaded: Loaded | undefined;
  private busy = false;
  private deaths = 0;
  /** How often the worker has been ended on purpose. */
  private cuts = 0;
  private poll: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: StoreApi<RunState>,
    private readonly link: LabLink,
  ) {
    link.onDrop = () => (this.loaded = undefined);
  }

  /** The cursor has been put somewhere, so moves that are waiting no longer count. */
  jump(rerun = false): void {
    [this.moves, this.deaths] = [[], 0];
    if (rerun) this.rerun();
    else this.refresh();
  }

  rerun(): void {
    if (this.store.getState().waiting) this.cut();
    this.stale.setting = true;
    this.refresh();
  }

  move(move: Move): void {
    const last = this.moves.at(-1);
    if (last?.unit === move.unit && last.direction === move.direction && !useControls.getState().guessing)
      last.times += move.times;
    else this.moves.push({ ...move });
    void this.work();
  }

  /** Does something once the frame is up to date. */
  after<T>(job: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.jobs.push(() => job().then(resolve));
      void this.work();
    });
  }

  /** Sends an order at once. The place must already say the same, for a worker that has yet to load it. */
  tell(order: (lab: LabProtocol) => Promise<void>): void {
    if (!this.loaded) return this.refresh();
    this.link.call(order).then(
      () => this.refresh(),
      () => undefined,
    );
  }

  /** Stops all work, and cuts the run's length in the place back to the stages that are complete. */
  async stop(): Promise<void> {
    this.moves = [];
    this.endPoll();
    const { frame, ran, place } = this.store.getState();
    const known = ran && sameSetting(ran, place!) ? frame!.progress.complete : 0;
    const heeded = this.loaded && (await this.link.call((lab) => lab.stop(), HEEDED).catch(() => undefined));
    const stages = heeded ?? known;
    this.store.setState(({ place: now }) => ({
      place: now && {
        ...now,
        stages,
        at: now.at && (now.at.stage < stages ? now.at : { stage: Math.max(0, stages - 1) }),
      },
    }));
    if (heeded !== undefined) return this.refresh();
    // The frame stays. The run is made again, up to that length, when the user next asks for something.
    this.cut();
    this.endPoll();
    this.stale.frame = false;
    this.store.setState({
      waiting: false,
      frame: frame && { ...frame, progress: { ...frame.progress, state: 'paused', stages, goal: stages } },
    });
    if (known === 0) this.rerun();
  }

  private cut(): void {
    this.cuts++;
    this.link.drop();
  }

  private endPoll(): void {
    clearTimeout(this.poll);
    this.poll = undefined;
  }

  private refresh(): void {
    this.endPoll();
    this.stale.frame = true;
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    for (let { place } = this.store.getState(); place; { place } = this.store.getState()) {
      const behind = this.stale.frame || this.moves.length > 0;
      if (!behind && this.jobs.length === 0) break;
      const { cuts } = this;
      const noticed = setTimeout(() => this.store.setState({ waiting: true }), NOTICED);
      try {
        if (this.stale.setting || !this.link.alive) await this.load(place);
        else await (behind ? this.look(place) : this.jobs.shift()!());
      } catch (error) {
        // Stop may be about to claim a worker that it has just given up on.
        await new Promise((resolve) => setTimeout(resolve));
        if (this.cuts === cuts) this.recover(error);
      }
      clearTimeout(noticed);
      if (this.store.getState().waiting) this.store.setState({ waiting: false });
    }
    this.busy = false;
    if (this.store.getState().frame?.progress.state === 'running')
      this.poll ??= setTimeout(() => this.refresh(), POLL);
  }

  private async load(place: Place): Promise<void> {
    this.stale = { setting: false, frame: true };
    const setting = settingOf(place);
    const { stages, at, scrutiny, budget } = place;
    const opened = await this.link.call((lab) => lab.open(setting, { stages, at, scrutiny, budget }));
    const { sheet, secondSheet, problems, ready } = opened;
    if (ready) this.loaded = { setting, ...ready };
    if (this.store.getState().place?.entry === place.entry)
      this.store.setState({ sheet, secondSheet, problems });
  }

  private async look(place: Place): Promise<void> {
    const { sheet, frame: shown } = this.store.getState();
    const passage = textCursorOf(place, sheet)?.id;
    const from = (passage ? shown?.position : place.at) ?? START;
    const move = this.stale.frame ? undefined : this.moves.shift();
    const reveals = place.ask && move?.direction === 1;
    const { loaded } = this;
    this.stale.frame = false;
    const frame = await this.link.call((lab) =>
      move && !reveals
        ? lab.move(from, move, useControls.getState().guessing)
        : passage
          ? lab.exhibit(passage)
          : lab.seek(from, place.ask && !reveals),
    );
    const now = this.store.getState().place;
    if (now?.entry !== place.entry) return;
    if (!frame || !loaded) return this.store.setState({ frame: undefined, ran: undefined });
    if (frame.eventless)
      setControls({
        playing: false,
        notice: `There is no further event up to stage ${grouped(frame.progress.stages - 1)}.`,
      });
    const moved =
      move && now.at === place.at && now.claim === place.claim
        ? { ...now, at: frame.position, claim: undefined, ask: frame.veiled || undefined }
        : now;
    const isCurrent = !this.stale.setting && sameSetting(loaded.setting, now) && now.stages === place.stages;
    this.store.setState({
      frame,
      ran: loaded.setting,
      prediction: loaded.prediction,
      place: isCurrent ? withLength(moved, frame, loaded) : moved,
    });
  }

  /** A worker that dies is started again with the same scenario, but not for ever. */
  private recover(error: unknown): void {
    if (error instanceof WorkerLost && ++this.deaths <= 2) {
      if (!this.store.getState().place) return;
      setControls({ notice: 'The run’s worker stopped answering, so the run is being made again.' });
      this.stale = { setting: true, frame: true };
      return;
    }
    const message =
      error instanceof WorkerLost
        ? 'The run keeps stopping its worker. Try fewer stages, or reload.'
        : `This could not be run: ${String(error)}`;
    [this.stale.frame, this.moves, this.jobs.length] = [false, [], 0];
    this.link.drop();
    this.store.setState({
      frame: undefined,
      ran: undefined,
      problems: [{ message, full: message, from: 0, to: 0 }],
    });
  }
}

/** The place, with the length that its run has come to have, unless that follows from the rest. */
const withLength = (place: Place, { progress: { goal } }: Frame, { stages }: Loaded): Place =>
  goal > goalOf(place, stages) ? { ...place, stages: goal } : place;
