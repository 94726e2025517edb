// The same work in the page's runtimes and in the machine's own. Each program times itself, and says
// so on standard error, so neither its build nor its start is counted.
import { compile } from '../../wasm/run/native/compile.ts';
import { median, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { openNative } from './mistakes/native.ts';
import { openPage } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';

const TURNS = 3;

const TIMED = {
  'c++': (work) => `#include <bits/stdc++.h>
using namespace std;
int main() {
  volatile long result = 0;
  auto started = chrono::steady_clock::now();
${work}
  cerr << "took " << (chrono::steady_clock::now() - started) / 1ms << " ms";
}`,
  python: (work) => `import sys, time
def work():${work.replaceAll('\n', '\n    ')}
started = time.time()
work()
print("took", round(1000 * (time.time() - started)), "ms", file=sys.stderr)`,
  javascript: (work) => `const started = Date.now();${work}
console.error('took', Date.now() - started, 'ms');`,
};

const WORK = {
  'c++': {
    'Scanning a grid of strings': `
vector<string> grid(300, string(300, 'a'));
for (int turn = 0; turn < 3000; turn++) {
  grid[turn % 300][turn * 7 % 300] = 'b';
  long sum = 0;
  for (int i = 1; i < 299; i++)
    for (int j = 1; j < 299; j++)
      if (grid[i][j] == grid[i - 1][j - 1] && grid[i][j] != grid[i + 1][j]) sum += i ^ j;
  result = sum;
}`,
    'Sorting 5 million numbers': `
vector<int> numbers(5000000);
generate(numbers.begin(), numbers.end(), mt19937(1));
sort(numbers.begin(), numbers.end());
result = numbers[7];`,
    'Counting in a `map` of strings': `
map<string, int> counts;
for (long i = 0; i < 2000000; i++) counts[to_string(i * 7919 % 50021)]++;
result = counts.size();`,
    'Recursion: the 39th Fibonacci number': `
function<int(int)> fibonacci = [&](int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); };
result = fibonacci(39);`,
    'Writing and reading 5 million numbers in a stream': `
stringstream text;
for (long i = 0; i < 5000000; i++) text << i * 31 << ' ';
for (long each; text >> each;) result = each;`,
  },
  python: {
    'Scanning a grid of strings': `
grid = ['abcde' * 60] * 300
count = 0
for turn in range(40):
    for row in range(300):
        for column in range(300):
            if grid[row][column] == 'a': count += 1`,
    'Sorting a million numbers': `
sorted(i * 7919 % 1000003 for i in range(10 ** 6))`,
    'Counting a million strings in a table': `
counts = {}
for i in range(10 ** 6):
    key = str(i * 7919 % 50021)
    counts[key] = counts.get(key, 0) + 1`,
    'Recursion: the 32nd Fibonacci number': `
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
fibonacci(32)`,
  },
  javascript: {
    'A tight loop: scanning a grid of strings': `
const grid = Array.from({ length: 300 }, () => 'abcde'.repeat(60));
let count = 0;
for (let turn = 0; turn < 1000; turn++)
  for (let row = 0; row < 300; row++)
    for (let column = 0; column < 300; column++) if (grid[row][column] === 'a') count++;
console.log(count);`,
    'A tight loop: 300 million additions in a typed array': `
const sums = new Int32Array(1000);
for (let turn = 0; turn < 3e5; turn++) for (let i = 0; i < 1000; i++) sums[i] += turn;
console.log(sums[0]);`,
    'Recursion: the 37th Fibonacci number': `
const fibonacci = (n) => (n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2));
console.log(fibonacci(37));`,
    'Sorting a million numbers': `
const numbers = Array.from({ length: 1e6 }, (_, i) => (i * 7919) % 1000003);
console.log(numbers.sort((a, b) => a - b)[0]);`,
  },
};

const medianIn = (texts) => median(texts.map((text) => Number(/took (\d+) ms/.exec(text)[1])));

async function runNatively(language, source) {
  const program = await compile({ name: 'work', language, source });
  const texts = [];
  for (let turn = 0; turn < TURNS; turn++) {
    texts.push((await program.run(new Uint8Array(), { seconds: 60 })).errorText);
  }
  program.close();
  return texts;
}

export async function measureRuntimes() {
  const [native, page] = [openNative(), await openPage()];
  const rows = [];
  for (const [language, works] of Object.entries(WORK)) {
    const sources = Object.values(works).map(TIMED[language]);
    const here = await page.resultsOfRuns(sources, TURNS);
    for (const [index, name] of Object.keys(works).entries()) {
      const baseline = medianIn(await runNatively(language, sources[index]));
      rows.push([language, ...ratioRow(name, medianIn(here[index]), baseline, 'ms')]);
    }
  }

  const program = readPrograms().find(({ extension, mistake }) => extension === 'js' && !mistake);
  const rates = [await page.test(program), await native.test(program)];
  const figures = rates.map(({ inputsASecond }) => inputsASecond);
  rows.push(['javascript', ...ratioRow('Inputs tried a second', ...figures, 'inputs')]);

  await page.close();
  printTable('Runtimes', ['Language', ...RATIO_HEADINGS], rows);
}
