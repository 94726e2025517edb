// The headers and libraries that the page's compiler sees: Emscripten's for wasm64, clang's own,
// and ours, which make them behave as GCC's do.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseTar } from 'nanotar';
import { toBytes, toText } from '../api/bytes.ts';
import type { Files } from '../judge/runner.ts';
import { C_LIBRARIES, CPP_LIBRARIES } from '../run/browser/clang/flags.ts';
import { emscriptenSetting, getEmscripten } from './emscripten.ts';
import { inCache, inProject } from './paths.ts';
import { announce, run, TaskError } from './shell.ts';
import { EMSCRIPTEN } from './tools.ts';

const OURS = inProject('wasm/run/browser/clang/sysroot');

/** The rest of Emscripten's is for graphics, sound and the like. */
const EMSCRIPTEN_HEADERS = /^(c\+\+\/v1\/|bits\/|sys\/|wasi\/api\.h$|compat\/xlocale\.h$|\w+\.h$)/;
const CLANG_HEADERS = /^include\/(_*std\w+|float|inttypes|iso646|limits|tgmath)\.h$/;

/** A program may include these, as long as it uses nothing from them. */
const EMPTY_HEADERS = [
  ...'x86 imm mm xmm emm pmm tmm smm nmm wmm popcnt'.split(' ').map((set) => `${set}intrin.h`),
  ...['tree_policy', 'hash_policy', 'detail/standard_policies'].map(
    (name) => `ext/pb_ds/${name}.hpp`,
  ),
];

const FIND_BITS = `
  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __after) const {
    const auto __from = base::__make_iter(std::min(__after + 1, _Size));
    return std::find(__from, base::__make_iter(_Size), true) - base::__make_iter(0);
  }`;

/** Each is a pattern of paths, a pattern in those files, and what takes its place. */
const PATCHES: readonly (readonly [RegExp, RegExp, string])[] = [
  // libc++ says only that an index is bad. This makes it tell the index and the size.
  [
    /v1\/(vector|array|deque|string)$/,
    /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(\s*((\w+) <=? \w+(?:\(\))?), (".*?")\)/g,
    '_LIBCPP_ASSERT_INDEX($1, $2, $3)',
  ],
  // And it does not check a bitset's.
  [
    /v1\/bitset$/,
    /operator\[\]\(size_t __p\)( const)? \{/g,
    '$& _LIBCPP_ASSERT_INDEX(__p < _Size, __p, "bitset");',
  ],
  [/v1\/bitset$/, /#include <__config>/g, '#include <__assert>\n$&'],
  [/v1\/bitset$/, /bool none\(\) const _NOEXCEPT \{.*/g, `$&${FIND_BITS}`],
  // Its containers' own marks would be out of step with the code that was built without them.
  [/v1\/__config$/, /!__has_feature\(address_sanitizer\)/g, '1'],
  // GCC's algorithms compare the items as they are, so < and == need not be const.
  [/__algorithm\/comp\.h$/, /const (_\w+)& (__\w+)/g, '$1&& $2'],
  // In GCC's library, an array's iterator is a plain pointer.
  [/v1\/array$/, /defined\(_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY\)/g, '0'],
  // glibc's brings in `uint` and `ulong`.
  [/^stdlib\.h$/, /#include <features\.h>/g, '$&\n#include <sys/types.h>'],
  // On Linux int64_t is long, and `max` needs both its arguments to have one type.
  [/bits\/alltypes\.h$/, /_Int64(\s+u?int(64|max)_t;)/g, 'long$1'],
];

/** By their paths inside the folder. */
function filesIn(folder: string, wanted = /./): [string, Uint8Array][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => wanted.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);
}

function patched(path: string, content: Uint8Array): Uint8Array {
  return PATCHES.filter(([paths]) => paths.test(path)).reduce((bytes, [, pattern, replacement]) => {
    const text = toText(bytes);
    if (text.search(pattern) < 0) {
      throw new TaskError(`This Emscripten's ${path} does not have ${pattern}.`);
    }
    return toBytes(text.replace(pattern, replacement));
  }, content);
}

/** Builds them once, and keeps them without their debugging information. */
async function libraries(sysroot: string): Promise<[string, Uint8Array][]> {
  const names = [...C_LIBRARIES, ...CPP_LIBRARIES];
  const files = ['crt1.o', ...names.map((name) => `${name}.a`)];
  const folder = inCache(`wasm64-libraries-${EMSCRIPTEN.version}`);
  const missing = files.filter((file) => !existsSync(join(folder, file)));

  if (missing.length > 0) {
    announce("Building Emscripten's libraries for wasm64, once");
    const { programs, env } = await getEmscripten();
    const options = { env, quiet: true };
    await run(join(programs, 'embuilder'), ['--wasm64', 'build', 'crt1', ...names], options);
    mkdirSync(folder, { recursive: true });
    for (const file of missing) {
      // Another build may be reading the cache, and must never see half a file.
      const part = join(folder, `${file}.${process.pid}`);
      const built = join(sysroot, 'lib/wasm64-emscripten', file);
      await run(join(programs, 'emstrip'), ['--strip-debug', built, '-o', part], options);
      renameSync(part, join(folder, file));
    }
  }
  return files.map((file) => [`lib/${file}`, readFileSync(join(folder, file))]);
}

/** `resources` is the tar that comes with the compiler. */
export async function readSysroot(resources: Uint8Array): Promise<Files> {
  const sysroot = join(await emscriptenSetting('CACHE'), 'sysroot');
  const built = await libraries(sysroot);
  const ofEmscripten = filesIn(join(sysroot, 'include'), EMSCRIPTEN_HEADERS).map(
    ([path, content]) => [`include/${path.replace('compat/', '')}`, patched(path, content)],
  );
  const ofClang = parseTar(resources)
    .filter(({ name }) => CLANG_HEADERS.test(name))
    .map(({ name, data }) => [name.replace('include/', 'include/clang/'), data]);
  const empty = EMPTY_HEADERS.map((name) => [`include/${name}`, toBytes('\n')]);
  return Object.fromEntries([...built, ...ofEmscripten, ...ofClang, ...empty, ...filesIn(OURS)]);
}
