import { spawnSync } from 'node:child_process';
import { getQuickJS } from 'quickjs-emscripten';
import { compile } from '../../src/core/language/compiling/compile';
import { Thread } from '../../src/core/language/thread';
import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { programTerm } from '../../src/core/machine/programs';
import { STUDENT_WORKLOADS } from './student-workloads';
import { best, cpuClock, rounded, table, timed } from './timing';
import { WORKLOADS } from './workloads';

const TIMER = `
import json, time
runs = []
for _ in range(5):
    start = time.process_time()
    value = main(INPUT)
    runs.append(time.process_time() - start)
print(json.dumps({"ms": 1000 * min(runs), "value": str(value)}))`;

function cpython(source, input) {
  const { status, stdout } = spawnSync('python3', ['-'], {
    input: source + TIMER.replace('INPUT', input),
    encoding: 'utf8',
  });
  return status === 0 ? JSON.parse(stdout) : undefined;
}

/**
 * 2,000 distinct programs, each resumed 100 times for 50 turns of its loop. The peers suspend with generators.
 * Unless they are `alike`, each opens with a formula of its own, so that they cannot share a translation.
 */
function suspended(alike) {
  const each = (make) => Array.from({ length: 2000 }, (_, k) => make(k)).join('\n');
  const opening = (k) =>
    alike ? 'x = x' : `x = x${k.toString(2).replace(/./g, (bit) => ` ${'*+'[bit]} x`)}`;
  const loop = (k) => `x = (x * ${k + 2} + n) % 65521`;
  const shelf = Array.from({ length: 2000 }, (_, k) =>
    programTerm(`def main(x):\n  ${opening(k)}\n  for n in range(5000): ${loop(k)}\n  return x`),
  );
  function* dovetail(machine) {
    let total = 0;
    for (let steps = 51; steps <= 5001; steps += 50)
      for (let e = 0; e < 2000; e++) total += (yield* machine.phi(e, 1, steps)) ?? 0;
    return total;
  }
  return {
    name: `2,000 programs suspended at once, ${alike ? 'of one form' : 'of as many forms'}`,
    input: 1,
    ours: () => attempt(dovetail(machineWithShelf(shelf)), Infinity),
    python: `${each((k) => `def p${k}(x):\n  ${opening(k)}\n  for r in range(0, 5000, 50):\n    for n in range(r, r + 50): ${loop(k)}\n    yield x`)}
def main(x):
  runs = [globals()[f"p{k}"](x) for k in range(2000)]
  for _ in range(100): last = [next(run) for run in runs]
  return sum(last)`,
    script: `var all = [${each((k) => `function* (x) { ${opening(k)}; for (let r = 0n; r < 5000n; r += 50n) { for (let n = r, end = r + 50n; n < end; n++) x = (x * ${k + 2}n + n) % 65521n; yield x; } },`)}];
      function main(x) {
        const runs = all.map((make) => make(x));
        let last;
        for (let round = 0; round < 100; round++) last = runs.map((run) => run.next().value);
        return last.reduce((a, b) => a + b);
      }`,
  };
}

/** A small program on a million inputs. As under φ, each call has a thread of its own, and runs the top level. */
function shortCalls() {
  const source = `def odd(n):\n  return n % 2 == 1\ndef main(x):\n  return 1 if odd(x) and x > 5 else 0`;
  const program = compile(source);
  return {
    name: 'a million short calls',
    input: 1e6,
    ours() {
      let total = 0;
      for (let x = 0; x < 1e6; x++) {
        const thread = new Thread(program, [], undefined, true, 'main', [x]);
        thread.resume(100);
        total += thread.result;
      }
      return total;
    },
    python: `${source.replace('main', 'each')}\ndef main(x):\n  return sum(map(each, range(x)))`,
  };
}

const asProgram = (load) => ({
  ...load,
  ours: () => attempt(machineWithShelf([programTerm(load.python)]).phi(0, load.input), Infinity),
});

/** A peer's time beside ours, once their results are found to be equal. */
function beside(name, own, peer) {
  if (!peer) return 'absent';
  if (peer.value !== String(own.value)) throw new Error(`${name}: the results differ`);
  return `${rounded(peer.ms)} (${(peer.ms / own.ms).toFixed(1)}×)`;
}

export async function evaluator() {
  const quickjs = await getQuickJS();
  const [plain, styled] = [WORKLOADS, STUDENT_WORKLOADS].map((loads) => loads.map(asProgram));
  // Once through first, so that every figure is from an evaluator that has met all kinds of value.
  const first = new Map();
  for (const { name, ours } of [...plain, ...styled]) first.set(name, (await timed(ours, cpuClock)).ms);

  async function rowOf({ name, input, ours, python }, others = async (_own) => ({})) {
    const firstRun = first.get(name) ?? (await timed(ours, cpuClock)).ms;
    const own = await best(ours, 5, cpuClock);
    return {
      Workload: name,
      Limitlab: rounded(own.ms),
      'Its first run': rounded(firstRun),
      ...(await others(own)),
      CPython: beside(name, own, cpython(python, input)),
    };
  }

  const inQuickJS =
    ({ name, script, input }) =>
    async (own) => {
      const context = quickjs.newContext();
      context.unwrapResult(context.evalCode(script)).dispose();
      const run = () =>
        context.unwrapResult(context.evalCode(`String(main(${input}n))`)).consume(context.dump);
      const peer = await best(run, 3, cpuClock);
      context.dispose();
      return { 'quickjs-emscripten': beside(name, own, peer) };
    };

  const [rows, styledRows] = [[], []];
  for (const load of [...plain, suspended(true), suspended(false)])
    rows.push(await rowOf(load, inQuickJS(load)));
  table('Evaluator: CPU milliseconds, and how many times as long each peer takes', rows);
  for (const load of [...styled, shortCalls()]) styledRows.push(await rowOf(load));
  table('Evaluator, on code as students write it', styledRows);
}
