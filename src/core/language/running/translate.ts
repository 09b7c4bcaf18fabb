// Makes JavaScript of the shortcuts: once an interpreter of any code, and then a function for each hot stretch.
import { isJump, Op, WIDTH } from '../bytecode';
import { HANDOVER } from './instructions';
import { hotLoopsIn } from './loops';
import { applied, isA, MOST_APPLIED, runner, SPENT } from './making';
import type { Outline } from './outline';
import { SHORTCUTS } from './shortcuts';
import type { Site } from './shortcuts';
import type { Runner } from './stack';

/** How deep translations call one another on the engine's own stack. */
const MOST_NESTED = 8;

const operands = (a: string, b: string, c: string, here: string) => ({
  a,
  b,
  c,
  here,
  A: `r[base + ${a}]`,
  B: `r[base + ${b}]`,
  C: `r[base + ${c}]`,
  D: `r[base + ${c} + 1]`,
  pause: `stack.pc = ${here}; return ${SPENT};`,
  needsStack: () => '',
  take: () => '',
});

/** It counts its arrivals at each address, and returns at one that has had more than `warm`. */
export function interpreter(thresholds: { warm: number }): Runner | undefined {
  const arrive = (address: string) => `pc = ${address} | 0; if (++visits[pc >> 2] > warm) return pc;`;
  const goTo = (address: string) => `${arrive(address)} base = stack.base | 0; continue;`;
  const site: Site = {
    ...operands('code[pc + 1]', 'code[pc + 2]', 'code[pc + 3]', 'pc'),
    applied: `(y = base + code[pc + 1], z = code[pc + 3]) === 0 ? x(0) : z === 1 ? x(1, r[y])
      : z === 2 ? x(2, r[y], r[y + 1]) : z === 3 ? x(3, r[y], r[y + 1], r[y + 2]) : z > ${MOST_APPLIED} ? undefined : x(z, ...row(r, y, z))`,
    next: `pc += ${WIDTH}; continue;`,
    jump: 'pc = code[pc + 1]; continue;',
    turn: `${arrive('code[pc + 1]')} continue;`,
    goTo,
    call: goTo,
    isA: (kind, variable = 'x') => `${variable} instanceof ${kind}`,
  };
  const cases = Object.entries(SHORTCUTS).map(([op, shortcut]) => `case ${op}: ${shortcut(site)} break;`);
  return runner(
    `
    const { visits } = program, { warm } = thresholds;
    for (pc |= 0, base = stack.base | 0; ; ) {
      switch (code[pc]) { ${cases.join('\n')} }
      z = execute(stack, pc);
      if (z === pc + ${WIDTH}) { ${site.next} }
      if (z === ${HANDOVER}) return z;
      ${goTo('z')}
    }`,
    { thresholds },
  );
}

/** Each entry closes a block, so a forward jump is a `break`. Any other goes round by the `switch`. */
export function translated(outline: Outline): Runner | undefined {
  const { from, words, entries } = outline;
  const loops = hotLoopsIn(outline);
  const to = from + words.length;
  const goTo = (address: string) => `pc = ${address}; continue;`;
  const call = (address: string) =>
    `pc = ${address};
     if ((pc < ${from} || pc >= ${to}) && nesting < ${MOST_NESTED} && (z = runners[pc >> 2]) !== undefined)
       pc = z(stack, pc, nesting + 1);
     continue;`;
  const [cases, lines]: string[][] = [[], []];
  for (let i = 0, pc = from; i < words.length; i += WIDTH, pc += WIDTH) {
    const [op, target] = [words[i] as Op, words[i + 1]!];
    const [a, b, c] = [1, 2, 3].map((k) => `(${words[i + k] ?? `code[${pc + k}]`})`);
    const ahead = isJump(op) && target > pc && entries.includes(target);
    const jump = ahead ? `break at${target};` : goTo(a);
    const site: Site = {
      ...operands(a, b, c, `${pc}`),
      applied: applied(op === Op.Apply ? words[i + 3]! : 0, (k) => `r[base + ${target + k}]`),
      next: `break done;`,
      jump,
      turn: jump,
      goTo,
      call,
      isA,
    };
    if (entries.includes(pc)) lines.push('}');
    if (loops.has(pc))
      lines.push(`if (loop${pc}.credit > 0) {
        if ((pc = (loop${pc}.runner ?? loop${pc}.made())(stack)) !== ${pc}) continue;
        base = stack.base | 0;
      }`);
    // With a case for every instruction, the engine makes a jump table.
    cases.push(`case ${pc >> 2}: ${entries.includes(pc) ? `break at${pc}` : 'return pc'};`);
    lines.push(`done: {
      ${SHORTCUTS[op]?.(site) ?? ''}
      if ((pc = execute(stack, ${pc})) !== ${pc + WIDTH}) continue;
    }`);
  }
  return runner(
    `for (;;) {
    base = stack.base | 0;
    ${entries
      .toReversed()
      .map((entry) => `at${entry}: {`)
      .join(' ')}
    switch (pc >> 2) { ${cases.join(' ')} default: return pc; }
    ${lines.join('\n')}
    return ${to};
  }`,
    Object.fromEntries(Array.from(loops, ([head, loop]) => [`loop${head}`, loop])),
  );
}
