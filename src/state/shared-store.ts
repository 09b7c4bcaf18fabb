import { create } from 'zustand';
import { setControls } from './controls';
import { FORMAT_VERSION } from './formats';
import { askToPersist, forgivingStorage } from './storage';

interface Keeping<T> {
  name: string;
  empty: T;
  /** Throws if what is stored has another shape. */
  read(stored: unknown): T;
  write?(state: T): unknown;
  /** Shown when the browser will not store a change. */
  warning: string;
}

/**
 * A user's work, shared by all tabs. A change is a function, applied to what is stored at that moment,
 * so that no tab writes its older copy over another's work. It may be applied again, and must be pure.
 */
export function sharedStore<T>({ name, empty, read, write = (state) => state, warning }: Keeping<T>) {
  const storage = forgivingStorage();
  const useStore = create<T>(() => empty);
  const stored = () => storage.getItem(name) as string | null;
  let seen: string | null = null;
  let unsaved: ((state: T) => T)[] = [];

  function refresh(): void {
    const text = stored();
    if (text === null || text === seen) return;
    seen = text;
    try {
      const theirs = read(JSON.parse(text).state);
      useStore.setState(
        unsaved.reduce((state, each) => each(state), theirs),
        true,
      );
    } catch {
      // The next change would write over it.
      storage.setItem(`${name}, unreadable`, text);
    }
  }

  function change(how: (state: T) => T): void {
    refresh();
    useStore.setState(how(useStore.getState()), true);
    const text = JSON.stringify({ state: write(useStore.getState()), version: FORMAT_VERSION });
    storage.setItem(name, text);
    if (stored() === text) {
      [seen, unsaved] = [text, []];
      askToPersist();
    } else {
      unsaved.push(how);
      setControls({ notice: warning });
    }
  }

  refresh();
  addEventListener('storage', refresh);
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener('pageshow', refresh);
  return { useStore, refresh, change };
}
