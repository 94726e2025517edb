// Keeps the site for use offline, and offers a new release once all of it has arrived.
import type { Notices } from '../session/notices.ts';
import { SERVICE_WORKER_FILE } from './files.ts';

interface Page {
  readonly notices: Notices;
  /** Gives false if there is work that could not be saved. */
  saveAll(): boolean;
}

const OFFER = 'A new version of Jumpboard is ready. Your work is kept.';
const UNSAVED =
  'Some of your work cannot be autosaved, and updating would lose it. ' +
  'Download it or copy its link first.';

function onState(worker: ServiceWorker, states: ServiceWorkerState[], action: () => void): void {
  worker.addEventListener('statechange', () => states.includes(worker.state) && action());
}

function update({ waiting }: ServiceWorkerRegistration): void {
  // Nothing is waiting if another tab has let the new release in already.
  if (waiting === null) {
    location.reload();
    return;
  }
  onState(waiting, ['activated', 'redundant'], () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function offer(page: Page, registration: ServiceWorkerRegistration): void {
  const ask = (message: string, label: string, run: () => void): void =>
    page.notices.show({ topic: 'release', message, action: { label, run } });

  ask(OFFER, 'Update', () => {
    if (page.saveAll()) {
      update(registration);
    } else {
      ask(UNSAVED, 'Update anyway', () => update(registration));
    }
  });
}

// Not through workbox-window, which stops listening after one update, even one that failed.
export async function keepOffline(page: Page): Promise<void> {
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER_FILE);
  registration.active?.postMessage({ type: 'PAGE_LOADED' });

  const watchInstalling = (): void => {
    // With no active worker, this is the first visit's own release.
    if (registration.installing && registration.active) {
      onState(registration.installing, ['installed'], () => offer(page, registration));
    }
  };
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  if (registration.waiting && registration.active) {
    offer(page, registration);
  }

  // An installed app may stay open for weeks, and a browser looks for news only when it loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) {
      registration.update().catch(() => {});
    }
  });
}
