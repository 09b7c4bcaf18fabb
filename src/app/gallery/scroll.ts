import { useLayoutEffect } from 'react';
import { useRoute } from '../../state/navigation';
import { tabStorage } from '../../state/storage';
import { useContents } from './contents';

const keyOfVisit = () => `${history.state?.visit} scroll`;

/** Back and a reload return to the same part of a list. The browser's own attempt comes before the list is drawn. */
export function useKeptScroll(): void {
  const { route } = useRoute();
  const ready = useContents() !== undefined;
  useLayoutEffect(() => {
    if (!ready) return undefined;
    const key = keyOfVisit();
    const kept = tabStorage.getItem(key);
    if (kept !== null) scrollTo(0, Number(kept));
    // The page is still shown for a moment after the history has moved on.
    const keep = () => key === keyOfVisit() && tabStorage.setItem(key, String(scrollY));
    addEventListener('scroll', keep);
    return () => removeEventListener('scroll', keep);
  }, [route, ready]);
}
