// Where a user's program runs: what it can reach, and how its runtime gets there.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUNTIME_FILES } from '../../wasm/generated/runtimes.ts';
import { Host } from './host.ts';
import { probingProgram } from './probing.ts';
import { reachable } from './reachable.ts';
import { test as base, eventually, expect, Site } from './site.ts';

const PATIENT = { timeout: 90_000 };

/** Each prints "answer42", which its source does not hold. */
const PROGRAMS = {
  javascript: 'const fs = require("fs");\nconsole.log("answer" + 6 * 7);\n',
  python: 'import sys\nprint("answer" + str(6 * 7))\n',
  c: '#include <stdio.h>\nint main() { printf("answer%d", 6 * 7); }\n',
  'c++': '#include <iostream>\nint main() { std::cout << "answer" << 6 * 7; }\n',
};

const STUCK = 'print(sum(range(10 ** 15)))\n';

class Debug extends Site {
  result = this.page.getByRole('region', { name: 'Run' });

  async visit(host) {
    await this.page.goto('about:blank');
    await this.page.goto(`${host.address}#/wertyu/debug`);
  }

  async start(language, source = PROGRAMS[language]) {
    await this.paste(source, this.page.getByRole('textbox', { name: 'Your program' }));
    await this.page.getByRole('combobox', { name: 'Language' }).selectOption(language);
    await this.button('Run').click();
  }

  async expectToRun(language) {
    await this.start(language);
    await expect(this.result).toContainText('answer42', PATIENT);
  }

  containedWorkers() {
    return this.page.workers().filter((worker) => worker.url().startsWith('blob:null'));
  }

  cachedRuntimes() {
    return this.page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(opened.map((cache) => cache.keys()));
      return requests.flat().flatMap(({ url }) => url.match(/runtimes\/.*/) ?? []);
    });
  }

  offlineIsReady() {
    const state = () => this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    return expect.poll(state, PATIENT).toBe('activated');
  }
}

// Not the `site` fixture, which fails a test when the policy refuses something.
const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ page: _page }, use, testInfo) => {
    const host = await Host.start(testInfo.outputPath('host'));
    await use(host);
    host.server.close();
  },
  debug: async ({ page, host }, use) => {
    const debug = new Debug(page);
    await debug.visit(host);
    await use(debug);
  },
});
test.describe.configure({ timeout: 180_000 });

test('a program’s worker reaches neither storage, the page nor the network', async ({
  debug,
  page,
  host,
}) => {
  const probes = () => new Set(host.requests.filter((url) => url.includes('probe')));
  await debug.start('javascript', probingProgram(host.address));
  await expect(debug.result).toContainText('Reached: [[],[]]', PATIENT);

  const [contained] = debug.containedWorkers();
  expect(await contained.evaluate(reachable, host.address)).toEqual([]);
  expect(probes().size).toBe(0);
  const [frame] = page.mainFrame().childFrames();
  await expect(frame.evaluate(() => parent.document.title)).rejects.toThrow('SecurityError');
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow('SecurityError');

  // The same probes succeed in an ordinary worker, so they do test something.
  const ordinary = page.workers().find((worker) => !worker.url().startsWith('blob:null'));
  const outside = `${host.address}probe`;
  expect(await ordinary.evaluate(reachable, outside)).toEqual(
    expect.arrayContaining(['database', 'caches', 'files', 'fetch', 'request']),
  );
  expect(probes().size).toBe(6);
});

for (const language of Object.keys(PROGRAMS)) {
  test(`${language} is fetched on first use, and then works offline`, async ({ debug, host }) => {
    await debug.offlineIsReady();
    expect(host.requests.filter((url) => url.includes('runtimes/'))).toEqual([]);
    await debug.expectToRun(language);

    host.down = true;
    await debug.visit(host);
    await debug.expectToRun(language);
  });
}

const fetchedRuntimes = (host) =>
  host.requests.flatMap((url) => url.match(/runtimes\/.*/) ?? []).sort();
const pathsOf = (language) => RUNTIME_FILES[language].map(({ path }) => path).sort();

test('C fetches only its own files, C++ the rest, and then neither any', async ({
  debug,
  host,
}) => {
  await debug.expectToRun('c');
  expect(fetchedRuntimes(host)).toEqual(pathsOf('c'));
  await debug.expectToRun('c++');
  expect(fetchedRuntimes(host)).toEqual(pathsOf('c++'));

  await debug.visit(host);
  await debug.expectToRun('c');
  expect(fetchedRuntimes(host)).toEqual(pathsOf('c++'));
});

test('the clean-up drops an old runtime, and keeps the current one', async ({
  debug,
  page,
  host,
}) => {
  await debug.offlineIsReady();
  await debug.expectToRun('javascript');
  const current = await debug.cachedRuntimes();
  await page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => each.includes('runtimes'));
    await (await caches.open(name)).put('runtimes/old.bin', new Response(''));
  });

  await debug.visit(host);
  await eventually(() => debug.cachedRuntimes()).toEqual(current);
  expect(current).toHaveLength(2);
});

const DAMAGES = {
  'cut short': (whole) => whole.subarray(0, -20),
  changed: (whole) => whole.map((byte, index) => (index === whole.length >> 1 ? ~byte : byte)),
  emptied: () => '',
};

for (const [how, damage] of Object.entries(DAMAGES)) {
  test(`a download that was ${how} is not kept, and can be tried again`, async ({
    debug,
    host,
  }) => {
    const path = join(host.folder, RUNTIME_FILES.javascript[0].path);
    const whole = readFileSync(path);
    writeFileSync(path, damage(whole));
    await debug.start('javascript');

    const retry = debug.result.getByRole('button', { name: /again/ });
    await retry.waitFor();
    writeFileSync(path, whole);
    await retry.click();
    await expect(debug.result).toContainText('answer42');
  });
}

const DEEP = `import functools, sys, threading
sys.setrecursionlimit(10 ** 7)
@functools.lru_cache(None)
def cached(n):
    return n and abs(1) + cached(n - 1)
def summed(n):
    return n and sum(1 + summed(n - step) for step in [1])
def main():
    print("answer", cached(200000), summed(100000), sep="-")
`;

test('Python recurses through C as deeply as the stack that it asks for allows', async ({
  debug,
}) => {
  const thread = 'threading.stack_size(1 << 28)\nthreading.Thread(target=main).start()';
  await debug.start('python', DEEP + thread);
  await expect(debug.result).toContainText('answer-200000-100000', PATIENT);

  await debug.start('python', `${DEEP}main()`);
  await expect(debug.result).toContainText(/line [35]: the recursion overflows the stack/, PATIENT);
});

test('Stop ends a busy worker, and the next run gets a new one', async ({ debug }) => {
  await debug.start('python', STUCK);
  await expect(debug.result).toContainText('Running', PATIENT);
  await debug.button('Stop').click();
  await expect.poll(() => debug.containedWorkers()).toEqual([]);
  await debug.expectToRun('python');
});

test('a worker that is stuck in one operation is replaced', async ({ debug }) => {
  await debug.start('python', STUCK);
  await expect(debug.result).toContainText('did not end', PATIENT);
  await debug.expectToRun('python');
});

test('a JavaScript program leaves nothing behind, and cannot post a result', async ({ debug }) => {
  const source = `console.log('found', [].left, globalThis.left, 6 * 7);
Array.prototype.left = globalThis.left = 1;
postMessage({ output: new Uint8Array(), errorText: '', ending: { kind: 'exit', status: 0 } });
`;
  await debug.start('javascript', source);
  await expect(debug.result).toContainText('found undefined undefined 42', PATIENT);
  await debug.start('javascript', source.replace('6 * 7', '6 * 8'));
  await expect(debug.result).toContainText('found undefined undefined 48');
  // The contained worker, and for each of the two programs one that waits for its next run.
  await expect.poll(() => debug.containedWorkers()).toHaveLength(3);
});

const JAVASCRIPT_ENDS = {
  'endless recursion': ['\nconst f = (n) => f(n + 1) + 1;\nf(0);', /crash.*line 2:.*endless/],
  'recursion that fits in Node': [
    'const f = (n) => n && f(n - 1) + 2;\nconsole.log(f(1e4));',
    /20000/,
  ],
  'an unhandled rejection': ['\nPromise.reject(new Error("no"));', /crash.*line 2: Error: no/],
  eval: ['try { eval("1") } catch {}', /cannot be judged here.*eval/i],
  'a table that is far too large': [
    'Array.from({ length: 1e5 }, () => new Array(1e6).fill(0));',
    /cannot be judged here.*2048 MB/i,
  ],
  'piling up typed arrays': [
    'for (const all = []; ; ) all.push(new Float64Array(1e7));',
    /cannot be judged here.*2048 MB/i,
  ],
  'piling up strings': [
    'for (const all = []; ; ) all.push("x".repeat(1e7).toUpperCase());',
    /cannot be judged here.*2048 MB/i,
  ],
};

for (const [name, [source, result]] of Object.entries(JAVASCRIPT_ENDS)) {
  test(`in JavaScript, the page reports ${name}, and goes on`, async ({ debug }) => {
    await debug.start('javascript', source);
    await expect(debug.result).toContainText(result, PATIENT);
    await debug.expectToRun('javascript');
  });
}

test('a worker that dies is replaced, and the program is not blamed', async ({ debug }) => {
  await debug.expectToRun('javascript');
  const [worker] = debug.containedWorkers();
  await worker.evaluate(() => {
    URL.createObjectURL = () => {
      throw new Error('broken');
    };
  });
  await debug.button('Run').click();
  await expect(debug.result).toContainText(/cannot be judged here/i);
  await debug.expectToRun('javascript');
});
