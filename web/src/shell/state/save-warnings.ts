// Tells the user of work that is not in storage.
import { computed } from '@preact/signals';
import type { Autosave } from '../../document/autosave.ts';
import type { Document } from '../../document/document.ts';
import type { Notice, Notices } from '../../session/notices.ts';

const NOT_SAVED: Notice = {
  topic: 'saving',
  lasting: true,
  message:
    'This work is not being autosaved: storage is blocked or full, or the text is too large. ' +
    'Share it as a link or a file to keep it, or make room by deleting some under Saved work.',
};

/** One notice serves all of the page's texts. It goes once every one of them is saved again. */
export function warnWhileFailing(
  autosave: Autosave,
  all: () => readonly Autosave[],
  notices: Notices,
): void {
  autosave.failing.subscribe((failing) => {
    if (failing) {
      notices.show(NOT_SAVED);
    } else if (!all().some((each) => each.failing.value)) {
      notices.dismiss(NOT_SAVED);
    }
  });
}

/** `title` names the tab, since a notice stays while another tab is on show. */
export function warnOfUnsavedWork(
  title: string,
  document: Document,
  autosave: Autosave,
  notices: Notices,
): void {
  let shown: Notice | undefined;
  computed(() => autosave.unsaved.value.at(-1)).subscribe((origin) => {
    if (shown !== undefined) {
      notices.dismiss(shown);
    }
    if (origin !== undefined) {
      const button = document.wasUndone(origin) ? 'Redo' : 'Undo';
      const message = `Your earlier text in ${title} was not saved. ${button} brings it back, until you close or reload this page.`;
      shown = { topic: `unsaved in ${title}`, message, lasting: true };
      notices.show(shown);
    }
  });
}
