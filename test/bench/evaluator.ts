import { spawnSync } from 'node:child_process';
import { getQuickJS } from 'quickjs-emscripten';
import { attempt } from '../../src/core/machine/driver';
import { machineWithShelf } from '../../src/core/machine/machine';
import { programTerm } from '../../src/core/machine/programs';
import { best, rounded, table } from './timing';
import { WORKLOADS } from './workloads';

const TIMER = `
import json, time
runs = []
for _ in range(5):
    start = time.perf_counter()
    value = main(INPUT)
    runs.append(time.perf_counter() - start)
print(json.dumps({"ms": 1000 * min(runs), "value": str(value)}))`;

function cpython(source, input) {
  const { status, stdout } = spawnSync('python3', ['-'], {
    input: source + TIMER.replace('INPUT', input),
    encoding: 'utf8',
  });
  return status === 0 ? JSON.parse(stdout) : undefined;
}

/** 2,000 distinct programs, each resumed 100 times for 50 turns of its loop. The peers suspend with generators. */
function suspended() {
  const each = (make) => Array.from({ length: 2000 }, (_, k) => make(k)).join('\n');
  const loop = (k) => `x = (x * ${k + 2} + n) % 65521`;
  const shelf = Array.from({ length: 2000 }, (_, k) =>
    programTerm(`def main(x):\n  for n in range(5000): ${loop(k)}\n  return x`),
  );
  function* dovetail(machine) {
    let total = 0;
    for (let steps = 51; steps <= 5001; steps += 50)
      for (let e = 0; e < 2000; e++) total += (yield* machine.phi(e, 1, steps)) ?? 0;
    return total;
  }
  return {
    name: '2,000 programs suspended at once',
    input: 1,
    ours: () => attempt(dovetail(machineWithShelf(shelf)), Infinity),
    python: `${each((k) => `def p${k}(x):\n  for r in range(0, 5000, 50):\n    for n in range(r, r + 50): ${loop(k)}\n    yield x`)}
def main(x):
  runs = [globals()[f"p{k}"](x) for k in range(2000)]
  for _ in range(100): last = [next(run) for run in runs]
  return sum(last)`,
    script: `var all = [${each((k) => `function* (x) { for (let r = 0n; r < 5000n; r += 50n) { for (let n = r, end = r + 50n; n < end; n++) x = (x * ${k + 2}n + n) % 65521n; yield x; } },`)}];
      function main(x) {
        const runs = all.map((make) => make(x));
        let last;
        for (let round = 0; round < 100; round++) last = runs.map((run) => run.next().value);
        return last.reduce((a, b) => a + b);
      }`,
  };
}

export async function evaluator() {
  const quickjs = await getQuickJS();
  const rows = [];
  const plain = WORKLOADS.map((load) => ({
    ...load,
    ours: () => attempt(machineWithShelf([programTerm(load.python)]).phi(0, load.input), Infinity),
  }));
  // Once through first, so that every figure is from an evaluator that has met all kinds of value.
  for (const { ours } of plain) ours();
  for (const { name, input, ours, python, script } of [...plain, suspended()]) {
    const context = quickjs.newContext();
    context.unwrapResult(context.evalCode(script)).dispose();
    const own = await best(ours);
    const peers = [
      await best(
        () => context.unwrapResult(context.evalCode(`String(main(${input}n))`)).consume(context.dump),
        3,
      ),
      cpython(python, input),
    ];
    context.dispose();
    if (peers.some((peer) => peer && peer.value !== String(own.value)))
      throw new Error(`${name}: the results differ`);
    const [js, py] = peers.map((peer) =>
      peer ? `${rounded(peer.ms)} (${(peer.ms / own.ms).toFixed(1)}×)` : 'absent',
    );
    rows.push({ Workload: name, Limitlab: rounded(own.ms), 'quickjs-emscripten': js, CPython: py });
  }
  table('Evaluator: milliseconds, and how many times as long each peer takes', rows);
}
