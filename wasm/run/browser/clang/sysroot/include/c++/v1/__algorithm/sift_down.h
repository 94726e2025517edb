// Takes the place of libc++'s, so that a heap breaks ties as GCC's does.
#pragma once

#include <__algorithm/iterator_operations.h>
#include <__iterator/iterator_traits.h>
#include <__utility/move.h>
#include <__config>

_LIBCPP_BEGIN_NAMESPACE_STD

/// The item at `__start` leaves a hole, which sinks to a leaf. The item then rises from there.
template <class _AlgPolicy, class _Less, class _Iterator>
constexpr void __sift_down(_Iterator __heap, _Less&& __less, ptrdiff_t __size, _Iterator __start) {
    typename iterator_traits<_Iterator>::value_type __item = std::move(*__start);
    const ptrdiff_t __top = __start - __heap;
    ptrdiff_t __hole = __top;

    for (ptrdiff_t __child = (2 * __hole) + 1; __child < __size; __child = (2 * __hole) + 1) {
        // Of two equal children, the right one rises.
        if (__child + 1 < __size && !__less(*(__heap + __child + 1), *(__heap + __child))) {
            ++__child;
        }
        *(__heap + __hole) = std::move(*(__heap + __child));
        __hole = __child;
    }

    while (__hole > __top) {
        const ptrdiff_t __parent = (__hole - 1) / 2;
        if (!__less(*(__heap + __parent), __item)) {
            break;
        }
        *(__heap + __hole) = std::move(*(__heap + __parent));
        __hole = __parent;
    }
    *(__heap + __hole) = std::move(__item);
}

_LIBCPP_END_NAMESPACE_STD
