import type { StateStorage } from 'zustand/middleware';

function tried<T>(act: () => T): T | null {
  try {
    return act();
  } catch {
    return null;
  }
}

/** Storage that may be full or blocked. What is on screen never depends on it. */
export const forgivingStorage = (storage = () => localStorage): StateStorage => ({
  getItem: (name) => tried(() => storage().getItem(name)),
  setItem: (name, value) => tried(() => storage().setItem(name, value)),
  removeItem: (name) => tried(() => storage().removeItem(name)),
});

/** This tab's own, which outlasts a reload. */
export const tabStorage = forgivingStorage(() => sessionStorage);

let asked = false;

/** Browsers evict a site's storage unless asked not to. Firefox puts that to the user, so it waits for work to keep. */
export function askToPersist(): void {
  // There is no such request over plain http.
  if (!asked) navigator.storage?.persist().catch(() => undefined);
  asked = true;
}
