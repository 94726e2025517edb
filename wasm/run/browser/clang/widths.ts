// A program's `long` is widened to 64 bits, but the library's size_t and ptrdiff_t keep 32.
import { codeOf } from './dialect.ts';

/** On a judge both arguments of `max(0L, it - v.begin())` have one type. Here they have two. */
export const MIXED_MIN_AND_MAX = `
#ifdef __cplusplus
namespace std {
template <class A, class B> struct __wider {};
template <> struct __wider<long, long long> { using type = long long; };
template <> struct __wider<long long, long> { using type = long long; };
template <> struct __wider<unsigned long, unsigned long long> { using type = unsigned long long; };
template <> struct __wider<unsigned long long, unsigned long> { using type = unsigned long long; };

template <class A, class B>
constexpr typename __wider<A, B>::type min(A a, B b) { return b < a ? b : a; }

template <class A, class B>
constexpr typename __wider<A, B>::type max(A a, B b) { return a < b ? b : a; }
}
#endif
`;

const WIDE = /\blong\s+long\b|int64_t\b|\du?ll/i;

/** A search that is compared with `end()` gives an iterator, not a size. */
const SEARCH = /(\.|->)\s*r?find(_\w+_of)?\s*\((?![^;]*\bend\s*\()|\bnpos\b/;
const SUBTRACTION = /\b(size|length|strlen)\s*\([^()]*\)\s*-/;

/** A size of -1 becomes 4294967295 in a 64-bit integer here, and stays -1 on a judge. */
export function sizeHint(widenedSource: string): string | undefined {
  const code = codeOf(widenedSource);
  return WIDE.test(code) && (SEARCH.test(code) || SUBTRACTION.test(code))
    ? 'In this page size_t has 32 bits, not 64 as on most judges. So a find() that finds nothing, or size() - 1 of something empty, gives 4294967295 and not -1 in a long long. If the program fails here, jumpboard stress on the command line can confirm the failure.'
    : undefined;
}
