// Debug's state, with the real hunt. The programs run in this process, in place of the sandbox.
import { expect, test, vi } from 'vitest';
import { toBytes, toText } from '../../../../wasm/api/bytes.ts';
import { DownloadError } from '../../../../web/src/engine/sandbox/download.ts';
import { Debugging } from '../../../../web/src/modes/debug/debugging.ts';
import { puzzleContext } from '../../../../web/src/modes/debug/puzzle-context.tsx';
import { engine, memoryStore, openTab, settle } from '../../support.ts';

const prints = (text) => ({
  output: toBytes(text),
  errorText: '',
  ending: { kind: 'exit', status: 0 },
});
const answer = (input) => engine.solve('jolly-jumpers', input).output;
const right = (input) => prints(answer(input));
const alwaysJolly = (input) => prints(answer(input).replaceAll('Not jolly', 'Jolly'));
const TOO_DEEP = { ...prints(''), ending: { kind: 'unsupported', reason: 'Too deep.' } };

function runAsJavaScript(input, source) {
  let output = '';
  const write = (text) => {
    output += text;
  };
  new Function('require', 'console', 'process', source)(
    () => ({ readFileSync: () => input }),
    { log: (line) => write(`${line}\n`) },
    { stdout: { write } },
  );
  return prints(output);
}

/** The test may change `machine.program` and `machine.compile` between presses. */
async function debug(program, puzzle = 'jolly-jumpers', store = memoryStore()) {
  const { workspace } = await openTab(puzzle, '2 1 3\n');
  workspace.setMode('debug');
  await settle(workspace);

  const machine = {
    program,
    inputs: [],
    prepare: vi.fn(),
    async compile({ source }) {
      const run = async (input) => {
        machine.inputs.push(toText(input));
        return machine.program(toText(input), source);
      };
      return { kind: 'executable', run, close() {} };
    },
  };
  const tools = { sandbox: machine, searchSeconds: 0.05, store: () => store };
  const debugging = new Debugging(puzzleContext(workspace), tools);
  const find = async () => {
    await debugging.findBug();
    return debugging.search.result.value?.outcome;
  };
  return { workspace, debugging, machine, find };
}

test.each([
  ['checkers', 'marks-visited'],
  ['check-the-check', 'pawns-reversed'],
  ['jolly-jumpers', 'stale-flags'],
  ['wertyu', 'backslash-missing'],
  ['waldorf', 'no-diagonals'],
  ['crypt-kicker', 'one-letter-two-meanings'],
])('the example program of %s has the mistake %s', async (puzzle, id) => {
  const { debugging, find } = await debug(runAsJavaScript, puzzle);
  expect((await find()).mistake.id).toBe(id);
  expect(debugging.language.current.value).toBe('javascript');
});

test('after an edit the result is outdated, and its input is the first to run', async () => {
  const { workspace, debugging, machine, find } = await debug(alwaysJolly);
  const { evidence } = await find();
  expect(evidence).toMatchObject({ expected: 'Not jolly\n', output: 'Jolly\n', wrongLine: 1 });
  expect(debugging.search.isOutdated.value).toBe(false);
  workspace.program.document.edit({ input: 'edited' });
  expect(debugging.search.isOutdated.value).toBe(true);

  machine.inputs = [];
  expect(await find()).toMatchObject({ mended: false, found: { number: 0 } });
  expect(machine.inputs[0]).toBe(evidence.input);

  machine.program = (input) => prints(answer(input).replaceAll('Jolly', 'Not jolly'));
  expect((await find()).mended).toBe(true);
});

test("a check's finding is a warning alone, and is set apart from a wrong answer", async () => {
  const fault = { line: 3, message: 'index 10 is outside a[10]' };
  const { machine, find } = await debug((input) => ({ ...right(input), fault }));
  expect(await find()).toMatchObject({ kind: 'passed', warning: fault });
  machine.program = (input) => ({ ...alwaysJolly(input), fault });
  expect((await find()).evidence).toMatchObject({
    verdict: 'wrong answer',
    cause: undefined,
    otherFaults: [fault],
  });
});

test('what the browser cannot run is never blamed, and hides no mistake', async () => {
  const { machine, find } = await debug(() => TOO_DEEP);
  const tried = { fixed: 0, generated: 0 };
  expect(await find()).toEqual({ kind: 'unsupported', reason: 'Too deep.', tried });
  machine.program = (input) => (input.length < 12 ? TOO_DEEP : alwaysJolly(input));
  expect((await find()).evidence.verdict).toBe('wrong answer');
});

test('Stop ends the search, and keeps a failure that was being shrunk', async () => {
  const { debugging, machine, find } = await debug((input) => {
    debugging.stop();
    return right(input);
  });
  expect(await find()).toEqual({ kind: 'stopped', tried: { fixed: 1, generated: 0 } });

  machine.inputs = [];
  machine.program = () => {
    debugging.stop();
    return prints('nonsense\n');
  };
  expect((await find()).evidence.input).toBe(machine.inputs[0]);
  expect([machine.inputs.length, debugging.search.activity.value]).toEqual([1, null]);
});

test("Stop works while the page's engine cannot be reached", async () => {
  const { workspace, debugging, find } = await debug(right);
  workspace.engine.client.call = () => new Promise(() => {});
  workspace.program.document.edit({ input: 'edited' });
  const found = find();
  debugging.stop();
  expect((await found).kind).toBe('stopped');
});

test('Stop works if the engine stops answering during the search', async () => {
  const { workspace, debugging, find } = await debug((input) => {
    workspace.engine.client.callAll = () => new Promise(() => {});
    vi.useFakeTimers();
    debugging.stop();
    vi.runAllTimers();
    return right(input);
  });
  expect((await find()).kind).toBe('stopped');
});

test('a failed download can be tried again', async () => {
  const { debugging, machine } = await debug(right);
  const { compile } = machine;
  machine.compile = () => Promise.reject(new DownloadError());
  await debugging.run();
  expect(debugging.singleRun.result.value.outcome.kind).toBe('download failed');

  machine.compile = compile;
  await debugging.run();
  expect(debugging.singleRun.result.value.outcome.evidence.verdict).toBe('accepted');
  expect(machine.inputs).toEqual(['2 1 3\n']);
});

test('an input that no judge would send is run, but not judged', async () => {
  const { debugging } = await debug(() => prints('Jolly\n'));
  debugging.runInput.edit('junk');
  await debugging.run();
  const { evidence } = debugging.singleRun.result.value.outcome;
  expect(evidence).toMatchObject({ verdict: 'not judged', expected: null, output: 'Jolly\n' });
});

test("Run's box takes the failing input, and a Run leaves the search's result", async () => {
  const { workspace, debugging, find } = await debug(alwaysJolly);
  const { runInput, search, singleRun } = debugging;
  expect(runInput.text.value).toBe('2 1 3\n');
  const found = await find();
  expect(runInput.text.value).toBe(found.evidence.input);

  await debugging.run();
  expect(singleRun.result.value.outcome.evidence).toEqual(found.evidence);
  runInput.edit('1 5');
  await debugging.run();
  expect(singleRun.result.value.outcome.evidence.verdict).toBe('accepted');
  expect(search.result.value.outcome).toBe(found);
  expect(workspace.document.input.value).toBe('2 1 3\n');
});

test('a typed input outlives a search and a reload', async () => {
  const store = memoryStore();
  const { debugging, find } = await debug(alwaysJolly, 'jolly-jumpers', store);
  const { runInput } = debugging;
  runInput.edit('1 5\n');
  expect(runInput.canGoBack.value).toBe(false);
  await find();
  expect(runInput.canGoBack.value).toBe(true);

  const reloaded = await debug(alwaysJolly, 'jolly-jumpers', store);
  expect(reloaded.debugging.runInput.text.value).toBe('1 5\n');

  runInput.edit(`${runInput.text.value}1 6\n`);
  runInput.goBack();
  expect(runInput.text.value).toBe('1 5\n');
  runInput.replace(null);
  expect([runInput.text.value, runInput.canGoBack.value]).toEqual(['2 1 3\n', true]);
});

test('a chosen language lasts through edits, but not into another program', async () => {
  const { workspace, debugging, machine, find } = await debug(right);
  debugging.language.choose('java');
  workspace.program.document.edit({ input: `${workspace.program.source.value}\n` });
  expect([await find(), machine.inputs]).toEqual([undefined, []]);

  workspace.debug('#include <iostream>\nint main() {\n  std::cout << 1;\n}\n');
  await settle(workspace);
  expect(debugging.language.current.value).toBe('c++');
});

test('a runtime is fetched once the user enters source, and not for the example or a link', async () => {
  const { workspace, machine } = await debug(right);
  workspace.program.openLinked('#include <stdio.h>\nint main() {}\n');
  await settle(workspace);
  expect(machine.prepare).not.toHaveBeenCalled();

  workspace.debug('import sys\nprint(1)\n');
  await settle(workspace);
  expect(machine.prepare.mock.calls).toEqual([['python']]);
});

const jollyInC = (body) => `#include <stdio.h>
int main() {
  int n;
  while (scanf("%d", &n) == 1) {
${body.join('\n')}
  }
  return 0;
}
`;
const BY_FLAGS = [
  'int seen[3000] = {0}, last, next, good = 1;',
  'scanf("%d", &last);',
  'for (int i = 1; i < n; i++, last = next) {',
  'scanf("%d", &next); int step = abs(next - last);',
  'if (step >= n || seen[step]++) good = 0;',
  '}',
  'puts(good ? "Jolly" : "Not jolly");',
];
const BY_SUM = [
  'long sum = 0;',
  'while (n--) sum += read();',
  'puts(sum ? "Jolly" : "Not jolly");',
];

test('the last failing input follows a program that is pasted again, and no other', async () => {
  const { workspace, machine, find } = await debug(alwaysJolly);
  const isRetried = async (source) => {
    workspace.debug(source);
    return (await find()).found.number === 0;
  };
  expect(await isRetried(jollyInC(BY_FLAGS))).toBe(false);
  expect(await isRetried(jollyInC(BY_SUM))).toBe(false);
  expect(await isRetried(jollyInC(BY_FLAGS).replace('3000', '3001'))).toBe(true);

  machine.program = (input) => prints(answer(input).replaceAll('Jolly', 'Not jolly'));
  workspace.debug('import sys\nprint("Not jolly")\n');
  expect((await find()).mended).toBe(false);
});

test.each([
  ['a.c', 'c'],
  ['a.C', 'c++'],
  ['a.c++', 'c++'],
  ['A.CPP', 'c++'],
  ['a.py', 'python'],
  ['a.txt', 'c'],
])('the file %s is %s', async (name, language) => {
  const { workspace, debugging } = await debug(right);
  workspace.debug(jollyInC(BY_SUM), name);
  await settle(workspace);
  expect(debugging.language.current.value).toBe(language);
});

test.each([
  ['real C', undefined, { 'c++': 2 }, 'c', 'passed'],
  ['C++ that looks like C', undefined, { c: 2 }, 'c++', 'passed'],
  ['such C++ with a typo', undefined, { c: 2, 'c++': 5 }, 'c++', 'compile error'],
  ['C with a typo', undefined, { c: 5, 'c++': 5 }, 'c', 'compile error'],
  ['C++ in a .c file', 'a.c', { c: 2 }, 'c', 'compile error'],
])('the compilers tell what %s is', async (_what, name, errorLines, language, kind) => {
  const { workspace, debugging, machine, find } = await debug(right);
  const { compile } = machine;
  machine.compile = async (code) => {
    const line = errorLines[code.language];
    return line ? { kind: 'compile error', errors: [{ line }], log: '' } : compile(code);
  };
  workspace.debug(jollyInC(BY_SUM), name);
  expect((await find()).kind).toBe(kind);
  expect(debugging.language.current.value).toBe(language);
  expect(debugging.search.result.value.language).toBe(language);
});

test("a pass is shown before the check of the judge's standard has ended", async () => {
  const { debugging, machine, find } = await debug(right);
  const warnings = [{ line: 1, message: 'sum is never set' }];
  const feature = { line: 2, message: 'a // comment' };
  let early: unknown;
  const { compile } = machine;
  machine.compile = vi.fn(async (code) => ({
    ...(await compile(code)),
    warnings,
    async newerFeature() {
      early = [debugging.search.isBusy.value, debugging.search.result.value.outcome];
      return feature;
    },
  }));

  expect(await find()).toMatchObject({ kind: 'passed', warnings, newerFeature: feature });
  expect(early).toMatchObject([false, { kind: 'passed', warnings }]);
  expect(machine.compile.mock.calls[0][0].platform.standards.c).toBe('c89');
});

test('the program and the input are saved before a run, which may end the tab', async () => {
  const { workspace, debugging, machine } = await debug(right);
  const saved = [];
  machine.program = (input) => {
    saved.push(workspace.program.drafts.list()[0]?.input, workspace.drafts.list()[0]?.input);
    return right(input);
  };

  // No autosave comes by itself.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  workspace.program.document.edit({ input: 'console.log(1);' });
  workspace.document.edit({ input: '2 1 4\n' });
  await debugging.run();
  expect(saved).toEqual(['console.log(1);', '2 1 4\n']);
});
