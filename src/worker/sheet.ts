import { GLOSSARY } from '../catalog/glossary';
import { proseOf, scriptOf } from '../catalog/script';
import { gameOf } from '../core/run/entry';
import type { Entry, Preset } from '../core/run/entry';
import { presetValues } from '../core/run/scenario';
import { spansOf } from '../core/trace/rich-text';
import type { Sheet } from './protocol';

const summary = ({ values: _values, ...rest }: Preset) => rest;

export function sheetOf(id: string, entry: Entry, preset: Preset): Sheet {
  const { title, kind, sources, statement, idea, notes, notable, cost, sequels, bench } = entry;
  const initial = presetValues(entry, preset);
  const proof = Object.entries(entry.proof).map(([key, { text }]) => ({ key, text }));
  const script = scriptOf(entry);
  const fields = Object.entries(entry.parameters).map(
    ([key, { label, help, editor, options, role, when, repliesTo }]) => ({
      key,
      label,
      help,
      editor,
      options,
      role,
      when,
      repliesTo,
      initial: initial[key],
    }),
  );
  const prose = [
    statement,
    idea,
    ...proseOf(script),
    ...[...proof, ...(notes ?? [])].map(({ text }) => text),
    ...entry.presets.map(({ about }) => about),
    ...fields.map(({ help }) => help),
  ];
  const terms = prose.flatMap(spansOf).flatMap((span) => (span.kind === 'term' ? [span.id] : []));
  const glossary = Object.fromEntries(terms.map((term) => [term, GLOSSARY[term]]));
  return {
    id,
    title,
    kind,
    sources,
    statement,
    idea,
    notes,
    notable,
    cost,
    sequels,
    bench,
    game: gameOf(entry),
    proof,
    script,
    fields,
    presets: entry.presets.map(summary),
    preset: summary(preset),
    glossary,
  };
}
