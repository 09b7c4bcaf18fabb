import type { MouseEvent } from 'react';

/**
 * For `onClickCapture`, around buttons that change what is under the pointer:
 * the second half of a double click would press one that the user has not seen.
 */
export function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
