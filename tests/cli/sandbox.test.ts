// What the system's sandbox keeps a program from. Each target is one that the test has made.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { compile } from '../../wasm/run/native/compile.ts';
import { javaSourcesUsedBy } from '../../wasm/run/native/java.ts';
import { findSandbox } from '../../wasm/run/native/sandbox/find.ts';
import { partsOf } from '../../wasm/run/native/sandbox/sandbox.ts';
import { runTool } from '../../wasm/run/native/tool.ts';
import { CLI, jumpboard, scratchFolder } from '../api/support.ts';
import { expectProgramsToBeValues } from '../run/executable.ts';

const SECRET = 'the model answer';

const JAVA = {
  name: 'Run.java',
  language: 'java',
  source: 'class Run { public static void main(String[] a) { System.out.print(Main.N); } }',
  files: {
    'Copy of Main.java': toBytes('class Main { static int N = 0; }'),
    'Main.java': toBytes('class Main { static int N = Four.N + lib.Three.N; }'),
    'Helpers.java': toBytes('class Four { static int N = 4; }'),
    'lib/Three.java': toBytes('package lib; public class Three { public static int N = 3; }'),
    'MainTest.java': toBytes('import org.junit.Test; class MainTest { Main main; }'),
    'module-info.java': toBytes('module homework {}'),
  },
};

function secretFile() {
  const path = join(scratchFolder(), 'answers.txt');
  writeFileSync(path, SECRET);
  return path;
}

async function build(language, source, namedFiles = undefined) {
  const program = await compile(
    { name: 'main', language, source },
    { isSandboxed: true, namedFiles },
  );
  onTestFinished(() => program.close?.());
  return program;
}

async function run(program, input = '', seconds = 20) {
  const result = await program.run(toBytes(input), { seconds });
  return { ...result, output: toText(result.output) };
}

const python = async (source, ...rest) => run(await build('python', source), ...rest);

/** Prints whether each statement works. */
const trying = (statements) =>
  `import os, socket\n${statements.map((each) => `try:\n  ${each}; print("done")\nexcept OSError: print("refused")`).join('\n')}`;

describe.runIf(process.platform === 'linux')('in the sandbox', () => {
  test.each(['c', 'python', 'javascript'])('%s programs take arguments and files', (language) =>
    expectProgramsToBeValues(
      (code) => compile({ name: 'main', ...code }, { isSandboxed: true }),
      language,
    ),
  );

  const hasJava = spawnSync('javac', ['-version']).status === 0;
  test.runIf(hasJava)('Java of several files is built and run', async () => {
    const program = await compile(JAVA, { isSandboxed: true });
    onTestFinished(() => program.close?.());
    expect((await run(program)).output).toBe('7');
  });

  test('a compile error in another file is placed in that file', async () => {
    const files = { 'lib/b.c': toBytes('\n\nint b = ;') };
    const code = { name: 'a.c', language: 'c', source: 'int main() {}', files };
    expect((await compile(code, { isSandboxed: true })).errors).toEqual([
      { line: null, message: expect.stringMatching(/^lib\/b.c, line 3: expected/) },
    ]);
  });

  test("a program can neither read nor change the user's files", async () => {
    const path = secretFile();
    const { output } = await python(
      trying([
        `open("${path}")`,
        `open("${path}", "w")`,
        `os.remove("${path}")`,
        'open(__file__, "w")',
      ]),
    );
    expect(output).toBe('refused\n'.repeat(4));
    expect(readFileSync(path, 'utf8')).toBe(SECRET);
  });

  test('nor can its compiler', async () => {
    const { kind, log } = await build('c', `#include "${secretFile()}"\nint main() {}`);
    expect([kind, log.includes(SECRET)]).toEqual(['compile error', false]);
  });

  test('a link in place of the judged file leads nowhere', async () => {
    const source = `import os\ntry: os.remove("a.out")\nexcept OSError: pass\nos.symlink("${secretFile()}", "a.out")`;
    const program = await build('python', source, { name: 'a', required: true });
    expect((await run(program)).output).toBe('');
  });

  test('named files are read and judged', async () => {
    const source = 'open("a.out", "w").write(open("a.in").read() * 2)';
    const program = await build('python', source, { name: 'a', required: false });
    expect((await run(program, 'x')).output).toBe('xx');
  });

  test.each([
    [undefined, 'open("x.out", "w")', /wrote the file x.out instead.*add --files x$/],
    [{ name: 'a', required: true }, 'open("x.out", "w")', /did not write a.out.* It wrote x.out.$/],
    [{ name: 'a', required: true }, 'pass', /did not write a.out, the file that is judged.$/],
  ])('a file that is written in vain is named (%#)', async (namedFiles, source, hint) => {
    expect((await run(await build('python', source, namedFiles))).hint).toMatch(hint);
  });

  test("it has none of the user's environment", async () => {
    vi.stubEnv('JUMPBOARD_TEST_TOKEN', SECRET);
    onTestFinished(() => vi.unstubAllEnvs());
    const { output } = await python(
      'import os\nprint(os.environ, open("/proc/self/environ").read())',
    );
    expect([output.includes('PATH'), output.includes(SECRET)]).toEqual([true, false]);
  });

  test("it cannot reach the test's own server", async () => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const connect = `socket.create_connection(("127.0.0.1", ${server.address().port}))`;
    expect((await python(trying([connect]))).output).toBe('refused\n');
  });

  test('each run starts in an empty folder', async () => {
    const source =
      'import os\nprint(os.listdir(), os.path.exists("/tmp/b"))\nopen("a", "w"); open("/tmp/b", "w")';
    const program = await build('python', source);
    expect([(await run(program)).output, (await run(program)).output]).toEqual(
      Array(2).fill('[] False\n'),
    );
  });

  test('nothing that it starts outlives its run', async () => {
    const mark = `${60 + Math.random()}`;
    const start = `subprocess.Popen(["sleep", "${mark}"], start_new_session=True)`;
    expect((await python(`import subprocess\n${start}; print("started")`)).output).toBe(
      'started\n',
    );
    await expect
      .poll(() => execFileSync('ps', ['-eo', 'args']).includes(mark), { timeout: 10_000 })
      .toBe(false);
  });

  test.each([
    ['one process', 'a = b"x" * (700 << 20)', /more than 512 MB/],
    ['several processes', 'os.fork(); os.fork(); a = b"x" * (200 << 20)', /more than 512 MB/],
    [
      'files in memory',
      'for _ in range(12): os.write(os.memfd_create("a"), bytes(50 << 20))',
      /more than 512 MB/,
    ],
    ['many processes', 'for _ in range(80): os.system("sleep 15 &")', /over 64 processes/],
  ])('it is stopped at the limit, with %s', async (_name, code, reason) => {
    const { ending } = await python(`import os, time\n${code}\ntime.sleep(15)`);
    expect(ending).toEqual({ kind: 'crash', reason: expect.stringMatching(reason) });
  });

  test.each([
    ['forked processes', 'a = b"x" * (200 << 20); os.fork(); os.fork()'],
    [
      'a file in memory and its mapping',
      `files = [os.memfd_create("a") for _ in range(6)]
maps = [mmap.mmap(file, os.write(file, bytes(50 << 20))) for file in files]
for each in maps: each.find(b"x")`,
    ],
  ])('memory counts once if it is shared by %s', async (_name, code) => {
    const { ending } = await python(`import mmap, os, time\n${code}\ntime.sleep(0.3)`);
    expect(ending).toEqual({ kind: 'exit', status: 0 });
  });

  test('a compiler is stopped at its own limit', async () => {
    const greedy = 'const a = Buffer.alloc(2100 * 2 ** 20, 1); setTimeout(() => a, 15_000)';
    const place = { folder: scratchFolder(), sandbox: await findSandbox() };
    const running = runTool(process.execPath, ['-e', greedy], place);
    await expect(running).rejects.toThrow('needed more than 2048 MB of memory.');
  });

  test("JavaScript's garbage does not count against it", async () => {
    const source =
      'const a = []; for (let i = 0; i < 150; i++) a[i % 4] = new Array(1e6).fill(i); console.log(a[0][0]);';
    expect((await run(await build('javascript', source))).output).toBe('148\n');
  });

  test("Python's pool of processes works", async () => {
    const source = 'from multiprocessing import Pool\nprint(Pool(2).map(abs, [-1, -2]))';
    expect((await python(source)).output).toBe('[1, 2]\n');
  });

  test('it cannot fill a disk', async () => {
    const fill = (folder) =>
      `[open(f"${folder}/{n}", "wb").write(bytes(1 << 20)) for n in range(80)]`;
    const { output } = await python(trying(['.', '/tmp', '/dev/shm', ''].map(fill)));
    expect(output).toBe('refused\n'.repeat(4));
  });

  test.each([
    'int main() { *(volatile int*)0 = 1; }',
    'int main() { return 139; }',
    'volatile char a[1900 << 20]; int main() { return a[0]; }',
  ])('what is said of a crash is true of %s', async (source) => {
    const { ending, errorText } = await run(await build('c', source));
    expect(ending.reason).toMatch(/SIGSEGV, or itself returned 139\. If it was .*global array/);
    expect(errorText).toBe('');
  });

  test('endless printing has its own verdict', async () => {
    expect((await python('while True: print("x" * 9999)')).ending.kind).toBe('output limit');
  });

  test("`grade` and a package's programs use it, unless they are told not to", () => {
    const cwd = scratchFolder();
    const trace = join(cwd, 'trace');
    const program = `try: open("${trace}", "w")\nexcept OSError: pass\nprint(1)\n`;
    const files = {
      'problem.yaml': 'name: One',
      'data/sample/1.in': '1\n',
      'data/sample/1.ans': '1\n',
      'submissions/accepted/a.py': program,
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(join(cwd, 'one', name, '..'), { recursive: true });
      writeFileSync(join(cwd, 'one', name), text);
    }

    const commands = [
      ['grade', 'wertyu', 'one/submissions'],
      ['verify', 'one'],
      ['check', './one', 'one/data/sample/1.in', 'one/data/sample/1.ans'],
    ];
    expect(commands.map((words) => jumpboard(words, '', { cwd }).status)).toEqual([1, 0, 0]);
    expect(existsSync(trace)).toBe(false);
    jumpboard([...commands[0], '--no-sandbox'], '', { cwd });
    expect(existsSync(trace)).toBe(true);
  });
});

test('Java is built with the files whose classes it uses', () => {
  expect(javaSourcesUsedBy(JAVA)).toEqual(['Main.java', 'Helpers.java', 'lib/Three.java']);
});

test('with no sandbox, a program is not run, and its row names the ways on', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.js'), 'console.log(1)');
  const elsewhere =
    'data:text/javascript,Object.defineProperty(process,"platform",{value:"sunos"})';
  const args = ['--import', elsewhere, CLI, 'grade', 'wertyu', 'a.js'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect([status, stdout]).toEqual([
    2,
    expect.stringMatching(/not judged.*Grade a class.*--no-sandbox/),
  ]);
});

test("a tool in the user's home brings only its own parts", () => {
  const home = scratchFolder();
  for (const folder of ['bin', 'lib', 'Documents', '.ssh']) {
    mkdirSync(join(home, folder));
  }
  writeFileSync(join(home, 'bin/python3'), '');
  expect(partsOf(join(home, 'bin/python3'))).toEqual([join(home, 'bin'), join(home, 'lib')]);
});
