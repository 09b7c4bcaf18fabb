import { spawnSync } from 'node:child_process';
import { allEntries } from '../../src/catalog/all';
import { sceneOf } from '../../src/charts/scene';
import { frameOf } from '../../src/core/run/frame';
import { Session } from '../../src/core/run/session';
import { quantile, rounded, table, timed } from './timing';

/** Long runs that an entry is meant to manage. Each topic lists its own in `long/`. */
const LONG_RUNS = Object.values(import.meta.glob('./long/*.ts', { import: 'default', eager: true })).flat();

const draw = (session, step) => frameOf(session, step).charts.map(({ view }) => sceneOf(view, 560, 340, 14));

export async function entries(only) {
  const rows = [];
  for (const { id, entry } of (await allEntries()).filter((each) => only(each.id))) {
    const { pointAt, stages } = entry.presets[0];
    const first = await timed(() => draw(new Session(entry).finish(1), 0));
    const point = await timed(() => new Session(entry).finish(pointAt + 1));
    const usual = await timed(() => new Session(entry).finish());
    const tenfold = await timed(() => {
      const session = Object.assign(new Session(entry), { goal: 10 * stages });
      for (const end = performance.now() + 20_000; session.state === 'running' && performance.now() < end;)
        session.work();
      return session;
    });
    const { run } = tenfold.value;
    const frames = [];
    for (let i = 1; i <= 40; i++)
      frames.push((await timed(() => draw(tenfold.value, Math.floor(((i * 0.618) % 1) * run.length)))).ms);
    rows.push({
      Entry: id,
      'First stage': rounded(first.ms),
      'Its point': rounded(point.ms),
      Preset: `${rounded(usual.ms)} (${usual.value.run.stage})`,
      'Ten times as far': `${rounded(tenfold.ms)} (${run.stage})`,
      'Frame, median': rounded(quantile(frames, 0.5)),
      '90th percentile': rounded(quantile(frames, 0.9)),
    });
  }
  if (rows.length > 0) table('Entries: milliseconds (stages)', rows);
}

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
