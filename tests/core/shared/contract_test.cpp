// What every puzzle in the catalog must do. A new puzzle is covered without a line added here.
#include "api/call.hpp"
#include "api/operations.hpp"
#include "api/viewing.hpp"
#include "catalog.hpp"
#include "puzzle/splice.hpp"
#include "support.hpp"

namespace jumpboard::test::contract {
namespace {

std::string after_splice(std::string_view puzzle, std::string_view text, int index, int remove,
                         Value insert) {
    api::SpliceRequest request{input(puzzle, text), index, remove};
    request.insert.push_back(std::move(insert));
    return api::splice(std::move(request)).input.data;
}

/// The new case, twice if a file may hold several.
std::string new_text(const About& about) {
    const std::string one = after_splice(about.id, "", 0, 0, Value());
    return about.layout.single_case ? one : after_splice(about.id, one, 1, 0, Value());
}

void for_each_puzzle(auto&& check) {
    Catalog::for_each([&]<class P>(P /*puzzle*/) {
        if (Adapter<P>::can_edit) {
            INFO(P::about.id);
            check(P::about, new_text(P::about));
        }
    });
}

/// The ids of the puzzles that have a generator.
std::vector<std::string> generated_puzzles() {
    std::vector<std::string> ids;
    Catalog::for_each([&]<class P>(P /*puzzle*/) {
        if (Adapter<P>::can_generate) {
            ids.emplace_back(P::about.id);
        }
    });
    return ids;
}

int times_solved = 0;

/// The same puzzle, with a count of the cases that shared code has it solve.
template <class P>
struct Counted : P {
    static typename P::Answer fast_solve(const typename P::Case& given) {
        ++times_solved;
        return P::solve(given);
    }
};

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
        CHECK(after_splice(about.id, text, 0, 1, std::move(inspected.content)) == text);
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
    for (const std::string& id : generated_puzzles()) {
        for (const std::string_view name : api::describe({{id}}).aliases) {
            const std::string alias(name);
            for (const Kind kind : {Kind::small, Kind::random, Kind::tricky, Kind::max}) {
                INFO(alias << ' ' << names_of(kind)[static_cast<int>(kind)]);
                const std::string text = api::generate({{alias}, 7, kind}).input.data;
                const std::string output = solve(alias, text, true);
                CHECK(api::check({{input(alias, text), {output}}}).verdict == Verdict::accepted);
            }
        }
    }
}

TEST_CASE("no trap is outside the statement, and a wrong output for any gets a reason") {
    Catalog::for_each([]<class P>(P /*puzzle*/) {
        const api::Traps offered = api::traps({std::string(P::about.id)});
        CHECK(offered.traps.size() == Adapter<P>::traps().size());
        CHECK(offered.all.has_value() == (Adapter<P>::has_traps && !P::about.layout.single_case));
    });
    for (const std::string& id : generated_puzzles()) {
        const api::Traps offered = api::traps({id});
        for (const api::TrapInput& trap : offered.traps) {
            INFO(trap.name);
            CHECK(trap.lesson.ends_with('.'));
            const api::Checked checked = api::check({{{id, trap.input}, {"?\n"}}});
            CHECK(checked.verdict == Verdict::wrong_answer);
            CHECK_THAT(checked.fault.value_or(Fault{}).message, Contains("\"?\""));
        }
    }
}

TEST_CASE("shrinking keeps an input legal, and ends at a small one") {
    for (const std::string& id : generated_puzzles()) {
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
    for (const std::string& id : generated_puzzles()) {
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

TEST_CASE("an edit solves its case once") {
    Catalog::for_each([]<class P>(P /*puzzle*/) {
        if constexpr (Adapter<P>::can_edit) {
            INFO(P::about.id);
            const Source source(after_splice(P::about.id, "", 0, 0, Value()));
            const auto document = read_document<Counted<P>>(source);
            times_solved = 0;

            // These are the page's two calls for an edit.
            const Source edited(Splice<Counted<P>>(document, 0, 1, {P::new_case()}).apply());
            CHECK(times_solved == 0);
            CHECK(api::view_document(read_document<Counted<P>>(edited), 0, {}).shown.has_value());
            CHECK(times_solved == 1);
        }
    });
}

TEST_CASE("showing a case solves no other") {
    const Source source("1 1\n1 2\n1 3\n");
    times_solved = 0;
    api::inspect_document(read_document<Counted<jolly_jumpers::Puzzle>>(source), 1, {});
    CHECK(times_solved == 1);
}

TEST_CASE("the fast solvers give the plain ones' output and notes, also with one byte changed") {
    Random random(10);
    for (const std::string& id : generated_puzzles()) {
        for (int seed = 0; seed < 300; ++seed) {
            const Kind kind = seed == 0 ? Kind::max : seed < 20 ? Kind::tricky : Kind::small;
            std::string text = api::generate({{id}, 1.0 * seed, kind}).input.data;
            if (seed % 3 != 0) {
                const char byte = random.pick(std::string_view(" \n-019aKk.o"));
                const int place = random.below(static_cast<int>(text.size()));
                text.replace(place, random.below(2), 1, byte);
            }

            INFO(text.substr(0, 500));
            try {
                const api::Outline plain = api::outline(input(id, text));
                const api::Solved fast = api::solve({input(id, text)});
                REQUIRE(fast.output.data == plain.output.data);
                REQUIRE(fast.notes.size() == plain.notes.size());
            } catch (const Refusal& refusal) {
                REQUIRE(solve(id, text) == located(refusal.error));
            }
        }
    }
}

TEST_CASE("a bad request is a value, not an exception") {
    CHECK_FALSE(api::call(api::operations, "solve", Value::record()).take("ok").as<bool>("ok"));
    CHECK_FALSE(api::call(api::operations, "solve", Value()).take("ok").as<bool>("ok"));
    CHECK_FALSE(api::call(api::operations, "juggle", Value::record()).take("ok").as<bool>("ok"));
    CHECK(api::call(api::operations, "list", Value::record()).take("ok").as<bool>("ok"));
}

}  // namespace jumpboard::test::contract
