// What every proof must satisfy. To test one: npm test -- arguments.test -t gold-confident
import { describe, expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { LEMMAS } from '../../src/catalog/lemmas';
import { proseOf, scriptOf } from '../../src/catalog/script';
import { loadEntry } from '../../src/catalog';
import { chartLitBy } from '../../src/charts/lights';
import { passagesOf } from '../../src/core/run/argument';
import { exhibitOf, observe, walkOf } from '../../src/core/run/exhibit';
import { Session } from '../../src/core/run/session';
import { Seeded } from '../../src/core/texts/random';
import { asPlainText, pointedAtIn } from '../../src/core/trace/rich-text';
import { expectWellSet } from '../support/prose';
import { FAMILIES } from '../verdicts/trial';

/** In characters, with a formula counted as half its source. More would not fit a slide. */
const [LONGEST_PARAGRAPH, LONGEST_CLAIM] = [480, 260];

const lengthOf = (text) => asPlainText(text, String, (tex) => tex.slice(tex.length / 2)).length;

const entries = await allEntries();
const proved = entries.filter(({ entry }) => entry.argument);

describe.each(proved)('$id', ({ id, entry }) => {
  const script = scriptOf(entry);
  const passages = Object.entries(passagesOf(entry.argument));
  let made;
  const runs = () => {
    made ??= {
      presets: entry.presets.map(({ name }) => new Session(entry, { preset: name }).finish()),
      others: [
        new Session(entry).finish(1),
        ...FAMILIES.filter((family) => family.entry === id).map((family) => {
          const { stages, ...scenario } = family.make(new Seeded(3));
          return new Session(entry, scenario).finish(Math.min(stages ?? 150, 150));
        }),
      ],
    };
    return made;
  };

  it('is written in four acts, each paragraph of which fits a slide', () => {
    const ids = [...script.setting, ...script.claims, script.conclusion].map((passage) => passage.id);
    const all = [...ids, ...Object.keys(entry.proof)];
    expect(all.filter((each, i) => all.indexOf(each) < i)).toEqual([]);
    for (const each of ids) expect(each).toMatch(/^[a-z][a-z\d-]*$/);
    expect([script.setting.length, script.claims.length]).not.toContain(0);
    expect(Object.keys(entry.proof).filter((key) => !entry.proof[key].say)).toEqual([]);
    proseOf(script).forEach(expectWellSet);
    expect(proseOf(script).filter((text) => lengthOf(text) > LONGEST_PARAGRAPH)).toEqual([]);
    expect(script.claims.map(({ text }) => text).filter((text) => lengthOf(text) > LONGEST_CLAIM)).toEqual(
      [],
    );
  });

  it('gives each claim a reason, which uses only lemmas and earlier claims', () => {
    for (const [i, { why, uses }] of script.claims.entries()) {
      const earlier = script.claims.slice(0, i).map((claim) => claim.id);
      const isLemma = (used) => Object.hasOwn(script.lemmas, used);
      expect(why).not.toHaveLength(0);
      expect(uses.filter((used) => !earlier.includes(used) && !isLemma(used))).toEqual([]);
    }
  });

  it('shows each piece of evidence in some preset, and lights something there', () => {
    for (const [key, { text, evidence }] of passages) {
      const shown = runs().presets.flatMap((session) => {
        const exhibit = exhibitOf(session, key);
        return exhibit ? [{ session, ...exhibit }] : [];
      });
      expect.soft(shown.length, `${key} is shown by no preset`).toBeGreaterThan(0);
      const isLit =
        (lights) =>
        ({ session, step }) =>
          chartLitBy(
            session.run.charts.map(({ view }) => view(session.look(step))),
            lights,
          ) !== undefined;
      for (const light of pointedAtIn(text))
        expect.soft(shown.some(isLit([light])), `${key} points at ${light}, which no chart has`).toBe(true);
      const [first] = shown;
      if (evidence && first?.lights)
        expect.soft(isLit(first.lights)(first), `${key} lights nothing`).toBe(true);
    }
  });

  it('gives well-set evidence, or none, on any run', () => {
    for (const session of [...runs().presets, ...runs().others]) {
      for (const [key] of passages) {
        const { text = '', step = 0 } = exhibitOf(session, key) ?? {};
        expectWellSet(text);
        expect(text).not.toContain('undefined');
        expect(step, key).toSatisfy(
          (at) => Number.isInteger(at) && at >= 0 && at < Math.max(1, session.run.length),
        );
      }
      expect(walkOf(session).steps.length).toBeLessThan(20);
    }
  });

  it('bears out the finite part of its claims on presets and seeded runs', () => {
    const checked = Object.entries(entry.argument.claims).filter(([, { holds }]) => holds);
    expect(checked).not.toHaveLength(0);
    for (const [key, { holds }] of checked) {
      const sessions = [...runs().presets, ...runs().others].filter(({ run }) => run.length > 0);
      const results = sessions.map((session) => holds(observe(session)));
      expect.soft(results, key).not.toContain(false);
      expect.soft(results, key).toContain(true);
    }
  });

  it('links only to runs that exist', async () => {
    for (const { see } of passages.map(([, passage]) => passage).filter((passage) => passage.see))
      expect(new Session(await loadEntry(see.entry), see).finish(1).state).not.toBe('failed');
  });
});

it('proves every entry that is no tool', () => {
  const unproved = entries.filter(({ entry }) => !entry.argument && entry.sources[0] !== 'Workbench');
  expect(unproved.map(({ id }) => id)).toEqual([]);
});

it('uses every lemma, and no lemma rests on itself', () => {
  const used = new Set(proved.flatMap(({ entry }) => Object.keys(scriptOf(entry).lemmas)));
  expect(Object.keys(LEMMAS).filter((id) => !used.has(id))).toEqual([]);
  const restsOn = (id, way) =>
    way.includes(id) || (LEMMAS[id].uses ?? []).some((next) => restsOn(next, [...way, id]));
  expect(Object.keys(LEMMAS).filter((id) => restsOn(id, []))).toEqual([]);
});
