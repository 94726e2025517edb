// The page's compiler takes what GCC takes, and refuses what it refuses.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toText } from '../../wasm/api/bytes.ts';
import { DEFAULT_PLATFORM } from '../../wasm/judge/runner.ts';
import { mayNeedCpp20 } from '../../wasm/run/browser/clang/diagnostics.ts';
import { compile } from '../../wasm/run/native/compile.ts';
import { CPP, cases, program, runtime } from './clang.ts';
import { expectProgramsToBeValues } from './executable.ts';

test('programs are kept side by side, and take arguments and files', () =>
  expectProgramsToBeValues(runtime.compile, 'c'));

/** Requires the page to print what the machine's own GCC does, and to find no fault. */
async function expectAsGcc(source, language = 'c++') {
  const native = await compile({ name: 'program', language, source });
  const { output } = await native.run(new Uint8Array(), { seconds: 30 });
  native.close();
  expect(await (await program(source, language))()).toMatchObject({
    output: toText(output),
    kind: 'normal',
    memoryFault: undefined,
  });
}

const LIBRARY_PROGRAMS = readFileSync(new URL('library-programs.txt', import.meta.url), 'utf8')
  .split(/^#### /m)
  .slice(1)
  .map((text) => text.split(/\n(.*)/s, 2));

describe("the library is as GCC's", () => {
  test.each(LIBRARY_PROGRAMS)('%s', (_name, source) => expectAsGcc(source));

  test('a sort by <= runs off the array, at a line', async () => {
    const run = await program(`${CPP}int main() {
      vector<int> scores(40, 7);
      sort(scores.begin(), scores.end(), [](int a, int b) { return a <= b; });
    }`);
    expect((await run()).memoryFault).toMatchObject({ line: 5 });
  });
});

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
        finish('!');
        return;
      }
      void finish(int mark) { putchar(mark); }`,
      'c',
    );
    expect(await run('a b\n\nc')).toMatchObject({ output: '1a b|2|3c|!', kind: 'normal' });
  });

  test('long has 64 bits, and printf takes integers of either width', async () => {
    const run = await program(`${CPP}
      #define int long long
      main() {
        long a; unsigned long b = 1UL << 40; long double c = 1.5L; vector<char> v(3);
        scanf("%ld", &a);
        printf("%ld %lu %.1Lf %ld|%d %lld %lu %*d %s 100%%ld", a * 2, b, c, LONG_MAX,
          7, v.size(), strlen("a, b"), 2, __gcd(-0 + 12L, 18L), "long");
      }`);
    expect((await run('5000000000')).output).toBe(
      '10000000000 1099511627776 1.5 9223372036854775807|7 3 4  6 long 100%ld',
    );
  });

  test("glibc's own conversions work, and rand gives its numbers", async () => {
    const run = await program(
      `#include <stdio.h>
      #include <stdlib.h>
      int main() {
        long long a; long double b; char rest[9];
        scanf("%Ld %llf %[^%]", &a, &b, rest);
        printf("%Ld %qd %.1llf %s %d%\\n%d%% %d%", a, a, b, rest, 5, 6, 7);
        printf(" %d", rand()); srand(-7); rand(); printf(" %d", rand());
      }`,
      'c',
    );
    expect((await run('5000000000 2.5 ab%')).output).toBe(
      '5000000000 5000000000 2.5 ab 5%\n6% 7 1804289383 188151887',
    );
  });

  test("C may have its own versions of the library's functions, but not beside ISO's", async () => {
    const own = `int strlen(char* s) { return *s ? 1 + strlen(s + 1) : 0; }
      void strcpy(to, from) char *to, *from; { while (*to++ = *from++); }
      int main() { char s[9]; strcpy(s, "abc"); printf("%s %d", s, strlen(s)); }`;
    await expectAsGcc(`#include <stdio.h>\n${own}`, 'c');

    const clashing = await runtime.compile({
      source: `#include <string.h>\n${own}`,
      language: 'c',
    });
    expect(clashing.errors[0]).toEqual({ line: 2, message: "conflicting types for 'strlen'" });
  });

  test.each(['c', 'c++'])("in %s, only glibc's macros are taken names", async (language) => {
    const headers = '#include <limits.h>\n#include <math.h>\n#include <stdio.h>\n';
    await expectAsGcc(
      `${headers}const int PAGE_SIZE = 1, HUGE = 2, RAND = 3;
      int main() { printf("%d", PAGE_SIZE + HUGE + RAND); }`,
      language,
    );
    const source = `${headers}const int INT_MAX = 1; int main() {}`;
    expect((await runtime.compile({ source, language })).kind).toBe('compile error');
  });

  test('what GCC only warns of is no compile error', async () => {
    const run = await program(
      `${CPP}int main() { bool seen = 0; seen++; cout << seen << (3 < 2 < 1); }`,
    );
    expect((await run()).output).toBe('11');
  });

  test.each(['c', 'c++'])("in %s, arguments are worked out in GCC's order", (language) =>
    expectAsGcc(
      `#include <math.h>
      #include <stdio.h>
      int count, items[] = {1, 2, 3, 4}, top;
      int next() { return ++count; }
      void show(int a, int b) { printf("%d %d|", a, b); }
      int main() {
        void (*pointed)(int, int) = show;
        int listed[] = {next(), next()}, i = 0;
        show(next(), next()); pointed(next(), count); show(listed[0], listed[1]);
        show(i++, i++); show(items[top++], items[top++]);
        printf("%d %d %g", next(), next() - next(), pow(next(), next()));
      }`,
      language,
    ),
  );

  test("so are a constructor's and a method's, but braces and << go from the left", () =>
    expectAsGcc(`${CPP}int n; int take() { return ++n; } string word() { return to_string(take()); }
      int main() {
        vector<pair<int, int>> v{make_pair(take(), take()), pair<int, int>(take(), take())};
        v.push_back({take(), take()}); v.emplace_back(take(), take());
        for (auto [a, b] : v) cout << a << ' ' << b << '|';
        cout << take() << take() << word() + word();
      }`));

  test('a constant that is too large for its integer becomes the largest', () =>
    expectAsGcc(`${CPP}int main() {
      int best = 1e18; long long far = INFINITY; cout << best << far << (int)-1e10;
    }`));

  test("glibc's old tests of a real number are there", () =>
    expectAsGcc(`${CPP}int main() {
      volatile long double zero = 0;
      cout << !isnanl(zero / zero) << !isnanf(1.f) << !isinfl(1 / zero) << !isinff(1.f) << !finitel(zero);
    }`));

  test('a whole power in long double is exact', () =>
    expectAsGcc(`${CPP}int main() {
      volatile long double three = 3; cout << (long long)powl(three, 39) << powl(three + 1, -0.5);
    }`));

  test('the processor time starts from 0', async () => {
    const run = await program(`${CPP}int main() { cout << clock() / (60 * CLOCKS_PER_SEC); }`);
    expect((await run()).output).toBe('0');
  });

  test('an array of variable size may have values in C++, but not in C', async () => {
    await expectAsGcc(`${CPP}struct P { int x; };
      int main() {
        int n = 3, best[n] = {-1, max(1, 2)}, grid[n][n] = {{0, 7}};
        P points[n] = {0}; string names[n] = {"a, b"}; set<int> sets[n] = {};
        sets[1].insert(4);
        cout << best[0] << best[1] << best[2] << grid[0][1] << grid[2][2];
        cout << points[2].x << names[0] << names[1] << *sets[1].begin();
      }`);
    const source = 'int main() { int n = 1, a[n] = {0}; }';
    expect((await runtime.compile({ source, language: 'c' })).kind).toBe('compile error');
  });

  test("NDEBUG, uint, any and an array's iterator are as in GCC's headers", async () => {
    const run = await program(`#define NDEBUG\n${CPP}int main() {
      assert(false); array<uint, 1> a{7}; uint* first = a.begin(); cout << any_cast<uint>(any(*first));
    }`);
    expect((await run()).output).toBe('7');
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
      memoryFault: { line: 9, message: 'index 4 is outside array[2]' },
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

  test('sizes and pointers have 64 bits, and int64_t is long', async () => {
    const run = await program(`${CPP}int main() {
      vector<int> v; string s; unsigned narrow = s.find('x'); long long last = v.size() - 1;
      __int128 big = (__int128)1 << 100;
      cout << sizeof(void*) << (narrow == string::npos) << last << max(0L, v.end() - v.begin())
        << clamp(sizeof(int), 0UL, 1UL) << max(int64_t(2), 3L) << int(big >> 98) << strlen("5%ld");
    }`);
    expect((await run()).output).toBe('80-101344');
  });

  test('exceptions are caught, and unwind the stack', async () => {
    const run = await program(`${CPP}
      struct Loud { ~Loud() { cout << "~"; } };
      void fail(int depth) { Loud loud; int a[9] = {}; if (depth) fail(depth - 1); throw a[depth] + 7; }
      int main() {
        try { stoi("x"); } catch (const invalid_argument&) { cout << "a"; }
        try { vector<int>().at(1); } catch (exception&) { cout << "b"; }
        try { cout << new int[1L << 40]; } catch (bad_alloc&) { cout << "c"; }
        try { try { fail(2); } catch (...) { throw; } } catch (int value) { cout << value; }
        int after[200] = {}; for (int each : after) assert(each == 0);
        cin.exceptions(cin.failbit);
        try { int n; cin >> n; } catch (ios::failure&) { cout << "d"; }
        Loud never; exit(0);
      }`);
    expect(await run()).toMatchObject({
      output: 'abc~~~7d',
      kind: 'normal',
      memoryFault: undefined,
    });
  });

  test('C has setjmp, and a qsort that keeps equal items in order', async () => {
    const run = await program(
      `#include <setjmp.h>
      #include <stdio.h>
      #include <stdlib.h>
      jmp_buf back;
      int by_tens(const void* a, const void* b) { return *(int*)a / 10 > *(int*)b / 10; }
      int main() {
        int a[] = {31, 12, 35, 11, 20, 13, 30}, i;
        if (!setjmp(back)) { qsort(a, 7, sizeof *a, by_tens); longjmp(back, 1); }
        for (i = 0; i < 7; i++) printf("%d ", a[i]);
      }`,
      'c',
    );
    expect((await run()).output).toBe('12 11 13 20 31 35 30 ');
  });

  test("GCC's own additions work", async () => {
    const run = await program(`${CPP}#include <sys/resource.h>
      #include <x86intrin.h>
      #pragma GCC target("avx2")
      constexpr double pi = acos(-1);
      struct P { int x; bool operator<(const P& o) { return x < o.x; } bool operator==(P o) { return x == o.x; } };
      int main() {
        rlimit limit; getrlimit(RLIMIT_STACK, &limit); cout << setrlimit(RLIMIT_STACK, &limit);
        vector<P> v{{3}, {1}, {3}, {2}};
        auto a = v.begin(), z = v.end();
        make_heap(a, z); pop_heap(a, z); push_heap(a, z); sort_heap(a, z); next_permutation(a, z); is_sorted(a, z);
        nth_element(a, a + 1, z); partial_sort(a, a + 1, z); lexicographical_compare(a, z, a, z); minmax_element(a, z);
        sort(a, z, [](P& x, P& y) { return y < x; }); list<P>(a, z).sort(); sort(a, z);
        v.erase(unique(v.begin(), v.end()), v.end());
        cout << v.size() << lower_bound(v.begin(), v.end(), P{2})->x << max_element(v.begin(), v.end())->x;
        bitset<200> b; b[3] = b[130] = 1;
        cout << ' ' << b._Find_first() << b._Find_next(3) << b._Find_next(130) << b._Find_next(999) << ' ' << int(pi);
      }`);
    expect((await run()).output).toBe('0323 3130200200 3');
  });

  test("the platform's macros are defined, and no others", async () => {
    const source = `${CPP}int main() {
      #ifdef ONLINE_JUDGE
      cout << "judge";
      #endif
    }`;
    const kattis = await program(source, 'c++', { ...DEFAULT_PLATFORM, defines: [] });
    expect([(await (await program(source))()).output, (await kattis()).output]).toEqual([
      'judge',
      '',
    ]);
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

  test("after sync_with_stdio(false), C's streams and C++'s no longer share their text", async () => {
    const run = await program(`${CPP}int main() {
      ios::sync_with_stdio(false); cin.tie(0);
      int a, b = -1; cin >> a; scanf("%d", &b);
      printf("c%d ", b); cout << a << char(cin.get()); cin.unget(); cin >> a; cout << a << ' ';
    }`);
    expect((await run('1 2')).output).toBe('1 2 c-1 ');
  });

  test("integers are read and written as by GCC's library", async () => {
    const source = `${CPP}template <class T> void show(const char* text, ios::fmtflags base = ios::dec) {
        istringstream in(text); T value = 5; in.setf(base, ios::basefield); in >> value;
        cout << value << ':' << in.fail() << in.eof() << ' ';
      }
      int main() {
        for (auto text : {"", " \\n", "x", "-", "+7", "\\t-12x", "007 ", "2147483648", "-2147483648", "-9223372036854775809"})
          show<int>(text), show<long>(text), show<long long>(text);
        show<int>("ff", ios::hex);
        cout << setw(5) << setfill('.') << -3 << 4 << left << setw(3) << 1L << showpos << 2LL << hex << -1 << oct << 8;
      }`;
    await expectAsGcc(source);
  });

  test('so are real numbers, which a letter may follow', () =>
    expectAsGcc(`${CPP}template <class T> void show(const char* text) {
        istringstream in(text); T value = 5; in >> value;
        cout << value << ':' << in.fail() << in.eof() << in.peek() << ' ';
      }
      int main() {
        for (auto text : {"", "x", "-", ".", "2.5A", "1.5f", "-.5e+2x", "7.", "3E", "1.2.3", "0x1p3", "1e999", "inf"})
          show<float>(text), show<double>(text), show<long double>(text);
      }`));

  test('what was printed before sync_with_stdio(false) comes first', () =>
    expectAsGcc(`${CPP}int main() { cout << 1; ios::sync_with_stdio(false); cout << 2; }`));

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

  test('a program may define its own < for strings', async () => {
    const run = await program(`#include <cstdio>
      #include <set>
      #include <string>
      namespace std { bool operator<(const string& a, const string& b) { return a.size() < b.size(); } }
      int main() { std::set<std::string> s; s.insert("aa"); s.insert("b"); puts(s.begin()->c_str()); }`);
    expect((await run()).output).toBe('b\n');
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

describe('a missing #include', () => {
  const compileWith = (headers, code) => {
    const includes = headers.map((header) => `#include <${header}>\n`).join('');
    return runtime.compile({ source: `${includes}using namespace std; ${code}`, language: 'c++' });
  };

  test.each([
    [['iostream'], 'int main() { return strlen(""); }', 'strlen', 'cstring'],
    [
      ['iostream', 'vector'],
      'int main() { vector<int> v; std::sort(v.begin(), v.end()); }',
      'sort',
      'algorithm',
    ],
    [['iostream'], 'int main() { stringstream words; }', 'stringstream', 'sstream'],
    [['set'], 'int main() { set<int> s; s.find(1); map<int, int> m; }', 'map', 'map'],
    [['iostream'], 'int main() { int a[1]; find(a, a + 1, 0); }', 'find', 'algorithm'],
    [['cstdio'], 'int main() { return INT_MAX; }', 'INT_MAX', 'climits'],
    [['iostream', 'unistd.h'], 'int main() { return strlen(""); }', 'strlen', 'cstring'],
    [
      ['set'],
      'int main() { int a[1]; sort(a, a); }\nstruct S : set<int> { int f() { return count(1); } };',
      'sort',
      'algorithm',
    ],
    [
      ['vector'],
      'struct V : vector<int> { void f() { reverse(begin(), end()); } }; int main() {}',
      'reverse',
      'algorithm',
    ],
  ])('%j lacks what %j uses', async (headers, code, name, home) => {
    expect((await compileWith(headers, code)).errors).toEqual([
      {
        line: headers.length + 1,
        message: `'${name}' has not been declared. The standard one needs #include <${home}>`,
      },
    ]);
  });

  test.each([
    [['iostream'], 'int main() { string s; printf("%d", max(atoi("1"), toupper(abs(1)))); }'],
    [['memory.h'], 'int main() { return strlen(""); }'],
    [['immintrin.h'], 'int main() { free(malloc(1)); }'],
    [['queue'], 'int main() { vector<int> v; deque<int> d; }'],
    [
      ['iostream'],
      'struct A { int count(); int map; }; int A::count() { return map; } int main() { A().count(); }',
    ],
    [['iostream'], 'int count; int main() { int count; return ::count; }'],
    [
      ['iostream'],
      'struct A { void count() {} }; template <class T> void sort(T, T) {} int main() { string s; A().count(); sort(s.begin(), s.end()); }',
    ],
    [['iostream'], 'const int PAGE_SIZE = 1, NAME_MAX = 2; int main() { return NAME_MAX; }'],
    [['set'], 'struct S : set<int> { int f() { return count(1); } }; int main() { S().f(); }'],
    [
      ['iostream', 'limits'],
      'int sqrt(int); int main() { cout << numeric_limits<int>::max() << ios::left; }',
    ],
  ])('%j brings in all that %j uses', async (headers, code) => {
    const compiled = await compileWith(headers, code);
    expect(compiled.kind, compiled.log).toBe('executable');
  });

  test.each(['"bits/stdc++.h"', '"math.h"'])('the header %s may be in quotes', (header) =>
    expectAsGcc(`#include ${header}\n#include <cstdio>\nint main() { printf("%g", sqrt(4)); }`),
  );

  test('a slip that spoils a declaration is reported first', async () => {
    const { errors } = await compileWith(['iostream'], 'int a b, count;\nint main() { count++; }');
    expect(errors[0]).toEqual({ line: 2, message: "a ';' is missing" });
  });

  test("a name that GCC's headers take is taken here too", async () => {
    expect((await compileWith(['cmath'], 'int y1; int main() {}')).kind).toBe('compile error');
    expect((await compileWith(['bits/stdc++.h'], 'int size; int main() { size++; }')).kind).toBe(
      'executable',
    );
  });

  test('C may call what it has not declared, but needs the header of a macro', async () => {
    const source = 'int main() { return getchar() == EOF; }';
    expect((await runtime.compile({ source, language: 'c' })).errors).toEqual([
      { line: 1, message: "'EOF' has not been declared" },
    ]);
  });
});

test('formats that do not fit, unset variables and unordered changes get warnings', async () => {
  const source = `#include <stdio.h>
    int main() {
      int n = 0, sum; long wide = 1; char word[9];
      scanf("%d", n);
      printf("%d", wide * 1LL);
      sum += n;
      scanf("%s %lld", &word, &wide);
      n = n++ % 2;
    }`;
  const { warnings } = await runtime.compile({ source, language: 'c' });
  expect(warnings.map(({ line }) => line).sort()).toEqual([4, 5, 6, 8]);
});

test.each([
  ['c', 'int main() {\n  for (int i = 0; i < 1; i++);\n}', 2],
  ['c', '#include <stdio.h>\nint main() {\n  // Nothing\n}', 3],
  ['c', '#include <stdio.h>\nint main() { long long a; a = 1; int b[a]; /* // */ }', undefined],
  ['c++', `${CPP}int main() {\n  auto [a, b] = pair<int, int>();\n}`, 4],
  ['c++', `${CPP}int main() {\n  return gcd(4, 6);\n}`, 4],
  [
    'c++',
    `${CPP}int main() { int size = vector<int>().size(); for (auto x : {size}) [&] {}(); }`,
    undefined,
  ],
])('what an old standard lacks in %s %j is at line %s', async (language, source, line) => {
  const platform = { ...DEFAULT_PLATFORM, standards: { c: 'c89', 'c++': 'c++11' } };
  const compiled = await runtime.compile({ source, language, platform });
  expect((await compiled.newerFeature())?.line).toBe(line);
});

describe('what only the page cannot do is not blamed on the program', () => {
  test('threads, and without JSPI deep recursion', async () => {
    const run = await cases('void down(int n) { if (n) down(n - 1); putchar(n); }', [
      'down(100000);',
      'thread([] {}).join();',
    ]);
    const deep = 'Suspending' in WebAssembly ? 'normal' : 'unsupported';
    expect([(await run('0')).kind, (await run('1')).kind]).toEqual([deep, 'unsupported']);
  });

  test.each([
    ['#include <ext/rope>\nint main() {}', 'ext/rope'],
    ['#include <bits/extc++.h>\nint main() { __gnu_pbds::trie<int> t; }', 'trie'],
    ['#include <immintrin.h>\nint main() { __m256i v; }', '__m256i'],
    ['int main() { asm("bsr %0, %0" : : "a"(1)); }', 'assembly'],
    ['#include <cmath>\nconst int side = sqrt(100);\nint a[side]; int main() {}', 'sqrt'],
    ['int a[20000][20000]; int main() { return a[1][1]; }', 'too large'],
    ['int main(int n, char**) { int a[n][2] = {{1}, {2}}; }', 'variable size'],
    ['long f() { return 0; } int (*g)() = (int (*)())f; int main() { g(); }', 'another type'],
    ['#include <string>\nint main() { std::basic_string<int> s; }', 'strings of int'],
    ['int main() { int f() { return 0; } return f(); }', 'inside functions', 'c'],
  ])('%j', async (source, cause, language) => {
    const { ending } = await (await program(source, language))();
    expect(ending).toEqual({ kind: 'unsupported', reason: expect.stringContaining(cause) });
  });

  test.each(['f(i++, i)', 'f(++i, ++i)'])('%s, whose values GCC reads late', async (call) => {
    const run = await program(`void f(int, int) {}\nint main() { int i = 0; ${call}; }`);
    expect(await run()).toMatchObject({
      ending: { kind: 'unsupported', reason: expect.stringContaining('order') },
      fault: { line: 2, message: "one argument changes 'i', and another uses it" },
    });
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
// The stand-in for GCC's pb_ds, against the standard containers.
const PB_DS = `#include <bits/extc++.h>
using namespace std;
using namespace __gnu_pbds;
#define int long long
template <class Less> using Ranked = tree<int, null_type, Less, rb_tree_tag, tree_order_statistics_node_update>;
template <class A, class B> bool same(const A& a, const B& b) {
  return a.size() == b.size() && equal(a.begin(), a.end(), b.begin()) && equal(a.rbegin(), a.rend(), b.rbegin());
}
signed main() {
  mt19937 random(1);
  Ranked<less<int>> keys; set<int> plain;
  Ranked<less_equal<int>> repeated; multiset<int> plainRepeated;
  tree<int, int> values; gp_hash_table<int, int> table; cc_hash_table<int, null_type> seen; map<int, int> counts;
  for (int step = 0; step < 2000; step++) {
    int key = random() % 60;
    if (random() % 3) {
      assert(keys.insert(key).second == plain.insert(key).second);
      repeated.insert(key); plainRepeated.insert(key);
    } else {
      assert(keys.erase(key) == plain.erase(key));
      assert(repeated.find(key) == repeated.end());
      if (plainRepeated.count(key)) { repeated.erase(repeated.upper_bound(key)); plainRepeated.erase(plainRepeated.find(key)); }
    }
    assert(same(keys, plain) && same(repeated, plainRepeated));
    int rank = distance(plain.begin(), plain.lower_bound(key));
    assert(keys.order_of_key(key) == rank && keys.find_by_order(rank) == keys.lower_bound(key));
    assert(distance(keys.begin(), keys.upper_bound(key)) == distance(plain.begin(), plain.upper_bound(key)));
    assert(repeated.order_of_key(key) == distance(plainRepeated.begin(), plainRepeated.lower_bound(key)));
    values[key]++; table[key]++; counts[key]++; seen.insert(key);
  }
  auto low = keys; Ranked<less<int>> high;
  low.split(30, high);
  assert(*--low.end() <= 30 && *high.begin() > 30);
  high.join(low);
  assert(same(high, plain) && low.empty() && same(values, counts) && seen.size() == counts.size());
  for (auto [key, count] : table) assert(counts[key] == count);
  puts("agreed");
}`;

test('the tree and the hash tables agree with set, multiset and map', async () => {
  expect(await (await program(PB_DS))()).toMatchObject({
    output: 'agreed\n',
    fault: undefined,
    memoryFault: undefined,
  });
});
