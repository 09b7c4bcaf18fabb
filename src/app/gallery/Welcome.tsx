import type { Contents } from '../../charts/card';
import { plural } from '../../core/notation';
import { setControls } from '../../state/controls';
import { useDesk, useDrafts } from '../../state/drafts';
import { Button } from '../common/Button';

export function Welcome({ tours }: Pick<Contents, 'tours'>) {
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
