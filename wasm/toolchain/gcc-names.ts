// Asks g++ which names each standard header brings in, and prints the table that the page's
// compiler uses to find a missing #include: `npx tsx` this file, into sysroot/gcc-names.txt.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readSysroot } from './clang-sysroot.ts';
import { inProject } from './paths.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const C_HEADERS = words(`
  assert ctype errno float inttypes limits math stdarg stddef stdint stdio stdlib string time`);
const HEADERS = [
  ...C_HEADERS.flatMap((name) => [`${name}.h`, `c${name}`]),
  ...words(`
    initializer_list type_traits limits exception new typeinfo utility tuple array string_view string
    stdexcept iterator numeric algorithm optional variant vector deque list forward_list
    set map unordered_set unordered_map stack queue bitset ios istream ostream iostream
    sstream fstream functional memory chrono iomanip locale complex random valarray regex bit`),
];

/** A judge may use any of these, so a name counts if one of them declares it. */
const STANDARDS = ['gnu++11', 'gnu++17', 'gnu++20'];

/** Names that contest programs do not use. One that is not in the table is never missed. */
const OBSCURE = [
  /^(_|pthread_|atomic_|posix_|sched_|is_(nothrow|trivial)|wcs|wmem|PRI|SCN|CPU_|ADJ_|STA_|MOD_)/,
  /^(PTHREAD_|ATOMIC_|SYS_|LC_|CLONE_|CLOCK_|SCHED_|FP_|FE_|RENAME_|XATTR_|E[A-Z\d]{3,}$)/,
  /(f|F|FLT)(32|64|128)|_[lrv]$|_WIDTH$|(LEAST|FAST)\d|.{24}/,
];

/** Many headers declare these without defining them. */
const CLASSES = new Map([
  ...words('tuple vector list deque complex').map((name) => [name, '<float>'] as const),
  ...words('ifstream ofstream fstream istringstream ostringstream stringstream').map(
    (name) => [name, ''] as const,
  ),
  ['array', '<int, 1>'],
]);

function gcc(source: string, standard: string, ...flags: string[]) {
  const args = [`-std=${standard}`, '-w', '-fno-diagnostics-show-caret', ...flags, '-xc++', '-'];
  return spawnSync('g++', args, { input: source, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Two lines, of which one compiles if the name is in `std` or is global. */
function probesOf(name: string, index: number): string[] {
  // The streams declare a `find` of their own, for their iterators only.
  if (name === 'find') {
    return ['int* _found(int* at) { return std::find(at, at, 0); }', 'static_assert(false, "");'];
  }
  return CLASSES.has(name)
    ? [`int size${index} = sizeof(std::${name}${CLASSES.get(name)});`, 'static_assert(false, "");']
    : [`namespace a${index} { using std::${name}; }`, `namespace b${index} { using ::${name}; }`];
}

function namesOf(header: string, standard: string): string[] {
  const isWanted = (name: string): boolean => !OBSCURE.some((pattern) => pattern.test(name));
  const include = `#include <${header}>\n`;
  const defined = gcc(include, standard, '-E', '-dM').stdout.matchAll(/^#define (\w+)/gm);
  const macros = Array.from(defined, ([, name = '']) => name).filter(isWanted);
  const tokens = new Set(gcc(include, standard, '-E', '-P').stdout.match(/\b[a-z]\w*/gi));
  const names = [...tokens].filter((name) => isWanted(name) && !macros.includes(name));

  const probes = `${include}#line 1\n${names.flatMap(probesOf).join('\n')}`;
  const { stderr } = gcc(probes, standard, '-fsyntax-only');
  const errors = stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm);
  const failed = new Set(Array.from(errors, ([, line]) => Number(line)));
  const isDeclared = (index: number): boolean =>
    !failed.has(2 * index + 1) || !failed.has(2 * index + 2);
  return [...names.filter((_, index) => isDeclared(index)), ...macros];
}

/** In lines of 120 characters, indented after the first. */
function printRow(headers: string, names: readonly string[]): void {
  console.log(`${headers}: ${names.join(' ')}`.replace(/(.{1,118})(?: |$)/g, '$1\n  ').trimEnd());
}

/** Those of the page's compiler that are not in HEADERS, and that g++ has too. */
async function otherHeaders(): Promise<string[]> {
  const resources = readFileSync(inProject('node_modules/@yowasp/clang/gen/llvm-resources.tar'));
  const paths = Object.keys(await readSysroot(resources));
  const headers = paths.flatMap(
    (path) => /^include\/(?:c\+\+\/v1\/|clang\/)?(.+)/.exec(path)?.[1] ?? [],
  );
  return [...new Set(headers)]
    .filter((header) => !/^(_|bits\/)/.test(header) && !HEADERS.includes(header))
    .filter((header) => gcc(`#include <${header}>`, 'gnu++20', '-M').status === 0)
    .sort();
}

/** The same names, but `<header>` stands for all of a known header's. */
function shortened(names: readonly string[], known: ReadonlyMap<string, string[]>): string[] {
  const all = new Set(names);
  const own = new Set(names);
  const included: string[] = [];
  for (const [other, theirs] of [...known].sort(([, a], [, b]) => b.length - a.length)) {
    if (theirs.every((name) => all.has(name)) && theirs.filter((name) => own.delete(name))[0]) {
      included.push(`<${other}>`);
    }
  }
  return [...included, ...own];
}

/** Gives the names of each header. */
function printUsualHeaders(): Map<string, string[]> {
  const builtIn = new Set(namesOf('stdbool.h', 'gnu++17'));
  const inCpp11 = new Set<string>();
  const known = new Map<string, string[]>();
  const ownersOf = new Map<string, string[]>();

  for (const header of HEADERS) {
    const [oldest = [], ...newer] = STANDARDS.map((standard) => namesOf(header, standard));
    const names = [...new Set([oldest, ...newer].flat())].filter((name) => !builtIn.has(name));
    for (const name of shortened(names, known)) {
      ownersOf.set(name, [...(ownersOf.get(name) ?? []), header]);
    }
    known.set(header, names);
    for (const name of oldest) {
      inCpp11.add(name);
    }
  }

  const rows = new Map<string, string[]>();
  for (const [name, owners] of [...ownersOf].sort()) {
    const isNewer = !inCpp11.has(name) && !name.startsWith('<');
    const key = [...owners, ...(isNewer ? ['after-c++11'] : [])].join(' ');
    rows.set(key, [...(rows.get(key) ?? []), name]);
  }
  for (const [headers, names] of [...rows].sort()) {
    printRow(headers, names);
  }
  return known;
}

/** These add no names to the table. Each row tells which of the usual ones they bring in. */
function printOtherHeaders(headers: readonly string[], known: Map<string, string[]>): void {
  const usual = new Set([...known.values()].flat());
  const rows = new Map<string, string[]>();
  for (const header of headers) {
    const declared = new Set(STANDARDS.flatMap((standard) => namesOf(header, standard)));
    const names = [...declared].filter((name) => usual.has(name)).sort();
    const key = shortened(names, known).join(' ');
    rows.set(key, [...(rows.get(key) ?? []), header]);
  }
  rows.delete('');
  for (const [names, owners] of rows) {
    printRow(owners.join(' '), words(names));
  }
}

console.log('# The headers of g++ 12, and the names that they declare. <name> is all of a header.');
printOtherHeaders(await otherHeaders(), printUsualHeaders());
