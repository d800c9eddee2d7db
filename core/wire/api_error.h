#pragma once

#include "core/base/json.h"
#include "core/base/units.h"

namespace workset {

enum class ErrorCause : quint8 {
    Key,
    Permission,
    /// Out of credit or over a spending limit. Waiting does not help.
    Quota,
    RateLimit,
    UnknownModel,
    /// Nothing is served at that path.
    NotFound,
    /// The input does not fit the window.
    Overflow,
    BadRequest,
    Server,
};

struct ApiError {
    ErrorCause cause = ErrorCause::Server;
    /// For an error inside a successful answer, the status that its kind stands for.
    int status = 0;
    /// The server's own words, whole and unfiltered: they may quote the key.
    QString message;
    /// A wait asked for in the body, as Gemini does.
    std::optional<Millis> wait;
};

/// From an error status and its body, which need not be JSON. The four APIs and their imitators borrow each other's
/// shapes and phrases, so one reading serves all.
ApiError errorFrom(int status, QByteArrayView body);
/// From an error object that came with a successful status.
ApiError errorWithin(const Json& error);

} // namespace workset
