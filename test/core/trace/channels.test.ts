import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Conjectures } from '../../../src/core/channels/conjectures';
import { Tape } from '../../../src/core/channels/tape';
import { Sequence } from '../../../src/core/machine/sequence';
import { upTo } from '../../../src/core/numbers';
import { frameOf, moved } from '../../../src/core/run/frame';
import { Column } from '../../../src/core/trace/column';
import { plain, spansOf } from '../../../src/core/trace/rich-text';
import { Series } from '../../../src/core/trace/series';
import { Trace } from '../../../src/core/trace/trace';
import { forAll, runOf } from '../../support/runs';

const LINE = { text: '' };

it('keeps a column across its chunks', () => {
  const column = new Column();
  for (const i of upTo(30_000)) column.push(i / 2);
  expect(upTo(30_000).every((i) => column.at(i) === i / 2)).toBe(true);
  expect(column.countUpTo(9000.2)).toBe(18_001);
});

it('finds the most frequent hypotheses at any row, as a plain count does', () =>
  forAll(
    fc.tuple(
      fc.array(
        fc.nat(40).map((n) => Math.floor(n ** 2 / 50)),
        { minLength: 700, maxLength: 700 },
      ),
      fc.integer({ min: 1, max: 700 }),
    ),
    ([outputs, length]) => {
      const channel = new Conjectures(new Trace());
      for (const index of outputs) channel.add(index);
      const count = (index) => outputs.slice(0, length).filter((other) => other === index).length;
      const counts = [...new Set(outputs.slice(0, length))].map(count).sort((a, b) => b - a);
      expect(channel.leaders(length).map(count)).toEqual(counts.slice(0, 12));
    },
  ));

it('thins a long series without losing a spike', () => {
  const series = new Series(new Trace());
  for (const x of upTo(200_000)) series.add(x, x === 123_457 ? 99 : x === 70_001 ? -5 : 1);
  const points = series.points(150_000);
  expect(points.length).toBeLessThanOrEqual(400);
  expect(points.filter(({ low, high }) => low < high).map(({ low, high }) => [low, high])).toEqual([
    [-5, 1],
    [1, 99],
  ]);
  expect(points.at(-1).x).toBe(149_999);
  expect(Math.max(...series.points(123_457).map(({ high }) => high))).toBe(1);
});

it('shows each past state of a tape that is rewritten', () =>
  forAll(
    fc.array(fc.array(fc.nat(1), { maxLength: 4 })),
    (strings) => {
      const [trace, empty] = [new Trace(), new Sequence()];
      const tape = new Tape(trace);
      for (const string of strings) {
        tape.show(empty.concat(string));
        trace.record(LINE, []);
      }
      expect(strings.map((_, step) => [tape.view(step).data, tape.lengthAt(step)])).toEqual(
        strings.map((string) => [string, string.length]),
      );
    },
    300,
  ));

it('shows each past state of a tape that moves among long branches', () =>
  forAll(
    fc.array(fc.tuple(fc.nat(2), fc.constantFrom(0, 1, 70, 71, 72, 140)), { minLength: 8 }),
    (moves) => {
      const [trace, empty] = [new Trace(), new Sequence()];
      const tape = new Tape(trace);
      const strings = moves.map(([branch, length]) => Array.from({ length }, (_, i) => branch * i));
      for (const string of strings) {
        tape.show(empty.concat(string));
        trace.record(LINE, []);
      }
      expect(strings.map((_, step) => [tape.tail(step, Infinity), tape.lengthAt(step)])).toEqual(
        strings.map((string) => [string, string.length]),
      );
    },
    200,
  ));

it('writes only what is new when a tape goes back and forth between two growing branches', () => {
  const tape = new Tape(new Trace());
  const empty = new Sequence();
  const tips = [0, 1].map((bit) => empty.concat(Array(100).fill(bit)));
  for (let turn = 0; turn < 50; turn++) tape.show((tips[turn % 2] = tips[turn % 2].append(7)));
  expect(tape.written).toBe(250);
});

it('reads any sequence, in whatever order its branches are read', () =>
  forAll(
    fc.array(fc.array(fc.nat(1), { maxLength: 5 })),
    (strings) => {
      const empty = new Sequence();
      for (const string of [...strings, ...strings]) expect(empty.concat(string).items()).toEqual(string);
    },
    300,
  ));

it('takes a star for emphasis only at the start of a word', () => {
  const kinds = (text) => spansOf(text).map(({ kind }) => kind);
  expect([kinds('BC* is above Ex*, 2*3*4 and a * b * c'), kinds('a *fork*.')]).toEqual([
    ['text'],
    ['text', 'emphasis', 'text'],
  ]);
});

it('keeps any words plain inside rich text', () =>
  forAll(
    fc.string({ unit: fc.constantFrom(...'$*`[]|⟦⟧\\a1 ') }),
    (words) => {
      expect(
        spansOf(plain(words))
          .map((span) => (span.kind === 'text' ? span.text : '!'))
          .join(''),
      ).toBe(words);
    },
    500,
  ));

it.each(['line', 'stage', 'event'])(
  'reaches by %s steps the frames that seeking gives, and steps back through them',
  async (unit) => {
    const session = await runOf('bc-not-confident-markers', { stages: 12 });
    const { run } = session;
    const visited = [0];
    for (let step; (step = moved(run, visited.at(-1), unit, 1)) !== undefined;) visited.push(step);
    expect(visited.length).toBeGreaterThan(8);
    for (const [i, step] of visited.entries()) {
      expect(run.stepAt(frameOf(session, step).position)).toBe(step);
      expect(moved(run, step, unit, -1)).toBe(visited[Math.max(0, i - 1)]);
    }
  },
);
