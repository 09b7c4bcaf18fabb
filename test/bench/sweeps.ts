// What a second core gives to sweeps and marking. Cores are withheld with Linux's taskset.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { best, table } from './timing';

const FOLDER = '.cache/bench/class';
const STUDENTS = 200;

/** For the rays {n, n + 1, …}: two right learners, one that never settles, and one that is sure too soon. */
const STYLES = [
  (data) => `def learner(${data}):
    seen = [x for x in ${data} if x is not None]
    return cofinite(range(min(seen, default=0)))`,
  (least) => `def start():
    return None
def step(${least}, datum):
    if datum is not None and (${least} is None or datum < ${least}):
        ${least} = datum
    return ${least}, cofinite(range(${least} or 0))`,
  (data) => `def learner(${data}):
    return finite(x for x in ${data} if x is not None)`,
  (data) => `def learner(${data}):
    seen = [x for x in ${data} if x is not None]
    return cofinite(range(seen[0] if seen else 0))`,
];

function marking() {
  mkdirSync(FOLDER, { recursive: true });
  for (let i = 0; i < STUDENTS; i++) writeFileSync(`${FOLDER}/${i}.py`, STYLES[i % STYLES.length](`own${i}`));
  writeFileSync(`${FOLDER}.json`, JSON.stringify({ limitlab: 1, homework: { class: 'rays', aim: 'Ex' } }));
  return ['mark', `${FOLDER}.json`, FOLDER];
}

const sweep = (id, runs, stages) => ({
  id,
  name: `sweep ${id}: ${runs.toLocaleString('en')} runs of ${stages.toLocaleString('en')} stages`,
  words: () => ['sweep', id, '--seeds', `1..${runs}`, '--stages', String(stages)],
});

const WORK = [
  sweep('gold-confident', 1000, 200),
  sweep('gold-confident', 20_000, 200),
  sweep('try-language-learner', 1000, 200),
  sweep('try-language-learner', 1000, 2000),
  { id: 'break-language-learner', name: `mark ${STUDENTS} submissions`, words: marking },
];

async function seconds(words, cores, jobs) {
  const command = [process.execPath, 'dist/cli/limitlab.js', ...words, '--jobs', String(jobs), '--json'];
  return (
    (await best(() => execFileSync('taskset', ['-c', cores, ...command], { maxBuffer: 1e9 }), 2)).ms / 1000
  );
}

export async function sweeps(isWanted) {
  if (process.platform !== 'linux') return console.log('\nSweeps and marking are timed on Linux only.');
  const rows = [];
  for (const { name, words } of WORK.filter(({ id }) => isWanted(id))) {
    const given = words();
    const [one, helped, two] = [
      await seconds(given, '0', 1),
      await seconds(given, '0,1', 1),
      await seconds(given, '0,1', 2),
    ];
    rows.push({
      Command: name,
      'One core': one.toFixed(1),
      'Two cores': two.toFixed(1),
      Gain: `${(one / two).toFixed(2)}×`,
      'Two cores, --jobs 1': `${helped.toFixed(1)} (${(helped / two).toFixed(2)}×)`,
    });
  }
  if (rows.length > 0) table('Sweeps and marking, in seconds', rows);
}
