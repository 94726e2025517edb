// What every puzzle in the catalog must do. A new puzzle is covered without a line added here.
#include "api/call.hpp"
#include "api/cases.hpp"
#include "api/checking.hpp"
#include "api/hunting.hpp"
#include "api/lookup.hpp"
#include "api/puzzles.hpp"
#include "support.hpp"

namespace jumpboard::test::contract {
namespace {

std::string spliced(std::string_view puzzle, std::string_view text, int index, int remove,
                    Value insert) {
    api::SpliceRequest request{input(puzzle, text), index, remove};
    request.insert.push_back(std::move(insert));
    return api::splice(request).input.data;
}

/// The starter case, twice if a file may hold several.
std::string starter_text(const About& about) {
    const std::string one = spliced(about.id, "", 0, 0, Value());
    return about.layout.single_case ? one : spliced(about.id, one, 1, 0, Value());
}

void for_each_puzzle(auto&& check) {
    for (const Entry* entry : catalog()) {
        INFO(entry->about().id);
        check(entry->about(), starter_text(entry->about()));
    }
}

}  // namespace

TEST_CASE("a printed input is clean, is detected, and prints the same again") {
    for_each_puzzle([](const About& about, const std::string& text) {
        CHECK(notes(about.id, text).empty());
        CHECK(solve(about.id, text, true) == solve("auto", text));
        CHECK(api::tidy(input(about.id, text)).input.data == text);
        CHECK(solve(about.id, text).ends_with('\n'));
    });
}

TEST_CASE("a case crosses the boundary and back unchanged, with a summary") {
    for_each_puzzle([](const About& about, const std::string& text) {
        api::Inspected inspected = api::inspect({input(about.id, text), 0});
        CHECK_FALSE(inspected.evidence.take("summary").as<std::string>("summary").empty());
        CHECK(spliced(about.id, text, 0, 1, std::move(inspected.content)) == text);
    });
}

TEST_CASE("the outline lists each case in order") {
    for_each_puzzle([](const About& about, const std::string& text) {
        const api::Outline outline = api::outline(input(about.id, text));
        CHECK(outline.output.data == solve(about.id, text));
        REQUIRE(outline.first_lines.size() == (about.layout.single_case ? 1 : 2));
        CHECK(outline.output_lines.front() == 1);
        CHECK(outline.judged.back() == 1);
        CHECK((about.layout.single_case || outline.last_lines[0] < outline.first_lines[1]));
    });
}

TEST_CASE("every alias leads to its puzzle and to no other") {
    for (const api::PuzzleInfo& info : api::list({}).puzzles) {
        CHECK_FALSE(info.aliases.empty());
        for (const std::string_view alias : info.aliases) {
            CHECK(api::describe({{std::string(alias)}}).id == info.id);
        }
    }
    CHECK_THAT(solve("sudoku", "1\n"), Contains("There is no puzzle called \"sudoku\""));
}

TEST_CASE("an input cut anywhere gets an answer, or an error inside the text") {
    for_each_puzzle([](const About& about, const std::string& text) {
        for (std::size_t size = 0; size < text.size(); ++size) {
            const std::string cut = text.substr(0, size);
            try {
                const api::Outline outline = api::outline(input(about.id, cut));
                CHECK(outline.output.data == solve(about.id, cut));
            } catch (const Refusal& refusal) {
                CHECK(refusal.error.line <= std::ranges::count(cut, '\n') + 1);
                CHECK(refusal.error.message.ends_with('.'));
            }
        }
    });
}

TEST_CASE("every judge's generated inputs are legal, and their answers are accepted") {
    for (const api::PuzzleInfo& info : api::list({}).puzzles) {
        for (const Judge& judge : find_edition(info.id).entry.about().judges) {
            std::string_view aliases = judge.aliases;
            const std::string alias(take_word(aliases));
            for (const Kind kind : {Kind::small, Kind::random, Kind::tricky, Kind::max}) {
                INFO(alias << ' ' << names_of(kind)[static_cast<int>(kind)]);
                const std::string text = api::generate({{alias}, 7, kind}).input.data;
                const std::string output = solve(alias, text, true);
                CHECK(api::check({input(alias, text), {output}}).verdict == Verdict::accepted);
            }
        }
    }
}

TEST_CASE("no trap is outside the statement, and a wrong output for any gets a reason") {
    for (const Entry* entry : catalog()) {
        const std::string id(entry->about().id);
        const api::Traps offered = api::traps({id});
        CHECK(offered.traps.size() == entry->traps().size());
        CHECK(offered.all.has_value() != entry->about().layout.single_case);
        for (const api::TrapInput& trap : offered.traps) {
            INFO(trap.name);
            CHECK(trap.lesson.ends_with('.'));
            const api::Checked checked = api::check({{id, trap.input}, {"?\n"}});
            CHECK(checked.verdict == Verdict::wrong_answer);
            CHECK_THAT(checked.fault.value_or(Fault{}).message, Contains("\"?\""));
        }
    }
}

TEST_CASE("shrinking keeps an input legal, and ends at a small one") {
    for (const Entry* entry : catalog()) {
        const std::string id(entry->about().id);
        INFO(id);
        std::string text = api::generate({{id}, 3, Kind::random}).input.data;
        for (int round = 0; round < 200; ++round) {
            const api::Shrunk shrunk = api::shrink({input(id, text), 0});
            if (!shrunk.input) {
                break;
            }
            text = shrunk.input->data;
            CHECK(notes(id, text).empty());
        }
        CHECK(text.size() < 160);
    }
}

TEST_CASE("each trace ends in the solver's answer") {
    for (const Entry* entry : catalog()) {
        const std::string id(entry->about().id);
        for (int seed = 0; seed < 60; ++seed) {
            const std::string text = api::generate({{id}, 1.0 * seed, Kind::small}).input.data;
            const api::Outline outline = api::outline(input(id, text));
            const int last = static_cast<int>(outline.judged.size()) - 1;
            Value trace = api::trace({input(id, text), last, seed % 2}).trace;
            const std::string answer = trace.take("answer").as<std::string>("answer");
            INFO(text);
            CHECK(std::ranges::count(answer, '\n') == outline.answer_sizes.back());
            CHECK(outline.output.data.ends_with(answer));
            CHECK_FALSE(trace.take("steps").as<Value::List>("steps").empty());
        }
    }
}

TEST_CASE("a bad request is a value, not an exception") {
    CHECK_FALSE(api::call("solve", Value::record()).take("ok").as<bool>("ok"));
    CHECK_FALSE(api::call("solve", Value()).take("ok").as<bool>("ok"));
    CHECK_FALSE(api::call("juggle", Value::record()).take("ok").as<bool>("ok"));
    CHECK(api::call("list", Value::record()).take("ok").as<bool>("ok"));
}

}  // namespace jumpboard::test::contract
