// Starts the service worker (../sw.js), which keeps the site for use offline and gives it threads.

import { notify } from './ui/notices.js';

// If it takes longer than this to take over a first visit, that visit goes without it.
const TAKEOVER_MS = 4000;

/** @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => Promise<void>} beforeReload
 */
function offerUpdates(registration, beforeReload) {
  function offer() {
    const { waiting, active } = registration;
    if (waiting && active) {
      const action = () => waiting.postMessage('take over');
      notify('A new version is ready.', { action: ['Reload', action], stays: true });
    }
  }
  offer();
  registration.installing?.addEventListener('statechange', offer);
  registration.onupdatefound = () =>
    registration.installing?.addEventListener('statechange', offer);

  // The old version's files go, so every tab moves to the new one.
  let current = workers?.controller;
  workers?.addEventListener('controllerchange', async () => {
    if (current) {
      await beforeReload();
      location.reload();
    }
    current = workers.controller;
  });
}

/**
 * Resolves when the engine may be downloaded. On a host that does not send the headers that threads
 * need, the worker adds them, and a first visit reloads once to get them.
 * @param {() => Promise<void>} beforeReload
 */
export async function startWorker(beforeReload) {
  // There is none in a private window of some browsers, or without HTTPS.
  const registered = workers?.register('sw.js').catch(() => undefined);
  void registered?.then((registration) => registration && offerUpdates(registration, beforeReload));
  if (!workers || workers.controller || !(await registered)) {
    return;
  }
  await new Promise((resolve) => {
    workers.addEventListener('controllerchange', resolve);
    // After a forced reload it is active already, and must be asked.
    void workers.ready.then(({ active }) => active?.postMessage('claim'));
    setTimeout(resolve, TAKEOVER_MS);
  });
  if (workers.controller && !crossOriginIsolated) {
    location.reload();
    await new Promise(() => {});
  }
}

/** Has the worker fetch what has not been needed yet: the book, and the other games' networks. */
export function fetchTheRest() {
  void workers?.ready.then(({ active }) => active?.postMessage('fetch the rest'));
}
