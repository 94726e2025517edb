// Linked into every C++ program, ahead of the compiler's libc++, which was built unoptimised. These
// are the parts of it that a judge's program spends its time in, built again with -O2.
#include <algorithm>
#include <locale>
#include <sstream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

#define INSTANTIATE(...) template __VA_ARGS__;
_LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST(INSTANTIATE, char)

template class basic_streambuf<char>;
template class basic_stringbuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template struct __num_get<char>;
template struct __num_put<char>;
template class num_get<char>;
template class num_put<char>;

// For plain numbers, `sort` calls this function in libc++. A lambda selects the headers' own code.
template <class Less, class Iterator>
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): libc++ names it
void __sort(Iterator first, Iterator last, Less) {
    std::sort(first, last, [](auto one, auto other) { return one < other; });
}

template void __sort<__less<int>&, int*>(int*, int*, __less<int>&);
template void __sort<__less<long long>&, long long*>(long long*, long long*, __less<long long>&);

_LIBCPP_END_NAMESPACE_STD
