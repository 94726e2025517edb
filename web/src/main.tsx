import { render } from 'preact';
import { NO_STORE } from './document/drafts.ts';
import type { PuzzleId } from './engine/api.ts';
import { IS_SINGLE_FILE } from './offline/build-kind.ts';
import { pages } from './puzzles/catalog.ts';
import { Address } from './session/address.ts';
import { EMBED_PARAMETER } from './session/links.ts';
import { Session } from './session/session.ts';
import { App } from './shell/App.tsx';
import { Embed } from './shell/Embed.tsx';

function exampleOf(puzzle: PuzzleId): string {
  return pages[puzzle].example;
}

/** The rest of the site is fetched only once the first answer has had the network to itself. */
async function keepOffline(session: Session): Promise<void> {
  await session.firstDrawn();
  const releases = await import('./offline/releases.ts');
  await releases.keepOffline(session);
}

function startSite(): void {
  const session = new Session(exampleOf, () => localStorage);
  new Address(session).start();

  // A phone may end a hidden page without any further event.
  document.addEventListener('visibilitychange', () => session.saveAll());
  addEventListener('pagehide', () => session.saveAll());

  render(<App session={session} pages={pages} />, document.body);

  if (import.meta.env.PROD && !IS_SINGLE_FILE) {
    // Plain HTTP and some private windows allow no service worker. The site then needs a network.
    keepOffline(session).catch(() => {});
  }
}

function startEmbed(): void {
  const session = new Session(exampleOf, () => NO_STORE);
  new Address(session).start();
  render(<Embed session={session} pages={pages} />, document.body);
}

if (new URLSearchParams(location.search).has(EMBED_PARAMETER)) {
  startEmbed();
} else {
  startSite();
}
