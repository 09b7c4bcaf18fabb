import { X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import type { ReactNode } from 'react';
import { setControls } from '../../state/controls';
import '../styles/dialog.css';
import { Button } from './Button';
import { dropRepeatedClick } from './clicks';
import { Notice } from './Notice';

/** A `dismissible` one also closes on a clicker's keys. */
export function Dialog({
  title,
  children,
  dismissible,
}: {
  title: string;
  children: ReactNode;
  dismissible?: boolean;
}) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag across the edge also ends in a click on the backdrop.
  const staysOutside = useRef(false);
  useEffect(() => ref.current!.showModal(), []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={heading}
      onKeyDown={(event) => event.key.startsWith('Page') && dismissible && ref.current!.close()}
      onClose={() => setControls({ dialog: undefined })}
      onPointerDown={({ target }) => (staysOutside.current = target === ref.current)}
      onPointerUp={({ target }) => (staysOutside.current &&= target === ref.current)}
      onClickCapture={dropRepeatedClick}
      onClick={({ target, detail }) =>
        target === ref.current && staysOutside.current && detail < 2 && ref.current.close()
      }
    >
      <div>
        <header>
          <h2 id={heading}>{title}</h2>
          <Button label="Close" icon={X} terse shortcut="Esc" onClick={() => ref.current!.close()} />
        </header>
        {children}
        {/* The page's own notice lies under the dialog, where it is neither seen nor heard. */}
        <Notice />
      </div>
    </dialog>
  );
}
