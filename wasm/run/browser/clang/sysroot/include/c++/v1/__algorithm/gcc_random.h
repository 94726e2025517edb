// Draws and shuffles that give, from the same seed, what GCC's give.
#pragma once

#include <__algorithm/iter_swap.h>
#include <__type_traits/make_unsigned.h>
#include <cstdint>
#include <cstdlib>

namespace std::__gcc {

/// Lemire's method, for an engine that fills a whole `_Word`: the high half of a product.
template <class _Word, class _Engine>
uint64_t __draw_by_product(_Engine& __engine, _Word __count) {
    const _Word __unfair = -__count % __count;
    while (true) {
        const __uint128_t __product = __uint128_t(__engine() - _Engine::min()) * __count;
        if (_Word(__product) >= __unfair) {
            return __product >> (8 * sizeof(_Word));
        }
    }
}

/// A number from 0 to `__most`, each as likely as another.
template <class _Engine, class _Unsigned>
_Unsigned __draw(_Engine& __engine, _Unsigned __most) {
    const uint64_t __span = _Engine::max() - _Engine::min();
    if (__most == __span) {
        return __engine() - _Engine::min();
    }

    // One number of the engine's is only the last digit.
    if (__most > __span) {
        const _Unsigned __base = _Unsigned(__span) + 1;
        while (true) {
            const _Unsigned __high = __base * __gcc::__draw(__engine, __most / __base);
            const _Unsigned __whole = __high + (__engine() - _Engine::min());
            if (__whole >= __high && __whole <= __most) {
                return __whole;
            }
        }
    }

    if (__span == UINT64_MAX) {
        return __gcc::__draw_by_product<uint64_t>(__engine, __most + 1);
    }
    if (__span == UINT32_MAX) {
        return __gcc::__draw_by_product<uint32_t>(__engine, __most + 1);
    }
    const uint64_t __share = __span / (__most + 1);
    while (true) {
        const uint64_t __drawn = (__engine() - _Engine::min()) / __share;
        if (__drawn <= __most) {
            return __drawn;
        }
    }
}

template <class _Engine, class _Integer>
_Integer __draw_between(_Engine& __engine, _Integer __least, _Integer __most) {
    using _Unsigned = decltype(uint64_t() + make_unsigned_t<_Integer>());
    return __least + __gcc::__draw(__engine, _Unsigned(__most) - _Unsigned(__least));
}

/// Each item in turn changes places with one of those up to it. `__pick(n)` is below n.
template <class _Iterator, class _Pick>
void __shuffle_by(_Iterator __first, _Iterator __last, _Pick&& __pick) {
    for (ptrdiff_t __index = 1; __index < __last - __first; ++__index) {
        std::iter_swap(__first + __index, __first + __pick(__index + 1));
    }
}

/// If the engine has the bits, one draw picks for two items. An odd one out goes first.
template <class _Iterator, class _Engine>
void __shuffle(_Iterator __first, _Iterator __last, _Engine& __engine) {
    const uint64_t __size = __last - __first;
    const bool __in_pairs = __size * __size <= _Engine::max() - _Engine::min();
    uint64_t __second = 0;

    __gcc::__shuffle_by(__first, __last, [&](uint64_t __count) {
        if (!__in_pairs || (__count == 2 && __size % 2 == 0)) {
            return __gcc::__draw(__engine, __count - 1);
        }
        if (__count % 2 == __size % 2) {
            return __second;
        }
        const uint64_t __both = __gcc::__draw(__engine, (__count * (__count + 1)) - 1);
        __second = __both % (__count + 1);
        return __both / (__count + 1);
    });
}

}  // namespace std::__gcc
