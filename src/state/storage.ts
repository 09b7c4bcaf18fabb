import type { StateStorage } from 'zustand/middleware';
import { setControls } from './controls';

/** Storage that may be full or blocked. What is on screen never depends on it. */
export function forgivingStorage(warning?: string, storage = () => localStorage): StateStorage {
  const tried = <T>(act: () => T, complain = true): T | null => {
    try {
      return act();
    } catch {
      if (warning && complain) setControls({ notice: warning });
      return null;
    }
  };
  return {
    getItem: (name) => tried(() => storage().getItem(name), false),
    setItem: (name, value) => tried(() => storage().setItem(name, value)),
    removeItem: (name) => tried(() => storage().removeItem(name)),
  };
}
