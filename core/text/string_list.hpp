// A list of strings in one buffer. Unlike a vector of strings, it can be cleared and filled again
// for each case without allocating.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "text/writer.hpp"

namespace jumpboard {

class StringList {
public:
    class Iterator {
    public:
        Iterator(const StringList& list, int index) : list_(&list), index_(index) {}

        std::string_view operator*() const { return (*list_)[index_]; }
        void operator++() { ++index_; }
        bool operator==(const Iterator&) const = default;

    private:
        const StringList* list_;
        int index_;
    };

    StringList() = default;

    StringList(std::initializer_list<std::string_view> strings) {
        for (const std::string_view string : strings) {
            push_back(string);
        }
    }

    void push_back(std::string_view string) {
        characters_ << string;
        ends_.push_back(characters_.text().size());
    }

    /// A copy with `count` strings from `first` on taken out, and others put in their place.
    [[nodiscard]] StringList spliced(int first, int count, const StringList& inserted) const;
    [[nodiscard]] StringList without(int first, int count) const {
        return spliced(first, count, {});
    }

    void clear() {
        characters_.clear();
        ends_.clear();
    }

    std::string_view operator[](int index) const {
        const std::size_t start = index == 0 ? 0 : ends_[index - 1];
        return {characters_.text().data() + start, ends_[index] - start};
    }

    [[nodiscard]] int size() const { return static_cast<int>(ends_.size()); }
    [[nodiscard]] bool empty() const { return ends_.empty(); }
    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, size()}; }

    bool operator==(const StringList& other) const {
        return ends_ == other.ends_ && characters_.text() == other.characters_.text();
    }

private:
    Writer characters_;
    std::vector<std::size_t> ends_;
};

}  // namespace jumpboard
