// What the site's root opens: the front door on a first visit, and later the work that was left.
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { QuietStore } from '../../document/store.ts';
import { PUZZLES } from '../../engine/api.ts';
import { COVERS } from '../../session/covers.ts';
import type { Session } from './session.ts';

const KEY = 'jumpboard/1/last-route';

/** For work that a release without the key above has saved. */
function routeOfNewestWork(session: Session): string | undefined {
  const saved = PUZZLES.flatMap(({ id }) => [
    { route: `#/${id}`, savedAt: session.savedWork(id)[0]?.savedAt ?? 0 },
    { route: `#/${id}/debug`, savedAt: session.savedPrograms(id)[0]?.savedAt ?? 0 },
  ]);
  const [newest] = saved.sort((one, other) => other.savedAt - one.savedAt);
  return newest?.savedAt ? newest.route : undefined;
}

export interface Visit {
  /** To be opened in place of the one in the address. */
  readonly fragment: string;
  /** True on a first visit to the root, until the visitor goes to another tab or mode. */
  readonly atFrontDoor: ReadonlySignal<boolean>;
}

export function beginVisit(session: Session, fragment: string): Visit {
  const isRoot = ['', '#', '#/'].includes(fragment);
  // Where storage is blocked, every visit is a first one.
  const store = new QuietStore(session.store);
  const last = store.read(KEY) ?? routeOfNewestWork(session);
  const atFrontDoor = signal(isRoot && last === undefined);

  let first: string | undefined;
  effect(() => {
    const workspace = session.active.value;
    if (workspace !== null) {
      const mode = workspace.modes.current.value;
      const cover = session.cover.value;
      const route = cover
        ? COVERS[cover]
        : `#/${workspace.puzzle}${mode === 'solve' ? '' : `/${mode}`}`;
      first ??= route;
      if (route !== first || cover) {
        atFrontDoor.value = false;
      }
      if (cover !== 'home') {
        store.write(KEY, route);
      }
    }
  });
  return { fragment: isRoot ? (last ?? fragment) : fragment, atFrontDoor };
}
