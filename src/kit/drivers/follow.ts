import { Conjectures } from '../../core/channels/conjectures';
import { Progress } from '../../core/judge/progress';
import type { Cases } from '../../core/judge/progress';
import type { Work } from '../../core/machine/computation';
import { NO_GUESS } from '../../core/machine/templates';
import type { Run } from '../../core/run/run';
import { Snapshots } from '../../core/trace/snapshots';
import type { Line } from '../../core/trace/trace';
import { Variable } from '../../core/trace/variable';
import { ANSWERED, END_OF_STAGE, END_OF_TEXT, Move, OWN } from '../moves/move';
import type { conjecture, Construction, MovesOf, offer, present, reach } from '../moves/move';
import type { Workspace } from '../moves/workspace';

const TEXT_ENDS = 'The typed text ends here. Type the next datum to go on.';

/** For some of the moves, by name: what to make of their fields. */
export type Listeners<Moves extends Move, Result = void> = {
  [Each in Moves as Each['name']]?: (fields: Each['fields']) => Result;
};

type Common = MovesOf<typeof conjecture | typeof offer | typeof present | typeof reach>;

/** All that is done on the moves of one name. */
interface Route {
  line: Line | undefined;
  listeners: ((fields: object) => void)[];
}

/**
 * A construction being run. It records each step under its line of the proof, after the listeners have heard of it,
 * so what they write to channels belongs to that step. An entry's `construct` returns it.
 */
export class Following<Moves extends Move = never, Result = unknown> {
  /** What the run says when a typed text has ended. */
  atEndOfText = TEXT_ENDS;
  private readonly routes = new Map<string, Route>();
  private readonly learners = new Map<string, Conjectures>();

  constructor(
    readonly run: Run,
    private readonly construction: Construction<Result>,
  ) {
    this.onCommon({
      conjecture: ({ index, by, idle, datum }) => this.outputs(by).add(index, idle, datum),
      offer: ({ datum }) => run.tape.push(datum),
      present: ({ text }) => run.tape.show(text),
    });
  }

  /** Listeners hear in the order in which they were added. They must not touch the run's machine or the construction. */
  on(listeners: Listeners<Moves>): void {
    for (const [name, listener] of Object.entries(listeners))
      this.routeOf(name).listeners.push(listener as Route['listeners'][0]);
  }

  /** A value that those moves set, as it stood at any step. */
  track<Value>(setters: Listeners<Moves, Value>, variable = new Variable<Value>(this.run)): Variable<Value> {
    for (const [name, setter] of Object.entries(setters))
      this.routeOf(name).listeners.push((fields) =>
        variable.set((setter as (fields: object) => Value)(fields)),
      );
    return variable;
  }

  /** The same for a picture that is made afresh each time. What it has in common with the last is kept once. */
  snapshots<Value>(setters: Listeners<Moves, Value>): Variable<Value> {
    return this.track(setters, new Snapshots<Value>(this.run));
  }

  /** The conjectures of one learner. */
  outputs(by = OWN): Conjectures {
    const { learners, run } = this;
    if (!learners.has(by))
      learners.set(by, new Conjectures(run, by, (index) => run.machine.peek(index) !== NO_GUESS));
    return learners.get(by)!;
  }

  /** The levels that the adversary has reached. With `cases`, the run says which of them it is in. */
  progress(cases?: Cases): Progress {
    const progress = new Progress(this.run, cases);
    this.onCommon({ reach: ({ level }) => progress.reach(level) });
    return progress;
  }

  /** Makes each of those moves a notable event, at which "next event" stops. */
  flag(...names: Moves['name'][]): void {
    for (const name of names) this.routeOf(name).listeners.push(() => this.run.flag());
  }

  /** Makes only the first of those moves a notable event. */
  flagFirst(name: Moves['name']): void {
    let isFirst = true;
    this.routeOf(name).listeners.push(() => {
      if (isFirst) this.run.flag();
      isFirst = false;
    });
  }

  /** Makes a move a notable event when the value that it gives differs from the one before. */
  flagChanges<Value>(values: Listeners<Moves, Value>, before?: Value): void {
    for (const [name, valueOf] of Object.entries(values))
      this.routeOf(name).listeners.push((fields) => {
        const value = (valueOf as (fields: object) => Value)(fields);
        if (value !== before) this.run.flag();
        before = value;
      });
  }

  /** Makes a learner's first conjecture, and each change of its mind, a notable event. */
  flagMindChanges(learner = OWN): void {
    let last: number | undefined;
    this.onCommon({
      conjecture: ({ index, by }) => {
        if (by !== learner || index === last) return;
        last = index;
        this.run.flag();
      },
    });
  }

  *[Symbol.iterator](): Work<Result> {
    const { run, construction } = this;
    for (let answeredAt = -1; ;) {
      const next = construction.next();
      if (next.done) return next.value;
      const move = next.value;
      if (move === ANSWERED) answeredAt = run.length;
      if (move === END_OF_STAGE && answeredAt === run.length) continue;
      if (!(move instanceof Move)) yield move;
      else if (move === END_OF_STAGE) yield run.closeStage();
      else if (move === END_OF_TEXT) return this.atEndOfText as Result;
      else {
        const { line, listeners } = this.routeOf(move.name);
        for (const listener of listeners) listener(move.fields);
        if (!move.isStep) continue;
        if (!line) throw new Error(`The proof has no line “${move.name}”.`);
        yield run.record(line, move.fields);
      }
    }
  }

  private onCommon(listeners: Listeners<Common>): void {
    this.on(listeners as Listeners<Moves>);
  }

  private routeOf(name: string): Route {
    const { routes, run } = this;
    return routes.get(name) ?? routes.set(name, { line: run.proof[name], listeners: [] }).get(name)!;
  }
}

/** The type of what `follow` or `inDuel` gives for a construction, as in `Followed<typeof adversary>`. */
export type Followed<Source> = Following<MovesOf<Source>>;

export type ResultOf<Made> = Made extends Generator<unknown, infer Result, never> ? Result : never;

export const workspaceOf = (run: Run): Workspace => ({
  machine: run.machine,
  stage: () => run.stage,
  ownIndex: (name, behaviour) => run.ownIndex(name, behaviour),
});

/** The driver of a construction that goes in stages of its own. */
export const follow = <Args extends unknown[], Made extends Construction>(
  run: Run,
  construction: (workspace: Workspace, ...args: Args) => Made,
  ...args: Args
) =>
  new Following<MovesOf<Made>, ResultOf<Made>>(
    run,
    construction(workspaceOf(run), ...args) as Construction<never>,
  );
