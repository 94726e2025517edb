// When a runtime is fetched, and a program compiled. The browser tests run the real workers.
import { beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_PLATFORM } from '../../../wasm/judge/runner.ts';
import { fetchFiles } from '../../../web/src/engine/sandbox/download.ts';
import { Sandbox } from '../../../web/src/engine/sandbox/sandbox.ts';

const FAULT = { line: 2, message: 'a doubt' };
const service = {
  load() {},
  compile: vi.fn(() => ({ kind: 'executable', slowdown: 3, warnings: [FAULT] })),
  run: vi.fn((_id, inputs) => {
    if (inputs.includes('fatal')) {
      throw new Error('The worker has ended.');
    }
    return inputs.map((output) => ({ output, ending: { kind: 'exit', status: 0 } }));
  }),
  newerFeature: () => FAULT,
};

vi.mock('../../../web/src/engine/sandbox/download.ts');
vi.mock('../../../web/src/engine/sandbox/contained-worker.ts', () => ({
  ContainedWorker: class {
    async ask(work) {
      return work(service);
    }
    close() {
      this.isClosed = true;
    }
  },
}));

const options = (signal = new AbortController().signal) => ({ signal, onProgress: vi.fn() });

/** A download that gets halfway, and ends only if it is stopped. */
function stalledDownload(_files, signal, onProgress) {
  onProgress(1, 2);
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

beforeEach(() => {
  vi.clearAllMocks();
  fetchFiles.mockReset().mockResolvedValue({});
});

test('a runtime is fetched once, however often it is prepared and used', async () => {
  const sandbox = new Sandbox();
  sandbox.prepare('c');
  sandbox.prepare('c');
  await vi.waitFor(() => expect(fetchFiles).toHaveBeenCalled());

  await sandbox.compile({ language: 'c', source: 'first' }, options());
  sandbox.prepare('c');
  await sandbox.compile({ language: 'c', source: 'second' }, options());
  expect(fetchFiles).toHaveBeenCalledTimes(1);
});

test('a build shows the progress of a download under way, and can stop it', async () => {
  fetchFiles.mockImplementationOnce(stalledDownload);
  const sandbox = new Sandbox();
  sandbox.prepare('python');
  await vi.waitFor(() => expect(fetchFiles).toHaveBeenCalled());

  const stop = new AbortController();
  const build = options(stop.signal);
  const building = sandbox.compile({ language: 'python', source: '' }, build);
  await vi.waitFor(() =>
    expect(build.onProgress).toHaveBeenCalledWith({ phase: 'downloading', loaded: 1, total: 2 }),
  );
  stop.abort(new Error('Stopped'));
  await expect(building).rejects.toThrow('Stopped');

  expect(await sandbox.compile({ language: 'python', source: '' }, options())).toMatchObject({
    kind: 'executable',
  });
  expect(fetchFiles).toHaveBeenCalledTimes(2);
});

test("a download under way does not hold up another language's build", async () => {
  fetchFiles.mockImplementationOnce(stalledDownload);
  const sandbox = new Sandbox();
  sandbox.prepare('c++');
  expect(await sandbox.compile({ language: 'python', source: '' }, options())).toMatchObject({
    kind: 'executable',
  });
});

const inC = (sandbox, source) => sandbox.compile({ language: 'c', source }, options());
const runOn = (executable) => executable.run(new Uint8Array(), { seconds: 1 });
const firstArguments = (mock) => mock.mock.calls.map(([first]) => first);

test('one worker keeps several programs, and forgets one only after it is closed', async () => {
  const sandbox = new Sandbox();
  const [student, reference] = [await inC(sandbox, 'student'), await inC(sandbox, 'reference')];
  for (const executable of [student, reference, student]) {
    await runOn(executable);
  }
  expect(firstArguments(service.run)).toEqual([1, 2, 1]);

  student.close();
  await inC(sandbox, 'checker');
  expect(firstArguments(service.compile)).toEqual([1, 2, 3]);
  expect(service.compile.mock.calls.map(([, , kept]) => kept)).toEqual([[], [1], [2]]);
});

test('a second press on the same source compiles nothing', async () => {
  const sandbox = new Sandbox();
  (await inC(sandbox, 'same')).close();
  await inC(sandbox, 'same');
  expect(service.compile).toHaveBeenCalledOnce();
});

test('an executable outlives its worker', async () => {
  const sandbox = new Sandbox();
  const executable = await inC(sandbox, 'student');
  await sandbox.close();
  await runOn(executable);
  expect(service.compile.mock.calls.map(([, { source }]) => source)).toEqual([
    'student',
    'student',
  ]);
  expect(service.run).toHaveBeenCalledOnce();
});

test("a judge's platform reaches the worker, and what the compiler says comes back", async () => {
  const sandbox = new Sandbox();
  await inC(sandbox, 'same');
  const code = { language: 'c', source: 'same', platform: { ...DEFAULT_PLATFORM, defines: [] } };
  const executable = await sandbox.compile(code, options());

  expect(service.compile).toHaveBeenLastCalledWith(2, code, [1]);
  expect(executable).toMatchObject({ slowdown: 3, warnings: [FAULT] });
  expect(await executable.newerFeature()).toEqual(FAULT);
});

test('several inputs cross in one call, and only the one that ends the worker is blamed', async () => {
  const executable = await inC(new Sandbox(), 'student');
  const runs = await executable.runSome(['one', 'two'], { seconds: 1 });
  expect(runs.map(({ output }) => output)).toEqual(['one', 'two']);
  expect(service.run).toHaveBeenCalledOnce();

  const ended = await executable.runSome(['one', 'fatal', 'two'], { seconds: 1 });
  expect(ended.map(({ ending }) => ending.kind)).toEqual(['exit', 'unsupported']);
});
