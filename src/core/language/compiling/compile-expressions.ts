import { Assembler, Handler, intern, Label } from './assembler';
import { Op } from '../bytecode';
import { noteResidue } from './note-residue';
import { folded } from './folding';
import { CACHE_METHODS } from '../modules/functools';
import { RESUMING } from '../generators';
import { CHAIN_METHODS } from '../modules/itertools';
import { METHODS } from '../methods';
import { refuse } from '../reading/nodes';
import { GENERATOR_METHODS } from '../prelude';
import { PRIMITIVES } from '../primitives';
import { scopeOf } from './scope';
import { constant, primitive } from '../reading/syntax';
import type { Expression, Of, Place } from '../reading/syntax';
import { isType } from '../types';
import type { Native } from '../values';

const CONTROL_METHODS = new Map([...GENERATOR_METHODS, ...CHAIN_METHODS, ...CACHE_METHODS]);

/** On two registers, and with a small constant on the right. */
const ARITHMETIC: Record<string, [Op | undefined, Op]> = {
  '+': [Op.Add, Op.AddK],
  '+=': [Op.Grow, Op.AddK],
  '-': [Op.Subtract, Op.SubtractK],
  '-=': [undefined, Op.SubtractK],
  '*': [Op.Multiply, Op.MultiplyK],
  '//': [Op.Divide, Op.DivideK],
  '%': [Op.Modulo, Op.ModuloK],
  '&': [undefined, Op.AndK],
  '>>': [undefined, Op.ShiftK],
};

/** The jumps taken when a comparison holds and when it fails: on two registers, then against a constant. */
const JUMPS: Record<string, [Op, Op, Op, Op]> = {
  '<': [Op.Less, Op.NotLess, Op.LessK, Op.NotLessK],
  '>': [Op.Less, Op.NotLess, Op.GreaterK, Op.NotGreaterK],
  '<=': [Op.LessEqual, Op.NotLessEqual, Op.NotGreaterK, Op.GreaterK],
  '>=': [Op.LessEqual, Op.NotLessEqual, Op.NotLessK, Op.LessK],
  '==': [Op.Equal, Op.NotEqual, Op.EqualK, Op.NotEqualK],
  '!=': [Op.NotEqual, Op.Equal, Op.NotEqualK, Op.EqualK],
};

function smallInteger(node: Expression): number | undefined {
  const value = folded(node);
  return typeof value === 'number' && Math.abs(value) < 2 ** 30 ? value : undefined;
}

const unknown = (name: string) => `${name} is not defined, and is no built-in of the subset.`;

/** An expression, or the register that already holds its value. */
type Operand = Expression | number;

const isSpread = (arg: Operand) =>
  typeof arg !== 'number' && (arg.kind === 'starred' || arg.kind === 'keyword');

export class ExpressionCompiler extends Assembler {
  private deferring = false;

  /** A register with the value. If that is a new temporary, it stays taken. */
  value(node: Operand): number {
    if (typeof node === 'number') return node;
    this.place = node.from;
    if (node.kind === 'name' && this.registerOf(node) >= 0) return this.load(node, -1);
    const register = this.temporary();
    this.into(register, node);
    return register;
  }

  /** Only the last instruction on each path writes `target`, so the expression may read it. */
  into(target: number, node: Operand): void {
    if (typeof node === 'number') return this.move(target, node);
    const { top } = this;
    this.place = node.from;
    this.produce(target, node);
    this.top = top;
  }

  /** Jumps if the truth of `node` is `sense`, and otherwise goes on. */
  branch(node: Expression, sense: boolean, label: Label): void {
    const { top } = this;
    const onward = new Label();
    if (node.kind === 'constant') {
      if (Boolean(node.value) === sense) this.jump(Op.Jump, label);
    } else if (node.kind === 'unary' && node.operator === 'not') this.branch(node.operand, !sense, label);
    else if (node.kind === 'logical') {
      const decisive = node.operator === 'or';
      this.branch(node.left, decisive, decisive === sense ? label : onward);
      this.branch(node.right, sense, label);
    } else if (node.kind === 'comparison') {
      let left = this.value(node.operands[0]);
      node.operators.forEach((operator, i) => {
        const right = node.operands[i + 1];
        if (
          operator.startsWith('is') &&
          ![node.operands[i], right].some((side) => this.isType(side)) &&
          !(right.kind === 'constant' && /boolean|object/.test(typeof right.value))
        )
          refuse(node, 'In the subset, "is" compares only with None, True, False or a type. Use ==.');
        if (i === node.operators.length - 1) return this.compare(operator, left, right, sense, label);
        const middle = this.value(right);
        this.compare(operator, left, middle, false, sense ? onward : label);
        left = middle;
      });
    } else this.jump(sense ? Op.True : Op.False, label, this.value(node));
    this.mark(onward);
    this.top = top;
  }

  operate(target: number, operator: string, left: Operand, right: Expression): void {
    const [onRegisters, withConstant] = ARITHMETIC[operator] ?? [];
    const small = smallInteger(right);
    if (withConstant && small !== undefined) this.emit(withConstant, target, this.value(left), small);
    else if (onRegisters) this.emit(onRegisters, target, this.value(left), this.value(right));
    else this.apply(target, PRIMITIVES.get(operator)!, [left, right]);
  }

  apply(target: number, native: Native, args: Operand[]): void {
    if (args.some(isSpread)) {
      const callee = this.temporary();
      this.emit(Op.Constant, callee, intern(this.draft.constants, native));
      return this.invoke(target, callee, args);
    }
    const first = this.row(target, args);
    this.emit(Op.Apply, first, intern(this.draft.natives, native), args.length);
    this.move(target, first);
  }

  /** A call with keywords or stars. The function is in `callee`, the last register taken. */
  private invoke(target: number, callee: number, args: Operand[]): void {
    const { place } = this;
    const [list, dict] = [this.temporary(), this.temporary()];
    const keywords = args.filter((arg) => typeof arg !== 'number' && arg.kind === 'keyword');
    this.apply(list, PRIMITIVES.get('new list')!, []);
    for (const arg of args) {
      const { top } = this;
      if (typeof arg === 'number' || !isSpread(arg)) this.emit(Op.Append, dict, list, this.value(arg));
      else if (arg.kind === 'starred') this.emit(Op.Grow, list, list, this.value(arg.value));
      this.top = top;
    }
    this.gather(dict, keywords, 'add keywords');
    this.place = place;
    this.emit(Op.Invoke, callee);
    this.move(target, callee);
  }

  /** Makes a dict of keywords, or of the parts of a display with `**`. */
  private gather(dict: number, parts: Of<'keyword'>[], adding: string): void {
    this.apply(dict, PRIMITIVES.get('new dict')!, []);
    let plain = true;
    for (const part of parts) {
      const { top } = this;
      const word = part.name === undefined ? undefined : constant(part, part.name);
      plain &&= word !== undefined;
      if (plain) this.emit(Op.SetItem, dict, this.value(word!), this.value(part.value));
      else
        this.apply(dict, PRIMITIVES.get(adding)!, [
          dict,
          word ? primitive(part, 'new dict', word, part.value) : part.value,
        ]);
      this.top = top;
    }
  }

  private yielding(target: number, { value, delegates }: Of<'yield'>): void {
    const item = this.temporary();
    if (!delegates) {
      this.into(item, value);
      this.emit(Op.Yield, item, this.top);
      return this.move(target, item);
    }
    const [source, body, again, handler] = [this.temporary(), new Label(), new Label(), new Handler(item)];
    this.apply(source, PRIMITIVES.get('iterate')!, [value]);
    const { top } = this;
    this.jump(Op.Jump, again);
    this.mark(handler);
    this.apply(item, RESUMING.get('_throw')!, [source, item]);
    this.jump(Op.Jump, again);
    this.mark(body);
    this.guarded(handler, () => this.emit(Op.Yield, item, top));
    this.apply(item, RESUMING.get('_send')!, [source, item]);
    this.mark(again);
    this.jump(Op.Next, body, source, item);
    this.apply(target, RESUMING.get('_returned')!, [source]);
  }

  /** Evaluates into consecutive registers, and returns the first. */
  private row(target: number, operands: Operand[]): number {
    const { place } = this;
    const reusable = target === this.top - 1 && target >= this.variables.length;
    const first = reusable ? target : this.temporary();
    operands.forEach((operand, i) => this.into(i === 0 ? first : this.temporary(), operand));
    this.place = place;
    return first;
  }

  /** As in `int` or `type(x)`. */
  private isType(node: Expression): boolean {
    if (node.kind === 'call')
      return node.callee.kind === 'name' && node.callee.name === 'type' && !this.defines('type');
    return (
      node.kind === 'name' && !this.defines(node.name) && isType(this.draft.builtins.get(node.name) ?? null)
    );
  }

  private compare(operator: string, left: number, right: Operand, sense: boolean, label: Label): void {
    const jumps = JUMPS[operator];
    const small = typeof right === 'number' ? undefined : smallInteger(right);
    const wanted = sense !== operator.includes('not');
    if (operator.endsWith('in')) this.jump(wanted ? Op.In : Op.NotIn, label, left, this.value(right));
    else if (!jumps) this.jump(wanted ? Op.Is : Op.IsNot, label, left, this.value(right));
    else if (small !== undefined) this.jump(jumps[sense ? 2 : 3], label, left, small);
    else if (operator[0] === '>') this.jump(jumps[sense ? 0 : 1], label, this.value(right), left);
    else this.jump(jumps[sense ? 0 : 1], label, left, this.value(right));
  }

  private choose(target: number, test: Expression, yes: Expression, no: Expression): void {
    const [otherwise, end] = [new Label(), new Label()];
    this.branch(test, false, otherwise);
    this.into(target, yes);
    this.jump(Op.Jump, end);
    this.mark(otherwise);
    this.into(target, no);
    this.mark(end);
  }

  private produce(target: number, node: Expression): void {
    const [known, small] = [folded(node), smallInteger(node)];
    if (small !== undefined) return this.emit(Op.Integer, target, small);
    if (known !== undefined) return this.emit(Op.Constant, target, intern(this.draft.constants, known));
    switch (node.kind) {
      case 'constant':
        return this.emit(Op.Constant, target, intern(this.draft.constants, node.value));
      case 'name':
        if (this.defines(node.name)) return this.move(target, this.load(node, target));
        if (!this.builtin(node.name)) return this.lacking(target, node, unknown(node.name));
        return this.emit(Op.Constant, target, intern(this.draft.constants, this.builtin(node.name)));
      case 'unary':
      case 'comparison':
        if (node.kind === 'unary' && node.operator !== 'not')
          return this.apply(target, PRIMITIVES.get(`unary ${node.operator}`)!, [node.operand]);
        return this.choose(
          target,
          node,
          { ...node, kind: 'constant', value: true },
          { ...node, kind: 'constant', value: false },
        );
      case 'conditional':
        return this.choose(target, node.test, node.yes, node.no);
      case 'binary':
        if (node.operator === '*' && smallInteger(node.left) !== undefined)
          return this.operate(target, '*', node.right, node.left);
        this.operate(target, node.operator, node.left, node.right);
        return node.operator === '%' ? noteResidue(this, target, node) : undefined;
      case 'logical': {
        const [result, end] = [this.temporary(), new Label()];
        this.into(result, node.left);
        this.jump(node.operator === 'or' ? Op.True : Op.False, end, result);
        this.into(result, node.right);
        this.mark(end);
        return this.move(target, result);
      }
      case 'starred':
      case 'keyword':
        return refuse(node, 'A star belongs in a call, a list, a tuple or a set.');
      case 'named': {
        const [result, known] = [this.temporary(), this.assigned.has(node.name)];
        this.into(result, node.value);
        this.store(node.name, result);
        // An expression may be skipped, so this promises nothing to later reads.
        if (!known) this.assigned.delete(node.name);
        return this.move(target, result);
      }
      case 'yield':
        return this.yielding(target, node);
      case 'display':
        if (node.type === 'dict' && node.items.some(isSpread)) {
          const dict = this.temporary();
          this.gather(dict, node.items as Of<'keyword'>[], 'add entries');
          return this.move(target, dict);
        }
        return this.apply(target, PRIMITIVES.get(`new ${node.type}`)!, node.items);
      case 'index':
        return this.emit(Op.Item, target, this.value(node.owner), this.value(node.index));
      case 'if reached': {
        const { deferring } = this;
        this.deferring = true;
        this.into(target, node.value);
        this.deferring = deferring;
        return;
      }
      case 'lacking':
        return this.lacking(target, node, node.reason);
      case 'primitive':
        return this.apply(target, PRIMITIVES.get(node.name) ?? this.builtin(node.name)!, node.args);
      case 'method': {
        if (node.name === 'append' && node.args.length === 2 && !node.args.some(isSpread))
          return this.emit(Op.Append, target, this.value(node.args[0]), this.value(node.args[1]));
        const method = METHODS.get(node.name) ?? CONTROL_METHODS.get(node.name);
        if (method) return this.apply(target, method, node.args);
        return this.lacking(
          target,
          node,
          `The method .${node.name}() is not in the Python subset.`,
          node.args,
        );
      }
      case 'call':
        return this.call(target, node);
      case 'function': {
        const cells = [...scopeOf(node).outer].filter((name) => this.variables.includes(name));
        const first = this.row(target, [
          ...node.defaults,
          ...cells.map((name) => this.variables.indexOf(name)),
        ]);
        this.emit(
          Op.Function,
          first,
          this.draft.queue.push({ fn: node, cells, companions: this.companions }) - 1,
        );
        return this.move(target, first);
      }
    }
  }

  /** Refuses the program, or where that is deferred, fails once `args` are evaluated. */
  private lacking(target: number, at: Place, reason: string, args: Expression[] = []): void {
    if (!this.deferring) refuse(at, reason);
    this.apply(target, PRIMITIVES.get('lacking')!, [constant(at, reason.replace(/\.$/, '')), ...args]);
  }

  private call(target: number, node: Of<'call'>): void {
    const { callee, args, builtin } = node;
    if (builtin && this.defines(builtin)) return this.produce(target, node.plain!());
    if (callee.kind === 'name' && !this.defines(callee.name)) {
      if (callee.name === 'len' && args.length === 1 && !isSpread(args[0]))
        return this.emit(Op.Length, target, this.value(args[0]));
      const native = this.builtin(callee.name);
      return native
        ? this.apply(target, native, args)
        : this.lacking(target, callee, unknown(callee.name), args);
    }
    const first = this.row(target, args.some(isSpread) ? [callee] : [callee, ...args]);
    if (args.some(isSpread)) return this.invoke(target, first, args);
    this.emit(Op.Call, first, args.length);
    this.move(target, first);
  }
}
