import { spellingsOf } from '../app/gallery/words';
import { GLOSSARY } from '../catalog/glossary';
import { TOPICS } from '../catalog/topics';
import { figureOf } from '../charts/scene';
import type { Card } from '../charts/card';
import { gameOf } from '../core/run/entry';
import type { Entry } from '../core/run/entry';
import { Session } from '../core/run/session';
import { spansOf } from '../core/trace/rich-text';
import { criteriaOf, papersOf } from './facets';

/** Each word once, without the formulas. A term also goes by its name in the glossary. */
function vocabularyOf({
  statement,
  idea,
  notable,
  proof,
  argument,
  notes = [],
  presets,
  relations = [],
}: Entry): string {
  const prose = [
    statement,
    idea,
    notable,
    ...[...Object.values({ ...proof, ...argument?.claims }), ...notes].map(({ text }) => text),
    ...presets.flatMap(({ name, about }) => [name, about]),
    ...relations.flatMap(({ left, right }) => [left, right].flat()),
  ];
  const words = prose.flatMap(spansOf).flatMap((span) => {
    if (span.kind === 'math' || span.kind === 'index' || span.kind === 'pointer') return [];
    return spellingsOf(span.kind === 'term' ? `${span.text} ${GLOSSARY[span.id]?.[0]}` : span.text);
  });
  return [...new Set(words)]
    .filter((word) => /^\D./.test(word))
    .sort()
    .join(' ');
}

export function cardOf(id: string, topic: string, entry: Entry): Card {
  const { title, kind, sources, blurb, relations = [] } = entry;
  const session = new Session(entry).finish(entry.presets[0].pointAt + 1);
  return {
    id,
    topic,
    title,
    kind,
    sources,
    blurb,
    relations,
    papers: papersOf(topic, entry),
    criteria: criteriaOf(entry, session.run.criteria),
    opensAt: TOPICS[topic].opensAtPoint ? entry.presets[0].pointAt : undefined,
    game: gameOf(entry),
    words: vocabularyOf(entry),
    picture: figureOf(session.run.charts[0].view(session.look()), 480, 280, 13),
  };
}
