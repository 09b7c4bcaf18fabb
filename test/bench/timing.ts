/** Milliseconds, and what the work returned. */
export async function timed(work, clock = () => performance.now()) {
  const start = clock();
  const value = await work();
  return { ms: clock() - start, value };
}

export async function best(work, times = 5, clock = undefined) {
  const runs = [];
  for (let i = 0; i < times; i++) runs.push(await timed(work, clock));
  return runs.reduce((a, b) => (a.ms <= b.ms ? a : b));
}

/** A clock of this process's own work, on all its threads. Other programs disturb it less. */
export function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const quantile = (values, q) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(q * values.length))];

export const rounded = (ms) => (ms < 10 ? ms.toFixed(1) : Math.round(ms).toLocaleString('en'));

/** Prints rows as a Markdown table. */
export function table(title, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const heads = Object.keys(rows[0]);
  console.log(
    [
      `\n### ${title}\n`,
      line(heads),
      line(heads.map(() => '---')),
      ...rows.map((row) => line(Object.values(row))),
    ].join('\n'),
  );
}
