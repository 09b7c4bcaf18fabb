// What every entry must satisfy. To test one: npm test -- catalog.test -t gold-confident
import { describe, expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { GLOSSARY } from '../../src/catalog/glossary';
import { TOURS } from '../../src/catalog/tours';
import { texOf } from '../../src/charts/export/tex-text';
import { chartLitBy } from '../../src/charts/lights';
import { sceneOf } from '../../src/charts/scene';
import { slug } from '../../src/core/notation';
import { keyOf } from '../../src/core/run/entry';
import { frameOf } from '../../src/core/run/frame';
import { Session } from '../../src/core/run/session';
import { pointedAtIn } from '../../src/core/trace/rich-text';
import { claimOf, textCursorOf } from '../../src/state/acts';
import { readStop } from '../../src/state/formats';
import { Lab } from '../../src/worker/lab';
import { expectWellSet } from '../support/prose';
import { inspect, traceOf } from '../support/runs';

function expectDrawable(frame) {
  for (const text of [
    frame.sentence,
    frame.progress.message,
    ...frame.findings.map((finding) => finding.text),
  ])
    expectWellSet(text);
  for (const { title, caption, view } of frame.charts) {
    const { marks } = sceneOf(view, 560, 340, 14);
    expect.soft(texOf(marks.map((mark) => mark.text ?? '').join(' ')).match(/\[U\+\w+\]/g)).toBeNull();
    expect(JSON.stringify(marks), title).not.toMatch(/:null|,null|\[null|NaN|\[object/);
    for (const words of [title, caption, ...marks.map((mark) => mark.text ?? '')])
      expect(words).not.toMatch(/\$|\\[a-z]|⟦/);
  }
  structuredClone(frame);
}

describe.each(await allEntries())('$id', ({ id, entry }) => {
  it('has well-set prose, a source and distinct presets', () => {
    const lines = [...Object.values(entry.proof), ...(entry.notes ?? [])].map(({ text }) => text);
    const helps = Object.values(entry.parameters).map(({ help }) => help);
    [entry.statement, entry.idea, ...lines, ...helps, ...entry.presets.map(({ about }) => about)].forEach(
      expectWellSet,
    );
    expect(entry.sources).not.toHaveLength(0);
    expect(new Set(entry.presets.map(({ name }) => slug(name))).size).toBe(entry.presets.length);
    expect(entry.presets.length).toBeGreaterThan(1);
    expect(Object.keys(entry.presets[0].values).sort()).toEqual(Object.keys(entry.parameters).sort());
    for (const key of Object.keys(entry.parameters)) expect(key).toBe(key.toLowerCase());
  });

  it('tells the app which fields are its text, its target and the learner that a person can play', () => {
    for (const role of ['text', 'target'])
      expect(keyOf(entry, role)).toBe(role in entry.parameters ? role : undefined);
    if (entry.playable) expect(keyOf(entry, 'learner')).toBe('opponent');
  });

  it('reads every ready-made value', () => {
    for (const parameter of Object.values(entry.parameters))
      for (const { name } of parameter.options ?? []) expect(parameter.parse(name)).toBeDefined();
  });

  it('reaches its point within 40 notable events', () => {
    const { run } = new Session(entry).finish(entry.presets[0].pointAt + 1);
    expect(run.notables.length).toBeGreaterThan(0);
    expect(run.notables.length).toBeLessThanOrEqual(40);
  });

  it.each(entry.presets)('draws and narrates "$name" from start to end', ({ name, pointAt }) => {
    const session = new Session(entry, { preset: name }).finish();
    const { run } = session;
    expect(session.state, session.message).not.toBe('failed');
    expect(run.stageOf(run.length - 1)).toBeGreaterThanOrEqual(pointAt);
    expect(run.charts.length).toBeGreaterThan(0);
    expect(run.charts.length).toBeLessThanOrEqual(5);
    expectWellSet(entry.predict(session.values));
    const firstOfEachLine = new Map();
    for (let step = run.length - 1; step >= 0; step--) firstOfEachLine.set(run.lineOf(step), step);
    for (const line of firstOfEachLine.keys()) expect(Object.values(entry.proof)).toContain(line);
    for (const step of [-1, ...firstOfEachLine.values(), run.stepAt({ stage: pointAt }), run.length - 1])
      expectDrawable(frameOf(session, step));
  });

  it.each(entry.presets)('runs "$name" the same in any slices, looked at or not', ({ name, pointAt }) => {
    const plain = new Session(entry, { preset: name }).finish(pointAt + 1);
    const watched = new Session(entry, { preset: name });
    watched.goal = pointAt + 1;
    for (let slice = 1; watched.state === 'running'; slice++) {
      watched.work(slice * 3, 1 + (slice % 5));
      if (Math.log2(slice) % 1 > 0) continue;
      frameOf(watched, watched.run.length - 1);
      inspect(watched, slice % 23, 50);
    }
    expect(traceOf(watched)).toEqual(traceOf(plain));
  });

  const readers = entry.presets.filter(
    ({ name }) => new Session(entry, { preset: name }).finish(1).run.readsText,
  );
  it.each(readers)('forks the text of "$name" without changing its past', async ({ name, pointAt }) => {
    const { run } = new Session(entry, { preset: name }).finish(Math.min(pointAt, 12) + 1);
    const [lab, at] = [new Lab(), { stage: run.stage - 1 }];
    await lab.open({ entry: id, preset: name });
    while ((await lab.seek(at)).position.stage < at.stage);
    await lab.stop();
    const text = await lab.continued(at, run.tape.pairs || run.tape.spelling.labels ? '#' : '1');
    const fork = new Session(entry, { preset: name, values: { text } }).finish(run.stage);
    const seen = run.tape.tail(Infinity, Infinity);
    expect(fork.run.tape.tail(Infinity, Infinity).slice(0, seen.length)).toEqual(seen);
  });

  it('shows a step the same however far the run has gone', () => {
    const { pointAt, stages } = entry.presets[0];
    const [short, long] = [Math.ceil(pointAt / 2), stages].map((goal) => new Session(entry).finish(goal));
    const step = short.run.length - 1;
    // Colours are earned over the whole run, and evaluation may see further into a longer one.
    const shape = (session) => {
      const { sentence, tape, charts } = frameOf(session, step);
      return {
        sentence,
        data: tape?.data ?? [],
        charts: charts.map(({ view }) => [view.rows?.length, view.nodes?.length, view.lanes?.length]),
      };
    };
    expect(shape(long)).toEqual(shape(short));
  });
});

it('sets the glossary well', () => {
  for (const [, definition] of Object.values(GLOSSARY)) expectWellSet(definition);
});

/** The frame that a stop opens on. */
async function frameAt({ entry, preset, at, claim }) {
  const lab = new Lab();
  const { sheet } = await lab.open({ entry, preset }, { at });
  const cursor = claim && textCursorOf({ entry, claim }, sheet);
  expect(cursor && claimOf(cursor)).toBe(claim);
  for (;;) {
    const frame = await (claim ? lab.exhibit(cursor.id) : lab.seek(at));
    const isThere = claim ? frame.exhibit.state !== 'running' : frame.progress.complete > at.stage;
    if (isThere || frame.progress.state !== 'running') return lab.stop().then(() => frame);
    await new Promise(setImmediate);
  }
}

it.each([...TOURS])('reaches every stop of the tour %s, with all that it points at', async (_, load) => {
  for (const stop of (await load()).stops) {
    const { entry, at, claim, chart = 0, lights = [], heading = '', note } = stop;
    expect(readStop(stop)).toEqual(stop);
    [heading, note].forEach(expectWellSet);
    if (!entry) continue;
    const { position, exhibit, charts } = await frameAt(stop);
    expect(claim ? exhibit.state : position.stage, note).toBe(claim ? 'shown' : at.stage);
    expect(charts.length, note).toBeGreaterThan(chart);
    const views = charts.map(({ view }) => view);
    for (const light of [...lights, ...pointedAtIn(note)])
      expect(chartLitBy(views, [light]), light).toBeDefined();
  }
});
