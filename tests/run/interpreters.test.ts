// JavaScript as students write it. tests/browser/sandbox.spec.ts covers containment.
import { describe, expect, test } from 'vitest';
import { load as loadJavaScript } from '../../wasm/run/browser/javascript/runtime.ts';
import { javascriptFiles } from '../../wasm/toolchain/runtimes.ts';
import { expectProgramsToBeValues } from './executable.ts';

const runtimes = {
  javascript: await loadJavaScript(await javascriptFiles()),
};

/** Each program is run twice, and must do the same both times. */
async function run(language, source, seconds = 20) {
  const built = await runtimes[language].compile({ source, language });
  expect(built).toMatchObject({ kind: 'executable' });
  const once = async () => {
    const result = await built.run(new TextEncoder().encode('1 2\n3\n'), { seconds });
    return { ...result, output: new TextDecoder().decode(result.output) };
  };
  const [first, second] = [await once(), await once()];
  expect([second.output, second.ending]).toEqual([first.output, first.ending]);
  return second;
}

test.each(Object.keys(runtimes))(
  '%s programs are kept side by side, and take arguments and files',
  (language) => expectProgramsToBeValues(runtimes[language].compile, language),
);

const PROGRAMS = {
  javascript: {
    echoes: [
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
    ],
    leaks: 'console.log(globalThis.seen, [].seen)\nglobalThis.seen = Array.prototype.seen = 1',
    fresh: 'undefined undefined\n',
    status: 'process.exitCode = 3',
    crashes: [
      ['const a = []\nconsole.log(a[1][0])', 2, 'index outside an array'],
      ['async function main() {\n  await 1\n  missing()\n}\nmain()', 3, 'is not defined'],
      ['\nconst line = readline()', 2, 'readFileSync(0'],
      ['Promise.resolve().then(() => {\n  null.x\n})', 2, 'of null'],
      ['\nrequire("fs").readFileSync("input.txt")', 2, 'no such file'],
      ['throw "no"', null, 'the program threw no'],
      ['\nnew Uint8Array(600 << 20)', 2, 'more than 512 MB'],
    ],
    invalid: [
      ['let a = 1\nlet b = )', 2, '")" was not expected'],
      ['if (1) {\n  f()\n', 2, 'not closed'],
    ],
    endless: ['let i = 0\nconsole.log(i)\nwhile (true) i++', 3],
    stubborn: 'for (;;) try { for (;;); } catch {}',
    floods: ['for (;;) try { console.log("x".repeat(9999)) } catch {}'],
    unsupported: [
      'const { Worker } = require("worker_threads")',
      'import { Worker } from "worker_threads"',
      'Buffer.alloc(4).readInt32LE(0)',
      'Buffer.compare(Buffer.alloc(1), Buffer.alloc(1))',
      'Buffer.from("ff", "hex")',
      'new TextEncoder().encodeInto("a", new Uint8Array(1))',
      'new URL("file:///a")',
      'const f = (n) => n && f(n - 1) + 1\nf(1e6)',
    ],
  },
};

describe.each(Object.entries(PROGRAMS))('%s', (language, programs) => {
  test.each(programs.echoes)('reads and writes: %j', async (source) => {
    expect(await run(language, source)).toMatchObject({
      output: '1 2\n3\n',
      ending: { kind: 'exit', status: 0 },
    });
  });

  test('a run finds nothing of the one before', async () => {
    expect((await run(language, programs.leaks)).output).toBe(programs.fresh);
  });

  test('gives the exit status', async () => {
    expect((await run(language, programs.status)).ending).toEqual({ kind: 'exit', status: 3 });
  });

  test.each(programs.crashes)('explains the crash of %j', async (source, line, words) => {
    expect(await run(language, source)).toMatchObject({
      ending: { kind: 'crash' },
      errorText: expect.stringMatching(/\w/),
      fault: { line, message: expect.stringContaining(words) },
    });
  });

  test.each(programs.invalid)('refuses %j', async (source, line, words) => {
    expect(await runtimes[language].compile({ source, language })).toMatchObject({
      kind: 'compile error',
      errors: [{ line, message: expect.stringContaining(words) }],
    });
  });

  test('stops an endless loop on its line, even one that catches every error', async () => {
    const [source, line] = programs.endless;
    expect(await run(language, source, 0.03)).toMatchObject({
      ending: { kind: 'time-out' },
      fault: { line },
    });
    expect((await run(language, programs.stubborn, 0.03)).ending.kind).toBe('time-out');
  });

  test('stops after the time that it is given, and says how slow it is', async () => {
    const runner = await runtimes[language].compile({ source: programs.stubborn, language });
    const { ending } = await runner.run(new Uint8Array(2000), { seconds: 0.01 });
    expect(ending.reason).toContain('after 0.01 s');
    expect(runner.slowdown).toBeGreaterThan(1);
  });

  test.each(programs.floods)('caps the output of %j', async (source) => {
    expect((await run(language, source)).ending.kind).toBe('output limit');
  });

  test.each(programs.unsupported)('does not blame %j', async (source) => {
    expect((await run(language, source)).ending.kind).toBe('unsupported');
  });
});
