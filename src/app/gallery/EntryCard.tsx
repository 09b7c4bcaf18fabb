import { memo } from 'react';
import type { Card } from '../../charts/card';
import { Picture } from '../../charts/Picture';
import { useNear } from '../common/near';

/** Its picture is drawn when it comes near the screen. */
export const EntryCard = memo(function EntryCard({ card }: { card: Card }) {
  const [ref, near] = useNear<HTMLLIElement>();
  return (
    <li className="card" ref={ref}>
      <a href={`#/${card.id}${card.opensAt ? `?at=${card.opensAt}` : ''}`}>
        <Picture scene={near ? card.picture : { ...card.picture, marks: [] }} aria-hidden />
        <h3>{card.title}</h3>
        <p>{card.blurb}</p>
        <small>
          {card.kind} · {card.sources[0]}
        </small>
      </a>
    </li>
  );
});
