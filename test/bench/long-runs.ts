import { spawnSync } from 'node:child_process';
import { table, timed } from './timing';

/** Long runs that an entry is meant to manage. Each topic lists its own in `long/`. */
const LONG_RUNS = Object.values(import.meta.glob('./long/*.ts', { import: 'default', eager: true })).flat();

export async function longRuns(only) {
  const rows = [];
  const peak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  for (const { id, label, stages, preset, values = {} } of LONG_RUNS.filter((each) => only(each.id))) {
    const options = [
      ...(preset ? ['--preset', preset] : []),
      ...Object.entries(values).flatMap(([key, value]) => ['--set', `${key}=${value}`]),
    ];
    const command = [
      '--import',
      peak,
      'dist/cli/limitlab.js',
      'run',
      id,
      '--stages',
      stages,
      '--json',
      '--summary',
      ...options,
    ];
    const { ms, value } = await timed(() =>
      spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 1e8 }),
    );
    if (value.status !== 0) throw new Error(value.stderr);
    const done = JSON.parse(value.stdout).stages.toLocaleString('en');
    rows.push({
      Entry: id,
      Input: label,
      Stages: done,
      Seconds: (ms / 1000).toFixed(1),
      'Peak MB': Math.round(value.stderr / 1024),
    });
  }
  if (rows.length > 0) table('Long runs: the whole command, start-up included', rows);
}
