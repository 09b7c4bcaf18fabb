// Runs in the service worker. When a new version takes over, Workbox deletes the old one's files, while tabs
// that still run the old one have yet to load some. So those files are kept until no tab is open.

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Extendable {
  request: Request;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

/** The DOM's types and a service worker's cannot be loaded together. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<{ id: string }[]> };
  addEventListener(type: 'install', listener: (event: Extendable) => void): void;
  addEventListener(type: 'fetch', listener: (event: Fetching) => void): void;
};

const { scope } = worker.registration;
const EARLIER = `limitlab earlier ${scope}`;

/** These have a hash in their names, so no two versions clash. */
const isAsset = ({ url }: Request) => url.startsWith(`${scope}assets/`);

async function keep(): Promise<void> {
  const name = (await caches.keys()).find((each) => each.includes('precache') && each.endsWith(scope));
  if (!name || !worker.registration.active) return;
  const [present, earlier] = await Promise.all([caches.open(name), caches.open(EARLIER)]);
  const assets = (await present.keys()).filter(isAsset);
  await Promise.all(assets.map(async (request) => earlier.put(request, (await present.match(request))!)));
}

async function sweep(arriving: string): Promise<void> {
  const alone = (await worker.clients.matchAll()).every(({ id }) => id === arriving);
  if (alone && !worker.registration.installing && !worker.registration.waiting) await caches.delete(EARLIER);
}

worker.addEventListener('install', (event) => event.waitUntil(keep()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate') event.waitUntil(sweep(event.resultingClientId));
  if (!isAsset(request)) return;
  // Workbox would answer a second time.
  event.stopImmediatePropagation();
  event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
