// Text from outside the page: a paste over the whole input, or a file.
import { isPuzzleId, type PuzzleId } from '../../engine/api.ts';
import { textOf } from '../../session/file-text.ts';
import { languageOf } from '../../session/source-code.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

/** Opens the input in another puzzle's tab too, as new work there. */
export function copyInput(session: Session, { document }: Workspace, puzzle: PuzzleId): void {
  const content = { input: document.input.value, output: '' };
  session.workspace(puzzle).document.replace(content, 'paste or file', document.origin.value.name);
  session.show(puzzle);
}

/** Takes back a text that has just arrived, and leaves no draft of it. */
function withdraw({ document, autosave }: Workspace): void {
  autosave.discardDraft();
  document.undo();
}

/** Moves a text that has just arrived to another puzzle's tab, with an offer to move it back. */
function moveInput(session: Session, from: Workspace, to: Workspace): void {
  const input = from.document.input.value;
  const { name } = from.document.origin.value;
  const displaced = to.document.origin.value;
  copyInput(session, from, to.puzzle);
  withdraw(from);
  const arrived = to.document.origin.value;

  const moveBack = (): void => {
    const isNew = arrived !== displaced && to.document.origin.value === arrived;
    if (isNew && !to.document.edited) {
      withdraw(to);
    }
    from.document.replaceInput(input, 'paste or file', name);
    session.show(from.puzzle);
  };
  session.notices.show({
    message: `That is input for ${to.title}, so it was opened in that tab.`,
    action: { label: `Keep it in ${from.title} instead`, run: moveBack },
  });
}

async function isCryptogram(session: Session, input: string): Promise<boolean> {
  const { crackerFor } = await import('./cryptograms.ts');
  return (await crackerFor(session, input)) !== undefined;
}

/** Replaces the whole input, and moves it to another tab if it is clearly another puzzle's. */
export async function importInput(
  session: Session,
  here: Workspace,
  input: string,
  name?: string,
): Promise<void> {
  const { document } = here;
  if (input === document.input.value) {
    return;
  }
  document.replaceInput(input, 'paste or file', name);
  const origin = document.origin.value;

  const detected = await session.client.call('detect', { input });
  const [puzzle = ''] =
    detected.ok && detected.clear && detected.readable ? detected.candidates : [];
  // A cryptogram in capitals can fit another puzzle by chance.
  const belongs = here.page.cracks && (await isCryptogram(session, input));
  const untouched = document.origin.value === origin && !document.edited;
  if (isPuzzleId(puzzle) && puzzle !== here.puzzle && !belongs && untouched) {
    moveInput(session, here, session.workspace(puzzle));
  }
}

/** For a paste outside any text box. In Play and Debug, only a clear input is opened. */
export async function importPaste(session: Session, here: Workspace, text: string): Promise<void> {
  const showsInput = ({ modes }: Workspace): boolean =>
    modes.current.value === 'solve' || modes.current.value === 'watch';

  if ((await languageOf(session.client, text)) !== null) {
    here.debug(text);
    return;
  }
  const detected = await session.client.call('detect', { input: text });
  if (showsInput(here) || (detected.ok && detected.clear && detected.readable)) {
    await importInput(session, here, text);
    const opened = session.active.value ?? here;
    if (!showsInput(opened)) {
      opened.setMode('solve');
    }
  } else {
    session.notices.say('That is not clearly an input or a program, so nothing was opened.');
  }
}

/** For a paste into a field that is meant for something else. */
export async function offerDebug(session: Session, here: Workspace, text: string): Promise<void> {
  const language = await languageOf(session.client, text);
  if (language !== null) {
    session.notices.show({
      message: `That looks like ${language} source code.`,
      action: { label: 'Open it in Debug', run: () => here.debug(text) },
    });
  }
}

export async function importInputFile(
  session: Session,
  here: Workspace,
  file: File,
): Promise<void> {
  const text = await textOf(file, session.client, session.notices);
  if (text !== undefined) {
    await importInput(session, here, text, file.name);
  }
}

export async function importOutputFile(
  session: Session,
  here: Workspace,
  file: File,
): Promise<void> {
  const text = await textOf(file, session.client, session.notices);
  if (text !== undefined) {
    here.checking.takeOutput(text);
  }
}
