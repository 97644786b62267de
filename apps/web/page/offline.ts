// The service worker of the folder for a static host. It keeps that folder's files, so that the
// page opens with no network. A new build has a new VERSION, and takes over from the next opening.
export {};

declare const VERSION: string;
declare const FILES: string[];

type WorkerEvent = Event & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Caches belong to the whole host, which may have other pages, or another copy of this one. */
const OURS = `cardpuzzle ${self.registration.scope} `;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(OURS + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOlderFiles(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + VERSION) await caches.delete(name);
  }
}

async function find(request: Request): Promise<Response> {
  const address = request.url.replace(/\/(index\.html)?([?#].*)?$/, "/");
  return (await caches.match(address, { cacheName: OURS + VERSION })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
self.addEventListener("fetch", (event) => event.respondWith(find(event.request)));
