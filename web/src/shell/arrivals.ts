// Pastes and files, wherever on the page they arrive.
import type { Dropped } from '../controls/dropped-files.ts';
import { linkIn } from './state/pasted-link.ts';
import type { Session, TabProps } from './state/session.ts';
import type { Workspace } from './state/workspace.ts';

const loadImporting = (): Promise<typeof import('./state/importing.ts')> =>
  import('./state/importing.ts');

/** The path is used because an editor may have redrawn the target by now. */
function isInside(event: Event, selector: string): boolean {
  return event
    .composedPath()
    .some((target) => target instanceof Element && target.matches(selector));
}

function pastedText(event: ClipboardEvent): string {
  return event.clipboardData?.getData('text') ?? '';
}

/** This runs before any box sees the paste, since no box has a use for a link. */
export function takePastedLink(event: ClipboardEvent): void {
  const fragment = linkIn(pastedText(event));
  if (fragment !== undefined) {
    event.preventDefault();
    event.stopPropagation();
    location.assign(fragment);
  }
}

export async function takePaste(
  { session, workspace }: TabProps,
  event: ClipboardEvent,
): Promise<void> {
  const text = pastedText(event);
  if (text.trim() === '') {
    return;
  }
  if (isInside(event, '.text-box.source')) {
    await (await loadImporting()).offerOtherThanProgram(session, workspace, text);
  } else if (isInside(event, '.text-box')) {
    // The other text boxes say themselves what they have been given.
  } else if (event.defaultPrevented || isInside(event, 'textarea, input:not([type="range"])')) {
    await (await loadImporting()).offerDebug(session, workspace, text);
  } else {
    await (await loadImporting()).importText(session, workspace, text);
  }
}

/** Replaces the whole input. The box takes it at once, and it moves later if it has to. */
export async function importInput(session: Session, here: Workspace, input: string): Promise<void> {
  if (here.document.replaceInput(input, 'paste or file')) {
    await (await loadImporting()).placeInput(session, here, input);
  }
}

/** `target` is what they were dropped on. */
export async function takeFiles(
  { session, workspace }: TabProps,
  all: readonly Dropped[],
  target?: Element,
): Promise<void> {
  await (await loadImporting()).importFiles(session, workspace, all, target);
}
