// The command lines. The driver cannot start processes here, so these are clang's inner (-cc1) flags.

/** 'c++' is C++17, which the precompiled header is made for. */
export type Dialect = 'c' | 'c++' | 'c++20';

/** A checked build is quick to make and finds faults. An optimised one is quick to run. */
export type BuildMode = 'checked' | 'optimised';

/** The names of the runtime's own files. */
export const FILES = { llvm: 'llvm.wasm', sysroot: 'sysroot.tar', pch: 'stdc++.pch' } as const;

/** C needs none of these. */
export const CPP_FILES: readonly string[] = [FILES.pch];

export const SOURCE = 'program';
export const OVERLOADS = 'overloads.h';
export const OBJECT = 'program.o';
export const MEMORY_MB = 512;

/** As on Linux. */
export const STACK_MB = 8;

const words = (text: string) => text.trim().split(/\s+/);

const CHECKS = 'array-bounds,signed-integer-overflow,integer-divide-by-zero,null,shift-exponent';

// Clang makes errors of some things that GCC only warns about, so its warnings are off.
const COMMON = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -disable-free
  -discard-value-names -disable-llvm-verifier -fgnuc-version=4.2.1 -fvisibility=hidden
  -Wno-everything -fno-caret-diagnostics -ferror-limit 20 -fno-finite-loops -resource-dir /usr
  -DONLINE_JUDGE -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -D_WASI_EMULATED_MMAN -o -`);

const CPP = words(`
  -fcxx-exceptions -fexceptions -fignore-exceptions -fno-threadsafe-statics
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -internal-isystem /usr/include/c++/v1`);

const LANGUAGE: Record<Dialect, string[]> = {
  c: ['-std=gnu11', '-fgnu89-inline'],
  'c++': ['-std=gnu++17', ...CPP],
  'c++20': ['-std=gnu++20', ...CPP],
};

const C_HEADERS = words(
  '-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1',
);

const MODE: Record<BuildMode, string[]> = {
  checked: words(`
    -O0 -fsanitize=${CHECKS},return -fsanitize-recover=${CHECKS}
    -fsanitize-ignorelist=/usr/unchecked.txt`),
  // Wasm has no trap at address 0, and the optimiser may drop a division by zero.
  optimised: words(`
    -O2 -fsanitize=null,integer-divide-by-zero,return -fsanitize-recover=null,integer-divide-by-zero
    -fsanitize-ignorelist=/usr/unchecked.txt`),
};

// Every block calls the clock's hook. Without no-prune, `while (1);` would not.
const STOPPABLE = words(
  '-fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc -fsanitize-coverage-no-prune',
);

const LINE_TABLES = words('-debug-info-kind=line-tables-only -dwarf-version=4');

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

/** With `prelude`, the standard headers are read before the source. */
export function compileCommand(dialect: Dialect, mode: BuildMode, prelude: boolean): string[] {
  return [
    ...compiler(dialect),
    ...MODE[mode],
    ...STOPPABLE,
    ...LINE_TABLES,
    ...(prelude ? PRELUDE[dialect] : []),
    ...words(`-include bits/dialect.h -include ${OVERLOADS}`),
    ...words(`-emit-obj -x ${dialect === 'c' ? 'c' : 'c++'} ${SOURCE}`),
  ];
}

export const PCH_COMMAND = [
  ...compiler('c++'),
  ...words('-emit-pch -fpch-instantiate-templates -fmodules-codegen'),
  ...words('-x c++-header /usr/include/bits/precompiled.h'),
];

/** The code of the precompiled header's functions. It can loop for ever, on a spoilt `set`. */
export const PRECOMPILED_COMMAND = [
  ...compiler('c++'),
  ...STOPPABLE,
  ...words(`-O2 -emit-obj -fno-validate-pch -x precompiled-header /usr/${FILES.pch}`),
];

export const LIBRARY_COMMAND = [
  ...compiler('c++'),
  ...words('-O2 -emit-obj -x c++ /usr/library.cpp'),
];

export const SUPPORT_COMMAND = [...compiler('c'), ...words('-O2 -emit-obj -x c /usr/support.c')];

/** With the stack first, running out of it is a trap, and spoils no other data. */
export function linkCommand(dialect: Dialect): string[] {
  return words(`
    wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o ${OBJECT} /usr/support.o
    ${dialect === 'c' ? '' : '/usr/precompiled.o /usr/library.o -lc++ -lc++abi'}
    -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --allow-undefined-file=/usr/imports.txt
    --stack-first -z stack-size=${STACK_MB << 20} --max-memory=${MEMORY_MB << 20} -o -`);
}
