import { expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { sceneOf } from '../../src/charts/scene';
import { Bars } from '../../src/core/channels/bars';
import { Curves } from '../../src/core/channels/curves';
import { Dialogue } from '../../src/core/channels/dialogue';
import { Lanes } from '../../src/core/channels/lanes';
import { Table } from '../../src/core/channels/table';
import { Tree } from '../../src/core/channels/tree';
import { machineWithShelf } from '../../src/core/machine/machine';
import { frameOf } from '../../src/core/run/frame';
import { Session } from '../../src/core/run/session';
import { Look } from '../../src/core/trace/look';
import { Observer } from '../../src/core/trace/observer';
import { belongsTo, thing } from '../../src/core/trace/things';
import { Trace } from '../../src/core/trace/trace';

it.each(await allEntries())('gives each mark of $id an id of its own', ({ entry }) => {
  const session = new Session(entry).finish(entry.presets[0].pointAt + 1);
  for (const share of [0, 0.3, 0.7, 1])
    for (const { view } of frameOf(session, Math.floor(share * (session.run.length - 1))).charts) {
      const ids = sceneOf(view, 560, 340, 14).marks.map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.filter((id) => !id || id.includes('=undefined'))).toEqual([]);
    }
});

/** Writes a stage at a time, and gives the words on a thing at the end of each. */
function wordsOver(trace, viewer, at, ...stages) {
  return stages.map((write) => {
    write();
    trace.record({ text: '' }, []);
    trace.closeStage();
    const view = viewer(new Look(trace, trace.length - 1, new Observer(machineWithShelf())));
    const { marks } = sceneOf(view, 560, 340, 14);
    return marks.flatMap(({ of, text }) => (text && belongsTo(of, at) ? [text] : [])).join(' ');
  });
}

it.each([
  ['bar', Bars, 'set', { axis: '' }],
  ['lane', Lanes, 'declare', {}],
  ['curve', Curves, 'declare', { y: { label: '' } }],
])('follows a %s that changes its label', (kind, Channel, declare, options) => {
  const trace = new Trace();
  const channel = new Channel(trace);
  const named = (label, ink) => () => {
    channel[declare]('leader', { label, ink, value: 1, text: '' });
    channel.add?.('leader', 1);
  };
  const stages = [named('old', 'grey'), named('new', 'ink')];
  expect(wordsOver(trace, channel.view(options), thing[kind]('leader'), ...stages)).toEqual(['old', 'new']);
});

it('follows a cell as the table’s window moves on', () => {
  const trace = new Trace();
  const table = new Table(trace);
  const viewer = table.view({
    rows: { head: 1, tail: 3 },
    columns: { head: 1, tail: 3 },
    rowLabel: () => 'f',
  });
  const stages = [() => table.write(8, 9, 'here'), () => table.write(10, 10, 'there')];
  expect(wordsOver(trace, viewer, thing.cell(8, 9), ...stages)).toEqual(['here', 'here']);
});

it('follows a node when earlier ones are cut and gone', () => {
  const trace = new Trace();
  const tree = new Tree(trace);
  const doomed = tree.add(0, '');
  tree.add(doomed, '');
  const leaf = tree.add(0, '', { label: 'leaf' });
  const stages = [() => tree.cut(doomed), () => {}];
  expect(wordsOver(trace, tree.view(), thing.node(leaf), ...stages)).toEqual(['leaf', 'leaf']);
});

it('follows a turn when the first ones have left the view', () => {
  const trace = new Trace();
  const dialogue = new Dialogue(trace);
  const ask = (from, to) => () => {
    for (let i = from; i < to; i++) dialogue.add({ speaker: 'Q', says: String(i) });
  };
  expect(wordsOver(trace, dialogue.view(), thing.turn(38), ask(0, 40), ask(40, 45))).toEqual([
    'Q 38',
    'Q 38',
  ]);
});
