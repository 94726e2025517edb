// Takes a text or a file from outside the page to where it belongs.
import { batch } from '@preact/signals';
import { LANGUAGE_NAMES } from '../../../../wasm/api/languages.ts';
import { isArchive, isZip } from '../../../../wasm/judge/class/files.ts';
import { isPackageName } from '../../../../wasm/judge/package/contents.ts';
import { type Dropped, treeOf } from '../../controls/dropped-files.ts';
import type { Content } from '../../document/document.ts';
import { looksLikeProblem } from '../../modes/any/package-files.ts';
import { textOf } from '../../session/file-text.ts';
import type { Destination } from './recognition.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

const loadAny = (): Promise<typeof import('../any/arrivals.ts')> => import('../any/arrivals.ts');

/** Takes back the text on show, and leaves no draft of it. What it replaced comes back. */
function withdraw({ document, autosave, drafts }: Workspace['work'], otherwise: string): void {
  const { content } = document;
  const origin = document.origin.value;
  autosave.flush();
  drafts.remove(drafts.holding(content)?.id ?? '');
  batch(() => {
    autosave.discardDraft();
    while (document.origin.value === origin && document.canUndo) {
      document.undo();
    }
    // After a reload, Undo does not reach the text before.
    if (document.origin.value === origin) {
      const [earlier] = drafts.list();
      document.replace(
        earlier ?? { input: otherwise, output: '' },
        earlier ? 'saved work' : 'example',
      );
    }
  });
}

/** Opens a text in a puzzle's tab, in a mode that shows it. */
function arrive(
  session: Session,
  { puzzle, kind }: Destination,
  content: Content,
  name?: string,
): void {
  const there = session.workspace(puzzle);
  there.document.replace(content, 'paste or file', name);
  if (there.modes.current.value !== 'watch' || kind === 'cryptogram') {
    there.setMode('solve');
  }
  session.show(puzzle);
}

/** Moves the input on show to another puzzle's tab, with an offer to move it back. */
export function moveInput(session: Session, from: Workspace, destination: Destination): void {
  const to = session.workspace(destination.puzzle);
  const { content } = from.document;
  const { name } = from.document.origin.value;
  const displaced = to.document.origin.value;
  // In this order, so that the history entry that is left behind does not hold the text either.
  withdraw(from, from.page.example);
  arrive(session, destination, content, name);
  const arrived = to.document.origin.value;

  const moveBack = (): void => {
    const isNew = arrived !== displaced && to.document.origin.value === arrived;
    if (isNew && !to.document.edited) {
      withdraw(to, to.page.example);
    }
    from.document.replace(content, 'paste or file', name);
    session.show(from.puzzle);
  };
  if (destination.kind === 'input') {
    session.notices.show({
      message: `That is input for ${to.title}, so it was opened in that tab.`,
      action: { label: `Keep it in ${from.title} instead`, run: moveBack },
    });
  }
}

/** Moves an input that has just arrived to another tab, if it is clearly another puzzle's. */
export async function placeInput(session: Session, here: Workspace, input: string): Promise<void> {
  const { document } = here;
  const found = await session.recognise(input);
  if (document.input.value !== input || document.edited) {
    return;
  }

  if (found.kind === 'input' && found.puzzle !== here.puzzle) {
    moveInput(session, here, found);
  } else if (found.kind === 'cryptogram' && found.puzzle === here.puzzle) {
    // Only Solve cracks.
    here.setMode('solve');
  }
}

/** For a text that was given to no box. Where no input is on show, only a known kind is opened. */
export async function importText(
  session: Session,
  here: Workspace,
  text: string,
  name?: string,
): Promise<void> {
  if (session.cover.value === 'any') {
    return session.notices.say('Choose the box that it belongs in, and paste it there.');
  }
  const found = await session.recognise(text);
  const showsInput = !session.cover.value && ['solve', 'watch'].includes(here.modes.current.value);

  if (found.kind === 'program') {
    here.debug(text, name);
    session.show(here.puzzle);
  } else if (showsInput) {
    if (here.document.replaceInput(text, 'paste or file', name)) {
      await placeInput(session, here, text);
    }
  } else if (found.kind === 'unknown' || (found.kind === 'likely input' && !session.cover.value)) {
    session.notices.say('That is not clearly an input or a program, so nothing was opened.');
  } else {
    arrive(session, found, { input: text, output: '' }, name);
  }
}

/** For a paste into a field that is meant for something else. */
export async function offerDebug(session: Session, here: Workspace, text: string): Promise<void> {
  const found = await session.recognise(text);
  if (found.kind === 'program' && !session.cover.value) {
    session.notices.show({
      message: `That looks like ${LANGUAGE_NAMES[found.language]} source code.`,
      action: { label: 'Open it in Debug', run: () => here.debug(text) },
    });
  }
}

/** For a paste into Debug's editor. */
export async function offerOtherThanProgram(
  session: Session,
  here: Workspace,
  text: string,
): Promise<void> {
  const found = await session.recognise(text);
  if ((found.kind !== 'cryptogram' && found.kind !== 'input') || session.cover.value) {
    return;
  }

  const move = (): void => {
    if (here.program.source.value.trim() === text.trim()) {
      withdraw(here.program, '');
    }
    arrive(session, found, { input: text, output: '' });
  };
  const isInput = found.kind === 'input';
  session.notices.show({
    message: `That looks like ${isInput ? 'an input' : 'a cryptogram'}, and not a program.`,
    action: { label: isInput ? 'Solve it' : 'Crack it', run: move },
  });
}

export async function importFile(session: Session, here: Workspace, file: File): Promise<void> {
  const text = await textOf(file, session.client, session.notices);
  if (text !== undefined) {
    await importText(session, here, text, file.name);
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

/** Gives false, and does nothing, for any other file. */
async function importBackup(session: Session, file: File): Promise<boolean> {
  const { isBackup, mergeBackup } = await import('./backup.ts');
  if (!(await isBackup(file))) {
    return false;
  }
  session.saveAll();
  session.notices.show({ message: await mergeBackup(session, file), lasting: true });
  return true;
}

/** A folder, several files or a zip are a class, unless they are a backup or a problem. */
export async function importFiles(
  session: Session,
  here: Workspace,
  all: readonly Dropped[],
  target?: Element,
): Promise<void> {
  const [first] = all;
  const isOneFile = all.length === 1 && first instanceof File;
  if (isOneFile && isZip(first.name) && (await importBackup(session, first))) {
    return;
  }

  const isOneText = isOneFile && !isPackageName(first.name) && !isArchive(first.name);
  const inAnyTab = session.cover.value === 'any';
  if (!isOneText && ((await looksLikeProblem(all.map(treeOf))) ?? inAnyTab)) {
    return (await loadAny()).takeProblem(session, all);
  }
  if (inAnyTab) {
    return (await loadAny()).takeFiles(session, all, isOneText ? first : undefined, target);
  }

  const inDebug = here.modes.current.value === 'debug' && !session.cover.value;

  if (isOneText && !inDebug) {
    const take = target?.closest('.answer-panel') ? importOutputFile : importFile;
    await take(session, here, first);
  } else if (first !== undefined) {
    const { openInDebug } = await import('../../modes/debug/DebugMode.tsx');
    const opened = openInDebug(here, all);
    here.setMode('debug');
    session.show(here.puzzle);
    await opened;
    if (isOneText && here.program.view.value === 'program') {
      await offerOtherThanProgram(session, here, here.program.source.value);
    }
  }
}
