// Changes to Emscripten's headers that make them behave as GCC's do. The longer code that they call
// is in the sysroot. Its names are reserved ones, since a program may define any other as a macro.
import { toBytes, toText } from '../api/bytes.ts';
import { TaskError } from './shell.ts';

/** A pattern of paths, a pattern in those files, and what takes its place. */
type Patch = readonly [RegExp, RegExp, string];

function including(paths: RegExp, header: string): Patch {
  return [paths, /^_LIBCPP_BEGIN_NAMESPACE_STD/m, `#include <${header}>\n$&`];
}

/** Gives a new body to the function, defined outside any class, whose head has `signature`. */
function withBody(paths: RegExp, signature: RegExp, body: string): Patch {
  const definition = new RegExp(`(${signature.source}[^{};]*\\{)\\n[^]*?^\\}`, 'm');
  return [paths, definition, `$1\n  ${body}\n}`];
}

const FIND_BITS = `
  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __after) const {
    const auto __from = base::__make_iter(std::min(__after + 1, _Size));
    return std::find(__from, base::__make_iter(_Size), true) - base::__make_iter(0);
  }`;

const DIALECT: readonly Patch[] = [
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
  // There the fast types have 64 bits too, and so has a number from mt19937.
  [/bits\/stdint\.h$/, /32(_t u?int_fast)/g, '64$1'],
  [/bits\/stdint\.h$/, /(?<=_FAST\w+\s+U?INT)32/g, '64'],
  [/^inttypes\.h$/, /FAST(16|32) /g, '$&__PRI64 '],
];

const SORT = /__algorithm\/sort\.h$/;

const ORDER_OF_EQUALS: readonly Patch[] = [
  // Plain numbers in rising order keep libc++'s sort, which is built already.
  including(SORT, '__algorithm/gcc_sort.h'),
  withBody(SORT, /^__sort_dispatch\(/, '__gcc::__sort(__first, __last, __comp);'),
  withBody(
    /__algorithm\/nth_element\.h$/,
    /^__nth_element\(/,
    '__gcc::__select(__first, __nth, __last, __comp);',
  ),
  withBody(
    /__algorithm\/pop_heap\.h$/,
    /^__pop_heap\(/,
    `if (__len > 1) {
      _IterOps<_AlgPolicy>::iter_swap(__first, --__last);
      std::__sift_down<_AlgPolicy>(__first, __comp, __len - 1, __first);
    }`,
  ),
];

const HASH = /__functional\/hash\.h$/;
const TABLE = /v1\/__hash_table$/;
const UNORDERED = /v1\/unordered_(map|set)$/;

const ORDER_OF_HASHES: readonly Patch[] = [
  including(HASH, '__gcc/hashing.h'),
  [
    HASH,
    /__scalar_hash<(float|double)>::operator\(\)\(__v\)/g,
    '__gcc::__hash_bytes(&__v, sizeof __v)',
  ],
  [/__string\/char_traits\.h$/, /__murmur2_or_cityhash<size_t>\(\)/, '__gcc::__hash_bytes'],

  including(TABLE, '__fwd/string.h'),
  including(TABLE, '__iterator/distance.h'),
  [TABLE, /^.* void clear\(\) _NOEXCEPT;/m, '#include <__gcc/hash_table_members.h>\n$&'],
  [TABLE, /__rehash_unique\(std::max[^;]*/g, '__make_room(1, true)'],
  withBody(TABLE, /::__rehash\(/, '__resize(__n, _UniqueKeys);'),
  withBody(TABLE, /::__node_insert_multi_prepare\(/, 'return __place_for(__cp_hash, __cp_val);'),
  withBody(TABLE, /::__node_insert_multi\(const_iterator/, 'return __insert_near(__p, __cp);'),

  // Unlike a constructor, reserve(0) makes buckets.
  [TABLE, /ceil\(__n \//g, 'ceil(std::max<size_type>(__n, 1) /'],

  // Copies.
  [TABLE, /__assign_multi\(__u\.begin[^;]*/, '__copy_items(__u)'],
  [UNORDERED, /__rehash_\w+\(__u\.bucket_count\(\)\);[^;]*/g, '__copy_items(__u.__table_)'],

  // Ranges: a list is assigned, a multi table is made from one, or one is inserted into it.
  [TABLE, /::__assign_(unique|multi)\(.*\{/g, '$& __fit(__length(__first, __last), false);'],
  [
    UNORDERED,
    /(::unordered_multi\w+\([^{};]*\{[^{}]*)insert\((__first, __last|__il.*)\);/g,
    '$1__table_.__fit(__table::__length($2), false); insert($2);',
  ],
  [
    UNORDERED,
    /unordered_multi.*::insert\(_InputIterator.*\{/,
    '$& __table_.__make_room(__table::__length(__first, __last), false);',
  ],
];

const UNIFORM = /__random\/uniform_int_distribution\.h$/;
const SHUFFLE = /__algorithm\/shuffle\.h$/;

const RANDOM_NUMBERS: readonly Patch[] = [
  [/__random\/default_random_engine\.h$/, /typedef minstd_rand /, 'typedef minstd_rand0 '],
  including(UNIFORM, '__algorithm/gcc_random.h'),
  withBody(
    UNIFORM,
    /::operator\(\)\(\s*_URNG/,
    'return __gcc::__draw_between(__g, __p.a(), __p.b());',
  ),
  withBody(
    SHUFFLE,
    /^__shuffle\(/,
    `auto __last = _IterOps<_AlgPolicy>::next(__first, __last_sentinel);
    __gcc::__shuffle(__first, __last, __g);
    return __last;`,
  ),
  withBody(
    SHUFFLE,
    /^random_shuffle\(.* __last\)/,
    '__gcc::__shuffle_by(__first, __last, [](ptrdiff_t __n) { return std::rand() % __n; });',
  ),
  withBody(SHUFFLE, /&& __rand\)/, '__gcc::__shuffle_by(__first, __last, __rand);'),
];

const PATCHES = [...DIALECT, ...ORDER_OF_EQUALS, ...ORDER_OF_HASHES, ...RANDOM_NUMBERS];

export function patched(path: string, content: Uint8Array): Uint8Array {
  return PATCHES.filter(([paths]) => paths.test(path)).reduce((bytes, [, pattern, replacement]) => {
    const text = toText(bytes);
    if (text.search(pattern) < 0) {
      throw new TaskError(`This Emscripten's ${path} does not have ${pattern}.`);
    }
    return toBytes(text.replace(pattern, replacement));
  }, content);
}
