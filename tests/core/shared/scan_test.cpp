// The fast primitives against their plain versions.
#include "text/scan.hpp"
#include "support.hpp"

namespace jumpboard::test::scanning {
namespace {

std::string random_bytes(Random& random, int size) {
    std::string bytes;
    while (std::ssize(bytes) < size) {
        bytes +=
            static_cast<char>(random.chance(90) ? random.between('/', ':') : random.below(256));
    }
    return bytes;
}

}  // namespace

TEST_CASE("each block operation agrees with its scalar version") {
    // Natively the two are the same code; the WebAssembly build is where this bites.
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        const ByteSet set([&](char /*byte*/) { return random.chance(50); });
        const ByteTable<' ', '~'> table(
            [&](char /*byte*/) { return static_cast<char>(random.below(256)); });
        std::string bytes(block_size, ' ');
        for (char& byte : bytes) {
            byte = static_cast<char>(random.below(256));
        }

        std::string fast = bytes;
        std::string plain = bytes;
        block::replace(bytes.data(), table, fast.data());
        scalar::replace(bytes.data(), table, plain.data());
        REQUIRE(fast == plain);
        REQUIRE(block::within(bytes.data(), ' ', '~') == scalar::within(bytes.data(), ' ', '~'));
        REQUIRE(block::within(bytes.data(), 'a', 'z') == scalar::within(bytes.data(), 'a', 'z'));
        REQUIRE(block::members_of(bytes.data(), set) == scalar::members_of(bytes.data(), set));
        REQUIRE(block::equal_to(bytes.data(), bytes[5]) ==
                scalar::equal_to(bytes.data(), bytes[5]));
    }
}

TEST_CASE("scans agree with the standard library at every length") {
    constexpr ByteSet not_colon([](char byte) { return byte != ':'; });
    constexpr ByteTable<'a', 'z'> upper(to_upper);
    Random random(8);
    for (int round = 0; round < 2000; ++round) {
        const std::string text = random_bytes(random, round % 70);
        const auto stops = [](char byte) {
            return byte == ':' || static_cast<unsigned char>(byte) >= 128;
        };
        REQUIRE(prefix_in(text, not_colon) ==
                std::size_t(std::ranges::find_if(text, stops) - text.begin()));
        REQUIRE(find_byte(text, '7') == std::min(text.find('7'), text.size()));
        REQUIRE(count_byte(text, '7') == std::ranges::count(text, '7'));
        const std::string part = random_bytes(random, round % 4);
        REQUIRE(contains(text, part) == (text.find(part) != std::string::npos));

        std::string fast = text;
        std::string plain = text;
        translate(text, upper, fast);
        std::ranges::transform(text, plain.begin(), to_upper);
        REQUIRE(fast == plain);
    }
}

}  // namespace jumpboard::test::scanning
