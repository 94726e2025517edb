// What the page's C and C++ runtime finds as a program runs.
import { expect, test } from 'vitest';
import { DEFAULT_PLATFORM } from '../../wasm/judge/runner.ts';
import { CPP, cases, program } from './clang.ts';

async function expectFaults(globals, kind, rows, field = 'fault') {
  const run = await cases(
    globals,
    rows.map(([body]) => body),
  );
  for (const [index, [body, message]] of rows.entries()) {
    const ran = await run(`${index} ${'x'.repeat(12)}`, kind === 'time-out' ? 0.2 : 30);
    expect
      .soft([ran.kind, ran.output === 'end', ran[field]], body)
      .toEqual([kind, kind === 'normal', { line: index + 4, message }]);
  }
}

test('the program goes on after a fault of arithmetic', () =>
  expectFaults('int big = INT_MAX, ten = 10; long wide = 4e18;', 'normal', [
    ['k = big + ten;', '2147483647 + 10 does not fit in int'],
    ['wide *= -ten;', '4000000000000000000 * -10 does not fit in long'],
    ['k = wide * 1.0;', 'the value of a double does not fit in int'],
    ['k = 1 << 4 * ten;', 'int cannot be shifted by 40 bits'],
    ['int b[] = {big, 1}; accumulate(b, b + 2, 0);', '2147483647 + 1 does not fit in int'],
  ]));

test('and after a fault of memory', () => {
  const block = 'a block from malloc, new or a container';
  const globals = 'int a[1000], grid[4][8], ten = 10; char word[9];';
  return expectFaults(
    globals,
    'normal',
    [
      ['a[ten * 100] = 0; a[ten * 100 + 1] = 0;', 'index 1000 is outside a[1000]'],
      ['k = grid[a[0] + 1][ten - 11];', 'index -1 is outside grid[…][8]'],
      ['k = grid[ten - 6][0];', 'index 4 is outside grid[4][8]'],
      ['vector<int> v(3); k = v[3];', 'index 3 is outside a vector of size 3'],
      ['string s = "ab"; k = s[-1];', 'index -1 is outside a string of size 2'],
      ['bitset<8> b; k = b[ten];', 'index 10 is outside a bitset of size 8'],
      ['vector<int> v(1); v.clear(); k = v.back();', 'back() is used on an empty vector'],
      ['[](int* p) { p[1000] = 1; }(a);', 'a write goes past the end of a, which has 4000 bytes'],
      [
        '[](int p[]) { return p[-1]; }(a);',
        'a read goes before the start of a, which has 4000 bytes',
      ],
      ['int own[5], *p = own; p[5] = 1;', 'a write goes past the end of own, which has 20 bytes'],
      ['static long kept[2]; *(kept + ten / 5) = 1;', expect.stringContaining('kept')],
      ['char sized[ten], *p = sized; p[10] = 1;', 'a write goes past the end of a local array'],
      ['int* p = new int[3]; p[3] = 1;', `a write goes past the end of ${block}`],
      ['int* p = new int; delete p; k = *p;', 'a read goes to memory that has been freed'],
      ['scanf("%s", word);', 'a write goes past the end of word, which has 9 bytes'],
      ['int n; sscanf("1", "%lld", &n);', 'a write goes past the end of n, which has 4 bytes'],
      ['cin >> word;', 'a write goes past the end of word, which has 9 bytes'],
      ['gets(word);', 'a write goes past the end of word, which has 9 bytes'],
      ['strcpy(word, "123456789");', 'a write goes past the end of word, which has 9 bytes'],
      ['memset(word, 0, ten);', 'a write goes past the end of word, which has 9 bytes'],
      [
        'char* p = word; fill(p, p + ten, 1);',
        'a write goes past the end of word, which has 9 bytes',
      ],
    ],
    'memoryFault',
  );
});

test('an overrun that goes on into other data ends the run, as a memory fault', () => {
  const outside = expect.stringMatching(/past the end|outside/);
  return expectFaults(
    'int a[100], seen[100]; char word[2], rest[99];',
    'memory fault',
    [
      ['for (int i = 0; i < 300; i++) sscanf("7", "%d", &a[i]);', outside],
      ['int own[100], n = 300; for (int i = 0; i < n; i++) own[i] = 7;', outside],
      ['auto p = new long[9]; for (int i = 0; i < 300; i++) istringstream("7") >> p[i];', outside],
      ['strcpy(word, string(99, 7).c_str());', outside],
    ],
    'memoryFault',
  );
});

test('a right program that fills its memory to the last byte has no fault', async () => {
  const run = await program(`${CPP}char word[4], line[3]; struct Odd { char c[3]; short s; } odd[3];
    int sum(int n) { int a[n]; fill(a, a + n, 1); return n == 1 ? 1 : accumulate(a, a + n, 0) + sum(n - 1); }
    int main() {
      short h; char c; double d; int used;
      scanf("%s %hd %*d %c %lf%n %2[^]x]", word, &h, &c, &d, &used, line);
      char* p = (char*)calloc(1, 5); p = (char*)realloc(strcpy(p, "abcd"), 6); strcat(p, "e");
      odd[2] = odd[0]; alignas(64) int aligned[2] = {}; auto shared = make_shared<string>(40, 'x');
      map<string, deque<int>> m; for (int i = 0; i < 3000; i++) m[to_string(i % 7)].push_front(i);
      cout << word << h << c << d << line << p << sum(4) << aligned[1] << m["3"].size(); free(p);
    }`);
  expect(await run('abc 1 2 z 0.5 ok')).toMatchObject({
    output: 'abc1z0.5okabcde100429',
    fault: undefined,
    memoryFault: undefined,
  });
});

test('a pointer past the end is no fault, until it is used', async () => {
  const run = await cases('int grid[4][8];', [
    'fill(grid[0], grid[0] + 32, 1); int* fromOne = grid[0] - 1; k = fromOne[1];',
    'fill(&grid[0][0], &grid[4][0], 1);',
    'vector<int> v(3); sort(&v[0], &v[3]);',
    'fill(grid[0], grid[0] + 33, 1);',
    'vector<int> v(3); k = v[3];',
  ]);
  const lines = [];
  for (const input of '01234') {
    lines.push((await run(input)).memoryFault?.line);
  }
  expect(lines).toEqual([undefined, undefined, undefined, 7, 8]);
});

test('it crashes where a native build would', () =>
  expectFaults('int zero, *none;', 'crash', [
    ['k = 7 % zero;', '7 is divided by zero'],
    ['*none = 1;', 'a null pointer is used'],
    ['sscanf("5", "%d", zero);', expect.stringMatching(/null pointer|not the program's own/)],
    ['strlen((char*)none);', 'a null pointer is used'],
    ['assert(k == 0);', 'assert(k == 0) fails'],
    ['abort();', 'abort() is called'],
    ['k = stoi("x");', 'the exception invalid_argument is thrown'],
    ['vector<int>().at(1);', 'the exception out_of_range is thrown'],
    ['[]() noexcept { throw 1; }();', 'an exception is thrown'],
    ['(&zero)[100000000 * k] = 1;', "memory that is not the program's own is used"],
    ['int* p = &zero; k = p[zero - 1U];', "memory that is not the program's own is used"],
    ['int* p = new int; delete p; delete p;', expect.stringContaining('freed twice')],
    ['[]() -> int { zero++; }();', 'this function reaches its end with no return'],
    ['for (;;) none = new int[50000000], cout << none;', 'the memory runs out'],
    ['vector<int> v; v[0] = 1;', expect.stringContaining('null pointer')],
    ['stack<int> s; k = s.top();', expect.any(String)],
  ]));

test("the stack is the judge's", async () => {
  const source = `#include <stdio.h>
    int main() { int n, a[3000000]; scanf("%d", &n); a[n] = 7; scanf("%d", a); printf("%d", a[n]); }`;
  const roomy = { ...DEFAULT_PLATFORM, stackMegabytes: 512 };
  expect((await (await program(source, 'c', roomy))('5')).output).toBe('7');
  expect(await (await program(source, 'c'))('5')).toMatchObject({
    ending: { kind: 'crash', reason: expect.stringContaining('8 MB of stack') },
    fault: { line: 2 },
  });
});

test('endless loops are stopped, and so is a long sleep', () =>
  expectFaults('', 'time-out', [
    ['while (1);', 'the program was still running here'],
    ['vector<string> a(3000), b; for (;;) b = a;', 'the program was still running here'],
    ['set<int> s; while (k) s.insert(1);', 'the program was still running here'],
    [
      'function<int(int)> f = [&](int n) { return n ? f(n - 1) + f(n - 1) : 1; }; cout << f(60);',
      'the program was still running here',
    ],
    ['this_thread::sleep_for(100s);', 'the program was still running here'],
  ]));

test('endless printing is stopped', () =>
  expectFaults('string s(9999, 0);', 'output limit', [
    ['for (;;) cout << s;', 'the program was still printing here'],
    ['for (;;) cerr << s;', 'the program was still printing here'],
    ['ofstream f("a.out"); for (;;) f << s;', 'the program was still printing here'],
  ]));

test.each([
  'int a[250000000];\nint main() { a[2] = 7; return a[2] - 7; }',
  'int main() { volatile int a[75000000]; a[2] = 7; return a[2] - 7; }',
])('a problem that allows much memory has room for %j', async (source) => {
  const platform = { defines: [], memoryMegabytes: 2048, stackMegabytes: 512 };
  expect((await (await program(source, 'c', platform))()).kind).toBe('normal');
});
