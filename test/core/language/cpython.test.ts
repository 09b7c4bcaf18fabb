import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { call } from '../../support/python';
import { CONTROL_PROGRAMS } from './control-programs';
import { PROGRAMS } from './programs';
import { generated, modular, tangled } from './random-programs';
import { studentLike } from './student-programs';

const HARNESS = `
import json, sys, warnings
warnings.simplefilter("ignore")
def show(v):
    if isinstance(v, list): return "[" + ", ".join(map(show, v)) + "]"
    if isinstance(v, tuple): return "(" + ", ".join(map(show, v)) + ")"
    if isinstance(v, (set, frozenset)): return "set(" + ", ".join(sorted(map(show, v))) + ")"
    if isinstance(v, dict): return "{" + ", ".join(show(a) + ": " + show(b) for a, b in v.items()) + "}"
    return repr(v)
def run(source):
    scope = {}
    exec(source, scope)
    try: return show(scope["main"](3))
    except Exception: return "error"
print(json.dumps([run(source) for source in json.load(sys.stdin)]))`;

const python = (sources) =>
  spawnSync('python3', ['-c', HARNESS], { input: JSON.stringify(sources), encoding: 'utf8', maxBuffer: 1e8 });

describe.skipIf(python([]).status !== 0)('beside CPython', () => {
  it.each([
    ['chosen', PROGRAMS],
    ['control', CONTROL_PROGRAMS],
    ['generated', generated],
    ['tangled', tangled],
    ['modular', modular],
    ['student-like', studentLike],
  ])('%s programs mean the same', (_, sources) => {
    const { stdout, stderr } = python(sources);
    expect(stderr).toBe('');
    const expected = JSON.parse(stdout);
    expect(expected.filter((shown) => shown !== 'error').length).toBeGreaterThan(sources.length / 2);
    sources.forEach((source, i) => expect.soft(call(source, 3).shown, source).toBe(expected[i]));
  });
});
