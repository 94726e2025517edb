import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { encodeLink } from '../../../../wasm/api/link.ts';
import { Address } from '../../../../web/src/shell/state/address.ts';
import { importInput, importInputFile } from '../../../../web/src/shell/state/importing.ts';
import { openLinkContent } from '../../../../web/src/shell/state/links.ts';
import { describeDraft, filesOf } from '../../../../web/src/shell/state/saved-work.ts';
import { content, memoryStore, newSession, openTab } from '../../support.ts';

const PUZZLES = ['wertyu', 'jolly-jumpers'];

/** A browser tab. Its address and its history's state outlive a reload. */
class BrowserTab {
  entry = { hash: '#/wertyu', state: null };

  constructor(store) {
    this.store = store;
  }

  get workspace() {
    return this.session.active.value;
  }

  /** Points the globals at this tab, runs the action, and lets the page come to rest. */
  async run(action) {
    const write = (state, _, hash = this.entry.hash) => Object.assign(this.entry, { state, hash });
    vi.stubGlobal('document', {});
    vi.stubGlobal('addEventListener', (name, listener) =>
      Object.assign(this, { [name]: listener }),
    );
    vi.stubGlobal('location', this.entry);
    vi.stubGlobal('history', Object.assign(this.entry, { pushState: write, replaceState: write }));
    await action(this);
    await vi.advanceTimersByTimeAsync(500);
  }

  load() {
    this.session = newSession({ store: this.store });
    new Address(this.session).start();
  }

  openLink(input) {
    Object.assign(this.entry, { state: null, hash: encodeLink({ puzzle: 'wertyu', input }) });
    this.popstate();
  }
}

/** Each is given a tab, and a number that no other action has had. */
const EDITS = {
  type: ({ workspace: { document } }, n) => document.edit({ input: `1 ${n}\n` }),
  output: ({ workspace }, n) => workspace.checking.takeOutput(`${n}\n`),
  undo: ({ workspace }) => workspace.undo(),
  redo: ({ workspace }) => workspace.redo(),
};
const OTHER_ACTIONS = {
  paste: ({ session, workspace }, n) => importInput(session, workspace, `JO ${n}\n`),
  pasteJolly: ({ session, workspace }, n) => importInput(session, workspace, `2 5 ${n}\n`),
  example: ({ workspace }) => workspace.examples.open(workspace.page.example),
  link: (tab, n) => tab.openLink(`PMR ${n}\n`),
  pressNotice: ({ session: { notices } }) => {
    const notice = notices.shown.value.findLast(({ action }) => action);
    notices.dismiss(notice);
    notice?.action.run();
  },
  openSaved: ({ workspace: { document, drafts } }, n) => {
    const list = drafts.list();
    document.replace(list[n % list.length] ?? document.content, 'saved work');
  },
  switchPuzzle: ({ session }, n) => session.show(PUZZLES[n % 2]),
  reload: (tab) => tab.load(),
};

const textOf = ({ input, output }) => JSON.stringify([input, output]);

test('over any actions, tabs and reloads, only an edit changes a draft, and only its own', async () => {
  vi.useFakeTimers();
  const actions = { ...EDITS, ...OTHER_ACTIONS };
  const step = fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(actions)));

  const property = fc.asyncProperty(
    fc.array(step, { size: 'max', maxLength: 25 }),
    async (steps) => {
      const store = memoryStore();
      const tabs = [new BrowserTab(store), new BrowserTab(store)];
      for (const tab of tabs) {
        await tab.run(OTHER_ACTIONS.reload);
      }
      const saved = () => PUZZLES.flatMap((id) => tabs[0].session.savedWork(id).map(textOf));
      const shown = () => tabs.map(({ workspace }) => textOf(workspace.document.content));

      for (const [n, [which, name]] of steps.entries()) {
        const [savedBefore, shownBefore] = [saved(), shown()];
        const { document } = tabs[which].workspace;
        const shared =
          new Set(tabs.map(({ workspace }) => workspace.autosave.draftId.value)).size === 1;
        const origin = document.origin.value;
        await tabs[which].run((tab) => actions[name](tab, n));
        // The browser tells the other tab that storage has changed.
        await tabs[1 - which].run(({ session }) => session.saveAll());

        const isEdit = name in EDITS && document.origin.value === origin;
        const mayChange = isEdit && !shared ? shownBefore[which] : null;
        const kept = savedBefore.filter((text) => text !== mayChange);
        expect(saved()).toEqual(expect.arrayContaining(kept));
        if (['type', 'output', 'paste', 'pasteJolly'].includes(name)) {
          expect(saved()).toContain(shown()[which]);
        }
        if (name === 'reload') {
          expect(shown()).toEqual(shownBefore);
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 100 });
});

test('"Back to my work" opens the draft that was on show, even after two links', async () => {
  const { workspace, session } = await openTab('wertyu', 'OLDER\n');
  vi.useFakeTimers();
  await importInput(session, workspace, 'NEWER\n');
  vi.advanceTimersByTime(1000);
  workspace.document.replace(content('OLDER\n'), 'saved work');
  openLinkContent(workspace, content('ONE\n'));
  openLinkContent(workspace, content('TWO\n'));
  session.notices.shown.value.at(-1).action.run();
  expect(workspace.document.input.value).toBe('OLDER\n');
});

test('a draft is named after where it came from, and keeps the name in a later visit', async () => {
  const store = memoryStore();
  const { workspace, session } = await openTab('wertyu', 'JO\nYJRTR\n', { store });
  await importInputFile(session, workspace, new File(['PMR\n'], 'week: 3.in'));
  session.saveAll();
  const pasted = workspace.drafts.holding(content('JO\nYJRTR\n'));
  expect(pasted.name).toBe('Pasted text');
  expect(describeDraft(pasted)).toMatch(/ · 2 lines\nJO \/ YJRTR$/);
  workspace.drafts.remove(pasted.id);

  const later = newSession({ store });
  later.workspace('wertyu').checking.takeOutput('ONE\n');
  later.saveAll();
  expect(Object.keys(filesOf(later))).toEqual(['wertyu/1-week-3.in', 'wertyu/1-week-3.out']);
});
