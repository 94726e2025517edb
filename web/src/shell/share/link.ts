import { copy } from '../../controls/clipboard.ts';
import { fragmentOf, type LinkOptions, linkOf } from '../../session/links.ts';
import type { Workspace } from '../../session/workspace.ts';

export const EVERYTHING: LinkOptions = { withCase: true, withStep: true, withOutput: true };

/** The whole link, or null if the text is too large for one. */
export async function addressOf(
  workspace: Workspace,
  options: LinkOptions,
  abort?: AbortSignal,
): Promise<string | null> {
  const fragment = await fragmentOf(workspace, linkOf(workspace, options), abort);
  return fragment && new URL(fragment, location.href).href;
}

export function copyLink(workspace: Workspace, options = EVERYTHING): void {
  // The link names a step, so the picture must stay on it.
  workspace.player.pause();
  copy(addressOf(workspace, options), workspace.notices, 'Link copied.');
}
