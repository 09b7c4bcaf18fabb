import { Handler, Label } from './assembler';
import type { Draft } from './assembler';
import { ATTRIBUTES } from '../attributes';
import { BUILTINS } from '../builtins';
import { Op, WIDTH } from '../bytecode';
import type { Program } from '../bytecode';
import type { Routine } from '../routine';
import { QUICK_BUILTINS } from '../running/quick-builtins';
import { JumpCompiler } from './compile-jumps';
import { MEMBERS } from '../modules/modules';
import { refuse } from '../reading/nodes';
import { parse } from '../reading/parse';
import { PRIMITIVES } from '../primitives';
import { scopeOf } from './scope';
import type { Scope } from './scope';
import { childrenOf, constant } from '../reading/syntax';
import type { Conditional, Expression, Of, Statement } from '../reading/syntax';
import { Closure } from '../values';
import type { Native } from '../values';
import type { Written } from '../written';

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
    frames: [],
    handlers: [],
    residues: [],
    constants: [],
    natives: [],
    shortcuts: [],
    visits: [],
    stretches: [],
    runners: [],
    names,
    globals: names.length,
    routines: [],
    exports: new Map(),
    builtins: new Map([...BUILTINS, ...MEMBERS, ...ATTRIBUTES, ...extras]),
    queue: [{ fn: top, cells: [] }],
  };
  const compileQueue = (): Int32Array => {
    while (draft.routines.length < draft.queue.length) {
      const { fn, cells, companions } = draft.queue[draft.routines.length];
      const scope: Scope = fn === top ? { ...scopeOf(top), locals: [] } : scopeOf(fn);
      const routine = new FunctionCompiler(draft, scope, cells, companions).routine(fn, fn === top);
      draft.routines.push(routine);
      if (body.some((line) => line.kind === 'assign' && undecorated(line.value) === fn))
        draft.exports.set(fn.name, routine);
    }
    for (const native of draft.natives.slice(draft.shortcuts.length))
      draft.shortcuts.push(QUICK_BUILTINS.get(native));
    return Int32Array.from(draft.code);
  };
  const linked = new Map<Written, Closure>();
  const link = (builtin: Written): Closure => {
    if (!linked.has(builtin)) {
      const fn = definitionOf(builtin);
      const index = draft.queue.push({ fn, cells: [], companions: builtin.companions }) - 1;
      program.code = compileQueue();
      linked.set(
        builtin,
        new Closure(
          draft.routines[index],
          fn.defaults.map((node) => (node as Of<'constant'>).value),
        ),
      );
    }
    return linked.get(builtin)!;
  };
  const code = compileQueue();
  // Spelt out, since a spread would give each program a shape of its own, and slow every thread.
  const program: Program = {
    code,
    link,
    source: draft.source,
    places: draft.places,
    frames: draft.frames,
    handlers: draft.handlers,
    residues: draft.residues,
    constants: draft.constants,
    natives: draft.natives,
    shortcuts: draft.shortcuts,
    visits: draft.visits,
    stretches: draft.stretches,
    runners: draft.runners,
    names: draft.names,
    globals: draft.globals,
    routines: draft.routines,
    exports: draft.exports,
  };
  return program;
}

const definitions = new WeakMap<Written, Of<'function'>>();

function definitionOf(builtin: Written): Of<'function'> {
  if (!definitions.has(builtin))
    definitions.set(builtin, (parse(builtin.source)[0] as { value: Of<'function'> }).value);
  return definitions.get(builtin)!;
}

const undecorated = (value: Expression): Expression =>
  value.kind === 'call' && value.decorates ? undecorated(value.args[0]) : value;

const isPair = (target: Expression) =>
  target.kind === 'display' &&
  target.items.length === 2 &&
  target.items.every(({ kind }) => kind !== 'starred');

function declaredGlobals(node: Expression | Statement): string[] {
  if (node.kind === 'global') return node.names;
  return [...childrenOf(node), ...(node.kind === 'function' ? node.body : [])].flatMap(declaredGlobals);
}

class FunctionCompiler extends JumpCompiler {
  private topLevel = false;

  routine(fn: Of<'function'>, topLevel: boolean): Routine {
    this.topLevel = topLevel;
    if (topLevel) {
      this.place = -1;
      this.emit(Op.Halt);
      this.emit(Op.Land);
    }
    this.place = fn.from;
    const start = this.mark();
    this.assigned = new Set(fn.parameters);
    if (this.scope.yields) {
      const generator = this.temporary();
      this.emit(Op.Generate, generator, this.variables.length);
      this.emit(Op.Return, generator);
      this.top--;
    }
    this.block(fn.body);
    this.leaveFunction(this.value(constant(fn, null)));

    // The opening comes last, since only now is it known which variables must start empty.
    const opening = this.mark();
    this.variables.forEach((name, register) => {
      const cell = this.cells.indexOf(name);
      if (cell >= 0) return this.emit(Op.Outer, register, cell);
      if (
        register >= fn.parameters.length &&
        (this.scope.yields || this.checked.has(register) || this.boxed(name))
      )
        this.emit(Op.Clear, register);
      if (this.boxed(name)) this.emit(Op.Box, register);
    });
    const empty = opening.address === this.draft.places.length * WIDTH;
    if (!empty) this.jump(Op.Jump, start);
    const { frames, places, visits, stretches, runners } = this.draft;
    while (frames.length < places.length) {
      frames.push(this.registers);
      visits.push(0);
      stretches.push(undefined);
      runners.push(undefined);
    }
    const {
      signature = {
        names: fn.parameters,
        positional: fn.parameters.length,
        unnamed: 0,
        defaulted: [],
        rest: false,
        options: false,
      },
    } = fn;
    const { positional, defaulted } = signature;
    return {
      name: fn.name,
      title: fn.name,
      from: this.companions ? -start.address : fn.from,
      entry: (empty ? start : opening).address,
      end: places.length * WIDTH,
      parameters: positional,
      defaults: defaulted.filter((place) => place < positional).length,
      signature,
      direct: positional === fn.parameters.length ? positional : -1,
      firstCell: defaulted.length,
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
      case 'nonlocal':
        for (const name of node.names)
          if (!this.cells.includes(name)) refuse(node, `No function around this one has a variable ${name}.`);
        return;
      case 'forget': {
        const nothing = this.temporary();
        this.emit(Op.Clear, nothing);
        return this.store(node.name, nothing);
      }
      case 'try': {
        const [handler, end] = [new Handler(this.temporary()), new Label()];
        this.perhaps(() => {
          this.guarded(handler, () => this.block(node.body));
          this.block(node.otherwise);
        });
        this.jump(Op.Jump, end);
        this.mark(handler);
        this.perhaps(() => {
          this.store(node.caught, handler.register);
          this.block(node.handler);
        });
        return void this.mark(end);
      }
      case 'finally':
        return this.tryFinally(
          () => this.perhaps(() => this.block(node.body)),
          () => this.block(node.cleanup),
        );
      case 'evaluate':
        return void this.value(node.value);
      case 'assign':
        return this.assignment(node.targets, node.value);
      case 'update':
        return this.update(node.target, node.operator, node.value);
      case 'return':
        if (this.topLevel) refuse(node, 'return belongs inside a function.');
        return this.leaveFunction(this.value(node.value));
      case 'break':
      case 'continue':
        return this.leaveLoop(node, node.kind);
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
        const [body, unpacked, parts] = [this.mark(), new Label(), this.top];
        this.loop(again, end, () => {
          this.assign(node.target, item, unpacked);
          this.block(node.body);
        });
        this.place = node.from;
        if (isPair(node.target)) this.jump(Op.NextPair, unpacked, iterator, parts);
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
    this.insideLoop({ again, end }, () => this.perhaps(body));
    this.mark(again);
  }

  private destination(target: Expression): number {
    return this.registerOf(target) >= 0 ? this.registerOf(target) : this.temporary();
  }

  private assignment(targets: Expression[], value: Expression): void {
    const [target] = targets;
    const parallel = target.kind === 'display' && value.kind === 'display' && value.type === 'tuple';
    if (
      targets.length === 1 &&
      parallel &&
      target.items.length === value.items.length &&
      ![...target.items, ...value.items].some(({ kind }) => kind === 'starred')
    ) {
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

  /** `unpacked` is marked where the parts of a display have just come into fresh registers. */
  private assign(target: Expression, source: number, unpacked?: Label): void {
    if (target.kind === 'name') this.store(target.name, source);
    else if (target.kind === 'index')
      this.emit(Op.SetItem, this.value(target.owner), this.value(target.index), source);
    else if (target.kind === 'starred') this.assign(target.value, source);
    else if (target.kind === 'display') {
      const star = target.items.findIndex(({ kind }) => kind === 'starred');
      if (star >= 0) {
        const [whole, counts] = [
          source,
          [star, target.items.length - star - 1].map((n) => constant(target, n)),
        ];
        source = this.temporary();
        this.apply(source, PRIMITIVES.get('unpack starred')!, [whole, ...counts]);
      }
      const parts = target.items.map(() => this.temporary());
      this.emit(Op.Unpack, parts[0], source, parts.length);
      this.mark(unpacked);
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
