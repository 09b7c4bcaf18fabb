import { Label } from './assembler';
import type { Draft } from './assembler';
import { BUILTINS } from './builtins';
import { Op, WIDTH } from './bytecode';
import type { Program } from './bytecode';
import type { Routine } from './routine';
import { ExpressionCompiler } from './compile-expressions';
import { MEMBERS } from './modules';
import { refuse } from './nodes';
import { parse } from './parse';
import { PRIMITIVES } from './primitives';
import { scopeOf } from './scope';
import type { Scope } from './scope';
import { childrenOf, constant } from './syntax';
import type { Conditional, Expression, Of, Statement } from './syntax';
import type { Native } from './values';

/** Compiles a program of the Python subset. `extras` are built-ins beyond Python's own. */
export function compile(source: string, extras: ReadonlyMap<string, Native> = new Map()): Program {
  const body = parse(source);
  const top: Of<'function'> = {
    kind: 'function',
    name: '',
    parameters: [],
    defaults: [],
    body,
    from: 0,
    to: 0,
  };
  const names = [...new Set([...scopeOf(top).locals, ...declaredGlobals(top)])];
  const draft: Draft = {
    source,
    code: [],
    places: [],
    constants: [],
    natives: [],
    names,
    globals: names.length,
    routines: [],
    exports: new Map(),
    builtins: new Map([...BUILTINS, ...MEMBERS, ...extras]),
    queue: [{ fn: top, cells: [] }],
  };
  for (const { fn, cells } of draft.queue) {
    const scope: Scope = fn === top ? { ...scopeOf(top), locals: [] } : scopeOf(fn);
    const routine = new FunctionCompiler(draft, scope, cells).routine(fn, fn === top);
    draft.routines.push(routine);
    if (body.some((line) => line.kind === 'assign' && line.value === fn)) draft.exports.set(fn.name, routine);
  }
  const { builtins: _builtins, queue: _queue, ...program } = draft;
  return { ...program, code: Int32Array.from(draft.code) };
}

function declaredGlobals(node: Expression | Statement): string[] {
  if (node.kind === 'global') return node.names;
  return [...childrenOf(node), ...(node.kind === 'function' ? node.body : [])].flatMap(declaredGlobals);
}

class FunctionCompiler extends ExpressionCompiler {
  private readonly loops: { again: Label; end: Label }[] = [];
  private topLevel = false;

  routine(fn: Of<'function'>, topLevel: boolean): Routine {
    this.topLevel = topLevel;
    if (topLevel) this.emit(Op.Halt); // Address 0, where the outermost call returns.
    const start = this.mark();
    this.assigned = new Set(fn.parameters);
    this.block(fn.body);
    this.emit(Op.Return, this.value(constant(fn, null)));

    // The opening comes last, since only now is it known which variables must start empty.
    const opening = this.mark();
    this.variables.forEach((name, register) => {
      const cell = this.cells.indexOf(name);
      if (cell >= 0) return this.emit(Op.Outer, register, cell);
      if (register >= fn.parameters.length && (this.checked.has(register) || this.boxed(name)))
        this.emit(Op.Clear, register);
      if (this.boxed(name)) this.emit(Op.Box, register);
    });
    const empty = opening.address === this.draft.places.length * WIDTH;
    if (!empty) this.jump(Op.Jump, start);
    return {
      name: fn.name,
      from: fn.from,
      entry: (empty ? start : opening).address,
      parameters: fn.parameters.length,
      defaults: fn.defaults.length,
      cells: this.cells.length,
      registers: this.registers,
    };
  }

  private block(statements: Statement[]): void {
    for (const statement of statements) {
      const { top } = this;
      this.place = statement.from;
      this.statement(statement);
      this.top = top;
    }
  }

  /** Compiles code that may not run, and returns what it assigns if it does. */
  private perhaps(compileIt: () => void): Set<string> {
    const before = this.assigned;
    const after = (this.assigned = new Set(before));
    compileIt();
    this.assigned = before;
    return after;
  }

  private statement(node: Statement): void {
    switch (node.kind) {
      case 'global':
        return;
      case 'evaluate':
        return void this.value(node.value);
      case 'assign':
        return this.assignment(node.targets, node.value);
      case 'update':
        return this.update(node.target, node.operator, node.value);
      case 'return':
        if (this.topLevel) refuse(node, 'return belongs inside a function.');
        return this.emit(Op.Return, this.value(node.value));
      case 'break':
      case 'continue': {
        const loop = this.loops.at(-1) ?? refuse(node, `${node.kind} belongs inside a loop.`);
        return this.jump(Op.Jump, node.kind === 'break' ? loop.end : loop.again);
      }
      case 'if':
        return this.conditional(node);
      case 'while': {
        const [test, again, exit, end] = [this.mark(), new Label(), new Label(), new Label()];
        this.branch(node.test, false, exit);
        this.loop(again, end, () => this.block(node.body));
        this.place = node.from;
        this.jump(Op.Turn, test);
        this.mark(exit);
        this.perhaps(() => this.block(node.otherwise));
        return void this.mark(end);
      }
      case 'for': {
        const [iterator, again, end] = [this.temporary(), new Label(), new Label()];
        this.apply(iterator, PRIMITIVES.get('iterate')!, [node.source]);
        const item = this.destination(node.target);
        this.jump(Op.Jump, again);
        const body = this.mark();
        this.loop(again, end, () => {
          this.assign(node.target, item);
          this.block(node.body);
        });
        this.place = node.from;
        this.jump(Op.Next, body, iterator, item);
        this.perhaps(() => this.block(node.otherwise));
        return void this.mark(end);
      }
    }
  }

  private conditional(node: Conditional): void {
    const [arms, end] = [[node, ...(node.elifs ?? [])], new Label()];
    const assigned = arms.map((arm) => {
      const onward = new Label();
      this.place = arm.from;
      this.branch(arm.test, false, onward);
      const names = this.perhaps(() => this.block(arm.body));
      if (arm !== arms.at(-1) || node.otherwise.length > 0) this.jump(Op.Jump, end);
      this.mark(onward);
      return names;
    });
    for (const name of this.perhaps(() => this.block(node.otherwise)))
      if (assigned.every((names) => names.has(name))) this.assigned.add(name);
    this.mark(end);
  }

  private loop(again: Label, end: Label, body: () => void): void {
    this.loops.push({ again, end });
    this.perhaps(body);
    this.loops.pop();
    this.mark(again);
  }

  private destination(target: Expression): number {
    return this.registerOf(target) >= 0 ? this.registerOf(target) : this.temporary();
  }

  private assignment(targets: Expression[], value: Expression): void {
    const [target] = targets;
    const parallel = target.kind === 'display' && value.kind === 'display' && value.type === 'tuple';
    if (targets.length === 1 && parallel && target.items.length === value.items.length) {
      // a, b = b, a + b needs no tuple.
      const held = value.items.map((item) => {
        const register = this.temporary();
        this.into(register, item);
        return register;
      });
      return target.items.forEach((item, i) => this.assign(item, held[i]));
    }
    const register = targets.length === 1 ? this.destination(target) : this.temporary();
    this.into(register, value);
    for (const each of targets) this.assign(each, register);
  }

  private assign(target: Expression, source: number): void {
    if (target.kind === 'name') this.store(target.name, source);
    else if (target.kind === 'index')
      this.emit(Op.SetItem, this.value(target.owner), this.value(target.index), source);
    else if (target.kind === 'display') {
      const parts = target.items.map(() => this.temporary());
      this.emit(Op.Unpack, parts[0], source, parts.length);
      target.items.forEach((item, i) => this.assign(item, parts[i]));
    }
  }

  private update(target: Expression, plain: string, value: Expression): void {
    const operator = PRIMITIVES.has(`${plain}=`) ? `${plain}=` : plain;
    if (target.kind === 'index') {
      const [owner, index, item] = [this.value(target.owner), this.value(target.index), this.temporary()];
      this.emit(Op.Item, item, owner, index);
      this.operate(item, operator, item, value);
      return this.emit(Op.SetItem, owner, index, item);
    }
    const register = this.value(target);
    this.operate(register, operator, register, value);
    this.assign(target, register);
  }
}
