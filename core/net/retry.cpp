#include "core/net/retry.h"

#include <QRandomGenerator>

#include <cmath>
#include <condition_variable>

namespace workset {
namespace {

std::optional<Millis> headerDuration(const QByteArray& text, double unit)
{
    constexpr double longest = 1e12;
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0)
        return std::nullopt;
    return std::llround(std::min(value * unit, longest));
}

bool isWorthRetrying(const RetryPolicy& policy, const HttpResponse& response)
{
    switch (response.fault) {
    // Another attempt would end the same way, or take as long again.
    case HttpFault::Cancelled:
    case HttpFault::Tls:
    case HttpFault::TooLarge:
    case HttpFault::Stalled: return false;
    default: break;
    }
    const int status = response.status;
    if (status < 300)
        return response.fault != HttpFault::None;
    if (const QByteArray verdict = response.header("x-should-retry"); verdict == "true" || verdict == "false")
        return verdict == "true";
    if (!policy.statuses.isEmpty())
        return policy.statuses.contains(status);
    return status == 408 || status == 409 || status == 429 || status >= 500;
}

} // namespace

RetryPolicy anthropicRetries()
{
    return {};
}

RetryPolicy openAiRetries()
{
    return {.longestRequestedWait = 60'000};
}

RetryPolicy geminiRetries()
{
    return {.maxRetries = 4, .firstWait = 1'000, .longestWait = 60'000, .statuses = {408, 429, 500, 502, 503, 504}};
}

std::optional<Millis> requestedWait(const HttpResponse& response, const QDateTime& now)
{
    if (const std::optional<Millis> wait = headerDuration(response.header("retry-after-ms"), 1))
        return wait;
    const QByteArray text = response.header("retry-after");
    if (const std::optional<Millis> wait = headerDuration(text, 1'000))
        return wait;
    const QDateTime moment = QDateTime::fromString(QString::fromLatin1(text).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!moment.isValid())
        return std::nullopt;
    return std::max<Millis>(0, now.msecsTo(moment));
}

std::optional<Millis> retryWait(const RetryPolicy& policy, const HttpResponse& response, int failedAttempts)
{
    if (failedAttempts > policy.maxRetries || !isWorthRetrying(policy, response))
        return std::nullopt;
    const std::optional<Millis> requested = requestedWait(response, QDateTime::currentDateTimeUtc());
    if (requested && *requested <= policy.longestRequestedWait)
        return requested;
    const double wait = std::min(std::ldexp(double(policy.firstWait), failedAttempts - 1), double(policy.longestWait));
    return std::llround(wait * (1 - QRandomGenerator::global()->bounded(0.25)));
}

bool waitUnlessStopped(Millis wait, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(wait), [] { return false; });
    return !stop.stop_requested();
}

} // namespace workset
