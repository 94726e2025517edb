import { type Dropped, givenOf } from '../../controls/given-files.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import { isZip } from '../../engine/testing/grading.ts';
import { importProgramFile } from '../../shell/state/importing.ts';
import type { Session } from '../../shell/state/session.ts';
import type { Workspace } from '../../shell/state/workspace.ts';
import { debugViewsOf } from './tools.ts';

/** One file is the user's program, unless a class is on show. Anything more is a class. */
export function openInDebug(session: Session, workspace: Workspace, all: readonly Dropped[]): void {
  const views = debugViewsOf(workspace);
  const [first] = all;
  if (first === undefined) {
    return;
  }

  const isOneFile = all.length === 1 && first instanceof File && !isZip(first.name);
  if (isOneFile && views.current.value !== 'class') {
    importProgramFile(session, workspace, first);
  } else if (RUNTIMES_AVAILABLE) {
    views.gradeClass(all.map(givenOf));
  } else {
    views.show('class');
  }
}
