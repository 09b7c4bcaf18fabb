import { Fault, InputError } from '../errors';
import type { Program } from '../language/bytecode';
import { duplicate } from '../language/heap';
import { meter, openMeter } from '../language/meter';
import { Thread } from '../language/thread';
import type { Globals } from '../language/thread';
import { rowOf, shown } from '../language/values';
import type { Value } from '../language/values';
import { Weighing } from '../language/weighing';
import { outcomeOf } from '../machine/computation';
import type { Work } from '../machine/computation';
import type { Machine } from '../machine/term';
import { compileProgram, exported } from '../machine/programs';
import type { Host } from '../machine/programs';
import type { Sequence } from '../machine/sequence';
import { NO_GUESS } from '../machine/templates';
import type { Tally } from '../memory';
import type { Learner, LearnerState } from './learner';
import { asValue, LentList } from './lent-list';

/** Calls one user's program on behalf of one input, and names that input when anything goes wrong. */
export class Caller {
  /** The words that the last call allocated. */
  allocated = 0;

  constructor(
    private readonly program: Program,
    private readonly name: string,
    readonly machine: Machine,
  ) {}

  /** With empty `globals`, the program's top level is run into them first. */
  *call(input: Sequence, globals: Globals, routine: string, args: Value[]): Work<Value> {
    const host: Host = { machine: this.machine, print: this.machine.print };
    const thread = new Thread(this.program, globals, host, globals.length === 0, routine, args);
    const answer = yield* outcomeOf<Value>(thread, () => this.on(input));
    this.allocated = thread.allocated;
    return answer;
  }

  index(input: Sequence, answer: Value): number {
    if (typeof answer === 'number' && answer >= 0) return answer;
    if (answer === '?') return this.machine.claim(NO_GUESS);
    const why =
      typeof answer === 'bigint' && answer > 0 ? 'and indices must stay below 2**53' : 'which is no index';
    throw new Fault(`${this.on(input)} returned ${shown(answer)}, ${why}`);
  }

  on(input: Sequence): string {
    return `${this.name} on ${input.name(', ', 14)}`;
  }
}

/** `start()` and `step(state, datum)`. The program's globals count as part of the state. */
class SteppingLearner implements LearnerState {
  private readonly weighing = new Weighing();
  private books: Tally | undefined;

  constructor(
    private readonly caller: Caller,
    private input: Sequence,
    private readonly globals: Globals = [],
    private state?: Value,
  ) {
    this.books = caller.machine.memory;
  }

  *next(datum: number): Work<number> {
    const { caller, globals } = this;
    const input = (this.input = this.input.append(datum));
    if (this.state === undefined) {
      this.state = yield* caller.call(input, globals, 'start', []);
      this.weighing.isDueAfter(caller.allocated);
    }
    const answer = yield* caller.call(input, globals, 'step', [this.state, asValue(datum)]);
    const parts = rowOf(answer);
    if (parts?.length !== 2)
      throw new Fault(
        `${caller.on(input)}: step must return the new state and an index, not ${shown(answer)}`,
      );
    this.state = parts[0];
    if (this.weighing.isDueAfter(caller.allocated)) {
      const gained = this.weighing.weigh([this.state, ...globals]);
      this.books?.book(gained);
    }
    return caller.index(input, parts[1]);
  }

  handOver(): number {
    this.books?.book(-this.weighing.bytes);
    this.books = undefined;
    return this.weighing.bytes;
  }

  memory(): unknown[] {
    return [this.state, ...this.globals];
  }

  *copy(): Work<LearnerState> {
    openMeter(Infinity);
    const [state, ...globals] = duplicate([this.state, ...this.globals] as Value[]);
    yield meter.cost;
    const copy = new SteppingLearner(this.caller, this.input, globals, state);
    Object.assign(copy.weighing, this.weighing);
    copy.books = undefined;
    return copy;
  }
}

/** A learner in the Python subset. `name` is what messages call it. */
export function writtenLearner(source: string, name: string): Learner {
  const program = compileProgram(source);
  const key = `learner ${JSON.stringify(source)}`;
  if (!program.exports.has('learner')) {
    if (!program.exports.has('step') && !program.exports.has('start'))
      throw new InputError(
        'Define learner(data), or start() and step(state, datum).',
        0,
        source.indexOf('\n') + 1,
      );
    exported(program, 'start()');
    exported(program, 'step(state, datum)');
    return {
      key,
      start: (machine) => new SteppingLearner(new Caller(program, name, machine), machine.empty),
    };
  }
  exported(program, 'learner(data)');
  const spare = new WeakMap<Machine, LentList>();
  function* on(input: Sequence, machine: Machine): Work<number> {
    const caller = new Caller(program, name, machine);
    yield input.length;
    // Each call starts afresh, so none can have kept the list. One that is still going on has not given it back.
    const list = spare.get(machine) ?? new LentList();
    spare.delete(machine);
    const answer = yield* caller.call(input, [], 'learner', [list.ofData(input)]);
    spare.set(machine, list);
    return caller.index(input, answer);
  }
  return {
    key,
    on,
    start(machine) {
      let input = machine.empty;
      return { next: (datum) => on((input = input.append(datum)), machine) };
    },
  };
}
