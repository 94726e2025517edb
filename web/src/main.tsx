import { render } from 'preact';
import { pages } from './puzzles/catalog.ts';
import { Address } from './session/address.ts';
import { Session } from './session/session.ts';
import { App } from './ui/App.tsx';

const session = new Session((puzzle) => pages[puzzle].example);
new Address(session).start();

// A phone may end a hidden page without any further event.
document.addEventListener('visibilitychange', () => session.saveAll());
addEventListener('pagehide', () => session.saveAll());

render(<App session={session} pages={pages} />, document.body);
