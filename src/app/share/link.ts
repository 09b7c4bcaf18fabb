import { setControls } from '../../state/controls';
import { currentRoute, linkTo } from '../../state/navigation';
import { copy } from '../common/files';

/** Copies the link to what is on screen, or shows it where the browser will not. */
export async function copyLink(what: string): Promise<void> {
  if (!(await copy(linkTo(currentRoute()), `The link to ${what}`))) setControls({ dialog: 'share' });
}
