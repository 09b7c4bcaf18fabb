// Links name steps and indices, so a preset must go on doing what it did. Wording is left out, and may change.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { allEntries } from '../../src/catalog/all';
import { slug } from '../../src/core/notation';
import { Session } from '../../src/core/run/session';

const withoutWords = (_, value) => (typeof value === 'string' && /\D/.test(value) ? undefined : value);

function hashOf(session) {
  const { run, entry, state } = session;
  const keys = new Map(Object.entries(entry.proof).map(([key, line]) => [line, key]));
  const steps = Array.from({ length: run.length }, (_, step) => [
    run.stageOf(step),
    keys.get(run.lineOf(step)),
    run.tape.lengthAt(step),
    run.tape.datumAt(step),
    run.notables.countUpTo(step),
  ]);
  const look = session.look();
  const channels = run.channels
    .map((channel) => [channel.key, [...channel.records(look)]])
    .filter(([, records]) => records.length > 0)
    .map(([key, records]) => `${key} ${JSON.stringify(records, withoutWords)}`)
    .sort();
  return createHash('sha256').update(JSON.stringify({ state, steps, channels })).digest('hex').slice(0, 12);
}

it('keeps the trace of every preset', async () => {
  const lines = (await allEntries()).flatMap(({ id, entry }) =>
    entry.presets.map(
      ({ name }) => `${id} ${slug(name)} ${hashOf(new Session(entry, { preset: name }).finish())}\n`,
    ),
  );
  await expect(lines.sort().join('')).toMatchFileSnapshot('fixtures/traces.txt');
}, 300_000);
