// The built app in each engine, against the same code in Node.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { loadEntry } from '../../src/catalog';
import { allEntries } from '../../src/catalog/all';
import { TOURS } from '../../src/catalog/tours';
import { fragmentOf } from '../../src/state/permalink';
import { Lab } from '../../src/worker/lab';
import { PROGRAMS } from '../tools/browser.mjs';
import { serveSite } from '../tools/site.mjs';
import { EDGES } from './edges';
import { LAUNCHERS } from './tabs';
import { eventually, Visitor } from './visitor';

const CHART = '.large .canvas svg';

const entries = (await allEntries()).map(({ id }) => id);
const tours = await Promise.all([...TOURS].map(async ([name, load]) => ({ name, ...(await load()) })));

const linkTo = (place) => fragmentOf({ page: 'entry', place });
const withoutLink = (json: string) => ({ ...JSON.parse(json), permalink: undefined });

const reports = new Map();

async function inNode({ note: _note, lights: _lights, ...place }) {
  const key = linkTo(place);
  if (!reports.has(key)) {
    const lab = new Lab();
    expect((await lab.open(place, place)).problems).toEqual([]);
    while ((await lab.seek({ stage: 0 })).progress.state === 'running') await new Promise(setImmediate);
    reports.set(key, withoutLink(await (await lab.export('json', '')).text()));
  }
  return reports.get(key);
}

for (const [engine, launch] of Object.entries(LAUNCHERS))
  describe.skipIf(!PROGRAMS[engine])(`in ${engine}`, () => {
    let site, folder, visitor: Visitor;
    beforeAll(async () => {
      site = await serveSite('dist', '/courses/limits/');
      folder = mkdtempSync(join(tmpdir(), 'limitlab-'));
      visitor = new Visitor(await launch());
      await visitor.open(site.url);
    });
    afterEach(async () => {
      const faults = await visitor.faults();
      if (faults.length > 0) throw new Error(faults.join('\n'));
    });
    afterAll(async () => {
      site.close();
      rmSync(folder, { recursive: true });
      await visitor?.tab.close();
    });

    /** The run on the page, once it is complete, has Node's trace and findings. */
    async function expectRunOf(place) {
      const expected = await inNode(place);
      await visitor.sees('h1', (await loadEntry(place.entry)).title);
      await visitor.sees(CHART);
      await visitor.waitsForTheRun();
      await eventually(async () => expect(withoutLink(await visitor.exported('JSON'))).toEqual(expected));
      return expected;
    }

    it('sweeps on several workers', async () => {
      const setup = { entry: 'try-language-learner', seeds: '1..6', vary: { target: ['{1, 2, 3}'] } };
      await visitor.follow(fragmentOf({ page: 'sweep', setup, run: true }));
      await visitor.sees('.sweep [role=status]', '6 of 6 runs');
      await visitor.sees('.sweep .tally', 'median 2, at most 2');
    });

    it.each(entries)('runs %s', async (entry) => {
      await visitor.follow(linkTo({ entry }));
      await expectRunOf({ entry });
    });

    it.each(tours)('walks the tour $name', async ({ name, stops }) => {
      for (const [stop, place] of stops.entries()) {
        await visitor.follow(fragmentOf({ page: 'tour', tour: name, stop }));
        await visitor.sees('[aria-label=Tour]', `${stop + 1}/${stops.length}`);
        await (place.entry ? expectRunOf(place) : visitor.sees('.slide article'));
      }
    });

    it.each(EDGES)('agrees on %s', async (_name, place, said) => {
      await visitor.follow(linkTo(place));
      expect(JSON.stringify(await expectRunOf(place))).toMatch(said);
    });

    const edited = { entry: 'gold-confident', values: { text: '3, 1, #, 41' }, at: { stage: 2 } };

    it('goes Back to the step that it left', async () => {
      await visitor.open(site.url + linkTo(edited));
      await visitor.sees('.narration', 'Stage 2');
      await visitor.click('Step forward');
      await visitor.sees('.tape .fresh', '41');
      await visitor.click('Limitlab');
      await visitor.click('Find out in ten minutes');
      await visitor.sees('[aria-label=Tour]', '1/');
      await visitor.back();
      await visitor.sees('.gallery');
      await visitor.back();
      await visitor.sees('.tape .fresh', '41');
    });

    it('moves the marks of a step as far as it can, and leaves none behind', async () => {
      const atRest = () =>
        eventually(async () =>
          expect(
            await visitor.tab.evaluate(() => document.querySelector('.still, .falls, .pops') === null),
          ).toBe(true),
        );
      await visitor.open(`${site.url}#/bc-not-confident-tree?at=4`);
      await visitor.sees('.narration', 'Stage 4');
      await visitor.waitsForTheRun();
      await atRest();
      await visitor.tab.evaluate(() => {
        window.begun = [];
        addEventListener('animationstart', ({ animationName }) => window.begun.push(animationName));
      });
      await visitor.click('Step forward');
      await visitor.sees('.narration', 'Stage 5');
      await atRest();
      const [begun, canBend] = await visitor.tab.evaluate(() => [
        window.begun,
        CSS.supports('d', 'path("M0,0")'),
      ]);
      expect([begun.includes('falls'), begun.includes('bends')]).toEqual([true, canBend]);
    });

    it('copies a link that opens the same step', async () => {
      await visitor.open(site.url + linkTo(edited));
      await visitor.sees('.narration', 'Stage 2');
      await visitor.click('Step forward');
      await visitor.sees('.tape .fresh', '41');
      await visitor.click('Share');
      await visitor.click('Copy link');
      const link = await visitor.pasted();
      expect(link).toContain(site.url);
      await visitor.open(link);
      await visitor.sees('.tape .fresh', '41');
    });

    it('saves an offline copy that runs from a file', async () => {
      await visitor.open(site.url + linkTo(edited));
      await visitor.sees(CHART);
      const file = join(folder, 'limitlab.html');
      writeFileSync(file, await visitor.exported('Save offline copy'));
      await visitor.open(pathToFileURL(file).href);
      await visitor.sees('.narration', 'Stage 2');
      await expectRunOf(edited);
      await visitor.follow('#/all-re-partial');
      await expectRunOf({ entry: 'all-re-partial' });
      const [, hot] = EDGES.find(([name]) => name.includes('translated'));
      await visitor.follow(linkTo(hot));
      await expectRunOf(hot);
    });

    it('goes on with its server gone', async () => {
      await visitor.open(site.url);
      await eventually(async () =>
        expect(await visitor.tab.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated'),
      );
      site.close();
      await visitor.open(`${site.url}#/upper-bound-suffices`);
      await expectRunOf({ entry: 'upper-bound-suffices' });
    });
  });
