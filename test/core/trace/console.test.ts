import { expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { KEPT } from '../../../src/core/channels/console';
import { frameOf } from '../../../src/core/run/frame';
import { reportOf } from '../../../src/core/run/report';
import { Session } from '../../../src/core/run/session';
import { run } from '../../../src/library';
import { inspect, recordsOf, runOf } from '../../support/runs';

const TRY = 'try-language-learner';
const learner = (...lines) => `def learner(data):\n    ${[...lines, 'return finite(data)'].join('\n    ')}`;
const stepping = (line) => `def start():\n    return 0\ndef step(n, x):\n    ${line}\n    return n + 1, 0`;
const consoleAt = (session, position) => frameOf(session, session.run.stepAt(position)).console;
const textsAt = (session, position) => consoleAt(session, position).lines.map(({ text }) => text);

it('shows what was printed up to the cursor, and has it all in the JSON', async () => {
  const values = {
    opponent: learner('print("last", data[-1], end="")', 'print("!\\n<b>$x$")'),
    text: '4, #, 7',
  };
  const session = await runOf(TRY, values);
  expect(textsAt(session, { stage: 0, line: 0 })).toEqual([]);
  expect(textsAt(session, { stage: 1, line: 0 })).toEqual(['last 4!', '<b>$x$']);
  expect(textsAt(session, { stage: 1 })).toEqual(['last 4!', '<b>$x$', 'last None!', '<b>$x$']);
  expect(frameOf(session, session.run.stepAt({ stage: 0 }), true).console.lines).toEqual([]);
  expect((await run(TRY, { values })).console.slice(4)).toEqual([
    { stage: 2, text: 'last 7!' },
    { stage: 2, text: '<b>$x$' },
  ]);
});

it('shows what was printed just before an error', async () => {
  const session = await runOf(TRY, {
    opponent: learner('print(data[-1])', '1 // data[-1]'),
    text: '4, 0, 7',
  });
  expect(session.state).toBe('failed');
  expect(textsAt(session, { stage: 0 })).toEqual(['4']);
  expect(consoleAt(session, { stage: 1 }).lines.at(-1)).toEqual({ stage: 1, text: '0' });
});

it.each([
  [TRY, learner('print(len(data))')],
  ['gold-not-bc', learner('print(len(data))')],
  ['chain-language-learners', learner('print(len(data))')],
])('prints the same in %s, however it is sliced and looked at', async (id, opponent) => {
  const plain = recordsOf(await runOf(id, { opponent, stages: 12 }), 'console');
  expect(plain.map(({ text }) => text)).toEqual(expect.arrayContaining(['1', '2', '3']));
  const watched = new Session(await loadEntry(id), { values: { opponent } });
  for (watched.goal = 12; watched.state === 'running'; frameOf(watched, watched.run.length - 1))
    watched.work(40, 1);
  for (let index = 0; index < 12; index++) inspect(watched, index, 1000);
  expect(reportOf(watched).console).toEqual(plain);
});

it('keeps the first lines and the latest, and counts those between', async () => {
  const session = await runOf(TRY, {
    opponent: stepping('for i in range(1000): print(n * 1000 + i)'),
    stages: 130,
  });
  const records = recordsOf(session, 'console');
  expect(records.length).toBe(KEPT.lines + 1 + KEPT.latest);
  const around = [
    { stage: 99, text: '99999' },
    { stage: 100, until: 124, dropped: 25_000 },
    { stage: 125, text: '125000' },
  ];
  expect(records.slice(99_999, 100_002)).toEqual(around);
  expect(consoleAt(session, { stage: 110 }).lines.slice(-2)).toEqual(around.slice(0, 2));
  const { lines, earlier } = consoleAt(session, { stage: 129 });
  expect([earlier, lines[0].text, lines.at(-1).text]).toEqual([129_800, '129800', '129999']);
});

it('cuts a long line, even one that is printed in pieces', async () => {
  const opponent = learner('print("a" * 1500)', 'for i in range(600): print("bc", end="")');
  expect(recordsOf(await runOf(TRY, { opponent, stages: 1 }), 'console')).toEqual([
    { stage: 0, text: 'a'.repeat(1000), cut: 500 },
    { stage: 0, text: 'bc'.repeat(500), cut: 200 },
  ]);
});
