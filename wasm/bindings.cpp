// The whole boundary: one function, plain values in and plain values out.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <forward_list>
#include <string>
#include <utility>
#include <vector>

#include "api/call.hpp"
#include "api/operations.hpp"
#include "text/encoding.hpp"
#include "text/writer.hpp"

namespace {

using emscripten::typed_memory_view;
using emscripten::val;
using jumpboard::Bytes;
using jumpboard::Value;

#ifdef JUMPBOARD_STARTER
constexpr auto operations = jumpboard::api::starter_operations;
#else
constexpr auto operations = jumpboard::api::operations;
#endif

/// A view goes empty when the module's memory grows, so it is used at once and never kept.
val view_of(std::string_view bytes) {
    return val(typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())));
}

template <class Number>
val view_of(const std::vector<Number>& numbers) {
    return val(typed_memory_view(numbers.size(), numbers.data()));
}

template <class Container>
Container copy_in(const val& typed_array) {
    const auto size = typed_array["length"].as<std::size_t>();
    Container container;
    if constexpr (std::same_as<Container, std::string>) {
        jumpboard::lengthen(container, size);
    } else {
        container.resize(size);
    }
    view_of(container).template call<void>("set", typed_array);
    return container;
}

Value from_javascript(const val& given, int depth = 0) {
    // No request is nested this deep, unless it holds itself.
    constexpr int max_depth = 8;
    if (depth > max_depth) {
        return {};
    }

    if (given.isString()) {
        return Value(given.as<std::string>());
    }
    if (given.isNumber()) {
        return Value(given.as<double>());
    }
    if (given.isTrue() || given.isFalse()) {
        return Value(given.isTrue());
    }
    if (given.isArray()) {
        Value list = Value::list();
        for (int index = 0, size = given["length"].as<int>(); index < size; ++index) {
            list.add(from_javascript(given[index], depth + 1));
        }
        return list;
    }
    if (given.isNull() || given.isUndefined()) {
        return {};
    }

    // Unlike instanceof, the tag also knows the arrays of another frame or of a test sandbox.
    const val tag = given[val::global("Symbol")["toStringTag"]];
    if (tag == val("Uint8Array")) {
        return Value(Bytes{copy_in<std::string>(given)});
    }
    if (tag == val("Int32Array")) {
        return Value(copy_in<std::vector<int>>(given));
    }
    if (tag == val("BigInt64Array")) {
        return Value(copy_in<std::vector<std::int64_t>>(given));
    }

    Value record = Value::record();
    const val names = val::global("Object").call<val>("keys", given);
    for (int index = 0, size = names["length"].as<int>(); index < size; ++index) {
        record.set(names[index].as<std::string>(), from_javascript(given[names[index]], depth + 1));
    }
    return record;
}

class ToJavaScript {
public:
    val operator()(const Value& value) const { return std::visit(*this, value.content()); }

    val operator()(std::monostate /*unused*/) const { return val::null(); }
    val operator()(bool flag) const { return val(flag); }
    val operator()(double number) const { return val(number); }
    val operator()(const std::string& text) const { return val(text); }
    val operator()(const Bytes& bytes) const { return view_of(bytes.data).call<val>("slice"); }

    template <class Number>
    val operator()(const std::vector<Number>& numbers) const {
        return view_of(numbers).template call<val>("slice");
    }

    val operator()(const Value::List& list) const {
        val array = val::array();
        for (std::size_t index = 0; index < list.size(); ++index) {
            array.set(index, (*this)(list[index]));
        }
        return array;
    }

    val operator()(const Value::LongList& list) const {
        val array = val::array();
        for (std::size_t index = 0; index < list.size; ++index) {
            array.set(index, (*this)(list.take(index)));
        }
        return array;
    }

    val operator()(const Value::Record& record) const {
        val object = val::object();
        for (std::size_t index = 0; index < record.names.size(); ++index) {
            object.set(key_for(record.names[index]), (*this)(record.values[index]));
        }
        return object;
    }

private:
    /// Making a JavaScript string is slow, and a list of records repeats the same few names.
    const val& key_for(const std::string& name) const {
        for (const auto& [known, key] : keys_) {
            if (known == name) {
                return key;
            }
        }
        return keys_.emplace_front(name, val(name)).second;
    }

    mutable std::forward_list<std::pair<std::string, val>> keys_;
};

val call(const std::string& operation, const val& request) {
    return ToJavaScript()(jumpboard::api::call(operations, operation, from_javascript(request)));
}

}  // namespace

std::string jumpboard::transcode(std::string_view bytes, const char* label) {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
    val options = val::object();
    options.set("stream", true);

    const val decoder = val::global("TextDecoder").new_(val(label));
    const val text = decoder.call<val>("decode", view_of(bytes), options);
    const val whole = text.call<val>("concat", decoder.call<val>("decode"));
    return copy_in<std::string>(val::global("TextEncoder").new_().call<val>("encode", whole));
}

EMSCRIPTEN_BINDINGS(jumpboard) {
    emscripten::function("call", &call);
}
