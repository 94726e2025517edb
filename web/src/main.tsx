import { render } from 'preact';
import { followTheme } from './controls/theme.ts';
import type { Store } from './document/store.ts';
import { NO_STORE } from './document/store.ts';
import { PUZZLES } from './engine/api.ts';
import { EngineClient } from './engine/client.ts';
import { WorkerConnection } from './engine/worker-connection.ts';
import { pages } from './puzzles/catalog.ts';
import { App } from './shell/App.tsx';
import { Address, puzzleIn } from './shell/state/address.ts';
import { EMBED_PARAMETER } from './shell/state/links.ts';
import { Session } from './shell/state/session.ts';
import { beginVisit } from './shell/state/visits.ts';

function startSession(store: () => Store): Session {
  const client = new EngineClient(
    () => new WorkerConnection(puzzleIn(location.hash) ?? PUZZLES[0].id),
  );
  const session = new Session(pages, client, store);
  session.firstAnswer().then(() => client.warmUp());
  return session;
}

/** The rest of the site is fetched only once the first answer has had the network to itself. */
async function keepOffline(session: Session): Promise<void> {
  await session.firstAnswer();
  const releases = await import('./offline/releases.ts');
  await releases.keepOffline(session);
}

function startSite(): void {
  const session = startSession(() => localStorage);
  const visit = beginVisit(session, location.hash);
  history.replaceState(history.state, '', visit.fragment || undefined);
  new Address(session).start();

  // A phone may end a hidden page without any further event.
  document.addEventListener('visibilitychange', () => session.saveAll());
  addEventListener('pagehide', () => session.saveAll());
  // If another browser tab edits the draft that is on show here, this tab's text needs its own.
  addEventListener('storage', () => session.saveAll());
  // Some browsers put the question to the user, so it waits until there is something to keep.
  session.firstSave().then(() => navigator.storage?.persist?.());

  render(<App session={session} visit={visit} />, document.body);

  if (import.meta.env.PROD && import.meta.env.MODE !== 'single-file') {
    // Plain HTTP and some private windows allow no service worker. The site then needs a network.
    keepOffline(session).catch(() => {});
  }
}

async function startEmbed(): Promise<void> {
  const session = startSession(() => NO_STORE);
  new Address(session).start();
  const { Embed } = await import('./shell/Embed.tsx');
  render(<Embed session={session} />, document.body);
}

// index.html marks a browser that cannot run the solver, and tells its user.
if (!document.body.hasAttribute('data-no-solver')) {
  followTheme();
  const start = new URLSearchParams(location.search).has(EMBED_PARAMETER) ? startEmbed : startSite;
  start();
}
