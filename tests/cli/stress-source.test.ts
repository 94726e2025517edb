// `jumpboard stress PUZZLE SOURCE` builds the program itself.
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { javaClasses } from '../../wasm/run/native/java.ts';
import { CLI, jumpboard, scratchFolder } from '../api/support.ts';

function stress(puzzle, name, source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), source);
  const result = jumpboard(['stress', puzzle, name, '--seed', '1', '--seconds', '0.01'], '', {
    cwd,
  });
  expect(readdirSync(cwd)).toEqual([name]);
  return result;
}

const KEYS = "`1234567890-=QWERTYUIOP[]\\\\ASDFGHJKL;'ZXCVBNM,./";
const NO_BACKSLASH = KEYS.replace('\\\\', '');

test.each([
  [
    'old.c',
    `#include <string.h>
    char *k = "${KEYS}", s[99999];
    main() {
    #ifndef ONLINE_JUDGE
      abort();
    #endif
      char *p;
      while (gets(s)) { for (p = s; *p; p++) if (*p != ' ') *p = ((char *)strchr(k, *p))[-1]; puts(s); }
    }`,
  ],
  [
    'gets.cpp',
    `#include <cstdio>
    #include <cstring>
    char s[99999];
    int main() {
      while (gets(s)) { for (char *p = s; *p; p++) if (*p != ' ') *p = strchr("${KEYS}", *p)[-1]; puts(s); }
    }`,
  ],
  [
    'module.js',
    `import { readFileSync } from 'node:fs';
    const k = "${KEYS}";
    process.stdout.write(readFileSync(0, 'utf8').replace(/\\S/g, (c) => k[k.indexOf(c) - 1]));`,
  ],
  [
    'await.mjs',
    `const k = "${KEYS}";
    for await (const part of process.stdin) process.stdout.write(String(part).replace(/\\S/g, (c) => k[k.indexOf(c) - 1]));`,
  ],
])('%s is built as a judge would build it', (name, source) => {
  const { status, stdout } = stress('wertyu', name, source);
  expect(stdout).toContain('No mistake found');
  expect(status).toBe(0);
});

test('a Python file, saved as UTF-16, gets its mistake named', () => {
  const source = `k = "${NO_BACKSLASH}"\nprint(open(0).read().translate(str.maketrans(k[1:], k[:-1])), end="")\n`;
  const { status, stdout } = stress('wertyu', 'w.py', Buffer.from(`\ufeff${source}`, 'utf16le'));
  expect(stdout).toContain('Diagnosis:\nYour program does not know the backslash.');
  expect(status).toBe(1);
});

test.each(['"chkr.out"', '1'])('a Checkers program reads chkr.in, and writes to %s', (target) => {
  const source = `const fs = require('fs'); fs.readFileSync('chkr.in'); fs.writeFileSync(${target}, 'impossible\\n');`;
  expect(stress('chkr', 'c.js', source).stdout).toContain('--- your output ---\nimpossible');
});

test.each([
  ['bad.c', 'int main() {\n  return x;\n}\n'],
  ['bad.py', 'n = 1\nif n\n'],
  ['bad.js', 'let n = 1;\nif n {}\n'],
])('%s gets a compile error with its line', (name, source) => {
  const { status, stdout } = stress('wertyu', name, source);
  expect(stdout).toContain('compile error on line 2');
  expect(stdout).toContain(name);
  expect(status).toBe(1);
});

test('a missing compiler is named', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'A.java'), 'class A {}');
  const options = { cwd, env: { PATH: cwd }, encoding: 'utf8' };
  const { status, stderr } = spawnSync(
    process.execPath,
    [CLI, 'stress', 'wertyu', 'A.java'],
    options,
  );
  expect(stderr).toContain('javac is not on your PATH');
  expect(status).toBe(2);
});

test('Java may have a package, and any class names', () => {
  const source = `package uva.v100; // class Wrong {
    class Helper { String s = "void main( }"; }
    public final class P10082 { static class Inner {} public static void main(String[] a) {} }`;
  expect(javaClasses(source)).toEqual({ publicClass: 'P10082', mainClass: 'uva.v100.P10082' });
});

/** WERTYU in C, with `more` as its sixth line. */
const wertyuWith = (more) => `#include <stdio.h>
#include <string.h>
int down(int n) { volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }
int main() {
  int c;
${more}
  while ((c = getchar()) != EOF) putchar(c <= ' ' ? c : strchr("${KEYS}", c)[-1]);
  return 0;
}`;

test('UVa defines ONLINE_JUDGE, and Kattis does not', () => {
  const source = wertyuWith('#ifndef ONLINE_JUDGE\nreturn 1;\n#endif');
  expect(stress('wertyu', 'a.c', source).status).toBe(0);
  expect(stress('kattis-wertyu', 'a.c', source).stdout).toContain('crash');
});

test('Kattis allows a stack of more than 8 MB', () => {
  expect(stress('kattis-wertyu', 'a.c', wertyuWith('if (down(20000)) return 1;')).status).toBe(0);
});

test.each([
  ['a.c', 'for (int i = 0; i < 1; i++) {}', 'ANSI C'],
  ['a.c', '// a comment', 'ANSI C'],
  ['a.C', 'int pair[2] = {}; auto [a, b] = pair;', 'C++11'],
  ['a.c++', 'auto same = [](auto x) { return x; };', 'C++11'],
])('%s with "%s" passes, but needs more than UVa has', (name, line, standard) => {
  const { status, stdout } = stress('wertyu', name, wertyuWith(line));
  expect(status).toBe(0);
  expect(stdout).toContain(`The judge offers only ${standard}`);
  expect(stdout).toMatch(/^line 6: /m);
});

test('nothing is said of a standard that the judge has', () => {
  expect(stress('wertyu', 'a.c', wertyuWith('')).stdout).not.toMatch(/offers|warns/);
  expect(stress('kattis-wertyu', 'a.c', wertyuWith('// a comment')).stdout).not.toContain('offers');
});

test.each(['fprintf(stderr, "%d", 1LL);', 'fprintf(stderr, "%d", c);'])(
  "the compiler's warning on %s has its line",
  (line) => {
    const { status, stdout } = stress('wertyu', 'a.c', wertyuWith(line));
    expect(status).toBe(0);
    expect(stdout).toContain('The compiler warns: line 6: ');
  },
);
