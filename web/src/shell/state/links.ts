// From a workspace to a link, and back.
import { type Content, sameContent } from '../../document/document.ts';
import { type Data, LEVELS, type Link, toText } from '../../engine/api.ts';
import type { Workspace } from './workspace.ts';

/** In an address's query, this asks for the compact view that other pages frame. */
export const EMBED_PARAMETER = 'embed';

export interface LinkOptions {
  readonly withCase: boolean;
  readonly withStep: boolean;
  readonly withOutput: boolean;
  readonly withSource: boolean;
  /** These two are as the page has them, unless they are given. */
  readonly hidden?: boolean;
  readonly present?: boolean;
  readonly instructions?: string;
}

export function linkOf(workspace: Workspace, options: LinkOptions): Link<Data> {
  const { input, output, pins, together } = workspace.document.content;
  const caseIndex = workspace.document.caseIndex.value;
  const mode = workspace.modes.current.value;
  const { isOn, hiddenByLink } = workspace.presentation;
  const hidden = options.hidden ?? hiddenByLink.value;
  // A late step would give the answer away.
  const position =
    options.withStep && mode !== 'play' && !hidden ? workspace.player.movedTo.value : null;
  // A program from a link is not saved, so it must stay in the address in every mode.
  const hasProgram = mode === 'debug' || workspace.program.isOnlyInLink.value;
  const terms = workspace.terms.current.value;
  return {
    puzzle: workspace.puzzle,
    input,
    case: options.withCase && caseIndex > 0 ? caseIndex + 1 : undefined,
    step: position === null ? undefined : Math.round(position),
    mode: mode === 'solve' ? undefined : mode,
    method: workspace.traces.chosenMethod.value || undefined,
    output: options.withOutput && output !== '' && mode !== 'play' ? output : undefined,
    source: options.withSource && hasProgram ? workspace.program.source.value : undefined,
    mistake: workspace.breaking.current.value?.mistake.id,
    hidden: hidden || undefined,
    present: (options.present ?? isOn.value) || undefined,
    level: terms?.level,
    seconds: terms?.toBeat?.seconds,
    hints: terms?.toBeat?.hints,
    pins,
    together,
    instructions: options.instructions,
    judge:
      workspace.judge.alias.value === workspace.puzzle ? undefined : workspace.judge.alias.value,
  };
}

/** A link made on the command line holds a file's bytes, in whatever encoding they were. */
export async function contentOf(workspace: Workspace, link: Link): Promise<Content> {
  const textOf = async (input: Uint8Array): Promise<string> => {
    const decoded = await workspace.engine.client.call('decode', { input });
    return toText(decoded.ok ? decoded.text : input);
  };
  const output = link.output ? await textOf(link.output) : '';
  return { input: await textOf(link.input), output, pins: link.pins, together: link.together };
}

/** Shows a link's text, with a way back to the user's own work if there is any. */
export function openLinkContent(workspace: Workspace, content: Content): void {
  const { document, autosave, drafts, notices } = workspace;
  if (sameContent(content, document.content)) {
    return;
  }
  document.replace(content, 'link');

  const work = autosave.lastWork;
  if (work !== undefined && drafts.holding(content) === undefined) {
    const goBack = (): void => document.replace(drafts.get(work.id) ?? work, 'saved work');
    notices.show({
      message: 'This puzzle came from a link. Your own work is kept.',
      action: { label: 'Back to my work', run: goBack },
    });
  }
}

/** Goes to the link's judge, mode, case and step, and shows them as the link asks. */
export function goToLinkPlace(workspace: Workspace, link: Link): void {
  workspace.judge.choose(link.judge ?? link.puzzle);
  workspace.document.showCase(Math.max(0, (link.case ?? 1) - 1));
  if (link.mode === 'play' || link.level !== undefined) {
    const { seconds, hints = 0 } = link;
    workspace.terms.set({
      level: LEVELS.find((level) => level === link.level),
      toBeat: seconds === undefined ? undefined : { seconds, hints },
    });
  }
  workspace.program.instructions.value = link.instructions ? toText(link.instructions) : null;
  workspace.setMode(link.mode, link.method);
  // Debug has no animation of its own, so there a step is one of the program's.
  const step = link.step ?? null;
  const isOfProgram = link.mode === 'debug' && step !== null;
  workspace.player.seek(isOfProgram ? null : step);
  workspace.program.linkedStep.value = isOfProgram ? { input: toText(link.input), step } : null;
  workspace.presentation.hideByLink(link.hidden ?? false);
  workspace.presentation.present(link.present ?? false);
  if (link.mistake !== undefined) {
    workspace.breaking.resume(link.mistake, link.step);
  }
}
