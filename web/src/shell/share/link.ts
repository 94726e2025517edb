import { copy, hasShareSheet, shareOrCopy, wholeAddress } from '../../controls/clipboard.ts';
import { useLatest } from '../../controls/loading.ts';
import { type LinkOptions, linkOf } from '../state/links.ts';
import type { Workspace } from '../state/workspace.ts';

/** A program may be homework, so it goes into a link only when the user asks. */
export const USUAL: LinkOptions = {
  withCase: true,
  withStep: true,
  withOutput: true,
  withSource: false,
};

/** The whole link, or null if the text is too large for one. */
async function addressOf(
  workspace: Workspace,
  options: LinkOptions,
  abort?: AbortSignal,
): Promise<string | null> {
  const fragment = await workspace.engine.client.fragmentOf(linkOf(workspace, options), abort);
  return fragment && wholeAddress(fragment);
}

/** Follows the page. It is undefined until the first link is ready. */
export function useAddress(workspace: Workspace, options: LinkOptions): string | null | undefined {
  const parts = Object.values(linkOf(workspace, options));
  return useLatest((abort) => addressOf(workspace, options, abort), parts);
}

/** To the phone's share sheet, or else to the clipboard. */
export async function sendLink(workspace: Workspace, options = USUAL): Promise<void> {
  // The link names a step, so the picture must stay on it.
  workspace.player.pause();
  const address = addressOf(workspace, options);
  if (!hasShareSheet()) {
    return copy(address, workspace.notices, 'Link copied.');
  }
  const link = await address;
  if (link !== null) {
    await shareOrCopy(`${workspace.title} on Jumpboard: ${link}`, workspace.notices);
  }
}
