// Every preset at its own length and at ten and a hundred times that. Each is measured in a process of its own.
import { spawnSync } from 'node:child_process';
import { loadEntry } from '../../src/catalog';
import { allEntries } from '../../src/catalog/all';
import { sceneOf } from '../../src/charts/scene';
import { frameOf } from '../../src/core/run/frame';
import { Session } from '../../src/core/run/session';
import { quantile, rounded, table } from './timing';

/** Milliseconds of CPU time after which a preset is not run further. */
const PATIENCE = Number(process.env.PATIENCE ?? 4000);
const FRAMES = 40;
const FRAME = 16;
const MB = 2 ** 20;

function clock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function heap() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function frameTime(session, step) {
  const [start, wall] = [clock(), performance.now()];
  for (const { view } of frameOf(session, step).charts) sceneOf(view, 560, 340, 14);
  // CPU time counts the collector's threads, and the wall counts other processes.
  return Math.min(clock() - start, performance.now() - wall);
}

function measure(entry, { name, stages }) {
  frameOf(new Session(entry, { preset: name }).finish(), 0);
  const empty = heap();
  const session = new Session(entry, { preset: name });
  const marks = [];
  let ms = 0;
  for (const times of [1, 10, 100]) {
    const start = clock();
    session.goal = times * stages;
    while (session.state === 'running' && ms + clock() - start < PATIENCE) session.work();
    ms += clock() - start;
    if (session.run.stage > (marks.at(-1)?.stages ?? -1))
      marks.push({ stages: session.run.stage, ms, bytes: heap() - empty });
    if (session.state !== 'paused') break;
  }
  const { run, state, weight } = session;
  const last = frameTime(session, run.length - 1);
  const frames = [];
  for (let i = 1, end = clock() + PATIENCE; i <= FRAMES && clock() < end; i++)
    frames.push(frameTime(session, Math.floor(((i * 0.618) % 1) * run.length)));
  return { name, marks, state, weight, last, frames };
}

/** The process that measures one preset. */
export async function measurePreset(id, number) {
  const entry = await loadEntry(id);
  console.log(JSON.stringify(measure(entry, entry.presets[number])));
}

/** The power of the number of stages by which an amount grew at the end. Small amounts are noise. */
function degree(marks, key, least) {
  const [a, b] = marks.slice(-2);
  if (!b || b[key] < least || b.stages < 2 * a.stages) return undefined;
  return Math.log(b[key] / Math.max(a[key], least / 10)) / Math.log(b.stages / a.stages);
}

const POWERS: [RegExp, number][] = [
  [/exponential|doubl/i, Infinity],
  [/fourth power/i, 4],
  [/cub(e|ic)/i, 3],
  [/quadratic|square/i, 2],
  [/3\/2|1\.5|√/, 1.5],
];

/** The highest power that an entry's own words admit to. */
const stated = (cost) => POWERS.find(([words]) => words.test(cost))?.[1] ?? 1;

function rowOf(id, cost, { name, marks, state, weight, last, frames }) {
  const end = marks.at(-1);
  const [time, memory] = [degree(marks, 'ms', 300), degree(marks, 'bytes', 10 * MB)];
  const slow = quantile(frames, 0.95);
  const faults = [
    Math.max(time ?? 0, memory ?? 0) > stated(cost) + 0.35 && 'growth',
    slow > FRAME && 'frames',
    end.bytes > 1.5 * weight + 8 * MB && 'books',
    (state === 'running' || state === 'searching') && 'unfinished',
  ];
  return {
    Entry: id,
    Preset: name,
    Stages: end.stages.toLocaleString('en'),
    Milliseconds: marks.map(({ ms }) => rounded(ms)).join(' / '),
    'Degree of time': time?.toFixed(1) ?? '',
    'MB (booked)': `${rounded(end.bytes / MB)} (${rounded(weight / MB)})`,
    'Degree of memory': memory?.toFixed(1) ?? '',
    'First look': rounded(last),
    'Frame, median': rounded(quantile(frames, 0.5)),
    '95th percentile': rounded(slow),
    'To see to': faults.filter(Boolean).join(', '),
  };
}

export async function presets(only) {
  const rows = [];
  for (const { id, entry } of (await allEntries()).filter((each) => only(each.id)))
    for (const number of entry.presets.keys()) {
      const command = ['--expose-gc', process.argv[1], '--preset', id, number];
      const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
      if (status !== 0) throw new Error(`${id}: ${stderr}`);
      rows.push(rowOf(id, entry.cost, JSON.parse(stdout)));
    }
  if (rows.length === 0) return;
  table(`Presets at 1, 10 and 100 times their length, for at most ${PATIENCE / 1000} s each`, rows);
  const count = (fault) => rows.filter((row) => row['To see to'].includes(fault)).length;
  console.log(
    `\nOf ${rows.length} presets, ${count('growth')} grow faster than stated, ${count('frames')} take over ${FRAME} ms for a frame, ` +
      `${count('books')} keep much more than they book, and ${count('unfinished')} did not get there.`,
  );
}
