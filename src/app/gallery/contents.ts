import { useEffect } from 'react';
import { create } from 'zustand';
import type { Contents } from '../../charts/card';

const useLoaded = create<{ contents?: Contents | null }>(() => ({}));

let loading: Promise<void> | undefined;

/** The offline file carries the cards in the page itself. */
async function loadContents(): Promise<Contents> {
  if (import.meta.env.MODE === 'offline') return JSON.parse(document.getElementById('gallery')!.textContent);
  return (await fetch('gallery.json')).json();
}

/** Undefined while they load, and null if they could not. */
export function useContents(): Contents | undefined | null {
  useEffect(() => {
    loading ??= loadContents().then(
      (contents) => useLoaded.setState({ contents }),
      () => {
        loading = undefined;
        useLoaded.setState({ contents: null });
      },
    );
  }, []);
  return useLoaded().contents;
}
