import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { tourOf } from '../../src/state/draft-format';
import { MOST_STOPS } from '../../src/state/formats';

afterEach(() => vi.unstubAllGlobals());

function storageOf(items = {}) {
  return {
    items,
    full: false,
    getItem: (name) => items[name] ?? null,
    setItem(name, value) {
      if (this.full) throw new Error('Quota exceeded');
      items[name] = value;
    },
  };
}

/** A fresh copy of the page's modules. It hears of other tabs' changes only on `hear`. */
async function openTab(local, session = storageOf()) {
  const listeners = [];
  const persist = vi.fn<() => Promise<boolean>>(async () => true);
  const enter = () => {
    vi.stubGlobal('localStorage', local);
    vi.stubGlobal('sessionStorage', session);
    vi.stubGlobal('navigator', { storage: { persist } });
  };
  enter();
  vi.stubGlobal('addEventListener', (type, listener) => type === 'storage' && listeners.push(listener));
  vi.resetModules();
  const tab = {
    ...(await import('../../src/state/drafts')),
    ...(await import('../../src/state/progress')),
    ...(await import('../../src/state/controls')),
    persist,
    hear: () => listeners.forEach((listener) => listener()),
    reload: () => openTab(local, session),
  };
  return () => {
    enter();
    return tab;
  };
}

const stopAt = (stage, note = '') => ({ entry: 'gold-confident', at: { stage }, note });
const stagesIn = (tab) => tourOf(tab().currentDraft()).stops.map(({ at }) => at.stage);
const idOf = (tab, i) => tab().currentDraft().stops[i].id;

async function twoTabs(...stages) {
  const local = storageOf();
  const one = await openTab(local);
  for (const stage of stages) one().addStop(stopAt(stage));
  return [one, await openTab(local), local];
}

it('undoes a removal without touching what another tab has added', async () => {
  const [one, two] = await twoTabs(1, 2, 3);
  one().removeStop(idOf(one, 1));
  two().addStop(stopAt(4));
  two().addStop(stopAt(5));
  one().undoRemoval();
  expect([stagesIn(one), stagesIn(two)]).toEqual(Array(2).fill([1, 2, 3, 4, 5]));
});

it('keeps adding to its own tour, and names it, when another tab edits a copy', async () => {
  const [one, two] = await twoTabs(1);
  one().takeUp({ title: 'Copy', stops: [stopAt(9)] });
  two().addStop(stopAt(2));
  expect([stagesIn(one), stagesIn(two)]).toEqual([[9], [1, 2]]);
  expect(two().useControls.getState().notice).toContain('stop 2 of “My tour”');
});

it('builds one tour in tabs that were opened before it was begun', async () => {
  const [one, two] = await twoTabs();
  one().addStop(stopAt(1));
  two().addStop(stopAt(2));
  expect(stagesIn(one)).toEqual([1, 2]);
});

it('gives a stop its old step back, with the note written since', async () => {
  const [one] = await twoTabs(1);
  one().replaceStep(idOf(one, 0), { entry: 'tell-tales', chart: 1 });
  one().annotate(idOf(one, 0), { note: 'Later' });
  one().undoRemoval();
  expect(tourOf(one().currentDraft()).stops).toEqual([stopAt(1, 'Later')]);
});

it('keeps what it could not store through another tab’s change, and stores it when it can', async () => {
  const [one, two, local] = await twoTabs(1);
  local.full = true;
  one().addStop(stopAt(2));
  expect(one().useControls.getState().notice).toContain('cannot store');
  local.full = false;
  two().addStop(stopAt(3));
  one().hear();
  one().addStop(stopAt(4));
  expect(stagesIn(two)).toEqual([1, 3, 2, 4]);
});

it('holds an undo back while the tour is full', async () => {
  const [one] = await twoTabs();
  one().takeUp({ title: 'Full', stops: Array.from({ length: MOST_STOPS }, (_, i) => stopAt(i)) });
  one().removeStop(idOf(one, 0));
  one().addStop(stopAt(5000));
  one().undoRemoval();
  expect([stagesIn(one).length, one().useDesk.getState().removals.length]).toEqual([MOST_STOPS, 1]);
});

it('asks the browser to keep its storage once there is work in it', async () => {
  const [one] = await twoTabs();
  expect(one().persist).not.toHaveBeenCalled();
  one().recordAttempt('a', 'x');
  one().addStop(stopAt(1));
  expect(one().persist).toHaveBeenCalledOnce();
});

it('opens the drafts and progress of version 0.1, and writes what that version can read', async () => {
  const drafts = [
    { title: 'Week 3', stops: [stopAt(1, 'Is $x$ *right*?'), null, { at: 3 }] },
    { title: 'Week 2', stops: [stopAt(2)] },
  ];
  const progress = { passed: { a: '1' }, attempts: { b: '2' } };
  const local = storageOf({
    'limitlab tours': JSON.stringify({ state: { drafts }, version: 1 }),
    'limitlab exercises': JSON.stringify({ state: progress, version: 1 }),
  });
  const [one, two] = [await openTab(local), await openTab(local)];
  expect([one().useDrafts.getState().map(tourOf), one().useProgress.getState()]).toEqual([drafts, progress]);
  const first = idOf(two, 0);
  one().addStop(stopAt(7));
  two().removeStop(first);
  expect(JSON.parse(local.items['limitlab tours'])).toMatchObject({
    state: { drafts: [{ title: 'Week 3', stops: [null, { at: 3 }, stopAt(7)] }, drafts[1]] },
    version: 1,
  });
});

it('puts aside what it cannot read', async () => {
  const local = storageOf({ 'limitlab tours': '{"state":{"drafts":[{"tit' });
  (await openTab(local))().addStop(stopAt(1));
  expect(stagesIn(await openTab(local))).toEqual([1]);
  expect(Object.values(local.items)).toContain('{"state":{"drafts":[{"tit');
});

it('keeps the exercises of two tabs that have not heard of each other', async () => {
  const [one, two, local] = await twoTabs();
  one().recordPass('a', '1');
  two().recordAttempt('b', '2');
  one().recordAttempt('c', '3');
  expect((await openTab(local))().useProgress.getState()).toEqual({
    passed: { a: '1' },
    attempts: { b: '2', c: '3' },
  });
});

const ACTS = [
  'add',
  'add',
  'add',
  'note',
  'title',
  'move',
  'replace',
  'remove',
  'remove',
  'discard',
  'undo',
  'undo',
  'copy',
  'another',
  'switch',
  'hear',
  'reload',
];
const acts = fc.array(
  fc.record({ act: fc.constantFrom(...ACTS), who: fc.nat(2), pick: fc.nat(20), twice: fc.boolean() }),
  { minLength: 25, maxLength: 50 },
);

/** Every step, note and title in some tours. Each is made only once, so it can be followed. */
const piecesOf = (tours) =>
  tours
    .flatMap(({ title, stops }) => [title, ...stops.flatMap(({ at, note }) => [`step ${at.stage}`, note])])
    .filter((piece) => /\d/.test(piece));

// The model is a set of pieces that must be there, and for each tab a stack of what it has removed.
it('loses nothing in any sequence of edits, undos, double clicks, reloads and tabs', async () => {
  const property = fc.asyncProperty(acts, async (sequence) => {
    const local = storageOf();
    const tabs = [await openTab(local), await openTab(local), await openTab(local)];
    const stored = () => piecesOf(JSON.parse(local.items['limitlab tours'] ?? '{}').state?.drafts ?? []);
    const removed = tabs.map(() => []);
    const kept = new Set();
    let made = 0;
    const keep = (piece) => kept.add(piece) && piece;
    const newStop = () => keep(`step ${++made}`) && stopAt(made);
    const remove = (who, pieces, instead) => {
      removed[who].push({ pieces, instead });
      for (const piece of pieces) kept.delete(piece);
    };
    const undo = (who) => {
      const { pieces = [], instead } = removed[who].pop() ?? {};
      kept.delete(instead);
      for (const piece of pieces) kept.add(piece);
      tabs[who]().undoRemoval();
    };
    for (const { act, who, pick, twice } of sequence) {
      const tab = tabs[who]();
      // What the tab has on screen may be out of date, and both halves of a double click aim at it.
      const drafts = tab.useDrafts.getState();
      const shown = drafts.find(({ id }) => id === tab.useDesk.getState().current)?.stops ?? [];
      const id = shown[pick % shown.length]?.id;
      const real = () =>
        JSON.parse(local.items['limitlab tours'] ?? '{}').state?.drafts.find(
          (draft) => draft.id === (tab.useDesk.getState().current ?? draft.id),
        );
      for (let click = 0; click < (twice ? 2 : 1); click++) {
        const tour = real();
        const stop = tour?.stops[tour.stopIds.indexOf(id)];
        if (act === 'add') tab.addStop(newStop());
        else if (act === 'note' && id) {
          kept.delete(stop?.note);
          tab.annotate(id, { note: stop ? keep(`note ${++made}`) : 'for a stop that has gone' });
        } else if (act === 'title') {
          kept.delete(tour?.title);
          tab.retitle(keep(`title ${++made}`));
        } else if (act === 'move' && id) tab.moveStop(id, pick % 2 ? 1 : -1);
        else if (act === 'replace' && stop) {
          const { note: _note, ...place } = newStop();
          remove(who, [`step ${stop.at.stage}`], `step ${made}`);
          tab.replaceStep(id, place);
        } else if (act === 'remove' && id) {
          if (stop) remove(who, piecesOf([{ title: '', stops: [stop] }]));
          tab.removeStop(id);
        } else if (act === 'discard') {
          if (tour && piecesOf([tour]).length > 0) remove(who, piecesOf([tour]));
          tab.discardDraft();
        } else if (act === 'undo') undo(who);
        else if (act === 'copy')
          tab.takeUp({ title: keep(`title ${++made}`), stops: [newStop(), newStop()] });
        else if (act === 'another') tab.startAnother();
        else if (act === 'switch' && drafts.length > 0) tab.switchTo(drafts[pick % drafts.length].id);
        else if (act === 'hear') tab.hear();
        else if (act === 'reload' && click === 0) tabs[who] = await tab.reload();
        expect(stored()).toEqual(expect.arrayContaining([...kept]));
        const steps = stored().filter((piece) => piece.startsWith('step'));
        expect(new Set(steps).size).toBe(steps.length);
      }
    }
    for (const who of tabs.keys()) while (removed[who].length > 0) undo(who);
    expect(stored()).toEqual(expect.arrayContaining([...kept]));
  });
  await fc.assert(property, { seed: 12, numRuns: 60 });
});
