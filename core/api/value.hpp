// The plain values that cross between the core and its callers. Each maps to one JavaScript type,
// and none needs freeing.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace jumpboard {

/// A file's contents, in no particular encoding.
struct Bytes {
    std::string data;
};

class Value {
public:
    using List = std::vector<Value>;

    struct Record {
        std::vector<std::string> names;
        List values;
    };

    /// For a reply only. Its items are made one at a time, since millions of values at once would
    /// take gigabytes.
    struct LongList {
        std::size_t size;
        std::function<Value(std::size_t)> take;
    };

    using Content = std::variant<std::monostate, bool, double, std::string, Bytes, std::vector<int>,
                                 std::vector<std::int64_t>, List, LongList, Record>;

    // Not inline, because copies of these would make up most of the module.
    Value();
    explicit Value(Content&& content);
    Value(Value&& other) noexcept;
    Value& operator=(Value&& other) noexcept;
    ~Value();

    static Value record();
    static Value list();
    static Value number(double number);
    static Value text(std::string_view text);

    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] bool is_null() const { return content_.index() == 0; }

    /// The content, or a refusal that names the `field` if it is something else.
    template <class T>
    T& as(std::string_view field) {
        T* const found = std::get_if<T>(&content_);
        if (found == nullptr) {
            refuse_field(field);
        }
        return *found;
    }

    /// Adds a field to a record.
    void set(std::string_view name, Value value);

    /// Adds an item to a list.
    void add(Value value);

    /// Moves a field out of a record; null if it has none of that name.
    Value take(std::string_view name);

    [[noreturn]] static void refuse_field(std::string_view field);

private:
    Content content_;
};

}  // namespace jumpboard
