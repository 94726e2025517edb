// Text from outside the page: a paste over the whole input, or a file.
import type { Source } from '../../document/origin.ts';
import { isPuzzleId, MAX_INPUT_BYTES, type PuzzleId, toText } from '../../engine/api.ts';
import { languageOf } from '../../session/source-code.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

/** Clears the user's output, unless it was given while the input was still empty. */
export function replaceInput(
  { document }: Workspace,
  input: string,
  source: Source,
  name?: string,
): void {
  const output = document.input.value === '' ? document.output.value : '';
  document.replace({ input, output }, source, name);
}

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
    replaceInput(from, input, 'paste or file', name);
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
  replaceInput(here, input, 'paste or file', name);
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

type ImportText = (session: Session, here: Workspace, text: string, name: string) => unknown;
type ImportFile = (session: Session, here: Workspace, file: File) => Promise<void>;

function fromFile(importText: ImportText): ImportFile {
  return async (session, here, file) => {
    const text = await textOf(session, file);
    if (text !== undefined) {
      await importText(session, here, text, file.name);
    }
  };
}

export const importInputFile = fromFile(importInput);
export const importOutputFile = fromFile((_, { checking }, text) => checking.takeOutput(text));
export const importProgramFile = fromFile((_, { program }, text, name) =>
  program.open(text, 'paste or file', name),
);
