// Introsort and introselect, which leave equal items where GCC's do. Like those, they trust the
// comparison to stop them, so one that uses <= can run off the array.
#pragma once

#include <__algorithm/iter_swap.h>
#include <__algorithm/make_heap.h>
#include <__algorithm/partial_sort.h>

namespace std::__gcc {

/// Quicksort leaves runs of this length to the insertion sort.
inline constexpr ptrdiff_t __short_run = 16;

/// After this many splits the pivots have been bad, and a heap takes over.
constexpr int __most_splits(ptrdiff_t __size) {
    return 2 * (63 - __builtin_clzll(__size | 1));
}

template <class _Iterator, class _Less>
constexpr _Iterator __median(_Iterator __a, _Iterator __b, _Iterator __c, _Less& __less) {
    if (__less(*__a, *__b)) {
        if (__less(*__b, *__c)) {
            return __b;
        }
        return __less(*__a, *__c) ? __c : __a;
    }
    if (__less(*__a, *__c)) {
        return __a;
    }
    return __less(*__b, *__c) ? __c : __b;
}

/// Hoare's partition, with the pivot kept in front. Gives the start of the upper part.
template <class _Iterator, class _Less>
constexpr _Iterator __split(_Iterator __first, _Iterator __last, _Less& __less) {
    const _Iterator __middle = __first + ((__last - __first) / 2);
    std::iter_swap(__first, __gcc::__median(__first + 1, __middle, __last - 1, __less));

    _Iterator __low = __first;
    _Iterator __high = __last;
    while (true) {
        while (__less(*++__low, *__first)) {
        }
        while (__less(*__first, *--__high)) {
        }
        if (!(__low < __high)) {
            return __low;
        }
        std::iter_swap(__low, __high);
    }
}

/// The least item must be in the first short run. Past that, no step watches for the front.
template <class _Iterator, class _Less>
constexpr void __sort_by_insertion(_Iterator __first, _Iterator __last, _Less& __less) {
    for (ptrdiff_t __index = 1, __size = __last - __first; __index < __size; ++__index) {
        _Iterator __hole = __first + __index;
        const bool __is_least = __index < __short_run && __less(*__hole, *__first);
        typename iterator_traits<_Iterator>::value_type __item = std::move(*__hole);

        while (__is_least ? __hole != __first : bool(__less(__item, *(__hole - 1)))) {
            *__hole = std::move(*(__hole - 1));
            --__hole;
        }
        *__hole = std::move(__item);
    }
}

template <class _Iterator, class _Less>
constexpr void __split_into_runs(_Iterator __first, _Iterator __last, _Less& __less, int __splits) {
    while (__last - __first > __short_run) {
        if (__splits-- == 0) {
            std::__partial_sort<_ClassicAlgPolicy>(__first, __last, __last, __less);
            return;
        }
        const _Iterator __upper = __gcc::__split(__first, __last, __less);
        __gcc::__split_into_runs(__upper, __last, __less, __splits);
        __last = __upper;
    }
}

template <class _Iterator, class _Less>
constexpr void __sort(_Iterator __first, _Iterator __last, _Less& __less) {
    __gcc::__split_into_runs(__first, __last, __less, __most_splits(__last - __first));
    __gcc::__sort_by_insertion(__first, __last, __less);
}

/// Keeps the least items in a heap that ends at `__nth`. The greatest of them belongs there.
template <class _Iterator, class _Less>
constexpr void __select_by_heap(_Iterator __first, _Iterator __nth, _Iterator __last,
                                _Less& __less) {
    const _Iterator __rest = __nth + 1;
    std::__make_heap<_ClassicAlgPolicy>(__first, __rest, __less);
    for (_Iterator __next = __rest; __next != __last; ++__next) {
        if (__less(*__next, *__first)) {
            std::iter_swap(__next, __first);
            std::__sift_down<_ClassicAlgPolicy>(__first, __less, __rest - __first, __first);
        }
    }
    std::iter_swap(__first, __nth);
}

template <class _Iterator, class _Less>
constexpr void __select(_Iterator __first, _Iterator __nth, _Iterator __last, _Less& __less) {
    int __splits = __most_splits(__last - __first);
    while (__last - __first > 3) {
        if (__splits-- == 0) {
            __gcc::__select_by_heap(__first, __nth, __last, __less);
            return;
        }
        const _Iterator __upper = __gcc::__split(__first, __last, __less);
        (__nth < __upper ? __last : __first) = __upper;
    }
    __gcc::__sort_by_insertion(__first, __last, __less);
}

}  // namespace std::__gcc
