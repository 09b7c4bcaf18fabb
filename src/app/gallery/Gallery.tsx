import { useMemo, useRef, useState } from 'react';
import { TOPICS } from '../../catalog/topics';
import type { Card } from '../../charts/card';
import { plural } from '../../core/notation';
import { navigate } from '../../state/navigation';
import { Button } from '../common/Button';
import { PageFrame } from '../common/PageFrame';
import { useContents } from './contents';
import { EntryCard } from './EntryCard';
import { FACET_KEYS, filtered, papersFirst } from './filter';
import type { Filter } from './filter';
import { Filters } from './Filters';
import { searchOf } from './search';
import { Welcome } from './Welcome';

const show = (filter: Filter) =>
  navigate(
    { page: 'gallery', query: Object.fromEntries(Object.entries(filter).filter(([, value]) => value)) },
    true,
  );

const Cards = ({ cards }: { cards: Card[] }) => (
  <ul>
    {cards.map((card) => (
      <EntryCard key={card.id} card={card} />
    ))}
  </ul>
);

/** `hidden` entries match the search, but not the filters. */
function NothingFound({ nearest, hidden }: { nearest: Card[]; hidden: number }) {
  return (
    <section aria-labelledby="nothing">
      <h2 id="nothing">
        {nearest.length > 0 ? 'No entry matches, but these come near' : 'No entry matches'}
      </h2>
      {hidden > 0 && (
        <p className="about">Without the filters, this search finds {plural(hidden, 'entry', 'entries')}.</p>
      )}
      <p className="about actions">
        <Button label="Show all entries" onClick={() => show({})} />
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

export function Gallery({ query = {} }: { query?: Filter }) {
  const contents = useContents();
  const all = useMemo(() => papersFirst(contents?.cards ?? []), [contents]);
  const { q = '' } = query;
  const searched = useMemo(() => searchOf(all), [all])(q);
  const found = filtered(searched.found, query);
  // The topic of the best match comes first.
  const topics = [...new Set(found.map(({ topic }) => topic))];
  // A link to a search wants its results in sight. Decided once, so that typing moves nothing.
  const [cameToPlay] = useState(() => !Object.values(query).some(Boolean));
  const field = useRef<HTMLInputElement>(null);
  const browse = () => {
    field.current!.focus({ preventScroll: true });
    field.current!.scrollIntoView();
  };
  return (
    <PageFrame>
      <Welcome alone={cameToPlay} browse={browse} />
      <search>
        <input
          ref={field}
          type="search"
          aria-label="Search the catalog"
          placeholder="Search: markers, BC, Gao 32, Horn…"
          value={q}
          onChange={(event) => show({ ...query, q: event.target.value })}
        />
        <Filters all={all} found={searched.found} filter={query} change={show} />
        <output>{contents && plural(found.length, 'entry', 'entries')}</output>
        {FACET_KEYS.some((key) => query[key]) && <Button label="Clear filters" onClick={() => show({ q })} />}
      </search>
      {contents === null && (
        <p role="alert">The catalog could not be loaded. Check the connection, and reload.</p>
      )}
      {contents && found.length === 0 && (
        <NothingFound nearest={filtered(searched.nearest, query)} hidden={q ? searched.found.length : 0} />
      )}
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
