import { expect, test, vi } from 'vitest';
import { importInput } from '../../../../web/src/shell/arrivals.ts';
import { importFile, importText, moveInput } from '../../../../web/src/shell/state/importing.ts';
import { linkIn } from '../../../../web/src/shell/state/pasted-link.ts';
import { memoryStore, newSession, noticesOf, openTab, settle } from '../../support.ts';

const JOLLY = '2 5 6\n';

const savedIn = ({ drafts }) =>
  drafts
    .list()
    .map(({ input }) => input)
    .sort();

/** Pastes Jolly's input into the WERTYU tab, while Jolly's own tab holds `earlier`. */
async function pasteInWrongTab(earlier) {
  const { session, workspace } = await openTab('wertyu', 'JO\n');
  const jolly = session.workspace('jolly-jumpers');
  jolly.document.edit({ input: earlier });
  await importInput(session, workspace, JOLLY);
  session.saveAll();

  const moveBack = () => {
    session.notices.shown.value[0].action.run();
    session.saveAll();
  };
  return { session, wertyu: workspace, jolly, moveBack };
}

test("another puzzle's input moves to its tab, and can be moved back", async () => {
  const { session, wertyu, jolly, moveBack } = await pasteInWrongTab('1 77\n');
  expect(session.active.value).toBe(jolly);
  expect(savedIn(wertyu)).toEqual(['JO\n']);
  expect(savedIn(jolly)).toEqual(['1 77\n', JOLLY]);

  moveBack();
  expect(session.active.value).toBe(wertyu);
  expect(wertyu.document.input.value).toBe(JOLLY);
  expect(jolly.document.input.value).toBe('1 77\n');
  expect(savedIn(jolly)).toEqual(['1 77\n']);
});

test('moving a paste back keeps earlier work with the same text', async () => {
  const { jolly, moveBack } = await pasteInWrongTab(JOLLY);
  moveBack();
  expect(savedIn(jolly)).toEqual([JOLLY]);
});

test.each([importInput, importText])('a paste is recognised once (%#)', async (take) => {
  const { session, workspace, calls } = await openTab('wertyu', 'JO\n');
  await take(session, workspace, CIPHER);
  await settle(workspace);
  expect(workspace.advice.other.value).toMatchObject({ kind: 'cryptogram' });
  expect(calls.filter((call) => call === 'detect')).toEqual(['detect']);
});

test('a text that the engine failed on is asked about again', async () => {
  const session = newSession();
  vi.spyOn(session.client, 'call').mockResolvedValueOnce({ ok: false });
  expect(await session.recognise(JOLLY)).toEqual({ kind: 'unknown' });
  expect(await session.recognise(JOLLY)).toEqual({ kind: 'input', puzzle: 'jolly-jumpers' });
});

test('a UTF-16 file is opened as text, with a notice', async () => {
  const { session, workspace } = await openTab('wertyu', 'JO\n');
  const file = new File([Buffer.from('\ufeffYJRTR\n', 'utf16le')], 'a.in');
  await importFile(session, workspace, file);
  expect(workspace.document.input.value).toBe('YJRTR\n');
  expect(noticesOf(session)[0]).toContain('UTF-16');
});

test('a new input drops the old output, but not one that was waiting for it', async () => {
  const { session, workspace } = await openTab('wertyu', '');
  workspace.checking.takeOutput('HI\n');
  await importInput(session, workspace, 'JO\n');
  expect(workspace.document.output.value).toBe('HI\n');
  await importInput(session, workspace, 'YJRTR\n');
  expect(workspace.document.output.value).toBe('');
});

test('a paste that was saved before it moved leaves no draft behind', async () => {
  const { session, workspace } = await openTab('wertyu', 'JO\n');
  const importing = importInput(session, workspace, JOLLY);
  session.saveAll();
  await importing;
  session.saveAll();
  expect(savedIn(workspace)).toEqual(['JO\n']);
});

const CIPHER = "TCTKN LZXRTFZ OF ZIT ESQLL IQR YGXFR ZIT LQDT DOLZQAT, WXZ ZITN RORF'Z AFGV VIN.\n";

test.each([false, true])(
  'a cracked cryptogram leaves nothing behind (reload: %s)',
  async (reloads) => {
    const store = memoryStore();
    const board = '4\n-K-+\n+-o-\n-+-+\n+-+-\n';
    let { session, workspace } = await openTab('checkers', board, { store });
    await importInput(session, workspace, CIPHER);
    session.saveAll();
    if (reloads) {
      const draft = workspace.drafts.holding(workspace.document.content);
      session = newSession({ store });
      workspace = session.workspace('checkers');
      workspace.document.beginWith(draft);
    }
    await settle(workspace);

    moveInput(session, workspace, workspace.advice.other.value);
    session.saveAll();
    expect([workspace.document.input.value, savedIn(workspace)]).toEqual([board, [board]]);
    expect(savedIn(session.active.value)).toEqual([CIPHER]);
  },
);

test("a moved text takes the user's output along", async () => {
  const { session, workspace } = await openTab('checkers', '2 5 6\n');
  workspace.checking.takeOutput('Jolly\n');
  moveInput(session, workspace, { kind: 'input', puzzle: 'jolly-jumpers' });
  session.saveAll();
  expect(session.active.value.drafts.list()).toMatchObject([{ input: JOLLY, output: 'Jolly\n' }]);
  expect(savedIn(workspace)).toEqual([]);
});

test('a moved input arrives in view, and not behind Debug', async () => {
  const { session, workspace } = await openTab('wertyu', 'JO\n');
  session.workspace('jolly-jumpers').setMode('debug');
  await importInput(session, workspace, JOLLY);
  expect(session.active.value.modes.current.value).toBe('solve');
});

test.each(['debug', 'play'])('a cryptogram is recognised in %s', async (mode) => {
  const { session, workspace } = await openTab('jolly-jumpers', JOLLY);
  workspace.setMode(mode);
  await importText(session, workspace, CIPHER);
  const { puzzle, document, modes } = session.active.value;
  expect([puzzle, document.input.value, modes.current.value]).toEqual([
    'crypt-kicker',
    CIPHER,
    'solve',
  ]);
  expect(workspace.document.input.value).toBe(JOLLY);
});

test.each(['checkers', 'check-the-check', 'waldorf'])(
  "%s's example with a character missing is no cryptogram",
  async (puzzle) => {
    const session = newSession();
    const { example } = session.pages[puzzle];
    for (let at = 0; at < example.length; at += 5) {
      const { kind } = await session.recognise(example.slice(0, at) + example.slice(at + 1));
      expect(kind).not.toBe('cryptogram');
    }
  },
);

test('a link is known as a chat program sends it, but not inside a program', () => {
  const fragment = '#/jolly-jumpers/1/M1EwVDBRMFIw5gIA/0htfpqn';
  const link = `https://example.org/${fragment}`;
  for (const text of [
    fragment,
    `Jolly on Jumpboard: ${link}.\n`,
    `${link} thanks`,
    link.replace('gIA', 'g\nIA'),
  ]) {
    expect(linkIn(text)).toBe(fragment);
  }
  expect(linkIn('https://example.org/#/problem/123/abc/abcdefg')).toBeUndefined();
  expect(linkIn(`// ${link}\nint main() { return 0; }`)).toBeUndefined();
});
