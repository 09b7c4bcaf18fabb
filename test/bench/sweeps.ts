import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { best, table } from './timing';

async function seconds(id, jobs) {
  const args = ['sweep', id, '--seeds', '1..1000', '--stages', '200', '--jobs', String(jobs), '--json'];
  const command = () => execFileSync(process.execPath, ['dist/cli/limitlab.js', ...args], { maxBuffer: 1e9 });
  return (await best(command, 3)).ms / 1000;
}

export async function sweeps(isWanted) {
  const rows = [];
  for (const id of ['gold-confident', 'try-language-learner'].filter(isWanted)) {
    const [one, all] = [await seconds(id, 1), await seconds(id, availableParallelism())];
    rows.push({
      Entry: id,
      'One job': one.toFixed(1),
      'All cores': all.toFixed(1),
      Gain: `${(one / all).toFixed(2)}×`,
    });
  }
  if (rows.length > 0) table('A sweep of 1,000 runs of 200 stages, in seconds', rows);
}
