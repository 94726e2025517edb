// libc++ reads and writes an integer ten times more slowly than GCC's library, which could turn a
// right program into a time-out, and it fails on a real number that a letter follows, as in "2.5A".
// These take the place of its operators.
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <istream>
#include <limits>
#include <locale>
#include <ostream>
#include <string>
#include <string_view>

// Only a checked build has this: see shadow.h.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" __attribute__((weak)) void __check_range(const void* start, size_t size, bool is_write);

namespace {

using std::ios;

/// Other bases are left to the library.
bool is_plain(const ios& stream, ios::fmtflags unwanted) {
    return (stream.flags() & (ios::basefield | unwanted)) == ios::dec;
}

template <class Integer>
ios::iostate read_plain(std::streambuf& text, Integer& value) {
    using Limits = std::numeric_limits<Integer>;
    int next = text.sgetc();
    const bool is_negative = next == '-';
    if (next == '-' || next == '+') {
        next = text.snextc();
    }

    bool has_digit = false;
    bool overflows = false;
    for (value = 0; next >= '0' && next <= '9'; next = text.snextc()) {
        const int digit = is_negative ? '0' - next : next - '0';
        has_digit = true;
        overflows = overflows || __builtin_mul_overflow(value, 10, &value) ||
                    __builtin_add_overflow(value, digit, &value);
    }
    if (overflows) {
        value = is_negative ? Limits::min() : Limits::max();
    }
    return (next == EOF ? ios::eofbit : 0) | (overflows || !has_digit ? ios::failbit : 0);
}

template <class Integer>
ios::iostate read_any(std::istream& stream, Integer& value) {
    ios::iostate state = ios::goodbit;
    long long wide = 0;
    std::use_facet<std::num_get<char>>(stream.getloc()).get(stream, {}, stream, state, wide);
    value = static_cast<Integer>(wide);
    return state;
}

/// Takes as much of the text as may belong to a real number.
std::string take_real(std::streambuf& text) {
    std::string taken;
    const auto take = [&](std::string_view wanted) {
        const bool is_wanted =
            wanted.find(static_cast<char>(text.sgetc())) != std::string_view::npos;
        if (is_wanted) {
            taken += static_cast<char>(text.sbumpc());
        }
        return is_wanted;
    };
    const auto take_digits = [&] {
        const size_t before = taken.size();
        while (take("0123456789")) {
        }
        return taken.size() > before;
    };

    take("+-");
    const bool has_whole = take_digits();
    const bool has_fraction = take(".") && take_digits();
    if ((has_whole || has_fraction) && take("eE")) {
        take("+-");
        take_digits();
    }
    return taken;
}

template <class Real>
ios::iostate read_real(std::streambuf& text, Real& value) {
    const std::string number = take_real(text);
    char* end = nullptr;
    if constexpr (std::is_same_v<Real, float>) {
        value = std::strtof(number.c_str(), &end);
    } else if constexpr (std::is_same_v<Real, double>) {
        value = std::strtod(number.c_str(), &end);
    } else {
        value = std::strtold(number.c_str(), &end);
    }

    const ios::iostate at_end = text.sgetc() == EOF ? ios::eofbit : ios::goodbit;
    if (number.empty() || *end != '\0') {
        value = 0;
        return at_end | ios::failbit;
    }
    if (std::isinf(value)) {
        value = std::copysign(std::numeric_limits<Real>::max(), value);
        return at_end | ios::failbit;
    }
    return at_end;
}

template <class Number>
std::istream& read(std::istream& stream, Number& value) {
    if (!std::istream::sentry(stream, true)) {
        return stream;
    }
    std::streambuf& text = *stream.rdbuf();
    if ((stream.flags() & ios::skipws) != 0) {
        int next = text.sgetc();
        while (next == ' ' || (next >= '\t' && next <= '\r')) {
            next = text.snextc();
        }
        if (next == EOF) {
            stream.setstate(ios::eofbit | ios::failbit);
            return stream;
        }
    }
    if (__check_range != nullptr) {
        __check_range(&value, sizeof value, true);
    }
    if constexpr (std::is_floating_point_v<Number>) {
        stream.setstate(read_real(text, value));
    } else {
        stream.setstate(is_plain(stream, 0) ? read_plain(text, value) : read_any(stream, value));
    }
    return stream;
}

template <class Integer>
std::ostream& write(std::ostream& stream, Integer value) {
    if (is_plain(stream, ios::showpos) && stream.width() == 0) {
        char digits[24];
        return stream.write(digits, std::to_chars(digits, std::end(digits), value).ptr - digits);
    }
    if (const std::ostream::sentry ready(stream); ready) {
        // In another base, a negative number is written as its bits.
        const auto& put = std::use_facet<std::num_put<char>>(stream.getloc());
        const auto bits = static_cast<std::make_unsigned_t<Integer>>(value);
        if ((stream.flags() & (ios::hex | ios::oct)) != 0) {
            put.put(stream, stream, stream.fill(), static_cast<unsigned long long>(bits));
        } else {
            put.put(stream, stream, stream.fill(), static_cast<long long>(value));
        }
    }
    return stream;
}

}  // namespace

// `code` is the type's letter in a mangled name.
// NOLINTBEGIN(bugprone-macro-parentheses): its argument is a type
#define READER(Number, code)                                                \
    std::istream& read_##code(std::istream& stream, Number& value) __asm__( \
        "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" #code);       \
    std::istream& read_##code(std::istream& stream, Number& value) {        \
        return read(stream, value);                                         \
    }

#define WRITER(Integer, code)                                                \
    std::ostream& write_##code(std::ostream& stream, Integer value) __asm__( \
        "_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" #code);         \
    std::ostream& write_##code(std::ostream& stream, Integer value) {        \
        return write(stream, value);                                         \
    }
// NOLINTEND(bugprone-macro-parentheses)

READER(int, i)
READER(long, l)
READER(long long, x)
READER(float, f)
READER(double, d)
READER(long double, e)

WRITER(int, i)
WRITER(long, l)
WRITER(long long, x)
