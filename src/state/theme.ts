import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { forgivingStorage } from './storage';

/** Until the user chooses, the system does. */
export const useTheme = create<{ chosen?: 'light' | 'dark' }>()(
  persist(() => ({}), { name: 'limitlab theme', storage: createJSONStorage(() => forgivingStorage()) }),
);

export const isDark = (): boolean =>
  (useTheme.getState().chosen ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')) ===
  'dark';

export const switchTheme = () => useTheme.setState({ chosen: isDark() ? 'light' : 'dark' });
