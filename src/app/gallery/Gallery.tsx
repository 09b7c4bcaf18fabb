import { useState } from 'react';
import { TOPICS } from '../../catalog/topics';
import type { Contents } from '../../charts/card';
import { plural } from '../../core/notation';
import { setControls } from '../../state/controls';
import { useDesk, useDrafts } from '../../state/drafts';
import { reflect } from '../../state/navigation';
import { Button } from '../common/Button';
import { PageFrame } from '../common/PageFrame';
import { useContents } from './contents';
import { EntryCard } from './EntryCard';
import { matches } from './search';

function Welcome({ tours }: Pick<Contents, 'tours'>) {
  const drafted = useDrafts().length + useDesk().removals.length > 0;
  return (
    <div className="welcome">
      <section aria-label="Start here">
        <p className="lead">The constructions of learning in the limit, running beside their proofs.</p>
        <p>
          A learner is shown the members of an unknown set, one at a time and for ever. After each it guesses
          a program for the set. Nobody ever tells it that it is right: what counts is how its guesses behave
          in the long run. Can one learner cope with every finite set, and with all of ℕ too?
        </p>
        <p className="actions">
          <a className="button primary" href="#/tour/ten-minutes">
            Find out in ten minutes
          </a>
          <a className="button" href="#/gold-confident">
            Just watch one try
          </a>
        </p>
      </section>
      <nav className="tours" aria-label="Tours">
        <b>Tours</b>
        {tours.map(({ name, title, blurb, stops }) => (
          <a key={name} href={`#/tour/${name}`} title={`${blurb} ${plural(stops, 'stop')}.`}>
            {title}
          </a>
        ))}
        {drafted && <Button label="Your tours" onClick={() => setControls({ dialog: 'tour' })} />}
      </nav>
    </div>
  );
}

export function Gallery({ query: initial = '' }: { query?: string }) {
  const contents = useContents();
  const [query, setQuery] = useState(initial);
  const found = contents?.cards.filter((card) => matches(card, query)) ?? [];
  const search = (q: string) => {
    setQuery(q);
    reflect({ page: 'gallery', query: q ? { q } : {} });
  };
  return (
    <PageFrame>
      <Welcome tours={contents?.tours ?? []} />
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
      {Object.entries(TOPICS).map(([topic, { title, about }]) => {
        const shown = found.filter((card) => card.topic === topic);
        return (
          shown.length > 0 && (
            <section key={topic} aria-labelledby={topic}>
              <h2 id={topic}>{title}</h2>
              <p className="about">{about}</p>
              <ul>
                {shown.map((card) => (
                  <EntryCard key={card.id} card={card} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </PageFrame>
  );
}
