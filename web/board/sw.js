// The service worker: it keeps one whole version of the site, and adds the headers that threads need.
//
// Everything but the page and its icons is in a folder that is named after the version, so files of
// two versions never meet. A file is kept under the hash of its content, so one that has not changed
// is not fetched again.

/** web/tools/site.js fills this in. @type {{ version: string, hashes: Record<string, string> }} */
const SITE = { version: '', hashes: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE_PREFIX = `outflank ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;
const PAGE = 'index.html';

/** The program and its data. The rest is small. */
const isLarge = (/** @type {string} */ path) => path.endsWith('.pack');

const keyOf = (/** @type {string} */ path) => `${scope}${SITE.hashes[path]}`;

/** @param {string} path */
async function download(path) {
  const response = await fetch(scope + path, { cache: 'no-cache' });
  if (path === PAGE && !(await response.clone().text()).includes(SITE.version)) {
    throw new Error('the host has the page of another version');
  }
  return response;
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const keepOne = async (/** @type {string} */ path) => {
    if (!(await cache.match(keyOf(path)))) {
      const response = (await caches.match(keyOf(path))) ?? (await download(path));
      if (!response.ok) {
        throw new Error(`${path}: the server answered ${response.status}`);
      }
      await cache.put(keyOf(path), response);
    }
  };
  await Promise.all(paths.map(keepOne));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const cache = await caches.open(CACHE);
  let response = await cache.match(keyOf(path));
  if (!response) {
    // Passed on as it comes, so that the page can show progress.
    response = await fetch(scope + path);
    if (response.ok && path !== PAGE) {
      event.waitUntil(cache.put(keyOf(path), response.clone()));
    }
  }
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  // The page's own policy does not reach its workers.
  if (path !== PAGE) {
    headers.set(
      'Content-Security-Policy',
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    );
  }
  return new Response(response.body, { status: response.status, headers });
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
}

// A first visit should not wait for the large files. A new version takes over only once it is whole.
worker.addEventListener('install', (event) => {
  const isFirst = !worker.registration.active;
  event.waitUntil(keep(Object.keys(SITE.hashes).filter((path) => !(isFirst && isLarge(path)))));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([dropOldVersions(), worker.clients.claim()]));
});

worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  const path = address.slice(scope.length) || PAGE;
  if (address.startsWith(scope) && Object.hasOwn(SITE.hashes, path)) {
    event.respondWith(answer(event, path));
  }
});

worker.addEventListener('message', (event) => {
  /** @type {Record<string, (() => Promise<void>) | undefined>} */
  const requests = {
    claim: () => worker.clients.claim(),
    'take over': () => worker.skipWaiting(),
    'fetch the rest': () => keep(Object.keys(SITE.hashes)),
  };
  event.waitUntil(Promise.resolve(requests[event.data]?.()));
});
