import { ChevronDown } from 'lucide-react';
import { setControls } from '../../state/controls';
import { useDesk, useDrafts } from '../../state/drafts';
import { Button } from '../common/Button';
import { Game } from '../game/Game';

/** `alone` keeps the catalog, with its jargon, off the first screen. */
export function Welcome({ alone, browse }: { alone: boolean; browse(): void }) {
  const drafted = useDrafts().length + useDesk().removals.length > 0;
  return (
    <div className={alone ? 'opening alone' : 'opening'}>
      <Game />
      <div className="welcome">
        <p>
          That game is <i>learning in the limit</i>. What can be learnt this way, and what cannot? Each
          theorem below runs beside its proof.
        </p>
        <p className="actions">
          <a className="button" href="#/tour/first-steps">
            Find out in ten minutes
          </a>
          <a className="button" href="#/course">
            Follow the course
          </a>
          <Button label="See all the theorems" icon={ChevronDown} onClick={browse} />
          {drafted && <Button label="Your tours" onClick={() => setControls({ dialog: 'tour' })} />}
        </p>
      </div>
    </div>
  );
}
