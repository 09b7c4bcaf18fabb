import { Check, ChevronDown } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import type { ReactNode } from 'react';
import { setControls, useControls } from '../../state/controls';
import '../styles/menu.css';

const close = () => setControls({ menu: undefined });

/** A button that discloses a list of buttons. One menu is open at a time. */
export function Menu({ label, children }: { label: string; children: ReactNode }) {
  const isOpen = useControls((controls) => controls.menu === label);
  const [opener, list] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const id = useId();
  useEffect(() => {
    if (!isOpen) return undefined;
    list.current!.scrollIntoView({ block: 'nearest' });
    const stop = new AbortController();
    const leave = ({ target }: Event) => opener.current!.parentElement!.contains(target as Node) || close();
    const press = (event: KeyboardEvent) => {
      const items = [...list.current!.querySelectorAll('button')];
      const at = items.findIndex((item) => item === document.activeElement);
      const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
      if (to !== undefined) items.at(to % items.length)!.focus();
      else if (event.key === 'Escape') {
        close();
        opener.current!.focus();
      } else return;
      event.preventDefault();
    };
    // On the document, since Safari gives a clicked button no focus.
    document.addEventListener('keydown', press, stop);
    document.addEventListener('pointerdown', leave, stop);
    document.addEventListener('focusin', leave, stop);
    return () => {
      stop.abort();
      if (useControls.getState().menu === label) close();
    };
  }, [isOpen, label, opener, list]);
  return (
    <div className="menu">
      <button
        type="button"
        className="button"
        ref={opener}
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setControls({ menu: isOpen ? undefined : label })}
      >
        {label}
        <ChevronDown size="1em" aria-hidden />
      </button>
      <div className="items" id={id} ref={list} hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}

interface ItemProps {
  label: string;
  icon?: LucideIcon;
  /** The key that does the same. */
  shortcut?: string;
  /** Makes it a switch, which leaves the menu open. */
  on?: boolean;
  act(): void;
}

export function MenuItem({ label, icon: Icon = Check, shortcut, on, act }: ItemProps) {
  return (
    <button
      type="button"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={on}
      onClick={({ currentTarget }) => {
        if (on === undefined) {
          // First, so that a dialog gives the focus back to something that is still shown.
          currentTarget.closest('.menu')!.querySelector('button')!.focus();
          close();
        }
        act();
      }}
    >
      <Icon size="1.15em" aria-hidden />
      {label}
    </button>
  );
}
