import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { among, recurs } from '../../../src/core/judge/recurrence';
import { KeyLog } from '../../../src/core/judge/returns';
import { upTo } from '../../../src/core/numbers';
import { Seeded } from '../../../src/core/texts/random';
import { END_OF_STAGE, follow, line, reach, step } from '../../../src/kit';
import { Session } from '../../../src/core/run/session';

const bursts = (starts, width) => starts.flatMap((start) => range(start, Math.ceil(start * width)));

it.each([
  [true, 'every seventh row', range(0, 500, 7), 500],
  [true, 'the squares', upTo(30).map((k) => k * k), 899],
  [true, 'the powers of 3, just before the next', [1, 3, 9, 27, 81, 243], 728],
  [true, 'the factorials', [1, 2, 6, 24, 120, 720], 5000],
  [true, 'bursts at fourfold gaps', bursts([57, 220, 874, 3480], 1.25), 10_000],
  [true, 'all rows from before the middle', range(240, 500), 500],
  [false, 'a lead that ended at two thirds', range(0, 330), 500],
  [false, 'a lead that began late', range(400, 500), 500],
  [false, 'one early and one late row', [3, 498], 500],
  [false, 'the powers of 3, long overdue', [1, 3, 9, 27, 81], 728],
  [false, 'early stragglers, and then a lead that ended', [1, 5, 20, ...range(60, 700)], 1200],
  [false, 'nothing', [], 500],
])('says %s of %s', (expected, _, times, length) => {
  expect(recurs(length, among(times))).toBe(expected);
});

it('finds every key of a log that recurs, at any length', () => {
  const random = new Seeded(5);
  const log = new KeyLog();
  const keys = upTo(600).map((row) => (random.chance(0.5) ? row >> 4 : -random.below(1 + random.below(30))));
  keys.forEach((key) => log.add(key));
  for (const length of [600, 7, 12, 40, 333, 90, 21]) {
    const rowsOf = (key) => upTo(length).filter((row) => keys[row] === key);
    const plainly = [...new Set(keys)].filter((key) => recurs(length, among(rowsOf(key))));
    expect(new Set(log.recurring(length)), `after ${length}`).toEqual(new Set(plainly));
  }
});

function standingOf(levelAt, stages) {
  let progress;
  const entry = {
    parameters: {},
    presets: [{ name: '', values: {}, stages }],
    proof: { move: line('') },
    construct(run) {
      const moves = follow(run, function* ({ stage }) {
        for (;;) yield* [reach(levelAt(stage())), step('move'), END_OF_STAGE];
      });
      progress = moves.progress();
      return moves;
    },
  };
  const { run } = new Session(entry).finish();
  return progress.standing(run.length - 1);
}

const sinceLastPower = (base, stage) => stage - base ** Math.floor(Math.log(stage + 0.5) / Math.log(base));

it.each([
  ['climbs at every stage', (s) => s, 300, { course: 'rising', setbacks: 0 }],
  ['climbs ever more slowly', (s) => Math.floor(Math.log2(s + 1)), 1000, { course: 'rising' }],
  ['climbs with setbacks', (s) => s - 4 * (s % 3), 300, { course: 'rising' }],
  ['stops at 40', (s) => Math.min(s, 40), 300, { course: 'stuck', level: 40, since: 40 }],
  ['never starts', () => 0, 300, { course: 'stuck', level: 0, since: 0 }],
  ['keeps falling back to 2', (s) => 2 + (s % 5), 304, { course: 'stuck', level: 2, tip: 5 }],
  [
    'falls back to 1 at growing gaps',
    (s) => (s < 1 ? 1 : 1 + sinceLastPower(3, s)),
    700,
    { course: 'stuck', level: 1 },
  ],
  ['has only just stopped', (s) => Math.min(s, 220), 300, { course: 'early' }],
  ['has only just begun', (s) => Math.max(0, s - 280), 300, { course: 'early' }],
  ['has had three stages', (s) => s, 3, { course: 'early' }],
])('names the case of a duel that %s', (_, levelAt, stages, expected) => {
  expect(standingOf((stage) => Math.max(0, levelAt(stage)), stages)).toMatchObject(expected);
});
