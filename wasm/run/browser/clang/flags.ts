// The command lines. The driver cannot start processes here, so these are clang's inner (-cc1) flags.
import { MEGABYTE, type Platform } from '../../../judge/runner.ts';

/** 'c++' is C++17, which the precompiled header is made for. */
export type Dialect = 'c' | 'c++' | 'c++20';

/**
 * A checked build is quick to make and finds faults. An optimised one is quick to run. One that
 * records is the checked one, with a description of its variables.
 */
export type BuildMode = 'checked' | 'optimised' | 'recording';

/** A source as the compiler is given it. */
export interface Unit {
  readonly text: string;
  readonly dialect: Dialect;
  /** Whether the standard headers are read before it. */
  readonly prelude: boolean;
  readonly platform: Platform;
}

/** The names of the runtime's own files. */
export const FILES = {
  llvm: 'llvm.wasm',
  sysroot: 'sysroot.tar',
  cppSysroot: 'c++.tar',
  pch: 'stdc++.pch',
} as const;

/** C needs none of these. */
export const CPP_FILES: readonly string[] = [FILES.cppSysroot, FILES.pch];

export const SOURCE = 'program';
export const OBJECT = 'program.o';

const words = (text: string) => text.trim().split(/\s+/);

/** An eighth of a checked build's memory shadows the rest: see memory.c. */
const CHECKED_MB = { leastShadow: 128, mostRest: 1792, stack: 8 };

/** A wasm32 memory has 4 GB at most, and a phone gives far less. */
const MOST_MB = { memory: 2048, stack: 256 };

/** Clang makes errors of these, where GCC only warns. */
const NO_ERROR = words(`
  c++11-narrowing dynamic-exception-spec elaborated-enum-base implicit-function-declaration
  implicit-int incompatible-function-pointer-types increment-bool int-conversion
  invalid-specialization missing-template-arg-list-after-template-kw non-pod-varargs parentheses
  register reserved-user-defined-literal return-mismatch return-type`).map(
  (warning) => `-Wno-error=${warning}`,
);

const COMMON = words(`
  clang -cc1 -triple wasm64-unknown-emscripten -mrelocation-model static -disable-free
  -disable-llvm-verifier -fgnuc-version=4.2.1 -fvisibility=hidden -fno-caret-diagnostics
  -fno-spell-checking -ferror-limit 20 -fno-finite-loops -resource-dir /usr -D_GNU_SOURCE
  -target-feature +exception-handling -exception-model=wasm -mllvm -wasm-enable-sjlj -o -`);

const CPP = words(`
  -fcxx-exceptions -fexceptions -mllvm -wasm-enable-eh -fno-threadsafe-statics
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -internal-isystem /usr/include/c++/v1`);

const LANGUAGE: Record<Dialect, string[]> = {
  c: ['-std=gnu11', '-fgnu89-inline'],
  'c++': ['-std=gnu++17', ...CPP],
  'c++20': ['-std=gnu++20', ...CPP],
};

const C_HEADERS = words('-internal-isystem /usr/include/clang -internal-isystem /usr/include');

const CHECKS = [
  'address',
  'array-bounds',
  'signed-integer-overflow',
  'float-cast-overflow',
  'integer-divide-by-zero',
  'null',
  'shift-exponent',
].join();

const MODE = {
  checked: words(`
    -O0 -Wuninitialized -fsanitize=${CHECKS},return -fsanitize-recover=${CHECKS}
    -fsanitize-ignorelist=/usr/unchecked.txt -fsanitize-address-use-after-return=never
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-mapping-offset=0`),
  // Wasm has no trap at address 0, and the optimiser may drop a division by zero.
  optimised: words(`
    -O2 -D__UNCHECKED -discard-value-names -fsanitize=null,integer-divide-by-zero,return
    -fsanitize-recover=null,integer-divide-by-zero -fsanitize-ignorelist=/usr/unchecked.txt`),
};

/**
 * As in GCC, `int best = 1e18` gets the largest int, and `pow` is an ordinary call, whose arguments
 * are worked out from the right.
 */
const ARITHMETIC = words('-fno-strict-float-cast-overflow -fmath-errno');

/** glibc has these old names, and musl has not. */
const GLIBC_NAMES = words(`
  -Disnanf=__builtin_isnan -Disnanl=__builtin_isnan -Disinff=__builtin_isinf_sign
  -Disinfl=__builtin_isinf_sign -Dfinitel=__builtin_isfinite`);

const PRELUDE: Record<Dialect, string[]> = {
  c: ['-include', 'bits/prelude.h'],
  'c++': ['-include-pch', `/usr/${FILES.pch}`, '-fno-validate-pch'],
  'c++20': words('bits/stdc++.h bit compare concepts format numbers ranges span').flatMap(
    (header) => ['-include', header],
  ),
};

function compiler(dialect: Dialect): string[] {
  return [...COMMON, ...LANGUAGE[dialect], ...C_HEADERS];
}

function commandFor({ dialect, prelude, platform }: Unit, flags: readonly string[]): string[] {
  return [
    ...compiler(dialect),
    ...NO_ERROR,
    ...GLIBC_NAMES,
    ...platform.defines.map((name) => `-D${name}`),
    ...(prelude ? PRELUDE[dialect] : []),
    ...flags,
    ...words(`-include bits/dialect.h -x ${dialect === 'c' ? 'c' : 'c++'} ${SOURCE}`),
  ];
}

export function compileCommand(unit: Unit, mode: BuildMode): string[] {
  const described = mode === 'recording' ? 'standalone' : 'line-tables-only';
  return commandFor(unit, [
    ...(mode === 'optimised' ? MODE.optimised : MODE.checked),
    ...ARITHMETIC,
    ...words(`-debug-info-kind=${described} -dwarf-version=4 -emit-obj`),
  ]);
}

export function syntaxCommand(unit: Unit): string[] {
  return commandFor(unit, ['-fsyntax-only']);
}

/** Makes errors of what ANSI C, or C++11, does not have. */
export function oldStandardCommand(unit: Unit): string[] {
  const flags =
    unit.dialect === 'c'
      ? '-std=c89 -Werror=comment -Werror=gcc-compat'
      : '-Werror=pre-c++14-compat -Werror=pre-c++17-compat -Werror=pre-c++20-compat';
  return commandFor(unit, words(`-fsyntax-only ${flags}`));
}

/** The headers declare only what ISO C has, as they do at the judge with the fewest names. */
export function isoHeadersCommand(unit: Unit): string[] {
  return commandFor(unit, words('-fsyntax-only -U_GNU_SOURCE -D__STRICT_ANSI__'));
}

export const PCH_COMMAND = [
  ...compiler('c++'),
  ...words('-emit-pch -fpch-instantiate-templates -fmodules-codegen'),
  ...words('-x c++-header /usr/include/bits/precompiled.h'),
];

/** The code of the precompiled header's functions. */
export const PRECOMPILED_COMMAND = [
  ...compiler('c++'),
  ...words(`-O2 -emit-obj -fno-validate-pch -x precompiled-header /usr/${FILES.pch}`),
];

/** For the code that is linked into programs. Parts of it are the C library's own functions. */
export function supportCommand(file: string): string[] {
  const dialect = file.endsWith('.c') ? 'c' : 'c++';
  return [...compiler(dialect), ...words(`-O2 -fno-builtin -emit-obj -x ${dialect} /usr/${file}`)];
}

export const C_LIBRARIES = words(`
  libprintf_long_double libstandalonewasm-memgrow libstubs libc libdlmalloc libcompiler_rt-legacysjlj
  libunwind-legacyexcept`);
export const CPP_LIBRARIES = words('libc++-legacyexcept libc++abi-legacyexcept');

/** The linker sends the calls of these to the sysroot's own code. */
const WRAPPED = {
  always: words(`
    abort __assert_fail emscripten_resize_heap emscripten_thread_sleep fork pthread_create
    setrlimit vfprintf vfiprintf __small_vfprintf vfscanf vsprintf __divtf3 acos acosl asin asinl
    __cxa_throw _ZSt9terminatev _ZNSt3__28ios_base15sync_with_stdioEb`),
  checked: words('fgets fscanf gets scanf sprintf sscanf strcat strcpy strlen strncpy'),
};

function layout({ memoryMegabytes, stackMegabytes }: Platform, mode: BuildMode): string[] {
  const bytes = (...sizes: number[]): number => Math.min(...sizes) * MEGABYTE;
  if (mode !== 'optimised') {
    const { leastShadow, mostRest, stack } = CHECKED_MB;
    const rest = Math.min(mostRest, memoryMegabytes);
    const shadow = Math.max(leastShadow, Math.ceil(rest / 7));
    return words(`
      --global-base=${bytes(shadow)} -z stack-size=${bytes(stack, stackMegabytes)}
      --max-memory=${bytes(shadow + rest)}`);
  }
  // The stack is set aside whole, so the part that a program may not use is not counted.
  // A problem that allows much memory is no job for a phone anyway, so it may have more.
  const stack = bytes(stackMegabytes, Math.max(MOST_MB.stack, Math.ceil(memoryMegabytes / 2)));
  return words(`
    --global-base=${MEGABYTE} -z stack-size=${stack}
    --max-memory=${stack + bytes(MOST_MB.memory, memoryMegabytes)}`);
}

/** The order of the objects puts spare memory on both sides of the program's globals. */
export function linkCommand({ dialect, platform }: Unit, mode: BuildMode): string[] {
  const isChecked = mode !== 'optimised';
  const own = (names: string): string[] => words(names).map((name) => `/usr/lib/${name}`);
  const libraries = [...C_LIBRARIES, ...(dialect === 'c' ? [] : CPP_LIBRARIES)];
  return [
    ...words('wasm-ld -mwasm64 /usr/lib/crt1.o'),
    ...(isChecked ? own('memory.o text-checks.o') : []),
    OBJECT,
    ...own('support.o reals.o'),
    ...(dialect === 'c' ? [] : own('precompiled.o library.o numbers.o')),
    ...libraries.map((name) => `/usr/lib/${name}.a`),
    ...[...WRAPPED.always, ...(isChecked ? WRAPPED.checked : [])].map((name) => `--wrap=${name}`),
    ...layout(platform, mode),
    ...words(`
      --allow-undefined-file=/usr/imports.txt --export=__stack_low --export=__cpp_exception
      --export=__after_globals --export=__global_base --export=__heap_base
      --initial-heap=${4 * MEGABYTE} -o -`),
  ];
}
