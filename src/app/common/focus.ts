import { useEffect, useRef } from 'react';

/** For a panel: it takes the focus while it is shown, and gives it back when it goes. */
export function useBorrowedFocus() {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const lender = document.activeElement as HTMLElement | null;
    panel.current?.focus();
    return () => void (document.activeElement === document.body && lender?.focus?.());
  }, []);
  return panel;
}
