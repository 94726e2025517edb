// The page's C and C++ runtime, run under Node.
import { beforeAll, describe, expect, test } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { succeeded } from '../../wasm/judge/runner.ts';
import { mayNeedCpp20 } from '../../wasm/run/browser/clang/diagnostics.ts';
import { load } from '../../wasm/run/browser/clang/runtime.ts';
import { clangFiles } from '../../wasm/toolchain/clang-files.ts';
import { expectProgramsToBeValues } from './executable.ts';

let runtime;
beforeAll(async () => {
  runtime = await load(await clangFiles());
}, 180_000);

const CPP = '#include <bits/stdc++.h>\nusing namespace std;\n';

/** Builds a program, and gives a function that runs it. */
async function program(source, language = 'c++') {
  const compiled = await runtime.compile({ source, language });
  expect(compiled.kind, compiled.log).toBe('executable');
  return async (input = '', seconds = 30) => {
    const run = await compiled.run(toBytes(input), { seconds });
    const kind = succeeded(run.ending) ? 'normal' : run.ending.kind;
    return { ...run, output: toText(run.output), kind };
  };
}

test('programs are kept side by side, and take arguments and files', () =>
  expectProgramsToBeValues(runtime.compile, 'c'));

/** Case N of this program's `switch` is on line N + 4, and is chosen by the input. */
async function cases(globals, bodies) {
  const lines = bodies.map((body, index) => `case ${index}: { ${body} } break;`);
  const start = `${CPP}${globals} int main() { int k; cin >> k; switch (k) {\n`;
  return program(`${start}${lines.join('\n')}\n} cout << "end"; }`);
}

describe('the dialect', () => {
  test('old C runs', async () => {
    const run = await program(
      `int compare(a, b) int *a, *b; { return *a - *b; }
      int getline(char *s) { return gets(s) != 0; }
      int y1;
      void main() {
        char line[80]; int a[] = {3, 1, 2};
        qsort(a, 3, sizeof(int), compare);
        while (getline(line)) printf("%d%s|", a[y1++], line);
        system("pause");
        return;
      }`,
      'c',
    );
    expect(await run('a b\n\nc')).toMatchObject({ output: '1a b|2|3c|', kind: 'normal' });
  });

  test('long has 64 bits, and printf takes integers of either width', async () => {
    const run = await program(`${CPP}
      #define int long long
      main() {
        long a; unsigned long b = 1UL << 40; long double c = 1.5L; vector<char> v(3);
        scanf("%I64d", &a);
        printf("%ld %lu %.1Lf %ld|%d %lld %lu %*d %s 100%%ld", a * 2, b, c, LONG_MAX,
          7, v.size(), strlen("a, b"), 2, __gcd(-0 + 12L, 18L), "long");
      }`);
    expect((await run('5000000000')).output).toBe(
      '10000000000 1099511627776 1.5 9223372036854775807|7 3 4  6 long 100%ld',
    );
  });

  test('globals may have the names of things in headers that were not included', async () => {
    const run = await program(`#include <iostream>
      #include <string>
      using namespace std;
      int array[2], count, size, y1;
      struct Box { int size; } box;
      int main() {
        string s = "size"; size = s.size(); box.size = 2;
        cout << s << size << box.size << count << y1;
        array[size] = 0;
      }`);
    expect(await run()).toMatchObject({
      output: 'size4200',
      fault: { line: 9, message: 'index 4 is outside array[2]' },
    });
  });

  test('a function may have the name of one in a header that was not included', async () => {
    const run = await program(`#include <cstdio>
      using namespace std;
      template <class A, class B> A gcd(A a, B b) { return b ? gcd(b, a % b) : a; }
      int main() { int n = 2; bool seen[n] = {0}; printf("%d %d", gcd(12, 18), seen[1]); }`);
    expect((await run()).output).toBe('6 0');
  });

  test.each(['c', 'c++'])('in %s, names of system calls are free to use', async (language) => {
    const run = await program(
      `#include <stdio.h>
      int link[2], stat, open = 1;
      int read() { return getchar() - '0'; }
      void write(int digit) { putchar('0' + digit); }
      int main() { fopen("a.in", "r"); link[stat] = read(); write(link[0] + open); }`,
      language,
    );
    expect(await run('7')).toMatchObject({ output: '8', kind: 'normal' });
  });

  test('NAME.in holds the input, NAME.out is judged, and other files get a hint', async () => {
    const run = await cases('', [
      'ifstream in("chkr.in"); ofstream out("chkr.out"); in >> k >> k; out << k;',
      'freopen("winchk.in", "r", stdin); freopen("winchk.out", "w", stdout); cin >> k >> k; cout << k;',
      'ofstream log("debug.out"); log << 1;',
      'freopen("input.txt", "r", stdin);',
      'freopen("output.txt", "w", stdout);',
      'cerr << ONLINE_JUDGE; return 3;',
    ]);
    expect((await run('0 7')).output).toBe('7');
    expect((await run('1 8')).output).toBe('8end');
    expect((await run('2')).output).toBe('end');
    expect((await run('3')).hint).toContain('input.txt');
    expect((await run('4')).hint).toContain('output.txt');
    expect(await run('5')).toMatchObject({ errorText: '1', ending: { status: 3 } });
  });

  test('C++20 runs', async () => {
    const run = await program(`${CPP}int main() {
      set<int> s{1}; vector<int> v{3, 2}; ranges::sort(v);
      for (int x : v | views::reverse) cout << x;
      cout << s.contains(1) << popcount(7u) << span(v).size();
    }`);
    expect((await run()).output).toBe('32132');
  }, 120_000);

  test.each([
    ['ranges::sort(v);', "use of undeclared identifier 'ranges'", true],
    ['v.emplace_back(1, 2);', "no matching constructor for initialization of 'P'", true],
    ['total++;', "use of undeclared identifier 'total'", false],
    ['int a', "expected ';' at end of declaration", false],
  ])('the slow C++20 build is tried for %j, with %j: %s', (source, error, isTried) => {
    expect(mayNeedCpp20(source, `program:1:1: error: ${error}`)).toBe(isTried);
  });

  test('min and max take a long with a size or a distance', async () => {
    const run = await program(`${CPP}int main() {
      vector<int> v(7); auto it = v.end();
      cout << max(0L, it - v.begin()) << min(v.size(), 5UL) << max(v.size(), 1UL << 40);
    }`);
    expect((await run()).output).toBe('751099511627776');
  });

  test.each([
    ['#define int long long\nmain() { string s; int p = s.find("x"); cout << (p == -1); }', true],
    ['int main() { vector<int> v; long last = v.size() - 1; cout << last; }', true],
    ['int main() { vector<int> v; int last = v.size() - 1; cout << last; }', false],
    ['int main() { set<long> s; cout << (s.find(1) == s.end()) << s.size(); }', false],
  ])('the hint about size_t, for %j: %s', async (source, isGiven) => {
    const { hint = '' } = await (await program(CPP + source))();
    expect(/size_t has 32 bits.*jumpboard stress/.test(hint)).toBe(isGiven);
  });

  test('a global array may have 40 MB', async () => {
    const run = await program('int a[10000000]; int main() { printf("%d", ++a[9999999]); }', 'c');
    expect((await run()).output).toBe('1');
  });

  test('each run starts afresh', async () => {
    const run = await program('int runs; int main() { printf("%d", ++runs); }', 'c');
    expect([(await run()).output, (await run()).output]).toEqual(['1', '1']);
  });
});

describe('the parts of the C++ library that are built beforehand', () => {
  test('cin shares its input with scanf, and can look ahead and step back', async () => {
    const run = await program(`${CPP}int main() {
      int a, b; string rest;
      cin >> a; scanf("%d", &b); cin.ignore();
      cout << a + b << char(cin.peek()) << char(getchar());
      cin.get(); cin.unget(); cin.putback('<');
      getline(cin, rest);
      cout << rest << cin.get() << ' ' << cin.unget().fail() << cin.unget().fail();
    }`);
    expect((await run('1 2 xyz\n~')).output).toBe('3xx<yz126 01');
  });

  test('cin reads a byte above 127 as a character, not as the end', async () => {
    const compiled = await runtime.compile({
      source: `${CPP}int main() { string word; while (cin >> word) cout << word.size(); }`,
      language: 'c++',
    });
    const { output } = await compiled.run(Uint8Array.of(97, 255, 98, 32, 255), { seconds: 30 });
    expect(toText(output)).toBe('31');
  });

  test('plain numbers are sorted', async () => {
    const run = await program(`${CPP}int main() {
      vector<int> v(500); long wide[] = {1L << 40, -1, 7};
      for (int i = 0; i < 500; i++) v[i] = i * 37 % 500;
      sort(v.begin(), v.end()); sort(wide, wide + 3);
      for (int i = 0; i < 500; i++) assert(v[i] == i);
      cout << wide[0] << wide[1];
    }`);
    expect(await run()).toMatchObject({ output: '-17', kind: 'normal' });
  });

  test('a program may give its own order to a type that they use', async () => {
    const run = await program(`${CPP}
      template <> struct std::less<string> {
        bool operator()(const string& a, const string& b) const { return a > b; }
      };
      int main() { set<string> s; s.insert("a"); s.insert("b"); cout << *s.begin(); }`);
    expect((await run()).output).toBe('b');
  });

  test('a program may define its own < for pairs', async () => {
    const run = await program(`${CPP}using P = pair<int, int>;
      namespace std { bool operator<(const P& a, const P& b) { return a.first > b.first; } }
      int main() { set<P> s; s.insert({1, 1}); s.insert({2, 2}); cout << s.begin()->first; }`);
    expect((await run()).output).toBe('2');
  });
});

describe('compile errors', () => {
  test.each([
    ['int main() {\n  int a\n}', 2, "a ';' is missing"],
    ['int main() {\n\n  return total;\n}', 3, "'total' has not been declared"],
    ['\n#include <conio.h>\nint main() {}', 2, 'there is no header named conio.h'],
    ['\nint f(int);\nint main() { f(1); }', 2, "'f' is used, but never defined"],
    ['int a;\nchar a;\nint main() {}', 2, "'a' is declared twice"],
    ['// main', null, 'the program has no main function'],
    [`${CPP}struct P {};\nint main() { P p[2];\nsort(p, p + 2); }`, 5, expect.any(String)],
  ])('%j', async (source, line, message) => {
    expect((await runtime.compile({ source, language: 'c++' })).errors[0]).toEqual({
      line,
      message,
    });
  });
});

describe('faults', () => {
  async function expectFaults(globals, kind, rows) {
    const run = await cases(
      globals,
      rows.map(([body]) => body),
    );
    for (const [index, [body, message]] of rows.entries()) {
      const { kind: ended, fault, output } = await run(`${index}`, kind === 'time-out' ? 0.1 : 30);
      expect
        .soft([ended, output === 'end', fault], body)
        .toEqual([kind, kind === 'normal', { line: index + 4, message }]);
    }
  }

  test('the program goes on where a native build would', () =>
    expectFaults('int a[1000], grid[4][8], big = INT_MAX, ten = 10; long wide = 4e18;', 'normal', [
      ['a[ten * 100] = 0; a[ten * 100 + 1] = 0;', 'index 1000 is outside a[1000]'],
      ['k = grid[a[0] + 1][ten - 11];', 'index -1 is outside grid[…][8]'],
      ['k = grid[ten][0];', 'index 10 is outside grid[4][8]'],
      ['k = big + ten;', '2147483647 + 10 does not fit in int'],
      ['wide *= -ten;', '4000000000000000000 * -10 does not fit in long long'],
      ['k = 1 << 4 * ten;', 'int cannot be shifted by 40 bits'],
      ['vector<int> v(3); k = v[3];', 'index 3 is outside a vector of size 3'],
      ['string s = "ab"; k = s[-1];', 'index -1 is outside a string of size 2'],
      ['bitset<8> b; k = b[ten];', 'index 10 is outside a bitset of size 8'],
      ['vector<int> v(1); v.clear(); k = v.back();', 'back() is used on an empty vector'],
      ['int b[] = {big, 1}; accumulate(b, b + 2, 0);', '2147483647 + 1 does not fit in int'],
    ]));

  test('an overrun of the last global through a pointer is seen at the end, with no line', async () => {
    const run = await program(`#include <cstdio>
      char word[4];
      int main() { scanf("%s", word); }`);
    expect((await run('abc')).fault).toBeUndefined();
    expect((await run('a'.repeat(40))).fault).toEqual({
      line: null,
      message: 'something is written past the end of a global variable',
    });
  });

  test('it crashes where a native build would', () =>
    expectFaults('int zero, *none;', 'crash', [
      ['k = 7 % zero;', '7 is divided by zero'],
      ['*none = 1;', 'a null pointer is used'],
      ['assert(k == 0);', 'assert(k == 0) fails'],
      ['abort();', 'abort() is called'],
      ['k = stoi("x");', expect.stringContaining('invalid_argument')],
      ['vector<int>().at(1);', 'the exception out_of_range is thrown'],
      ['throw 1;', 'an exception is thrown'],
      ['(&zero)[100000000 * k] = 1;', "memory that is not the program's own is used"],
      ['[]() -> int { zero++; }();', 'this function reaches its end with no return'],
      ['for (;;) new char[50000000];', 'the memory runs out'],
      ['vector<int> v; v[0] = 1;', 'index 0 is outside a vector of size 0'],
      ['stack<int> s; k = s.top();', 'back() is used on an empty stack, queue or deque'],
    ]));

  test('endless loops are stopped', () =>
    expectFaults('', 'time-out', [
      ['while (1);', 'the program was still running here'],
      ['vector<string> a(300000), b; for (;;) b = a;', 'the program was still running here'],
      ['set<int> s; while (k) s.insert(1);', 'the program was still running here'],
    ]));

  test('endless printing is stopped', () =>
    expectFaults('string s(9999, 0);', 'output limit', [
      ['for (;;) cout << s;', 'the program was still printing here'],
      ['for (;;) cerr << s;', 'the program was still printing here'],
      ['ofstream f("a.out"); for (;;) f << s;', 'the program was still printing here'],
    ]));
});

describe('what only the page cannot do is not blamed on the program', () => {
  test('deep recursion, catch and threads', async () => {
    const run = await cases('void down(int n) { if (n) down(n - 1); putchar(n); }', [
      'down(100000);',
      'try { stoi("x"); } catch (...) {}',
      'thread([] {}).join();',
      'try { stoi("1"); } catch (exception& e) { throw; }',
    ]);
    const kinds = [await run('0'), await run('1'), await run('2'), await run('3')];
    expect(kinds.map(({ kind }) => kind)).toEqual([...Array(3).fill('unsupported'), 'normal']);
  });

  test.each([
    '#include <ext/pb_ds/assoc_container.hpp>\nint main() {}',
    '#include <setjmp.h>\njmp_buf b; int main() { setjmp(b); }',
    'void f(long) {} void f(long long) {} int main() { f(1L); }',
    '#include <algorithm>\nint main() { return std::clamp(sizeof(int), 0UL, 1UL); }',
    'int a[20000][20000]; int main() { return a[1][1]; }',
  ])('%j', async (source) => {
    expect((await (await program(source))()).kind).toBe('unsupported');
  });

  test('a loop that only the optimiser makes short enough', async () => {
    const run = await program(`${CPP}int main() {
      long n, sum = 0; cin >> n;
      for (long i = 0; i < n; i++) sum += 2;
      cout << sum;
    }`);
    const result = await run('1000000000000', 0.2);
    expect(result).toMatchObject({ output: '2000000000000', kind: 'normal', fault: undefined });
  });
});
