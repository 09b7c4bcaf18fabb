// npm run verdicts -- [--scenarios N] [--seed S] [--jobs N] [part of an id or a family's name]…
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { once } from 'node:events';
import { group, rollup, sum } from 'd3-array';
import { FAMILIES, trial } from './trial';

const SHOWN_PER_FAMILY = 2;

const chosen = (words) =>
  FAMILIES.filter(
    ({ entry, name }) => words.length === 0 || words.some((word) => `${entry} ${name}`.includes(word)),
  );

/** Scenario i depends on i and the seed alone, so the number of jobs changes nothing. */
async function share({ words, scenarios, seed, job, jobs }) {
  const families = chosen(words);
  const results = [];
  for (let i = 0; i < scenarios; i++) {
    const [family, round] = [families[i % families.length], Math.floor(i / families.length)];
    if ((i + round) % jobs !== job) continue;
    const start = performance.now();
    const result = await trial(family, seed + round).catch((error) => ({
      faults: [String(error.stack)],
      verdicts: [],
    }));
    results.push({
      ...result,
      family: `${family.entry}, ${family.name}`,
      entry: family.entry,
      seed: seed + round,
      time: performance.now() - start,
    });
  }
  return results;
}

function report(results) {
  const faulty = results.filter(({ faults }) => faults.length > 0);
  for (const [family, cases] of group(faulty, (result) => result.family)) {
    console.log(`\n${family}: ${cases.length} with a false verdict`);
    for (const { seed, faults, values, stages, link } of cases.slice(0, SHOWN_PER_FAMILY))
      console.log(
        `  seed ${seed}, ${stages} stages, ${JSON.stringify(values)}\n  ${link}\n    ${faults.join('\n    ')}`,
      );
  }
  const verdicts = results.flatMap((result) => result.verdicts);
  console.log(
    `\n${results.length} scenarios over ${new Set(results.map(({ entry }) => entry)).size} entries; ${verdicts.length} verdicts with a known truth:`,
  );
  for (const [status, count] of [
    ...rollup(
      verdicts,
      (all) => all.length,
      (word) => word,
    ),
  ].sort((a, b) => b[1] - a[1]))
    console.log(`  ${((100 * count) / verdicts.length).toFixed(1).padStart(5)}%  ${status}`);
  const times = rollup(
    results,
    (all) => sum(all, ({ time }) => time) / all.length,
    ({ family }) => family,
  );
  const [[slowest, time]] = [...times].sort((a, b) => b[1] - a[1]);
  console.log(`The slowest family takes ${Math.round(time)} ms a scenario: ${slowest}.`);
  console.log(`${results.length - faulty.length} passed, ${faulty.length} failed`);
  process.exitCode = Number(faulty.length > 0);
}

async function main() {
  const { values, positionals: words } = parseArgs({
    allowPositionals: true,
    options: {
      scenarios: { type: 'string', default: '10000' },
      seed: { type: 'string', default: '1' },
      jobs: { type: 'string', default: String(availableParallelism()) },
    },
  });
  const [scenarios, seed, jobs] = [values.scenarios, values.seed, values.jobs].map(Number);
  if (chosen(words).length === 0) throw new Error(`No family matches ${words.join(', ')}.`);
  const shares = Array.from({ length: jobs }, (_, job) =>
    once(new Worker(process.argv[1], { workerData: { words, scenarios, seed, job, jobs } }), 'message'),
  );
  report((await Promise.all(shares)).flat(2));
}

// Not awaited: the entries' chunks import this file, and would wait for it to finish.
void (isMainThread ? main() : share(workerData).then((results) => parentPort.postMessage(results)));
