import { Workbox } from 'workbox-window';
import { setControls } from '../../state/controls';
import { reload } from '../../state/navigation';

/**
 * Stores the site for use without a network. A new version waits, so that it never interrupts a lecture:
 * it takes over at the next load, or when asked. Only that tab reloads, and the others go on as they were.
 */
export function keepOffline(): void {
  const worker = new Workbox('sw.js');
  let asked = false;
  const update = async () => {
    asked = true;
    // Another tab may have let it take over already.
    if ((await navigator.serviceWorker.ready).waiting) worker.messageSkipWaiting();
    else reload();
  };
  worker.addEventListener('waiting', ({ wasWaitingBeforeRegister }) =>
    wasWaitingBeforeRegister ? update() : setControls({ update }),
  );
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (asked) reload();
    else if (isUpdate) setControls({ update });
  });
  // Where a browser forbids it, the site simply needs the network.
  worker.register().catch(() => undefined);
}
