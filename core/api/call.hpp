// Calls a function by its name, with plain values in and out.
#pragma once

#include <new>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "api/convert.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::api {

/// `functions(offer)` calls `offer(name, function)` for each. Gives nothing if none has this name.
std::optional<Value> call_by_name(const auto& functions, std::string_view name, Value& given) {
    std::optional<Value> result;
    const auto offer = [&]<class Request, class Reply>(std::string_view offered,
                                                       Reply (*function)(Request)) {
        if (offered == name) {
            std::remove_cvref_t<Request> request{};
            from_value(given, "request", request);
            result = to_value(function(std::move(request)));
        }
    };
    functions(offer);
    return result;
}

inline Value failure(Diagnostic error) {
    Value reply = Value::record();
    reply.set("ok", Value(false));
    reply.set("error", to_value(std::move(error)));
    return reply;
}

/// Gives the operation's reply with `ok: true` added, or `{ok: false, error}`. No input makes it
/// throw.
Value call(const auto& operations, std::string_view name, Value request) {
    try {
        std::optional<Value> reply = call_by_name(operations, name, request);
        if (!reply) {
            refuse(concat("There is no operation called ", quoted(name), '.'));
        }
        reply->set("ok", Value(true));
        return std::move(*reply);
    } catch (const Refusal& refusal) {
        return failure(refusal.error);
    } catch (const std::bad_alloc&) {
        return failure({DiagnosticKind::unreadable, "There is not enough memory for this input."});
    }
}

}  // namespace jumpboard::api
