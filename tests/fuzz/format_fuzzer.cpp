// Takes the fuzzer's bytes as a format, and after a "@" as an input. Whatever they are, the core
// must refuse them or keep its promises: a guess reads its sample, what it writes is legal, and
// what it shrinks is no longer.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "api/formats.hpp"

namespace {

namespace api = jumpboard::api;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void shrink_and_draw(const api::FormattedInput& legal) {
    api::draw_input(legal);
    for (const int from : {0, 3, 20}) {
        if (const auto simpler = api::shrink_input({legal, from}).input) {
            require(simpler->data.size() <= legal.input.data.size());
            require(!api::validate_input({legal.format, *simpler}).fault);
        }
    }
}

void guess_from(const jumpboard::Bytes& sample) {
    if (sample.data.find_first_not_of(" \t\r\n") != std::string::npos) {
        const std::string format = api::guess_format({{sample}}).format;
        require(!api::validate_input({format, sample}).fault);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    const std::size_t mark = text.find('@');
    const std::string format = text.substr(0, mark);
    const jumpboard::Bytes given{mark == std::string::npos ? "" : text.substr(mark + 1)};
    try {
        guess_from(given);
        if (!api::validate_input({format, given}).fault) {
            shrink_and_draw({format, given});
        }
        const auto kind = static_cast<jumpboard::Kind>(size % 3);
        const api::File made =
            api::generate_input({format, static_cast<double>(size), kind, {given}});
        require(!api::validate_input({format, made.input}).fault);
        shrink_and_draw({format, made.input});
    } catch (const jumpboard::Refusal& refusal) {
        require(refusal.error.line >= 1 && refusal.error.column >= 1);
    }
    return 0;
}
