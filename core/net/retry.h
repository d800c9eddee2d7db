#pragma once

#include "core/net/http.h"

#include <QDateTime>

namespace workset {

/// When to send a failed request again. The defaults are those of Anthropic's SDK.
struct RetryPolicy {
    int maxRetries = 2;
    /// Doubles with each retry, up to `longestWait`; then up to a quarter is taken off at random.
    Millis firstWait = 500;
    Millis longestWait = 8'000;
    /// A server that asks for more gets the doubling wait instead.
    Millis longestRequestedWait = 3'600'000;
    /// Empty for 408, 409, 429 and all from 500.
    QList<int> statuses;
};

RetryPolicy anthropicRetries();
RetryPolicy openAiRetries();
RetryPolicy geminiRetries();

/// The wait that `retry-after-ms` or `Retry-After` asks for; the latter in seconds or as a date.
std::optional<Millis> requestedWait(const HttpResponse& response, const QDateTime& now);

/// How long to wait after `failedAttempts` attempts, of which `response` is the last; nothing to give up.
std::optional<Millis> retryWait(const RetryPolicy& policy, const HttpResponse& response, int failedAttempts);

/// Returns false as soon as `stop` is set.
bool waitUnlessStopped(Millis wait, const std::stop_token& stop);

} // namespace workset
