import { setControls } from '../../state/controls';
import { useDesk, useDrafts } from '../../state/drafts';
import { Button } from '../common/Button';
import { Game } from '../game/Game';

export function Welcome() {
  const drafted = useDrafts().length + useDesk().removals.length > 0;
  return (
    <>
      <Game />
      <div className="welcome">
        <p>
          That game is <i>learning in the limit</i>. What can be learnt this way, and what cannot? Each
          theorem below runs beside its proof.
        </p>
        <p className="actions">
          <a className="button" href="#/tour/ten-minutes">
            Find out in ten minutes
          </a>
          <a className="button" href="#/course">
            Follow the course
          </a>
          {drafted && <Button label="Your tours" onClick={() => setControls({ dialog: 'tour' })} />}
        </p>
      </div>
    </>
  );
}
