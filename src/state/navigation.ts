import { create } from 'zustand';
import { Unreadable } from './formats';
import { fragmentOf, routeOf } from './permalink';
import { tabStorage } from './storage';
import type { Route } from './permalink';

/** Safari throws after 100 changes of the address in 30 seconds. */
const REST = 350;

export type Shown = Route | { page: 'unreadable'; message: string };

/** An offline copy says where it starts, and which site it came from. */
const { start = '', site } = document.documentElement.dataset;

/** Shown in a frame on another page. */
export const isEmbedded = new URLSearchParams(location.search).has('embed');

/** Names this entry of the browser's history. */
let visit: string;

/** Takes up the present entry of the history, with whatever was put aside for it. */
function arrive(): void {
  visit = history.state?.visit ?? `limitlab visit ${Math.random()}`;
  history.replaceState({ visit }, '', (tabStorage.getItem(visit) as string | null) ?? undefined);
  tabStorage.removeItem(visit);
}

function fromAddress(): Shown {
  arrive();
  try {
    return routeOf(location.hash || start);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { page: 'unreadable', message: error.message };
  }
}

/** The route that was last navigated to. Steps and edits since then are in the run's store and in the address. */
export const useRoute = create<{ route: Shown }>(() => ({ route: fromAddress() }));

/** The fragment as the app last wrote or read it. */
let known = location.hash;
let pending: Route | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function flush(): void {
  clearTimeout(timer);
  // A pasted link is in the address a moment before its event comes, and must not be written over.
  if (pending && location.hash === known) {
    history.replaceState({ visit }, '', fragmentOf(pending));
    known = location.hash;
  }
  pending = timer = undefined;
}

/** The browser has already left, or fixed the address to reload. So what was not yet written waits for the return. */
function putAside(): void {
  if (pending) tabStorage.setItem(visit, fragmentOf(pending));
  flush();
}

/** A reload fixes its address when it starts, and the address may have been written again since. */
function leave(): void {
  if (!pending && location.hash === known && known) tabStorage.setItem(visit, known);
  putAside();
}

/** Keeps the address current without adding to the history. */
export function reflect(route: Route): void {
  if (!pending) tabStorage.removeItem(visit);
  pending = route;
  timer ??= setTimeout(flush, REST);
}

export function navigate(route: Route, replace = false): void {
  if (replace) reflect(route);
  else {
    flush();
    history.pushState(null, '', fragmentOf(route));
    arrive();
    known = location.hash;
  }
  useRoute.setState({ route });
}

/** What is on screen, with all steps and edits. */
export const currentRoute = (): Route => pending ?? routeOf(location.hash || start);

export function reload(): void {
  flush();
  location.reload();
}

/** Where others can open links: for an offline copy of a public site, that site. */
export const siteAddress = (): string =>
  site && /^https?:\/\/(?!127\.|localhost)/.test(site) ? site : location.href.split(/[?#]/)[0];

/** The whole address of a route. */
export const linkTo = (route: Route): string => siteAddress() + fragmentOf(route);

/** Follows pasted links and the Back button. Returns a function that stops doing so. */
export function followAddress(): () => void {
  const stop = new AbortController();
  const follow = () => {
    putAside();
    const route = fromAddress();
    known = location.hash;
    useRoute.setState({ route });
  };
  addEventListener('hashchange', follow, stop);
  // A link may have been pasted while the page was still starting.
  if (location.hash !== known) follow();
  addEventListener('pagehide', leave, stop);
  document.addEventListener('visibilitychange', putAside, stop);
  // Before a link is followed, so that Back returns to the step that was on screen.
  document.addEventListener('click', (event) => (event.target as Element).closest?.('a') && flush(), {
    capture: true,
    signal: stop.signal,
  });
  return () => stop.abort();
}
