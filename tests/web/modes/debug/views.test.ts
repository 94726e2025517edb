// Debug's views, a class's grading and a student's report, with the real rules. The programs run in
// this process, in place of the sandbox.
import { describe, expect, test, vi } from 'vitest';
import { toBytes, toText } from '../../../../wasm/api/bytes.ts';
import { gradeOf } from '../../../../wasm/judge/class/grade.ts';
import { DownloadError } from '../../../../web/src/engine/sandbox/download.ts';
import { DebugViews } from '../../../../web/src/modes/debug/views.ts';
import { engine, memoryStore, openTab, settle } from '../../support.ts';

const answer = (input) => engine.solve('jolly-jumpers', input).output;

/** A program's source is its name here. */
const PROGRAMS = {
  right: answer,
  capital: (input) => answer(input).replaceAll('Not jolly', 'Not Jolly'),
  endless: (_, signal) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
};

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

function files(sources) {
  return Object.entries(sources).map(([name, source]) => ({
    name,
    size: source.length,
    read: async () => toBytes(source),
  }));
}

async function openDebug(source = 'right') {
  const { workspace } = await openTab('jolly-jumpers', '2 1 3\n');
  workspace.debug(source);
  await settle(workspace);

  const machine = {
    programs: { ...PROGRAMS },
    close: vi.fn(),
    prepare: vi.fn(),
    compile: vi.fn(async ({ source: name }, { signal }) => {
      const program = machine.programs[name];
      if (program === undefined) {
        return { kind: 'compile error', errors: [], log: 'It makes no sense.' };
      }
      const run = async (input) => {
        const output = toBytes(await program(toText(input), signal));
        return { output, errorText: '', ending: { kind: 'exit', status: 0 } };
      };
      return { kind: 'executable', run, close() {} };
    }),
  };
  const views = new DebugViews(workspace, {
    sandbox: machine,
    store: memoryStore,
    searchSeconds: 0.05,
    newSandboxes: () => [machine, machine],
  });
  const verdicts = () => views.grading.rows.value.map(({ outcome }) => gradeOf(outcome).verdict);
  return { workspace, views, machine, verdicts };
}

describe('grading a class', () => {
  test("each submission gets a grade, and the teacher's program stays", async () => {
    const { workspace, views, machine, verdicts } = await openDebug('mine');
    await views.gradeClass(
      files({ 'a.c': 'right', 'b.py': 'capital', 'c.c': '?', 'D.java': 'right', 'e.pdf': '' }),
    );

    expect(verdicts()).toEqual(['accepted', 'wrong answer', 'compile error', 'not judged']);
    expect(views.grading.skipped.value).toMatchObject([{ name: 'e.pdf' }]);
    expect(views.grading.isGrading.value).toBe(false);
    expect(machine.close).toHaveBeenCalledTimes(2);
    expect([views.current.value, workspace.program.source.value]).toEqual(['class', 'mine']);
  });

  test('without storage, grades count as unsaved until they are in a CSV', async () => {
    const { views } = await openDebug();
    const { grading } = views;
    expect(grading.hasUnsavedGrades.value).toBe(false);

    await views.gradeClass(files({ 'a.c': 'right' }));
    expect(grading.hasUnsavedGrades.value).toBe(true);
    grading.markInCsv();
    expect(grading.hasUnsavedGrades.value).toBe(false);
    await grading.gradeAgain();
    expect(grading.hasUnsavedGrades.value).toBe(true);
  });

  test('an endless program holds up no other, and Stop keeps the grades so far', async () => {
    const { views, machine, verdicts } = await openDebug();
    const graded = views.gradeClass(files({ 'a.c': 'endless', 'b.c': 'capital', 'c.c': '?' }));
    await eventually(verdicts).toEqual(['not judged', 'wrong answer', 'compile error']);

    views.grading.stop();
    await graded;
    expect(views.grading.rows.value.filter(({ activity }) => activity)).toEqual([]);

    machine.programs.endless = answer;
    machine.compile.mockClear();
    await views.grading.resume();
    expect(verdicts()).toEqual(['accepted', 'wrong answer', 'compile error']);
    expect(machine.compile).toHaveBeenCalledOnce();
  });

  test('the table remembers the row that was open, until there is another class', async () => {
    const { views } = await openDebug();
    const { grading } = views;
    await views.gradeClass(files({ 'a.c': '?', 'b.c': '?' }));
    grading.open(1);
    grading.backToTable();
    expect([grading.opened.value, grading.lastOpened.value]).toEqual([null, 1]);

    grading.open(1);
    await views.gradeClass(files({ 'a.c': '?' }));
    await grading.begin(grading.arrival.value);
    expect([grading.opened.value, grading.lastOpened.value]).toEqual([null, null]);
  });

  test('added files are graded, and the others are not graded again', async () => {
    const { views, machine, verdicts } = await openDebug();
    await views.gradeClass(files({ 'b.c': 'capital' }));
    await views.gradeClass(files({ 'a.c': 'capital', 'b.c': 'capital' }));
    expect(verdicts()).toEqual(['wrong answer']);

    await views.grading.add(views.grading.arrival.value);
    expect(verdicts()).toEqual(['wrong answer', 'wrong answer']);
    expect(machine.compile).toHaveBeenCalledTimes(2);
  });

  test('a failed download blames no one, and can be tried again', async () => {
    const { views, machine, verdicts } = await openDebug();
    machine.compile.mockRejectedValueOnce(new DownloadError());
    await views.gradeClass(files({ 'a.c': 'capital' }));
    expect(verdicts()).toEqual(['not judged']);
    await views.grading.resume();
    expect(verdicts()).toEqual(['wrong answer']);
  });

  test('a new class replaces one that is being graded, but refused files do not', async () => {
    const { views, machine, verdicts } = await openDebug();
    const first = views.gradeClass(files({ 'a.c': 'endless' }));
    await eventually(() => machine.compile).toHaveBeenCalled();
    await views.gradeClass(files({ 'a.c': 'capital' }));
    await Promise.all([first, views.grading.begin(views.grading.arrival.value)]);
    expect(verdicts()).toEqual(['wrong answer']);

    await views.gradeClass(files({ 'a.zip': 'junk' }));
    expect(views.grading.refusal.value).toContain('a.zip');
    expect(verdicts()).toEqual(['wrong answer']);
  });

  test('the grades keep to their judge until the class is graded again', async () => {
    const { workspace, views, verdicts } = await openDebug();
    await views.gradeClass(files({ 'a.c': 'capital' }));
    workspace.judge.choose('jollyjumpers');
    expect(views.grading.rules.value).toBe('jolly-jumpers');

    await views.grading.gradeAgain();
    expect(verdicts()).toEqual(['accepted']);
  });

  test("a copy of a student's program keeps its language, and can be undone", async () => {
    const { workspace, views } = await openDebug('mine');
    await views.gradeClass(files({ 'a.py': 'capital' }));
    views.editCopy(views.grading.rows.value[0].submission);
    expect([views.current.value, views.debugging.language.current.value]).toEqual([
      'program',
      'python',
    ]);

    views.show('class');
    await workspace.undo();
    expect([views.current.value, workspace.program.source.value]).toEqual(['program', 'mine']);
  });
});

describe('a report', () => {
  async function openReport(source) {
    const opened = await openDebug(source);
    const { reporting } = opened.views;
    const complete = () => eventually(() => reporting.isComplete.value).toBe(true);
    const exposureOf = (id) =>
      reporting.ownRun.value.gotchas.mistakes.find((mistake) => mistake.id === id).exposure;
    return { ...opened, reporting, complete, exposureOf };
  }

  test('follows the input, and says which mistakes it would expose', async () => {
    const { workspace, views, reporting, complete, exposureOf } = await openReport('capital');
    views.show('report');
    await complete();
    expect(reporting.exam.result.value.outcome.mistake.id).toBe('capital-j');
    expect(reporting.ownRun.value.outcome.evidence.output).toBe('Not Jolly\n');
    expect([exposureOf('capital-j'), exposureOf('one-number')]).toEqual(['always', 'never']);

    workspace.document.edit({ input: '1 7\n' });
    expect(reporting.isComplete.value).toBe(false);
    await complete();
    expect(reporting.ownRun.value.outcome.evidence.verdict).toBe('accepted');
    expect([exposureOf('capital-j'), exposureOf('one-number')]).toEqual(['never', 'always']);
  });

  test('says why an input was not tried on the mistakes', async () => {
    const { workspace, views, reporting, complete } = await openReport('right');
    workspace.document.edit({ input: `3001 ${'1 '.repeat(3001).trim()}\n` });
    views.show('report');
    await complete();
    expect(reporting.ownRun.value.gotchas.ok).toBe(false);
    expect(reporting.exam.result.value.outcome.kind).toBe('passed');
  });

  test('first tries the input that a search has found', async () => {
    const { views, reporting, complete } = await openReport('capital');
    await views.debugging.findBug();
    views.show('report');
    await complete();
    expect(reporting.exam.result.value.outcome.found.number).toBe(0);
  });

  test('stops its program when it goes out of sight', async () => {
    const { workspace, views, machine, reporting } = await openReport('endless');
    views.show('report');
    await eventually(() => machine.compile).toHaveBeenCalledTimes(2);
    workspace.setMode('solve');

    expect(machine.compile.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([
      true,
      true,
    ]);
    expect(reporting.exam.result.value).toBeNull();
  });
});
