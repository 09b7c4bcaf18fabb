import { reload } from '../../state/navigation';

/**
 * For when a part of the app fails to load. Without a service worker, as over plain http, a redeploy takes
 * away the files that an open tab still needs. It then goes on in the new version, at the same address.
 */
export async function reloadIfReplaced(): Promise<void> {
  if (import.meta.env.MODE !== 'production') return;
  const html = await fetch(location.pathname, { cache: 'reload' }).then(
    (response) => response.text(),
    () => '',
  );
  const scriptOf = (page: Document) => page.querySelector('script[src^="./assets/"]')?.getAttribute('src');
  const theirs = scriptOf(new DOMParser().parseFromString(html, 'text/html'));
  if (theirs && theirs !== scriptOf(document)) reload();
}
