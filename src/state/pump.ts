import type { StoreApi } from 'zustand';
import { grouped } from '../core/notation';
import type { Frame } from '../core/run/frame';
import type { Problem } from '../core/run/scenario';
import type { Position } from '../core/trace/trace';
import type { LabProtocol, Move, Setting, Sheet } from '../worker/protocol';
import { setControls, useControls } from './controls';
import type { Place } from './formats';
import { WorkerLost } from './lab-link';
import type { LabLink } from './lab-link';

export const START: Position = { stage: 0, line: 0 };

/** Milliseconds between frames of a run that is under way. */
const POLL = 80;

export interface RunState {
  /** What the user has asked for, half-typed values included. */
  place?: Place;
  sheet?: Sheet;
  secondSheet?: Sheet;
  prediction: string;
  /** The last setting that could be read, and a frame of it. */
  ran?: Setting;
  frame?: Frame;
  problems: Problem[];
  past: Setting[];
  future: Setting[];
}

export const EMPTY: RunState = {
  place: undefined,
  sheet: undefined,
  secondSheet: undefined,
  prediction: '',
  ran: undefined,
  frame: undefined,
  problems: [],
  past: [],
  future: [],
};

export const settingOf = ({ entry, preset, values = {}, versus }: Setting): Setting => ({
  entry,
  preset,
  values,
  versus,
});

/** Keeps a store's frame up to date with its place, by asking the worker one thing at a time. */
export class Pump {
  private stale = { setting: false, frame: false };
  private moves: Move[] = [];
  private readonly jobs: (() => Promise<void>)[] = [];
  private busy = false;
  private deaths = 0;
  private poll: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: StoreApi<RunState>,
    private readonly link: LabLink,
  ) {}

  /** The cursor has been put somewhere, so moves that are waiting no longer count. */
  jump(rerun = false): void {
    [this.moves, this.deaths] = [[], 0];
    this.stale.setting ||= rerun;
    this.refresh();
  }

  rerun(): void {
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

  /** Sends an order at once. */
  tell(order: (lab: LabProtocol) => Promise<void>): void {
    this.link.call(order).then(
      () => this.refresh(),
      () => this.rerun(),
    );
  }

  private refresh(): void {
    this.stale.frame = true;
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    for (let place; (place = this.store.getState().place);) {
      const behind = this.stale.frame || this.moves.length > 0;
      if (!behind && this.jobs.length === 0) break;
      try {
        await (this.stale.setting || !this.link.alive
          ? this.load(place)
          : behind
            ? this.look(place)
            : this.jobs.shift()!());
      } catch (error) {
        this.recover(error);
      }
    }
    this.busy = false;
    clearTimeout(this.poll);
    if (this.store.getState().frame?.progress.state === 'running')
      this.poll = setTimeout(() => this.refresh(), POLL);
  }

  private async load(place: Place): Promise<void> {
    const before = this.store.getState();
    this.stale = { setting: false, frame: true };
    const { sheet, secondSheet, problems, ...opened } = await this.link.call((lab) =>
      lab.open(settingOf(place)),
    );
    const { prediction = before.prediction } = opened;
    const ran = problems.length === 0 ? settingOf(place) : before.ran;
    if (place.scrutiny !== undefined) await this.link.call((lab) => lab.scrutinise(place.scrutiny!));
    if (place.stages !== undefined) await this.link.call((lab) => lab.runTo(place.stages!));
    if (this.store.getState().place?.entry === place.entry)
      this.store.setState({ sheet, secondSheet, problems, ran, prediction });
  }

  private async look(place: Place): Promise<void> {
    const from = place.at ?? START;
    const move = this.stale.frame ? undefined : this.moves.shift();
    const reveals = place.ask && move?.direction === 1;
    this.stale.frame = false;
    const frame = await this.link.call((lab) =>
      move && !reveals
        ? lab.move(from, move, useControls.getState().guessing)
        : lab.seek(from, place.ask && !reveals),
    );
    const now = this.store.getState().place;
    if (now?.entry !== place.entry) return;
    const current = frame && now.at === place.at;
    if (frame?.eventless)
      setControls({
        playing: false,
        notice: `There is no further event up to stage ${grouped(frame.progress.stages - 1)}.`,
      });
    this.store.setState({
      frame,
      place: current && move ? { ...now, at: frame.position, ask: frame.veiled || undefined } : now,
    });
  }

  /** A worker that dies is started again with the same scenario, but not for ever. */
  private recover(error: unknown): void {
    if (error instanceof WorkerLost && ++this.deaths <= 2) {
      this.stale = { setting: true, frame: true };
      return;
    }
    const message =
      error instanceof WorkerLost
        ? 'The run keeps stopping its worker. Try fewer stages, or reload.'
        : `This could not be run: ${String(error)}`;
    [this.stale.frame, this.moves, this.jobs.length] = [false, [], 0];
    this.link.drop();
    this.store.setState({ frame: undefined, problems: [{ message, full: message, from: 0, to: 0 }] });
  }
}
