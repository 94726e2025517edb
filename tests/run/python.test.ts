// Python as students write it. tests/browser/sandbox.spec.ts covers containment, and the recursion
// that needs a browser's JSPI.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { DEFAULT_PLATFORM, runStretched } from '../../wasm/judge/runner.ts';
import { load } from '../../wasm/run/browser/python/runtime.ts';
import { compile as compileNatively } from '../../wasm/run/native/compile.ts';
import { pythonFiles } from '../../wasm/toolchain/runtimes.ts';
import { expectProgramsToBeValues } from './executable.ts';

const python = await load(await pythonFiles());
const compile = (source, platform) => python.compile({ source, language: 'python', platform });

async function runOnce(executable, input, seconds) {
  expect(executable).toMatchObject({ kind: 'executable' });
  const result = await executable.run(toBytes(input), { seconds });
  return { ...result, output: toText(result.output) };
}

/** Each program is run twice, and must do the same both times. */
async function run(source, { seconds = 20, platform = DEFAULT_PLATFORM } = {}) {
  const built = await compile(source, platform);
  const once = () => runOnce(built, '1 2\n3\n', seconds);
  const [first, second] = [await once(), await once()];
  expect([second.output, second.ending]).toEqual([first.output, first.ending]);
  return second;
}

test('programs are kept side by side, and take arguments and files', () =>
  expectProgramsToBeValues(python.compile, 'python'));

const CONTEST_PROGRAMS = readFileSync(new URL('python-programs.txt', import.meta.url), 'utf8')
  .split(/^#### /m)
  .slice(1)
  .map((text) => text.split(/\n(.*)/s, 2));

test.each(CONTEST_PROGRAMS)("does as the machine's Python: %s", async (_name, source) => {
  const input = '5\n3 1 4 1 5\nthe quick brown fox\n';
  const native = await compileNatively({ source, language: 'python', name: 'program.py' });
  const { output, ending } = await runOnce(native, input, 30);
  native.close();
  expect([output, ending.kind]).toEqual([expect.stringMatching(/\w/), 'exit']);
  expect(await runOnce(await compile(source), input, 30)).toMatchObject({ output, ending });
});

test.each([
  'while True:\n  try: print(input())\n  except EOFError: break',
  'import sys\nfor line in sys.stdin: sys.stdout.write(line)',
  'import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\nsys.exit()',
  'print(open(0).read(), end="")\nexit(0)',
  'print(open("/dev/stdin").read(), end="")',
  'import os\nos.write(1, os.read(0, os.fstat(0).st_size))',
  'import fileinput\nfor line in fileinput.input(): print(line, end="")',
  'out = open("chkr.out", "w")\nprint("debugging")\nout.write(open("chkr.in").read())',
  'import sys\nsys.stdin = open("a.in")\nsys.stdout = open("a.out", "w")\nprint(input())\nprint(input())',
  'print("log", file=open("log.out", "w"))\nprint(open(0).read(), end="")',
  'import atexit\nif __name__ == "__main__": atexit.register(print, open(0).read(), end="")',
  'import sys\nfor _ in range(9000): print("x" * 1000, file=sys.stderr)\nprint("1 2\\n3")',
  'import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else "1 2\\n3"\nprint(f(50000))',
])('reads and writes: %j', async (source) => {
  expect(await run(source)).toMatchObject({
    output: '1 2\n3\n',
    ending: { kind: 'exit', status: 0 },
  });
});

test('a run finds nothing of the one before', async () => {
  const leaks = `import builtins, math, os, sys
places = ["note", "/note", "/dev/note", "/lib/note"]
print(hasattr(math, "seen"), any(map(os.path.exists, places)), len("ab"), os.listdir(), end="")
print("seen" in os.environ, "colorsys" in sys.modules, sys.getrecursionlimit(), end="")
import colorsys
math.seen = [open(place, "w") for place in places]
os.environ["seen"] = "1"
sys.setrecursionlimit(5000)
open("/lib/python314.zip", "r+b").write(bytes(2 << 20))
os.remove("/dev/null")
os.chdir("/lib")
builtins.len = None`;
  expect(await run(leaks)).toMatchObject({
    output: 'False False 2 []False False 1000',
    ending: { kind: 'exit', status: 0 },
  });
});

test('each run has its own random numbers', async () => {
  const built = await compile('import random\nprint(random.getrandbits(128))');
  expect((await runOnce(built, '', 20)).output).not.toBe((await runOnce(built, '', 20)).output);
});

test('gives the exit status', async () => {
  expect((await run('raise SystemExit(3)')).ending).toEqual({ kind: 'exit', status: 3 });
});

test.each([
  ['a = [[1, 2]]\ni = 1\nprint(a[0][i + 1])', 3, 'index 2 is outside a[0], whose length is 2'],
  ['input()\ninput()\ninput()', 3, 'after the last line'],
  ['def f():\n  return int(input())\nf()', 2, 'not one whole number'],
  ['def f():\n  f()\nf()', 2, 'The recursion is endless'],
  ['\ndef f(a: List[int]): pass', 2, "'List' is not defined"],
  ['class Node:\n  def next(self) -> Node: pass', 2, "'Node' is not defined"],
  ['\nseen: Set[int] = set()', 2, "'Set' is not defined"],
  ['import maths', 1, "No module named 'maths'"],
  ['import js', 1, 'ModuleNotFoundError'],
  ['\nopen("input.txt")', 2, 'no such file'],
  ['\na = " " * (600 << 20)', 2, 'more than 512 MB'],
  ['\na = [0] * 10**10', 2, 'more than 512 MB'],
  ['import sys\nsys.setrecursionlimit(1e6)', 2, 'TypeError'],
  ['import sys\nsys.setrecursionlimit(10**5)\ndef f():\n  f()\nf()', 4, 'The recursion is endless'],
])('explains the crash of %j', async (source, line, words) => {
  expect(await run(source)).toMatchObject({
    ending: { kind: 'crash' },
    errorText: expect.stringMatching(/\w/),
    fault: { line, message: expect.stringContaining(words) },
  });
});

test('an exception that ends a thread is no crash, but has its line', async () => {
  const source = 'import threading\ndef f():\n  [][0]\nthreading.Thread(target=f).start()';
  expect(await run(source)).toMatchObject({
    ending: { kind: 'exit', status: 0 },
    fault: { line: 3, message: expect.stringContaining('IndexError') },
  });
});

test.each([
  ['x = 1\nif x\n  pass', 2, "expected ':'"],
  ['if 1:\npass', 2, 'indented block'],
  ['print("<> 1L `a`" 1)  # print x', 1, 'invalid syntax'],
])('refuses %j', async (source, line, words) => {
  expect(await compile(source)).toMatchObject({
    kind: 'compile error',
    errors: [{ line, message: expect.stringContaining(words) }],
  });
});

test.each([
  ['x = 1\nprint x', 2, 'print without parentheses'],
  ['if 1: print"a: %d" % 1,', 1, 'print without parentheses'],
  ['import sys\nprint >>sys.stderr, 1', 2, 'print >>'],
  ['\nif 1 <> 2: pass', 2, 'the operator <>'],
  ['x = 10L\n"""\nprint it\n"""\nprint x', 5, 'print without parentheses'],
  ['\nprint(raw_input())', 2, 'raw_input'],
  ['for i in xrange(3): pass', 1, 'xrange'],
  ['import sys\nsys.maxint', 2, 'maxint'],
  ['{}.has_key(1)', 1, 'has_key'],
  ['from Queue import Queue', 1, 'Queue'],
])('names %j as Python 2', async (source, line, feature) => {
  expect((await run(source)).ending).toEqual({
    kind: 'unsupported',
    reason: `Line ${line} is Python 2: it uses ${feature}. This page runs Python 3.`,
  });
});

const STUBBORN = 'while True:\n  try:\n    while True: pass\n  except BaseException: pass';

test('stops an endless loop on its line, even one that catches every error', async () => {
  expect(await run('x = 0\nwhile True: x += 1', { seconds: 0.1 })).toMatchObject({
    ending: { kind: 'time-out' },
    fault: { line: 2 },
  });
  expect((await run(STUBBORN, { seconds: 0.1 })).ending.kind).toBe('time-out');
});

test('stops after the time that it is given, and says how slow it is', async () => {
  const runner = await compile(STUBBORN);
  const { ending } = await runner.run(new Uint8Array(2000), { seconds: 0.01 });
  expect(ending.reason).toContain('after 0.01 s');
  expect(runner.slowdown).toBeGreaterThan(1);
});

test.each([
  'import time\ntime.sleep(4)',
  'from time import sleep\nsleep(0.2); sleep(2.9)',
  'import queue\nqueue.Queue().get()',
])("%j waits past the judge's limit, which is not stretched for that", async (source) => {
  const result = await runStretched(await compile(source), new Uint8Array(), { seconds: 3 });
  expect(result).toMatchObject({ ending: { kind: 'time-out' }, fault: { line: 2 } });
});

test.each(['while True: print("x" * 9999)', 'f = open("a", "w")\nwhile 1: f.write("x" * 9999)'])(
  'caps the output of %j',
  async (source) => {
    expect((await run(source)).ending.kind).toBe('output limit');
  },
);

test("has the platform's defines and stack", async () => {
  const source = `import os, resource
print("ONLINE_JUDGE" in os.environ, resource.getrlimit(resource.RLIMIT_STACK)[0] >> 20)`;
  const platform = { defines: [], memoryMegabytes: 1024, stackMegabytes: 1024 };
  expect((await run(source)).output).toBe('True 8\n');
  expect((await run(source, { platform })).output).toBe('False 1024\n');
});

test("has the platform's memory, whatever an earlier program had", async () => {
  const withMemory = (memoryMegabytes) =>
    run('a = " " * (600 << 20)', { platform: { ...DEFAULT_PLATFORM, memoryMegabytes } });
  expect((await withMemory(1024)).ending).toEqual({ kind: 'exit', status: 0 });
  expect((await withMemory(256)).fault.message).toContain('more than 256 MB');
});

const DEEP = `import functools, sys, threading
sys.setrecursionlimit(10**6)
f = functools.cache(lambda n: n and f(n - 1))
`;

test.each([
  'import queue, threading\nq = queue.Queue()\nthreading.Thread(target=q.get).start()\nq.put(1)',
  'import threading, time\nthreading.Thread(target=time.sleep, args=[99], daemon=True).start()',
  'import threading\ngo = []\ndef spin():\n  while not go: pass\nthreading.Thread(target=spin).start()\ngo.append(1)',
  'import concurrent.futures as f\nf.ThreadPoolExecutor().submit(print).result()',
  'import threading as t\nheld = t.Lock()\nwith held: t.Thread(target=held.acquire).start()',
  'import collections\ncollections.deque(maxlen=10**12)',
  'import signal\nsignal.alarm(1)',
  'import asyncio\nasyncio.run(asyncio.sleep(0))',
  'import numpy',
  'import ctypes',
  'import os\nos.fork()',
  `${DEEP}threading.stack_size(1 << 30)\nthreading.Thread(target=f, args=[900000]).start()`,
])('does not blame %j', async (source) => {
  expect((await run(source)).ending.kind).toBe('unsupported');
});
