// Reads, detects and solves any bytes as every puzzle in the catalog.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string breach =
        jumpboard::test::breach_in({reinterpret_cast<const char*>(data), size});
    if (!breach.empty()) {
        std::fprintf(stderr, "%s\n", breach.c_str());
        std::abort();
    }
    return 0;
}
