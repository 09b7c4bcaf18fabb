import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes } from 'react';

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  icon?: LucideIcon;
  /** Shows the icon alone: always, or only where the screen is narrow. */
  terse?: boolean | 'narrow';
  /** The key that does the same. */
  shortcut?: string;
}

export function Button({ label, icon: Icon, terse, shortcut, className = '', children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${className}`}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...rest}
    >
      {Icon && <Icon size="1.15em" aria-hidden />}
      {terse !== true && <span className={terse ? 'wide-only' : undefined}>{children ?? label}</span>}
    </button>
  );
}
