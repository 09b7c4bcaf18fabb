import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STUDENT_LEARNERS } from './student-learners';
import { table } from './timing';

/** Calls the file on the data, with an index for each different frozenset or tuple. */
const LOOP = `
import json, sys, time
indices = {}
def index(key):
    return indices.setdefault(key, len(indices))
NONE = frozenset([None])
def members(items):
    found = frozenset(items)
    return found - NONE if None in found else found
# Keeping every set would take gigabytes, so each is known by its size and hash.
def finite(items):
    found = members(items)
    return index(("finite", len(found), hash(found)))
def cofinite(items):
    found = members(items)
    return index(("cofinite", len(found), hash(found)))
def table(values):
    found = tuple(values)
    end = len(found)
    while end and found[end - 1] == 0:
        end -= 1
    return index(("table", end, hash(found[:end])))
program = {"finite": finite, "cofinite": cofinite, "table": table}
exec(open(sys.argv[1]).read(), program)
text, guesses = json.load(sys.stdin), []
if "learner" in program:
    for n in range(len(text)):
        guesses.append(program["learner"](text[:n + 1]))
else:
    state = program["start"]()
    for datum in text:
        state, guess = program["step"](state, datum)
        guesses.append(guess)
print(json.dumps({"guesses": guesses, "cpu": time.process_time()}))`;

const USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function spawned(program, words, input = '') {
  const start = performance.now();
  const result = spawnSync(program, words, { input, encoding: 'utf8', maxBuffer: 1e9 });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

/** The program itself, so that no launcher's time is counted against it. */
const PYTHON = spawned('python3', ['-c', 'import sys; print(sys.executable)']).stdout?.trim() ?? 'python3';

function command({ id, stages, values }, file, ...flags) {
  const settings = Object.entries({ ...values, opponent: `@${file}` }).flatMap(([key, value]) => [
    '--set',
    `${key}=${value}`,
  ]);
  const words = [
    '--import',
    USAGE,
    'dist/cli/limitlab.js',
    'run',
    id,
    '--stages',
    stages,
    ...settings,
    ...flags,
  ];
  const { status, stdout, stderr, seconds } = spawned(process.execPath, words);
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { stdout, seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round(maxRSS / 1024) };
}

/** Each index by the order of its first output. Equal patterns change their minds alike, and go back alike. */
function patternOf(indices) {
  const ranks = new Map();
  return indices.map((index) => ranks.get(index) ?? ranks.set(index, ranks.size).get(index)).join();
}

function compared(learner, file) {
  const own = command(learner, file, '--json', '--summary');
  const { stages, mindChanges } = JSON.parse(own.stdout);
  if (stages !== learner.stages) throw new Error(`${learner.name}: the run stopped at stage ${stages}`);
  const row = {
    Learner: learner.name,
    Stages: stages.toLocaleString('en'),
    'Mind changes': mindChanges.toLocaleString('en'),
    'Peak MB': own.megabytes,
    Limitlab: own.seconds.toFixed(2),
  };
  if (learner.alone) return { ...row, CPython: 'not run', 'By CPU time': '' };
  const guesses = command(learner, file, '--csv').stdout.matchAll(/^\d+,guess,([^,]*),(\d+),/gm);
  const [text, indices] = [[], []];
  for (const [, datum, index] of guesses) {
    text.push(datum === '#' ? null : Number(datum));
    indices.push(index);
  }
  const python = spawned(PYTHON, ['-c', LOOP, file], JSON.stringify(text));
  if (python.error) return { ...row, CPython: 'absent' };
  if (python.status !== 0) throw new Error(python.stderr);
  const peer = JSON.parse(python.stdout);
  if (indices.length !== stages || patternOf(peer.guesses) !== patternOf(indices))
    throw new Error(`${learner.name}: the conjectures differ`);
  return {
    ...row,
    CPython: `${python.seconds.toFixed(2)} (${(python.seconds / own.seconds).toFixed(1)}×)`,
    'By CPU time': `${(peer.cpu / own.cpu).toFixed(1)}×`,
  };
}

export function learners(only) {
  const folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
  const file = join(folder, 'learner.py');
  try {
    const rows = STUDENT_LEARNERS.filter(({ id, name }) => only(id) || only(name)).flatMap((learner) => {
      writeFileSync(file, learner.source);
      const lengths = learner.stages < 1e6 ? [learner.stages, 2 * learner.stages] : [learner.stages];
      return lengths.map((stages) => compared({ ...learner, stages }, file));
    });
    table('Learners: seconds of the whole command, and of a CPython loop that calls the same file', rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
