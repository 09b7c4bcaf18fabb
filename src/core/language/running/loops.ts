// A hot loop as a loop of JavaScript, with its registers in variables. It takes only shortcuts. For anything else it
// puts the registers back and returns, and a loop that does so too often is given up.
import { Op, WIDTH } from '../bytecode';
import { applied, isA, runner, SPENT } from './making';
import type { Outline } from './outline';
import { SHORTCUTS } from './shortcuts';
import type { Site } from './shortcuts';
import type { Runner } from './stack';

/** Its first and last instructions, and the one at which each turn is decided. In a `for`, that comes after the body. */
interface Loop {
  first: number;
  last: number;
  head: number;
}

/** These open or close a call, or read registers that they do not name. */
const ON_THE_STACK = new Set([Op.Call, Op.Return, Op.Yield, Op.Function, Op.Outer, Op.Halt]);

/** In steps: what a loop loses by each early return, and the most that it can save up. */
const [RETURNING, MOST_CREDIT] = [12, 2000];

function loopsIn({ from, words }: Outline): Loop[] {
  const loops: Loop[] = [];
  for (let i = 0; i < words.length; i += WIDTH) {
    const [op, first, last] = [words[i], words[i + 1]!, from + i];
    if ((op !== Op.Turn && op !== Op.Next) || first < from || first > last) continue;
    const head = op === Op.Turn ? first : words[i - WIDTH] === Op.NextPair ? last - WIDTH : last;
    loops.push({ first, last, head });
  }
  return loops;
}

/** Its instructions and the loops directly in it, from its head round. In that order every other jump goes forward. */
function partsOf(loop: Loop, loops: Loop[]): (Loop | number)[] {
  const parts: (Loop | number)[] = [];
  for (let pc = loop.first; pc <= loop.last; pc += WIDTH) {
    const inner = loops.findLast(({ first, last }) => first === pc && last < loop.last);
    parts.push(inner ?? pc);
    pc = inner?.last ?? pc;
  }
  const head = Math.max(0, parts.indexOf(loop.head));
  return [...parts.slice(head), ...parts.slice(0, head)];
}

const startOf = (part: Loop | number) => (typeof part === 'number' ? part : part.head);

const leave = (pc: number | string, why: 'done' | 'stack' | 'general' | 'spent') =>
  `pc = ${pc}; z = '${why}'; break all;`;

function instructionText({ from, words }: Outline, pc: number, goTo: (address: number) => string): string {
  const op = words[pc - from] as Op;
  if (ON_THE_STACK.has(op)) return leave(pc, 'stack');
  const [a, b, c] = [1, 2, 3].map((k) => `(${words[pc - from + k] ?? `k${pc + k}`})`);
  const [A, B, C] = [1, 2, 3].map((k) => `v${words[pc - from + k]}`);
  const each = (first: string, count: string, line: (register: number) => string) =>
    Array.from({ length: numberIn(count) }, (_, i) => line(numberIn(first) + i)).join(' ');
  const jump = goTo(words[pc - from + 1]!);
  const site: Site = {
    a,
    b,
    c,
    A,
    B,
    C,
    D: `v${words[pc - from + 3]! + 1}`,
    isA,
    jump,
    here: `${pc}`,
    turn: jump,
    next: goTo(pc + WIDTH),
    pause: leave(pc, 'spent'),
    goTo: (address) => leave(address, 'stack'),
    call: (address) => leave(address, 'stack'),
    needsStack: (condition) => `if (${condition}) { ${leave(pc, 'stack')} }`,
    applied: applied(op === Op.Apply ? numberIn(c) : 0, (k) => `v${numberIn(a) + k}`),
    take: (first, count) => each(first, count, (n) => `v${n} = r[base + ${n}];`),
  };
  return `${SHORTCUTS[op]?.(site) ?? ''} ${leave(pc, 'general')}`;
}

const numberIn = (operand: string) => Number(operand.replace(/[()]/g, ''));

/** Each part closes a block, so that a `break` reaches it. */
function loopText(outline: Outline, loop: Loop, outward: (address: number) => string): string {
  const parts = partsOf(loop, loopsIn(outline));
  const name = `loop${loop.last}`;
  const texts = parts.map((part, i) => {
    const goTo = (address: number) => {
      const place = parts.findIndex((other) => startOf(other) === address);
      return place === 0 ? `continue ${name};` : place > i ? `break ${name}_${place};` : outward(address);
    };
    return typeof part === 'number' ? instructionText(outline, part, goTo) : loopText(outline, part, goTo);
  });
  const blocks = parts.map((_, i) => `${name}_${i}: {`).toReversed();
  return `${name}: for (;;) { ${blocks.join(' ')} ${texts.map((text) => `} ${text}`).join('\n')} }`;
}

const numbersAt = (text: string, pattern: RegExp) => [
  ...new Set(Array.from(text.matchAll(pattern), (m) => m[1])),
];

export class HotLoop {
  credit = MOST_CREDIT;
  /** Runs from the loop's head. Returns the address to go on at, which may be the head again. */
  runner: Runner | undefined = undefined;

  constructor(
    private readonly outline: Outline,
    private readonly loop: Loop,
  ) {}

  made(): Runner {
    const text = loopText(this.outline, this.loop, (address) => leave(address, 'done'));
    const lines = (pattern: RegExp, line: (n: string) => string) =>
      numbersAt(text, pattern).map(line).join(' ');
    this.runner = runner(
      `base = stack.base | 0;
      const { fuel } = stack;
      ${lines(/\bk(\d+)/g, (n) => `const k${n} = code[${n}];`)}
      ${lines(/\bv(\d+)/g, (n) => `let v${n} = r[base + ${n}];`)}
      all: ${text}
      ${lines(/\bv(\d+) = /g, (n) => `r[base + ${n}] = v${n};`)}
      if (loop.credit < ${MOST_CREDIT}) loop.credit = Math.min(${MOST_CREDIT}, loop.credit + fuel - stack.fuel) | 0;
      if (z === 'done') return pc;
      if (z === 'spent') { stack.pc = pc; return ${SPENT}; }
      loop.credit -= ${RETURNING};
      return z === 'general' ? execute(stack, pc) : pc;`,
      { loop: this },
    )!;
    return this.runner;
  }
}

/** By the addresses of their heads. Of two with one head, the outer. */
export const hotLoopsIn = (outline: Outline): Map<number, HotLoop> =>
  new Map(loopsIn(outline).map((loop) => [loop.head, new HotLoop(outline, loop)]));
