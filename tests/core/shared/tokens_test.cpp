// Comparing an output with an answer, token by token.
#include "api/comparing.hpp"
#include "support.hpp"

namespace jumpboard::test::tokens {
namespace {

std::string fault(std::string output, std::string answer, Strings flags = {}) {
    const auto found =
        api::compare_outputs({{std::move(output)}, {std::move(answer)}, std::move(flags)}).fault;
    return found ? concat(found->line, ':', found->column, ": ", found->message) : "";
}

TEST_CASE("By default, neither spacing nor letter case counts") {
    CHECK(fault(" yes\t1\r\n\f2\v", "YES 1 2\n").empty());
    CHECK(fault("", "\n").empty());
    CHECK(fault("1\n2 4\n", "1\n2 3\n") == R"(2:3: Found "4" on line 2, but expected "3".)");
    CHECK(fault("1\n", "1\n2\n") == R"(2:1: The output ends too soon: expected "2".)");
    CHECK(fault("\n", "1\n") == R"(2:1: The output is empty: expected "1".)");
    CHECK(fault("1 2", "1") == R"(1:3: Found "2" on line 1, but expected no more output.)");
    CHECK(fault("01", "1").ends_with(R"(expected "1".)"));
    CHECK(fault("0.50", "0.5").ends_with("compared as text."));
}

TEST_CASE("Flags make letter case and spacing count") {
    CHECK(fault("yes", "YES", {"case_sensitive"}).ends_with("Only the capitals differ."));

    const Strings spaces{"space_change_sensitive"};
    CHECK(fault("a b\r\n", "A b\n", spaces).empty());
    CHECK(fault("a\nb  c\n", "a\nb c\n", spaces).starts_with("2:2: The spaces or line breaks"));
    CHECK(fault("a", "a\n", spaces).starts_with("1:2: The spaces"));
    CHECK(fault("a  b", "a c", spaces).starts_with("1:4: Found"));
}

TEST_CASE("A number is right within either tolerance") {
    const Strings absolute{"float_absolute_tolerance", "0.01"};
    const Strings relative{"float_relative_tolerance", "1E-2"};
    const Strings both{"float_tolerance", "1e-2"};
    CHECK(fault("0.005", "0", absolute).empty());
    CHECK(fault("1005", "1000", absolute).ends_with("more than the tolerance."));
    CHECK(fault("-1.005e3", "-1000", relative).empty());
    CHECK(fault("0.005", "0", relative).ends_with("more than the tolerance."));
    CHECK(fault("-.005 +1005. word", "0 1000 WORD", both).empty());

    for (const char* const token : {"nan", "inf", "0x1", "1x", "1e", "1e999", "1,0", "-"}) {
        CHECK_FALSE(fault(token, "1", both).empty());
    }
}

TEST_CASE("An unknown flag, or a tolerance with no number, is refused") {
    CHECK_THROWS_AS(fault("", "", {"exact"}), Refusal);
    CHECK_THROWS_AS(fault("", "", {"float_tolerance"}), Refusal);
    CHECK_THROWS_AS(fault("", "", {"float_tolerance", "-1"}), Refusal);
}

}  // namespace
}  // namespace jumpboard::test::tokens
