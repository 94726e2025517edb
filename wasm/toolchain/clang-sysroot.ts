// The headers and libraries that the page's compiler sees: Emscripten's for wasm64, clang's own,
// and ours, which make them behave as GCC's do.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parseTar } from 'nanotar';
import { toBytes } from '../api/bytes.ts';
import type { Files } from '../judge/runner.ts';
import { C_LIBRARIES, CPP_LIBRARIES } from '../run/browser/clang/flags.ts';
import { patched } from './clang-patches.ts';
import { emscriptenSetting, getEmscripten } from './emscripten.ts';
import { inCache, inProject } from './paths.ts';
import { announce, run } from './shell.ts';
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

/** By their paths inside the folder. */
function filesIn(folder: string, wanted = /./): [string, Uint8Array][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => wanted.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);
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
