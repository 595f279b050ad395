// Keeps the site for offline use. The build puts RELEASE in front of this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Copies in other folders share this host's caches, so each name starts with its own folder.
const prefix = `posttest ${home} `;
const current = prefix + RELEASE.version;
const [first, pages, optional] = [["./", ...RELEASE.first], RELEASE.pages, RELEASE.optional].map((files) =>
  files.map((file) => new URL(file, home).href),
);
const everything = [...first, ...pages, ...optional];
const PATIENCE_MILLISECONDS = 4000;

/** @returns {Promise<string[]>} */
async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
}

/**
 * A worker that is being replaced can still get events. It must not bring back the cache that its successor deleted.
 * @returns {Promise<Cache | undefined>}
 */
function ownCache() {
  return navigator.locks.request(prefix, async () => {
    const isReplaced = !(await caches.has(current)) && (await otherCaches()).length > 0;
    return isReplaced ? undefined : caches.open(current);
  });
}

/** @param {string[]} addresses */
async function keep(addresses) {
  const cache = await ownCache();
  if (!cache) {
    return;
  }
  const held = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(
    addresses.filter((url) => !held.includes(url)).map((url) => new Request(url, { cache: "no-cache" })),
  );
}

async function install() {
  const held = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  // Whatever worked offline still does after an update.
  const hadOptional = held.flat().some(({ url }) => url.endsWith("/posttest.html"));
  await caches.open(current);
  await keep([...first, ...(held.length ? pages : []), ...(hadOptional ? optional : [])]);
  await worker.skipWaiting();
}

async function activate() {
  await navigator.locks.request(prefix, async () =>
    Promise.all((await otherCaches()).map((name) => caches.delete(name))),
  );
  await worker.clients.claim();
}

/** The network comes first, so that a new deployment shows at once. */
async function page() {
  const kept = await caches.match(home, { cacheName: current });
  const signal = kept && AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const fresh = await fetch(home, { cache: "no-cache", redirect: "manual", signal }).catch(() => Response.error());
  return fresh.ok || fresh.type === "opaqueredirect" ? fresh : (kept ?? fresh);
}

/** @param {string} url */
async function file(url) {
  await keep([url]).catch(() => undefined);
  return (await caches.match(url, { cacheName: current })) ?? fetch(url);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(
    keep(event.data === "keep everything" ? everything : pages).then(() => event.source?.postMessage("kept")),
  ),
);
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (url === home || url === `${home}index.html`) {
    event.respondWith(page());
  } else if (everything.includes(url)) {
    event.respondWith(file(url));
  }
});
