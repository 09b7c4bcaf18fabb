import { useMemo } from 'react';
import { TOPICS } from '../../catalog/topics';
import type { Card } from '../../charts/card';
import { plural } from '../../core/notation';
import { navigate } from '../../state/navigation';
import { Button } from '../common/Button';
import { PageFrame } from '../common/PageFrame';
import { useContents } from './contents';
import { EntryCard } from './EntryCard';
import { searchOf } from './search';
import { Welcome } from './Welcome';

const search = (q: string) => navigate({ page: 'gallery', query: q ? { q } : {} }, true);

const Cards = ({ cards }: { cards: Card[] }) => (
  <ul>
    {cards.map((card) => (
      <EntryCard key={card.id} card={card} />
    ))}
  </ul>
);

function NothingFound({ nearest }: { nearest: Card[] }) {
  return (
    <section aria-labelledby="nothing">
      <h2 id="nothing">
        {nearest.length > 0 ? 'No entry matches, but these come near' : 'No entry matches'}
      </h2>
      <p className="about actions">
        <Button label="Show all entries" onClick={() => search('')} />
        <a className="button" href="#/glossary">
          Look up a term in the glossary
        </a>
        <a className="button" href="#/map">
          Find a criterion on the map
        </a>
      </p>
      <Cards cards={nearest} />
    </section>
  );
}

export function Gallery({ query = '' }: { query?: string }) {
  const contents = useContents();
  const { found, nearest } = useMemo(() => searchOf(contents?.cards ?? []), [contents])(query);
  // The topic of the best match comes first.
  const topics = [...new Set(found.map(({ topic }) => topic))];
  return (
    <PageFrame>
      <Welcome />
      <search>
        <input
          type="search"
          aria-label="Search the catalog"
          placeholder="Search: markers, BC, Gao 32, Horn…"
          value={query}
          onChange={(event) => search(event.target.value)}
        />
        <output>{contents && plural(found.length, 'entry', 'entries')}</output>
      </search>
      {contents === null && (
        <p role="alert">The catalog could not be loaded. Check the connection, and reload.</p>
      )}
      {contents && found.length === 0 && <NothingFound nearest={nearest} />}
      {topics.map((topic) => (
        <section key={topic} aria-labelledby={topic}>
          <h2 id={topic}>{TOPICS[topic].title}</h2>
          <p className="about">{TOPICS[topic].about}</p>
          <Cards cards={found.filter((card) => card.topic === topic)} />
        </section>
      ))}
    </PageFrame>
  );
}
