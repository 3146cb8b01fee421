// Keeps a whole release for use offline.
//
// The page itself comes from the network when there is one, and names one release's folder. So a
// new release is used at once, and never mixed with an old one. The browser activates its service
// worker when the last tab of the old release has closed, and only then is the old copy deleted.

declare const self: ServiceWorkerGlobalScope;

const HOME = self.registration.scope;
const OUR_CACHES = `huntbox ${HOME} `; // Other sites may share this origin.
const CACHE = OUR_CACHES + RELEASE;
const PATIENCE = 3000; // milliseconds to wait for the page before using the kept one

async function keepRelease(): Promise<void> {
  const page = await fetch(HOME, { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) {
    throw new Error("The host is in the middle of a change of release.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => `${RELEASE}/${file}`));
  await cache.put(HOME, page);
}

async function deleteOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** Keep a copy for use offline, unless storage is full. */
async function keep(address: string, response: Response): Promise<void> {
  const copy = response.clone();
  await (await caches.open(CACHE)).put(address, copy).catch(console.warn);
}

/** A tournament may be large, so each of its files is kept only once it has been asked for. */
async function tournamentFile(address: string): Promise<Response> {
  const kept = await caches.match(address, { ignoreVary: true });
  const file = kept ?? (await fetch(address));
  if (!kept && file.ok) await keep(address, file);
  return file;
}

async function latestPage(): Promise<Response> {
  const options = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) } as const;
  const page = await fetch(HOME, options).catch(() => Response.error());
  // The same release may have been exported again, with another tournament.
  if (page.ok && (await page.clone().text()).includes(RELEASE)) await keep(HOME, page);
  return page.ok ? page : ((await caches.match(HOME, { cacheName: CACHE })) ?? page);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(deleteOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(latestPage());
  } else if (address.startsWith(`${HOME}release-`)) {
    const kept = caches.match(address, { ignoreVary: true });
    event.respondWith(kept.then((file) => file ?? fetch(event.request)));
  } else if (address.startsWith(`${HOME}results-`)) {
    event.respondWith(tournamentFile(address));
  }
});

export {};
