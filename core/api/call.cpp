#include "api/call.hpp"

#include <new>

#include "api/operations.hpp"
#include "text/phrase.hpp"
#include "value/convert.hpp"

namespace jumpboard::api {
namespace {

Value dispatch(std::string_view operation, Value& request) {
    Value reply;
    const auto offer = [&](std::string_view name, auto function) {
        if (name == operation) {
            reply = call_with_value(function, request);
        }
    };
    operations(offer);

    if (reply.is_null()) {
        refuse(phrase("There is no operation called ", quoted(operation), '.'));
    }
    reply.set("ok", Value(true));
    return reply;
}

Value failure(Diagnostic error) {
    Value reply = Value::record();
    reply.set("ok", Value(false));
    reply.set("error", into_value(error));
    return reply;
}

}  // namespace

Value call(std::string_view operation, Value request) {
    try {
        return dispatch(operation, request);
    } catch (const Refusal& refusal) {
        return failure(refusal.error);
    } catch (const std::bad_alloc&) {
        return failure({DiagnosticKind::unreadable, "There is not enough memory for this input."});
    }
}

}  // namespace jumpboard::api
