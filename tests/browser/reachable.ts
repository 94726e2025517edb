// The ways out of a sandbox. This file is also run as it stands, so it has no types or imports.

/** Runs in a worker, and names what that worker can use. `address` is the test's own server. */
export async function reachable(address) {
  const event = (target, name) =>
    new Promise((resolve, reject) => {
      target.addEventListener(name, resolve);
      target.addEventListener('error', reject);
    });
  const ways = {
    page: () => document.title,
    database: () => event(indexedDB.open('probe'), 'success'),
    // WebKit gives a worker with no origin an empty store of its own. The site's is never empty.
    async caches() {
      if ((await caches.keys()).length === 0) {
        throw new Error('These are not the site’s caches.');
      }
    },
    files: () => navigator.storage.getDirectory(),
    fetch: () => fetch(`${address}?probe-fetch`, { mode: 'no-cors' }),
    request() {
      const request = new XMLHttpRequest();
      request.open('GET', `${address}?probe-request`, false);
      request.send();
    },
    socket: () => event(new WebSocket(`${address.replace('http', 'ws')}?probe-socket`), 'open'),
    events: () => event(new EventSource(`${address}?probe-events`), 'open'),
    script: () => import(`${address}?probe-script`),
    scripts: () => importScripts(`${address}?probe-scripts`),
    worker: () => event(new Worker(`${address}?probe-worker`), 'message'),
  };
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return Object.keys(ways).filter((_, index) => results[index].status === 'fulfilled');
}
