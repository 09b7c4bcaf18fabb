import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { reloadIfReplaced } from '../offline/replaced';

/** The page for a link or file that leads nowhere. */
export function Dead({ message, children }: { message: string; children?: ReactNode }) {
  useEffect(() => void reloadIfReplaced(), [message]);
  return (
    <main className="dead">
      <h1>This cannot be opened</h1>
      <p role="alert">{message}</p>
      {children}
      <a href="#/">Go to the gallery</a>
    </main>
  );
}
