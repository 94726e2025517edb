// Keeps the site for use offline, and offers a new release once all of it has arrived.
import { Workbox } from 'workbox-window';
import type { Session } from '../session/session.ts';
import { SERVICE_WORKER_FILE } from './files.ts';

const OFFER = 'A new version of Jumpboard is ready. Your work is kept.';
const UNSAVED =
  'Some of your work cannot be autosaved, and updating would lose it. ' +
  'Download it or copy its link first.';

function whenActive(worker: ServiceWorker, action: () => void): void {
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated' || worker.state === 'redundant') {
      action();
    }
  });
}

export async function keepOffline(session: Session): Promise<void> {
  const { notices } = session;
  const workbox = new Workbox(SERVICE_WORKER_FILE);

  const update = async (): Promise<void> => {
    const reload = (): void => location.reload();
    // Nothing is waiting if another tab has let the new release in already.
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (waiting) {
      whenActive(waiting, reload);
      workbox.messageSkipWaiting();
    } else {
      reload();
    }
  };

  const updateIfSaved = (): void => {
    if (session.saveAll()) {
      update();
    } else {
      const action = { label: 'Update anyway', run: update };
      notices.show({ topic: 'release', message: UNSAVED, action });
    }
  };

  workbox.addEventListener('waiting', () => {
    const action = { label: 'Update', run: updateIfSaved };
    notices.show({ topic: 'release', message: OFFER, action });
  });

  const registration = await workbox.register();
  registration?.active?.postMessage({ type: 'PAGE_LOADED' });

  // An installed app may stay open for weeks, and a browser looks for news only when it loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) {
      registration?.update().catch(() => {});
    }
  });
}
