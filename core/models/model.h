#pragma once

#include "core/base/result.h"
#include "core/trace/request.h"

#include <functional>
#include <stop_token>

namespace workset {

/// An attempt that failed and will be made again.
struct Retry {
    int attempt = 0;
    Millis wait = 0;
    QString cause;
    /// What the failed attempt used, if the server had begun to answer.
    std::optional<Usage> used;
};

/// How a model stays in touch during a call. Each function may be empty, and runs on the calling thread.
struct CallObserver {
    std::stop_token stop;
    /// Each new piece of the reply's text.
    std::function<void(const QString&)> text;
    /// Called before the wait. Returning false gives up instead.
    std::function<bool(const Retry&)> retry;
    /// Whose call it is, such as "explore-2". The loop fills it in.
    QString agent;
};

enum class ModelFault { None, Cancelled, Overflow, Other };

/// One call's result. After a fault, `reply` holds whatever had arrived.
struct Exchange {
    Reply reply;
    ModelFault fault = ModelFault::None;
    /// The cause and the remedy.
    QString error;
    /// The body exactly as sent; empty for a model that is not behind an API.
    QByteArray requestBytes;
    /// From sending the last attempt to the first byte of its answer's body.
    std::optional<Millis> timeToFirstByte;
};

/// Whatever answers the agent's requests. One behind an endpoint takes calls from several threads at once.
class Model {
public:
    virtual ~Model() = default;

    /// Blocks until the reply is whole, the call fails or `observer.stop` is set.
    virtual Exchange complete(const Request& request, const CallObserver& observer) = 0;
    /// Called before each new run, for a model that a run uses up.
    virtual Result<> startOver() { return {}; }
};

} // namespace workset
