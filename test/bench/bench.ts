// npm run bench -- [evaluator | learners | presets | long | sweeps | browser]… [ID]…
import { cpus } from 'node:os';

const PARTS = {
  evaluator: async () => (await import('./evaluator')).evaluator,
  learners: async () => (await import('./learners')).learners,
  presets: async () => (await import('./presets')).presets,
  long: async () => (await import('./long-runs')).longRuns,
  sweeps: async () => (await import('./sweeps')).sweeps,
  browser: async () => (await import('./browser')).browser,
};

async function main(words) {
  if (words[0] === '--preset') return (await import('./presets')).measurePreset(words[1], words[2]);
  const [parts, ids] = [words.filter((word) => word in PARTS), words.filter((word) => !(word in PARTS))];
  const wanted = parts.length > 0 ? parts : ids.length > 0 ? ['presets', 'long'] : Object.keys(PARTS);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const part of wanted) await (await PARTS[part]())((id) => ids.length === 0 || ids.includes(id));
}

main(process.argv.slice(2));
