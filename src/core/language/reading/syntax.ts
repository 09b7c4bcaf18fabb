import type { Nat } from '../../numbers';
import type { Signature } from '../routine';

export interface Place {
  from: number;
  to: number;
}

export type Expression = Place &
  (
    | { kind: 'constant'; value: Nat | boolean | string | null }
    | { kind: 'name'; name: string }
    | { kind: 'unary'; operator: string; operand: Expression }
    | { kind: 'binary'; operator: string; left: Expression; right: Expression }
    | { kind: 'logical'; operator: 'and' | 'or'; left: Expression; right: Expression }
    | { kind: 'comparison'; operators: string[]; operands: Expression[] }
    | { kind: 'conditional'; test: Expression; yes: Expression; no: Expression }
    | { kind: 'display'; type: 'list' | 'tuple' | 'set' | 'dict' | 'slice'; items: Expression[] }
    | { kind: 'index'; owner: Expression; index: Expression }
    | {
        kind: 'call';
        callee: Expression;
        args: Expression[];
        /** The built-in that this call stands for, and the call as written, for a program that redefines it. */
        builtin?: string;
        plain?: () => Expression;
        decorates?: boolean;
      }
    | { kind: 'method'; name: string; args: Expression[] }
    | { kind: 'primitive'; name: string; args: Expression[] }
    | {
        kind: 'function';
        name: string;
        parameters: string[];
        defaults: Expression[];
        body: Statement[];
        /** Absent where every parameter is plain. */
        signature?: Signature;
        comprehension?: boolean;
      }
    /** Within it, what the subset lacks goes wrong only if it is reached. */
    | { kind: 'if reached'; value: Expression }
    | { kind: 'lacking'; reason: string }
    | { kind: 'starred'; value: Expression }
    /** Without a name, it is `**value`. */
    | { kind: 'keyword'; name?: string; value: Expression }
    | { kind: 'named'; name: string; value: Expression }
    | { kind: 'yield'; value: Expression; delegates: boolean }
  );

export type Of<K extends Expression['kind']> = Extract<Expression, { kind: K }>;

/** The `elifs` lie side by side and have no `otherwise`, so that a long chain is not a deep tree. */
export interface Conditional extends Place {
  kind: 'if';
  test: Expression;
  body: Statement[];
  elifs?: Conditional[];
  otherwise: Statement[];
}

export type Statement = Place &
  (
    | { kind: 'evaluate'; value: Expression }
    | { kind: 'assign'; targets: Expression[]; value: Expression }
    | { kind: 'update'; target: Expression; operator: string; value: Expression }
    | Conditional
    | { kind: 'while'; test: Expression; body: Statement[]; otherwise: Statement[] }
    | { kind: 'for'; target: Expression; source: Expression; body: Statement[]; otherwise: Statement[] }
    | { kind: 'return'; value: Expression }
    | { kind: 'global' | 'nonlocal'; names: string[] }
    | { kind: 'forget'; name: string }
    /** `handler` finds the exception in the variable `caught`. */
    | { kind: 'try'; body: Statement[]; caught: string; handler: Statement[]; otherwise: Statement[] }
    | { kind: 'finally'; body: Statement[]; cleanup: Statement[] }
    | { kind: 'break' | 'continue' }
  );

export const placed = ({ from, to }: Place): Place => ({ from, to });

export const constant = (at: Place, value: Nat | boolean | string | null): Expression => ({
  ...placed(at),
  kind: 'constant',
  value,
});

export const variable = (at: Place, name: string): Expression => ({ ...placed(at), kind: 'name', name });

export const primitive = (at: Place, name: string, ...args: Expression[]): Expression => ({
  ...placed(at),
  kind: 'primitive',
  name,
  args,
});

/** The expressions and statements directly inside a node. A function's body is its own scope, and is left out. */
export function childrenOf(node: Expression | Statement): (Expression | Statement)[] {
  if (node.kind === 'function') return node.defaults;
  return Object.values(node)
    .flat()
    .filter((part): part is Expression | Statement => typeof part === 'object' && part !== null);
}
