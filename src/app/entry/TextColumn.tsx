import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useControls } from '../../state/controls';
import { isOutdated } from '../../state/run-state';
import { useRun, useTextCursor } from './run-context';

/** Beyond this the type would be too small to read, and the column scrolls. */
const TIGHTEST = 15;

/**
 * A clicker cannot scroll. So while presenting, `--squeeze` rises until the column holds its text, and the
 * style sheet turns that into more width and then smaller type. It falls only for another run, passage or `slide`,
 * so that the chart keeps still.
 */
export function TextColumn({ slide, children }: { slide: unknown; children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const presenting = useControls((controls) => controls.presenting);
  const [ran, outdated] = [useRun((state) => state.ran), useRun(isOutdated)];
  const cursor = useTextCursor();
  const hide = useRun((state) => state.place?.hide);
  // Not a layout effect, which would run before the root has its presenting class.
  useEffect(() => {
    if (!presenting) return undefined;
    const column = ref.current!;
    let squeeze = 0;
    const fit = () => {
      for (; ; squeeze++) {
        column.style.setProperty('--squeeze', String(squeeze));
        if (column.scrollHeight <= column.clientHeight || squeeze === TIGHTEST) return;
      }
    };
    const refit = () => {
      squeeze = 0;
      fit();
    };
    const changes = new MutationObserver(fit);
    changes.observe(column, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-current'],
    });
    addEventListener('resize', refit);
    document.fonts.addEventListener('loadingdone', refit);
    fit();
    return () => {
      changes.disconnect();
      removeEventListener('resize', refit);
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [presenting, slide, ran, outdated, cursor, hide]);
  return (
    <div className="left" ref={ref}>
      {children}
    </div>
  );
}
