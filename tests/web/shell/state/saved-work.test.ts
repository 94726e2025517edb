import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { decodeLink, encodeLink } from '../../../../wasm/api/link.ts';
import { importInput, takeFiles } from '../../../../web/src/shell/arrivals.ts';
import { Address } from '../../../../web/src/shell/state/address.ts';
import { backUp, isBackup, mergeBackup } from '../../../../web/src/shell/state/backup.ts';
import { importFile } from '../../../../web/src/shell/state/importing.ts';
import { contentOf, linkOf, openLinkContent } from '../../../../web/src/shell/state/links.ts';
import { describeDraft } from '../../../../web/src/shell/state/saved-work.ts';
import { content, memoryStore, newSession, noticesOf, openTab } from '../../support.ts';

const PUZZLES = ['wertyu', 'jolly-jumpers'];
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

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

/** Selects all but the last line break, as a mouse does. */
const overLines = ({ input }, pasted) => ({ pasted, selected: input.value.trimEnd().length });

const zipOf = (bytes) => new File([bytes], 'work.zip');

/** Each is given a tab, and a number that no other action has had. */
const EDITS = {
  type: ({ workspace: { document } }, n) => document.edit({ input: `1 ${n}\n` }),
  output: ({ workspace }, n) => workspace.checking.takeOutput(`${n}\n`),
  pin: ({ workspace: { document } }, n) => document.edit({ pins: `a${LETTERS[n]}` }),
  together: ({ workspace: { document } }) => document.edit({ together: !document.together.value }),
  undo: ({ workspace }) => workspace.undo(),
  redo: ({ workspace }) => workspace.redo(),
};
const OTHER_ACTIONS = {
  paste: ({ session, workspace }, n) => importInput(session, workspace, `JO ${n}\n`),
  pasteJolly: ({ session, workspace }, n) => importInput(session, workspace, `2 5 ${n}\n`),
  typeOver: ({ workspace: { document } }, n) =>
    document.write(`2 1 ${n}\n`, overLines(document, false)),
  pasteProgramOver: ({ workspace: { program } }, n) =>
    program.write(`print(${n})\n`, overLines(program.document, true)),
  rewriteInPicture: ({ workspace: { document } }, n) => {
    const input = `${LETTERS[n].repeat(20)}\n`;
    return document.input.value.length > 5
      ? document.edit({ input })
      : document.replaceInput(input, 'typing');
  },
  binTwoAndRestore: ({ workspace: { drafts, autosave } }) => {
    const others = drafts.list().filter(({ id }) => id !== autosave.draftId.value);
    for (const { id } of others.slice(0, 2)) {
      drafts.bin(id);
    }
    for (const draft of drafts.binned.value) {
      drafts.restore(draft);
    }
  },
  backUp: (tab) => Object.assign(tab, { zip: backUp(tab.session) }),
  mergeBackup: ({ session, zip }) => zip && mergeBackup(session, zipOf(zip)),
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

const textOf = ({ input, output, pins, together }) =>
  JSON.stringify([input, output, pins, together]);

const draftsOf = (session) =>
  PUZZLES.flatMap((id) => [...session.savedWork(id), ...session.savedPrograms(id)]);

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
      const saved = () => draftsOf(tabs[0].session).map(textOf);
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
        if (
          ['type', 'output', 'pin', 'paste', 'pasteJolly', 'typeOver', 'rewriteInPicture'].includes(
            name,
          )
        ) {
          expect(saved()).toContain(shown()[which]);
        }
        if (name === 'reload') {
          expect(shown()).toEqual(shownBefore);
        }
      }

      // Whatever is saved by now comes whole into another browser, and only once.
      const zip = zipOf(backUp(tabs[0].session));
      const elsewhere = newSession();
      await mergeBackup(elsewhere, zip);
      const merged = draftsOf(elsewhere);
      expect(new Set(merged.map(textOf))).toEqual(new Set(saved()));
      await mergeBackup(elsewhere, zip);
      expect(draftsOf(elsewhere)).toEqual(merged);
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
  await importFile(session, workspace, new File(['PMR\n'], 'week: 3.in'));
  session.saveAll();
  const pasted = workspace.drafts.holding(content('JO\nYJRTR\n'));
  expect(pasted.name).toBe('Pasted text');
  expect(describeDraft(pasted)).toMatch(/ · 2 lines\nJO \/ YJRTR$/);
  workspace.drafts.remove(pasted.id);

  const later = newSession({ store });
  later.workspace('wertyu').checking.takeOutput('ONE\n');
  later.saveAll();
  expect(Object.keys(unzipSync(backUp(later)))).toEqual([
    'wertyu/1-week-3.in',
    'wertyu/1-week-3.out',
    'index.json',
  ]);
});

test('pins are undone one at a time, and come with a link', async () => {
  const { workspace } = await openTab('crypt-kicker', 'itssg ykotfr\n');
  const { document } = workspace;
  document.edit({ pins: 'ih' });
  document.edit({ pins: 'ihte' });
  const link = decodeLink(encodeLink(linkOf(workspace, {})));
  expect(await contentOf(workspace, link)).toEqual({ ...content('itssg ykotfr\n'), pins: 'ihte' });

  document.undo();
  expect(document.content).toEqual({ ...content('itssg ykotfr\n'), pins: 'ih' });
  document.replaceInput('uryyb\n', 'typing');
  expect(document.pins.value).toBe('');
});

test('cracking as one text is saved, comes with a link, and is undone alone', async () => {
  const store = memoryStore();
  const { workspace, session } = await openTab('crypt-kicker', 'itssg\n\nykotfr\n', { store });
  const { document } = workspace;
  document.edit({ together: true });
  session.saveAll();
  expect(newSession({ store }).workspace('crypt-kicker').document.together.value).toBe(true);
  const link = decodeLink(encodeLink(linkOf(workspace, {})));
  expect(await contentOf(workspace, link)).toEqual(document.content);

  document.replaceInput('uryyb\n', 'typing');
  expect(document.together.value).toBe(false);
  document.undo();
  expect(document.together.value).toBe(true);
  document.undo();
  expect(document.content).toEqual(content('itssg\n\nykotfr\n'));
});

test.each(['solve', 'debug'])('a backup that is dropped in %s is merged', async (mode) => {
  const home = await openTab('wertyu', 'JO\n');
  home.session.saveAll();
  const away = await openTab('jolly-jumpers', '1 5\n');
  away.workspace.setMode(mode);
  await takeFiles(away, [zipOf(backUp(home.session))]);
  expect(away.session.savedWork('wertyu')).toMatchObject([content('JO\n')]);
  expect(noticesOf(away.session)).toEqual([expect.stringContaining('Added 1 saved work.')]);
  expect(away.workspace.modes.current.value).toBe(mode);
});

test.each([[['ann/a.py']], [['wertyu/1.in', 'wertyu/ann.py']], [['tests/1.in']], [[]]])(
  'a zip of %j is no backup',
  async (paths) => {
    const files = Object.fromEntries(paths.map((path) => [path, strToU8('x')]));
    expect(await isBackup(zipOf(zipSync(files)))).toBe(false);
  },
);

/** A store that takes nothing while `isFull` is set. */
function fillableStore() {
  const store = Object.assign(memoryStore(), { isFull: false });
  const { setItem } = store;
  store.setItem = (key, value) => {
    if (store.isFull) {
      throw new Error('Full.');
    }
    setItem(key, value);
  };
  return store;
}

test('work that finds no room stays in the bin, and can be restored later', async () => {
  const store = fillableStore();
  const { workspace, session } = await openTab('wertyu', 'JO\n', { store });
  const { drafts } = workspace;
  session.saveAll();
  const [draft] = drafts.list();
  drafts.bin(draft.id);

  store.isFull = true;
  expect(drafts.restore(drafts.binned.value[0])).toBe(false);
  store.isFull = false;
  expect(drafts.restore(drafts.binned.value[0])).toBe(true);
  expect([drafts.list(), drafts.binned.value]).toEqual([[draft], []]);
});

test('the warning about saving goes once every text is saved again', async () => {
  const store = fillableStore();
  const { workspace, session } = await openTab('wertyu', 'JO\n', { store });
  store.isFull = true;
  workspace.program.open('print(1)', 'pasted program');
  session.saveAll();

  store.isFull = false;
  workspace.autosave.flush();
  expect(noticesOf(session)).toEqual([expect.stringContaining('not being autosaved')]);
  workspace.program.autosave.flush();
  expect(noticesOf(session)).toEqual([]);
});

test('a backup keeps the name, date and pins of each work', async () => {
  const { workspace, session } = await openTab('crypt-kicker', 'uryyb\n');
  workspace.document.replace(
    { ...content('itssg\r\n', 'x'), pins: 'ih', together: true },
    'typing',
    'a: b.in',
  );
  session.saveAll();
  const elsewhere = newSession();
  await mergeBackup(elsewhere, zipOf(backUp(session)));

  const listed = (each) =>
    new Set(each.savedWork('crypt-kicker').map((draft) => ({ ...draft, id: '' })));
  expect(listed(elsewhere)).toEqual(listed(session));
});

test.each(['', 'jumpboard-saved-work/'])('a zip with no index merges, under "%s"', async (top) => {
  const files = {
    'wertyu/2-week-3.in': 'JO\n',
    'wertyu/2-week-3.out': 'HI\n',
    'wertyu/10-Pasted-text.in': 'PMR\n',
    'wertyu/3-Typed-text.in': 'MINE\n',
    'wertyu/._2-week-3.in': 'metadata',
    'wertyu/programs/1-a-js.txt': '// a',
  };
  const entries = Object.entries(files).map(([path, text]) => [top + path, strToU8(text)]);
  const zip = new File([zipSync(Object.fromEntries(entries))], 'work.zip', { lastModified: 0 });
  const { session } = await openTab('wertyu', 'MINE\n');
  session.saveAll();

  expect(await isBackup(zip)).toBe(true);
  expect(await mergeBackup(session, zip)).toBe('Added 3 saved works. You had 1 already.');
  expect(draftsOf(session)).toMatchObject([
    content('MINE\n'),
    { ...content('PMR\n'), name: 'Pasted text' },
    { ...content('JO\n', 'HI\n'), name: 'week 3' },
    content('// a'),
  ]);
});

test.each([
  [strToU8('JO\n'), 'is damaged, or is not a zip'],
  [zipSync({ 'ann/a.py': strToU8('print(1)') }), 'holds no saved work'],
  [zipSync({ 'wertyu/1-a.in': strToU8('JO\n') }), '1 could not be saved'],
])('a file that adds nothing says why (%#)', async (bytes, reason) => {
  const store = Object.assign(fillableStore(), { isFull: true });
  expect(await mergeBackup(newSession({ store }), zipOf(bytes))).toContain(reason);
});
