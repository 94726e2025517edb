// Text from outside the page: a paste over the whole input, or a file.
import { sameContent } from '../document/document.ts';
import { isPuzzleId, MAX_INPUT_BYTES, toText } from '../engine/api.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

function replaceInput({ document }: Workspace, input: string): void {
  document.replace({ input, output: document.output.value }, 'paste or file');
}

/** Moves the input from one puzzle's tab to another, with an offer to move it back. */
function moveInput(session: Session, input: string, from: Workspace, to: Workspace): void {
  const displaced = to.document.content;
  const moved = { input, output: '' };
  from.document.undo();
  to.document.replace(moved, 'paste in another tab');
  session.show(to.puzzle);

  const moveBack = (): void => {
    if (!sameContent(moved, displaced) && to.document.input.value === input) {
      to.autosave.discardDraft();
      to.document.replace(displaced, 'saved work');
    }
    replaceInput(from, input);
    session.show(from.puzzle);
  };
  session.notices.show({
    message: `That is input for ${to.title}, so it was opened in that tab.`,
    action: { label: `Keep it in ${from.title} instead`, run: moveBack },
  });
}

/** Replaces the whole input, and moves it to another tab if it is clearly another puzzle's. */
export async function importInput(session: Session, here: Workspace, input: string): Promise<void> {
  if (input === here.document.input.value) {
    return;
  }
  replaceInput(here, input);

  const detected = await session.client.call('detect', { input });
  const [puzzle = ''] = detected.ok && detected.clear ? detected.candidates : [];
  if (isPuzzleId(puzzle) && puzzle !== here.puzzle && here.document.input.value === input) {
    moveInput(session, input, here, session.workspace(puzzle));
  }
}

/** A file's text, or undefined after a notice that says why it has none. */
async function textOf({ client, notices }: Session, file: File): Promise<string | undefined> {
  // One byte past the limit is enough for the engine to refuse the file.
  const bytes = await file
    .slice(0, MAX_INPUT_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  const decoded = bytes && (await client.call('decode', { input: new Uint8Array(bytes) }));

  if (!decoded?.ok) {
    const reason = decoded?.error.message ?? 'It could not be read.';
    notices.show({ message: `${file.name} was not opened. ${reason}`, lasting: true });
    return undefined;
  }
  if (decoded.encoding !== null) {
    notices.say(`${file.name} is saved as ${decoded.encoding}, and was read as such.`);
  }
  return toText(decoded.text);
}

export async function importInputFile(
  session: Session,
  here: Workspace,
  file: File,
): Promise<void> {
  const text = await textOf(session, file);
  if (text !== undefined) {
    await importInput(session, here, text);
  }
}

export async function importOutputFile(
  session: Session,
  here: Workspace,
  file: File,
): Promise<void> {
  const text = await textOf(session, file);
  if (text !== undefined) {
    here.checking.takeOutput(text);
  }
}
