// Typed C++ data to plain values and back. shapes.hpp says which types can take part.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "grid/grid.hpp"
#include "text/string_list.hpp"
#include "value/shapes.hpp"
#include "value/value.hpp"

namespace jumpboard {

// Strings, grids and string lists cross as a string and as lists of strings.
Value to_value(std::string_view text);
Value to_value(const std::string& text);
Value to_value(const Grid<char>& grid);
Value to_value(const StringList& strings);
void from_value(Value& value, std::string_view name, int& number);
void from_value(Value& value, std::string_view name, Grid<char>& grid);
void from_value(Value& value, std::string_view name, StringList& strings);

/// Takes `data` apart, so that large arrays and files are moved rather than copied.
template <class T>
Value into_value(T& data) {
    if constexpr (std::same_as<T, Value>) {
        return std::move(data);
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, Bytes> || NumberArray<T>) {
        return Value(std::move(data));
    } else if constexpr (WideInteger<T>) {
        return Value::text(phrase(data));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return Value::number(data);
    } else if constexpr (requires { to_value(data); }) {
        return to_value(data);
    } else if constexpr (NamedEnum<T>) {
        return Value::text(names_of(data)[static_cast<std::size_t>(data)]);
    } else if constexpr (Optional<T>) {
        return data ? into_value(*data) : Value();
    } else if constexpr (Sequence<T>) {
        Value list = Value::list();
        for (auto& item : data) {
            list.add(into_value(item));
        }
        return list;
    } else {
        Value record = Value::record();
        const auto field = [&](std::string_view name, auto& member) {
            record.set(name, into_value(member));
        };
        T::fields(data, field);
        return record;
    }
}

template <NamedEnum T>
T enum_named(std::string_view given, std::string_view field) {
    const auto names = names_of(T{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == given) {
            return static_cast<T>(index);
        }
    }
    Value::refuse_field(field);
}

/// Moves `value` into `data`, or refuses with the `name` of the field that does not fit.
template <class T>
void from_value(Value& value, std::string_view name, T& data) {
    if constexpr (std::same_as<T, Value>) {
        data = std::move(value);
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, double> ||
                         std::same_as<T, std::string> || std::same_as<T, Bytes> || NumberArray<T>) {
        data = std::move(value.as<T>(name));
    } else if constexpr (NamedEnum<T>) {
        data = enum_named<T>(value.as<std::string>(name), name);
    } else if constexpr (Optional<T>) {
        if (!value.is_null()) {
            from_value(value, name, data.emplace());
        }
    } else if constexpr (Sequence<T>) {
        for (Value& item : value.as<Value::List>(name)) {
            from_value(item, name, data.emplace_back());
        }
    } else {
        const auto field = [&](std::string_view field_name, auto& member) {
            Value given = value.take(field_name);
            from_value(given, field_name, member);
        };
        T::fields(data, field);
        // A type whose functions rely on more than its fields' types checks that here, once.
        if constexpr (requires { data.validate(); }) {
            data.validate();
        }
    }
}

/// Calls a typed function with a plain value, and gives its result as one.
template <class Request, class Reply>
Value call_with_value(Reply (*function)(const Request&), Value& given) {
    Request request{};
    from_value(given, "request", request);
    Reply reply = function(request);
    return into_value(reply);
}

}  // namespace jumpboard
