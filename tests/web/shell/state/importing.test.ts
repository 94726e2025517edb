import { expect, test } from 'vitest';
import { importInput, importInputFile } from '../../../../web/src/shell/state/importing.ts';
import { noticesOf, openTab } from '../../support.ts';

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

test('a UTF-16 file is opened as text, with a notice', async () => {
  const { session, workspace } = await openTab('wertyu', 'JO\n');
  const file = new File([Buffer.from('\ufeffYJRTR\n', 'utf16le')], 'a.in');
  await importInputFile(session, workspace, file);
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
