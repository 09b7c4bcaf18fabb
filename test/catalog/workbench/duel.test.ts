import { describe, expect, it } from 'vitest';
import { loadEntry } from '../../../src/catalog';
import { frameOf } from '../../../src/core/run/frame';
import { channelOf, dataOf, namesOf, recordsOf, runOf } from '../../support/runs';

const [SETS, FUNCTIONS] = ['duel-language-learner', 'duel-function-learner'];
const adversary = (...body) =>
  ['def adversary(data, guesses):', ...body.map((line) => `    ${line}`)].join('\n');
const always = (index) => `def start():\n    return 0\ndef step(state, datum):\n    return 0, ${index}`;
const verdictsOf = (session) =>
  Object.fromEntries(session.run.findings(session.look(), 'all').map(({ title, status }) => [title, status]));
const lastFrame = (session) => frameOf(session, session.run.length - 1);

describe('the presets', () => {
  it('Gold’s adversary climbs against the data so far, and stalls against ℕ', async () => {
    expect(dataOf(await runOf(SETS, { stages: 300 }))).toEqual([...Array(300).keys()]);
    const stalled = await runOf(SETS, { preset: 'a bold learner', stages: 300 });
    expect(dataOf(stalled)).toEqual([0, 1, 2, 3, 4, ...Array(295).fill(-1)]);
    expect(verdictsOf(stalled)).toMatchObject({ Ex: 'unknown', BC: 'unknown', consistent: 'holds' });
  });

  it.each([SETS, FUNCTIONS])('%s forces a mind change at every fourth stage', async (id) => {
    const session = await runOf(id, { preset: 'again and again', stages: 401 });
    expect(channelOf(session, 'conjectures').mindChanges()).toEqual({ mindChanges: 100, lastChange: 400 });
    expect(verdictsOf(session).Ex).toBe('unsettled');
  });

  it('the diagonaliser catches each guess at the next place', async () => {
    const session = await runOf(FUNCTIONS, { stages: 10 });
    expect(dataOf(session)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
    expect(verdictsOf(session)).toMatchObject({ BC: 'unsettled', consistent: 'holds' });
    const { rows, columns, cells } = lastFrame(session).charts[0].view;
    for (const [row, { id }] of [...rows.entries()].slice(1, -1))
      expect(columns[cells.find((cell) => cell.row === row && cell.paint.tone === 'accent').column].id).toBe(
        id + 1,
      );
  });

  it('a stubborn learner contradicts its own data', async () => {
    const session = await runOf(FUNCTIONS, { preset: 'a stubborn learner' });
    expect(channelOf(session, 'conjectures').mindChanges().mindChanges).toBe(0);
    expect(verdictsOf(session).consistent).toBe('refuted');
  });
});

describe('the monitors', () => {
  it.each([
    [SETS, 'len(data) if len(data) < 900 else None', 'cofinite([900])'],
    [FUNCTIONS, '0', 'table([])'],
  ])('of %s call no guess right that merely fits the data', async (id, datum, guess) => {
    const session = await runOf(id, {
      adversary: adversary(`return ${datum}`),
      opponent: always(guess),
      stages: 500,
    });
    expect(verdictsOf(session)).toMatchObject({
      Ex: 'unknown',
      Vac: 'unknown',
      BC: 'unknown',
      partial: 'unknown',
    });
    expect(JSON.stringify(lastFrame(session))).not.toContain('repeating tail');
  });

  it.each([SETS, FUNCTIONS])('of %s know nothing of the data after the cursor', async (id) => {
    const [short, long] = await Promise.all([13, 120].map((stages) => runOf(id, { stages })));
    const findingsIn = (session) => session.run.findings(session.look(short.run.length - 1), 'all');
    expect(findingsIn(long)).toEqual(findingsIn(short));
  });

  it('see a late and large datum refute a guess, and not before it comes', async () => {
    const session = await runOf(SETS, {
      adversary: adversary('return 10**15 if len(data) == 700 else None'),
      opponent: always('finite([])'),
      stages: 800,
    });
    const at = (stage) =>
      session.run
        .findings(session.look(session.run.stepAt({ stage })), 'all')
        .find(({ title }) => title === 'consistent');
    expect([at(699).status, at(701).status]).toEqual(['holds', 'refuted']);
    expect(verdictsOf(session).Ex).toBe('unsettled');
    expect(lastFrame(session).charts[0].view.columns.map(({ id }) => id)).toContain(10 ** 15);
  });
});

describe('an adversary', () => {
  it('is given lists of its own, with None for a pause', async () => {
    const spoiler = adversary(
      'n = len(data) + 10 * data.count(None) + 100 * len(guesses)',
      'data.clear()',
      'guesses.append(7)',
      'return n or None',
    );
    expect(dataOf(await runOf(SETS, { adversary: spoiler, stages: 4 }))).toEqual([-1, 111, 212, 313]);
  });

  it('can use W, member and print', async () => {
    const session = await runOf(SETS, {
      class: 'progressions',
      opponent: 'the least progression',
      adversary: adversary(
        'print("turn", len(data))',
        'return sorted(W(member(pair(1, 4)), 5000))[len(data)]',
      ),
      stages: 3,
    });
    expect(dataOf(session)).toEqual([1, 5, 9]);
    expect(namesOf(session).at(-1)).toBe('4ℕ + 1');
    expect(JSON.stringify(recordsOf(session, 'console'))).toContain('turn 2');
  });

  it('is read alike with CRLF, and may return a truth value', async () => {
    const source = `${adversary('return len(data) == 1').replaceAll('\n', '\r\n')}\r\n`;
    expect(dataOf(await runOf(FUNCTIONS, { adversary: source, stages: 3 }))).toEqual([0, 1, 0]);
  });

  it('plays a person', async () => {
    const session = await runOf(FUNCTIONS, { opponent: 'by hand\n(0)*\n(1)*' });
    expect(dataOf(session)).toEqual([0, 1, 0]);
    expect(session.run.question.text).toContain('You have read 0, 1, 0.');
  });

  it.each([
    ['def learner(data):\n    return 0', /Define adversary\(data, guesses\)/],
    ['def adversary(data):\n    return 0', /must be adversary\(data, guesses\)/],
    ['nobody', /or write an adversary/],
  ])('is refused if it is %j', (source, message) =>
    expect(runOf(SETS, { adversary: source })).rejects.toThrow(message),
  );

  it.each([
    [FUNCTIONS, 'None', /returned None, but a function has no pauses/, 1],
    [SETS, '-1', /returned -1, which is no natural number or None/, 1],
    [SETS, '[2]', /no natural number/, 1],
    [SETS, '2**53', /below 2\*\*53/, 1],
    [SETS, 'guesses[9]', /line 4/, 4],
  ])('in %s stops the run at a result of %s, and the trace stays', async (id, result, message, line) => {
    const session = await runOf(id, {
      adversary: adversary('if len(data) < 3:', '    return 1', `return ${result}`),
    });
    expect(session.state).toBe('failed');
    expect(session.note).toMatch(/^The adversary on 1, 1, 1/);
    expect(session.note).toMatch(message);
    expect(lastFrame(session).progress.faults[0].line).toBe(line);
    expect(dataOf(session)).toEqual([1, 1, 1]);
  });

  it('that loops is named, and the trace stays', async () => {
    const session = await runOf(SETS, {
      adversary: adversary('while len(data) == 2:', '    pass', 'return 4'),
    });
    expect(session.state).toBe('searching');
    expect(session.note).toMatch(/The adversary on 4, 4 has not answered/);
    expect(dataOf(session)).toEqual([4, 4]);
  });
});

it.each([
  ['try-language-learner', SETS],
  ['try-function-learner', FUNCTIONS],
])('%s leads to a duel that takes each of its learners', async (id, duel) => {
  const entry = await loadEntry(id);
  const { keys } = entry.sequels.find((sequel) => sequel.entry === duel);
  for (const preset of entry.presets) {
    const values = { ...entry.presets[0].values, ...preset.values };
    const session = await runOf(duel, {
      ...Object.fromEntries(keys.map((key) => [key, values[key]])),
      stages: 2,
    });
    expect(dataOf(session)).toHaveLength(2);
  }
});
