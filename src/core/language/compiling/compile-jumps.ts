// The ways out of a block: `break`, `continue`, `return` and exceptions, and the `finally` on the way.
import { Handler, Label } from './assembler';
import { Op } from '../bytecode';
import { ExpressionCompiler } from './compile-expressions';
import { refuse } from '../reading/nodes';
import { PRIMITIVES } from '../primitives';
import type { Place } from '../reading/syntax';

interface Loop {
  again: Label;
  end: Label;
}

/** A `finally` is compiled once. The register `way` says which of the `exits` to take after it. */
interface Cleanup {
  start: Label;
  way: number;
  /** The value to return, or the exception to raise. */
  held: number;
  exits: (() => void)[];
}

export class JumpCompiler extends ExpressionCompiler {
  private readonly blocks: (Loop | Cleanup)[] = [];

  protected insideLoop(loop: Loop, body: () => void): void {
    this.blocks.push(loop);
    body();
    this.blocks.pop();
  }

  protected leaveLoop(at: Place, kind: 'break' | 'continue'): void {
    const block = this.blocks.at(-1) ?? refuse(at, `${kind} belongs inside a loop.`);
    if ('exits' in block) this.through(block, () => this.leaveLoop(at, kind));
    else this.jump(Op.Jump, kind === 'break' ? block.end : block.again);
  }

  protected leaveFunction(result: number): void {
    const block = this.blocks.findLast((each) => 'exits' in each);
    if (!block) return this.emit(this.scope.yields ? Op.Finish : Op.Return, result);
    this.move(block.held, result);
    this.through(block, () => this.leaveFunction(block.held));
  }

  protected tryFinally(body: () => void, cleanup: () => void): void {
    const [way, held] = [this.temporary(), this.temporary()];
    const rethrow = () => this.apply(held, PRIMITIVES.get('raise')!, [held]);
    const block: Cleanup = { start: new Label(), way, held, exits: [rethrow] };
    const handler = new Handler(held);
    this.blocks.push(block);
    this.guarded(handler, body);
    this.blocks.pop();
    this.emit(Op.Integer, way, -1);
    this.jump(Op.Jump, block.start);
    this.mark(handler);
    this.emit(Op.Integer, way, 0);
    this.mark(block.start);
    cleanup();
    block.exits.forEach((exit, i) => {
      const onward = new Label();
      this.jump(Op.NotEqualK, onward, way, i);
      exit();
      this.mark(onward);
    });
  }

  private through(block: Cleanup, exit: () => void): void {
    this.emit(Op.Integer, block.way, block.exits.push(exit) - 1);
    this.jump(Op.Jump, block.start);
  }
}
