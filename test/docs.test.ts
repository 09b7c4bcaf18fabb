import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groups } from 'd3-array';
import { expect, it } from 'vitest';
import { allEntries } from '../src/catalog/all';
import { TOPICS } from '../src/catalog/topics';
import { slug } from '../src/core/notation';
import { asPlainText } from '../src/core/trace/rich-text';

const INTRODUCTION = `# Departures from the papers

Every note that an entry carries, in one place. A doubt about a published proof is only that: open the entry, and run the counterexample. \`npx vitest run docs -u\` writes this page from the entries.

| Label | Meaning |
| --- | --- |
| repaired | The printed construction goes wrong as it stands, and a mended one runs |
| not repaired | It seems to go wrong, and we have no mend |
| doubt | We doubt a claim |
| rebuilt | Our copy of the paper lacks it, and it is inferred from the proofs |
| ours | A choice or construction that the paper does not make |
| not run | That part is argued, and not computed |
| misprint | A slip of the pen, which changes nothing in the proof |
`;

it('lists every departure from the papers', async () => {
  const remarks = (await allEntries()).flatMap(({ id, topic, entry }) =>
    (entry.notes ?? []).map(({ kind, text }) => ({
      id,
      topic,
      source: entry.sources[0],
      item: `- **${kind}.** ${asPlainText(text, String)}\n`,
    })),
  );
  // A remark stands once, under all the entries that carry it.
  const distinct = groups(remarks, ({ item }) => item).map(([item, all]) => ({
    item,
    topic: all[0].topic,
    heading: `${all.length > 1 ? 'Shared' : all[0].source}: ${all.map(({ id }) => `\`${id}\``).join(', ')}`,
  }));
  const sections = groups(
    distinct,
    ({ topic }) => topic,
    ({ heading }) => heading,
  ).flatMap(([topic, headings]) => [
    `## ${TOPICS[topic].title}\n`,
    ...headings.map(([heading, items]) => `### ${heading}\n\n${items.map(({ item }) => item).join('')}`),
  ]);
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot('../docs/departures.md');
});

it.each([
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
])('%s links only to what exists', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(target) ||
      (anchor &&
        !readFileSync(target, 'utf8')
          .match(/^#+ .*/gm)
          .map(slug)
          .includes(anchor))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
