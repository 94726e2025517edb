// The operations on the puzzles themselves.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/value.hpp"
#include "puzzle/about.hpp"

namespace jumpboard {

constexpr auto names_of(Site /*unused*/) {
    return std::array{"uva", "kattis", "other"};
}

}  // namespace jumpboard

namespace jumpboard::api {

struct Nothing {
    static void fields(auto& /*self*/, auto& /*field*/) {}
};

struct PuzzleInfo {
    std::string_view id;
    std::string_view title;
    std::vector<std::string_view> aliases;
    bool single_case = false;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("title", self.title);
        field("aliases", self.aliases);
        field("singleCase", self.single_case);
    }
};

struct Listed {
    std::vector<PuzzleInfo> puzzles;

    static void fields(auto& self, auto& field) { field("puzzles", self.puzzles); }
};

Listed list(const Nothing& request);

struct Named {
    std::string puzzle;

    static void fields(auto& self, auto& field) { field("puzzle", self.puzzle); }
};

struct DescribeRequest : Named {
    std::optional<Bytes> input;

    static void fields(auto& self, auto& field) {
        Named::fields(self, field);
        field("input", self.input);
    }
};

struct Described : PuzzleInfo {
    Site site = Site::other;  ///< of the judge that the name stands for
    bool signs_are_data = false;

    static void fields(auto& self, auto& field) {
        PuzzleInfo::fields(self, field);
        field("site", self.site);
        field("signsAreData", self.signs_are_data);
    }
};

/// The puzzle that an id or alias means; or "auto", given an input.
Described describe(DescribeRequest request);

struct ActionRequest : Named {
    std::string action;
    Value request;

    static void fields(auto& self, auto& field) {
        Named::fields(self, field);
        field("action", self.action);
        field("request", self.request);
    }
};

struct Acted {
    Value result;

    static void fields(auto& self, auto& field) { field("result", self.result); }
};

Acted act(ActionRequest request);

}  // namespace jumpboard::api
