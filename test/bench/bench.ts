// npm run bench -- [evaluator | learners | entries | long | sweeps | browser]… [ID]…
import { cpus } from 'node:os';
import { browser } from './browser';
import { entries, longRuns } from './entries';
import { evaluator } from './evaluator';
import { learners } from './learners';
import { sweeps } from './sweeps';

const PARTS = { evaluator, learners, entries, long: longRuns, sweeps, browser };

const words = process.argv.slice(2);
const [parts, ids] = [words.filter((word) => word in PARTS), words.filter((word) => !(word in PARTS))];
const wanted = parts.length > 0 ? parts : ids.length > 0 ? ['entries', 'long'] : Object.keys(PARTS);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of wanted) await PARTS[part]((id) => ids.length === 0 || ids.includes(id));
