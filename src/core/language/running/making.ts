// The one place where JavaScript is made. Nothing of a program enters the text but the integers of its instructions.
import { upTo } from '../../numbers';
import { execute } from './instructions';
import { HELPERS } from './shortcuts';
import type { Runner } from './stack';

/** In place of an address: no step is left for the instruction at the thread's `pc`. */
export const SPENT = -2;

/** Undefined where a host's policy forbids making code. */
export function runner(body: string, extras = {}): Runner | undefined {
  const scope = { ...HELPERS, execute, ...extras };
  const text = `'use strict';
    const { ${Object.keys(scope)} } = scope;
    return (function (stack, pc, nesting) {
      const { registers: r, calls, globals, program } = stack;
      const { code, constants, routines, runners, shortcuts } = program;
      let base, x, y, z;
      ${body}
    });`;
  try {
    return new Function('scope', text)(scope) as Runner;
  } catch (error) {
    if (error instanceof SyntaxError) throw error;
    return undefined;
  }
}

/** Where one instruction meets few classes, the engine answers this from a value's shape alone. */
export const isA = (kind: string, v = 'x') =>
  `(typeof ${v} === 'object' && ${v} !== null && ${v}.constructor === ${kind})`;

/** A built-in with more arguments takes the general way, since engines limit the arguments of a call. */
export const MOST_APPLIED = 32;

export const applied = (count: number, argument: (k: number) => string) =>
  count > MOST_APPLIED ? 'undefined' : `x(${[count, ...upTo(count).map(argument)]})`;
