// JavaScript as students write it. tests/browser/sandbox.spec.ts covers what needs a real browser.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { runStretched } from '../../wasm/judge/runner.ts';
import { expectProgramsToBeValues } from './executable.ts';
import { loadJavaScript } from './web-worker.ts';

const runtime = await loadJavaScript();
const compile = (source) => runtime.compile({ source, language: 'javascript' });

async function run(source, { input = '1 2\n3\n', seconds = 20 } = {}) {
  const result = await (await compile(source)).run(toBytes(input), { seconds });
  return { ...result, output: toText(result.output) };
}

describe('does as Node does', () => {
  // The file is .txt so that the linters leave its model-written programs as they are.
  const programs = readFileSync(new URL('javascript-programs.txt', import.meta.url), 'utf8')
    .split(/^=== /m)
    .slice(1)
    .map((section) => /(.*?)\n(.*)/s.exec(section).slice(1));
  // The second comes in several chunks, and its last line has no end.
  const inputs = ['1 2\n3\n4 5 6\n', `7 8\r\n${'123 45678\r\n'.repeat(13_000)}9`];
  const folder = mkdtempSync(join(tmpdir(), 'jumpboard-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function runInNode(source, input) {
    const name = /^import /m.test(source) ? 'main.mjs' : 'main.cjs';
    writeFileSync(join(folder, name), source);
    writeFileSync(join(folder, 'input'), input);
    const stdio = [openSync(join(folder, 'input')), 'pipe', 'ignore'];
    const { stdout, status } = spawnSync(process.execPath, [name], { cwd: folder, stdio });
    return { output: String(stdout), status };
  }

  test.each(programs)('%s', async (_name, source) => {
    for (const input of /stdin|\(0,/.test(source) ? inputs : ['']) {
      const { output, ending } = await run(source, { input });
      const status = ending.kind === 'crash' ? 1 : (ending.status ?? ending.reason);
      expect({ output, status }).toEqual(runInNode(source, input));
    }
  });
});

test('programs are kept side by side, and take arguments and files', () =>
  expectProgramsToBeValues(runtime.compile, 'javascript'));

test.each([
  'process.stdout.write(require("fs").readFileSync(0, "utf8"))',
  '#!/usr/bin/env node\nconsole.log(require("node:fs").readFileSync("/dev/stdin").toString().trim())',
  'require("readline").createInterface({ input: process.stdin }).on("line", (l) => console.log(l))',
  'const all = [], r = require("readline").createInterface(process.stdin, process.stdout)\nr.on("line", (l) => all.push(l)).on("close", () => { console.log(all.join("\\n")); process.exit(0) })',
  'let s = ""\nprocess.stdin.resume()\nprocess.stdin.on("data", (d) => s += d).on("end", () => console.log(s.trim()))',
  'import { createInterface } from "readline"\nfor await (const l of createInterface({ input: process.stdin })) console.log(l)',
  'const fs = require("fs")\nconsole.log("debugging")\nfs.writeFileSync("chkr.out", fs.readFileSync("chkr.in"))',
  'require("fs").writeFileSync("log.out", "log")\nconsole.log("1 2\\n3")',
  'if (require.main === module) console.log("%d %s\\n%i", 1, 2, 3.5)\nreturn',
  'let i = 0\ndo i++\nwhile (i < 1)\nouter: for (;;) for (const x of [2]) { console.log(i, x); break outer }\nconsole.log(3)',
  'a: for (const x of [1]) { console.log(x, 2); continue a }for (;0;){}if (1) while (0); else;console.log(3)',
  'async function f() { throw 3 }\nf().catch((e) => console.log(1, 2)).then(async () => { try { await f() } catch (e) { console.log(e) } })',
  'const fs = require("fs"), b = Buffer.alloc(99), n = fs.readSync(0, b, 2, 50)\nfs.writeSync(1, b, 2, 1)\nfs.writeSync(1, b, { offset: 3, length: n - 1 })',
  'const fs = require("fs")\nfs.writeSync(1, Uint8Array.of(0, 49, 32), 1)\nprocess.stdout.write(Uint8Array.of(50, 10))\nfs.writeSync(1, "3\\n", null, "utf8")',
  'const b = Buffer.alloc(6), n = b.write("1 2\\n")\nb.write("3\\nmore", n, "ascii")\nprocess.stdout.write(b.subarray(0, Buffer.byteLength("é1234")))',
  'process.stdout.write(Buffer.concat([new TextEncoder().encode("1 2\\n"), Buffer.from("3\\n")]))',
  'process.stdout.write(require("fs").readFileSync(__dirname + "/chkr.in"))',
  'try { console.log("1 2\\n3"); process.exit() } catch { console.log("caught") }',
])('reads and writes: %j', async (source) => {
  expect(await run(source)).toMatchObject({
    output: '1 2\n3\n',
    ending: { kind: 'exit', status: 0 },
  });
});

test('a run finds nothing of the one before', async () => {
  const program = await compile(
    'console.log(globalThis.seen, [].seen)\nglobalThis.seen = Array.prototype.seen = 1',
  );
  const once = async () => toText((await program.run(new Uint8Array(), { seconds: 20 })).output);
  expect([await once(), await once()]).toEqual(['undefined undefined\n', 'undefined undefined\n']);
});

test.each([
  ['process.exitCode = 3', 3],
  ['process.exit(256 + 7)', 7],
  ['await new Promise(() => {})', 13],
])('gives the exit status of %j', async (source, status) => {
  expect((await run(source)).ending).toEqual({ kind: 'exit', status });
});

test.each([
  ['const a = []\nconsole.log(a[1][0])', 2, 'index outside an array'],
  ['async function main() {\n  await 1\n  missing()\n}\nmain()', 3, 'is not defined'],
  ['\nconst line = readline()', 2, 'readFileSync(0'],
  ['Promise.resolve().then(() => {\n  null.x\n})', 2, 'of null'],
  ['queueMicrotask(() => {\n  null.x\n})', 2, 'of null'],
  ['import {\n  EOL,\n} from "os"\nEOL = 1', 4, 'A const cannot'],
  ['\nrequire("fs").readFileSync("input.txt")', 2, 'no such file'],
  ['\nrequire("assert").equal(1, 2)', 2, 'AssertionError'],
  ['const seen = new Set()\nseen.push(1)', 2, 'seen.push is not a function'],
  ['\nthrow "no"', 2, 'the program threw no'],
  ['function f(n) {\n  return f(n + 1) + 1\n}\nf(0)', 2, 'The recursion is endless'],
  ['const f = (a) =>\n  a.forEach(() => f(a))\nf([1])', 2, 'The recursion is endless'],
  ['\nnew Uint8Array(600 << 20)', 2, 'more than 512 MB'],
  ['\nnew Array(1e9).fill(0)', 2, 'more than 512 MB'],
  ['\nArray.from({ length: 1e9 })', 2, 'more than 512 MB'],
  ['const queue = []\nfor (;;) queue.push({})', 2, 'more than 512 MB'],
  ['let s = "x"\nfor (;;) s += s', 2, 'far too large'],
])('explains the crash of %j', async (source, line, words) => {
  expect(await run(source)).toMatchObject({
    ending: { kind: 'crash' },
    errorText: words.includes('512') ? '' : expect.stringContaining(`line ${line}`),
    fault: { line, message: expect.stringContaining(words) },
  });
});

test.each([
  ['let a = 1\nlet b = )', 2, '")" was not expected'],
  ['import fs from "fs"\nlet b = )', 2, '")" was not expected'],
  ['if (1) {\n  f()\n', 2, 'not closed'],
])('refuses %j', async (source, line, words) => {
  expect(await compile(source)).toMatchObject({
    kind: 'compile error',
    errors: [{ line, message: expect.stringContaining(words) }],
  });
});

test.each([
  ['let i = 0\nconsole.log(i)\nwhile (true) i++', 3],
  ['\nfor (;;) try { for (;;); } catch {}', 2],
  ['(async () => {\n  for (;;) await 1\n})()', 2],
  ['\nconst f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2))\nf(99)', 2],
  ['\nsetTimeout(() => {}, 5000)', 2],
  ['\nsetInterval(() => {}, 10)', 2],
  ['/(a+)+b/.test("a".repeat(99))', undefined],
])('stops %j, on its line', async (source, line) => {
  const { ending, fault } = await run(source, { seconds: 0.3 });
  expect(ending).toEqual({ kind: 'time-out', reason: expect.stringContaining('after 0.3 s') });
  expect(fault?.line).toBe(line);
});

test('a stretched limit gives no longer to sleep', async () => {
  const program = await compile('setTimeout(() => {}, 3100)');
  expect(program.slowdown).toBeGreaterThan(1);
  const { ending } = await runStretched(program, new Uint8Array(), { seconds: 3 });
  expect(ending.kind).toBe('time-out');
});

test('caps the output', async () => {
  const { ending } = await run('for (;;) try { console.log("x".repeat(9999)) } catch {}');
  expect(ending.kind).toBe('output limit');
});

test.each([
  'const { Worker } = require("worker_threads")',
  'import { Worker } from "worker_threads"',
  'try { require("fs").readdirSync(".") } catch {}',
  'const f = (n) => n && f(n - 1) + 1\nf(13000)',
  // Node overflows at about 3,700 of these calls.
  'function f(n) { for (const [a, b] of [[1, 0]]) if (n) f(n - a - b) }\nf(6000)',
  'function f(n) { return n && f.call(null, n - 1) + 1 }\nf(9000)',
  'for (const all = []; ; ) { const row = []; row.length = 3e7; all.push(row) }',
  'for (const all = []; ; ) all.push(new Uint8Array(1e8))',
])('does not blame %j', async (source) => {
  expect((await run(source)).ending.kind).toBe('unsupported');
});

test.each([
  'const row = Array(200).fill(0), all = []\nfor (;;) all.push(row.slice())',
  'const row = Array(200).fill(0), all = new Map()\nfor (let i = 0; ; i++) all.set(i, { row: [...row] })',
  'const row = Array(200).fill(0), my = { all: [] }\nfor (let i = 0; ; i++) my.all[i] = row.slice()',
])('stops %j before it can end the page', async (source) => {
  expect(await run(source, { seconds: 50 })).toMatchObject({
    ending: { kind: 'crash' },
    fault: { line: 2, message: expect.stringContaining('more than 512 MB') },
  });
});

test.each([
  'const all = []\nfor (let i = 0; i < 3e6; i++) all.push(row)',
  'const all = []\nfor (let i = 0; i < 2e6; i++) all.push({ i, row })',
  'const rows = Array.from({ length: 999 }, () => row.slice()), all = []\nfor (let i = 0; i < 2e6; i++) all.push(rows[i % 999])',
  'const all = []\nfor (let i = 0; i < 2e6; i++) { all.push(row.slice()); all.pop() }',
])('does not count what is shared or let go: %j', async (source) => {
  const { ending } = await run(`const row = Array(200).fill(0)\n${source}`, { seconds: 50 });
  expect(ending).toEqual({ kind: 'exit', status: 0 });
});
