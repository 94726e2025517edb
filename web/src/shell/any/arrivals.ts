// Files that are meant for the Any problem tab.
import { type Dropped, treeOf } from '../../controls/dropped-files.ts';
import { isBox } from '../../modes/any/any-tab.ts';
import { COVERS } from '../../session/covers.ts';
import type { Session } from '../state/session.ts';
import { anyTabOf } from './tab.ts';

export async function takeProblem(session: Session, all: readonly Dropped[]): Promise<void> {
  if (session.cover.value !== 'any') {
    location.assign(COVERS.any);
  }
  await anyTabOf(session).openPackage(all.map(treeOf));
}

/** One text goes to the box that it was dropped on. Anything else but a problem is a class. */
export async function takeFiles(
  session: Session,
  all: readonly Dropped[],
  oneText: File | undefined,
  target?: Element,
): Promise<void> {
  const tab = anyTabOf(session);
  if (oneText === undefined || tab.view.value === 'class') {
    await tab.gradeClass(all.map(treeOf));
    return;
  }
  const part = target?.closest<HTMLElement>('[data-part]')?.dataset.part;
  const sample = Number(target?.closest<HTMLElement>('[data-sample]')?.dataset.sample ?? 0);
  await tab.openFile(isBox(part) ? part : undefined, oneText, sample);
}
