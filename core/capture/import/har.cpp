#include "core/base/tr.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"
#include "core/capture/traffic/traffic_log.h"

namespace workset {
namespace {

HeaderList harHeaders(const Json& message)
{
    HeaderList headers;
    for (const Json& header : message["headers"].items())
        headers.emplace_back(header["name"].utf8(), header["value"].utf8());
    for (const Json& cookie : message["cookies"].items())
        headers.emplace_back("cookie", '=' + cookie["value"].utf8());
    return headers;
}

QByteArray harBody(const Json& content)
{
    const QByteArray text = content["text"].utf8();
    return content["encoding"].view() == "base64" ? QByteArray::fromBase64(text) : text;
}

/// Some exporters write numbers as text, and -1 stands for unknown.
std::optional<double> harNumber(const Json& value)
{
    constexpr double largest = 1e9;
    bool isNumber = value.number().has_value();
    const double number = isNumber ? *value.number() : value.utf8().toDouble(&isNumber);
    return isNumber && number >= 0 ? std::optional(std::min(number, largest)) : std::nullopt;
}

HttpExchange harExchange(const Json& entry, qsizetype index)
{
    const Json request = entry["request"];
    const Json response = entry["response"];
    HttpExchange exchange{.method = request["method"].utf8().toUpper(),
                          .url = QUrl(request["url"].string()),
                          .requestHeaders = harHeaders(request),
                          .requestBody = harBody(request["postData"]),
                          .status = int(std::min(harNumber(response["status"]).value_or(0), 999.0)),
                          .responseHeaders = harHeaders(response),
                          .responseBody = harBody(response["content"]),
                          .failure = response["_error"].string(),
                          .times = {timeFrom(entry["startedDateTime"])},
                          .place = Tr::tr("entry %1").arg(index + 1)};
    if (const std::optional<Millis> started = exchange.times.started) {
        double untilAnswer = 0;
        for (const char* phase : {"blocked", "dns", "connect", "send", "wait"})
            untilAnswer += harNumber(entry["timings"][phase]).value_or(0);
        if (harNumber(entry["timings"]["wait"]))
            exchange.times.firstByte = *started + Millis(untilAnswer);
        exchange.times.ended = *started + Millis(std::max(untilAnswer, harNumber(entry["time"]).value_or(0)));
    }
    return exchange;
}

bool isHar(const FileHead& head)
{
    return head.isOneDocument && head.records.front()["log"]["entries"].isArray();
}

Result<SessionLog> readHar(const FileHead& head, const ImportOptions& options)
{
    const std::vector<Json> entries = head.records.front()["log"]["entries"].items();
    std::vector<std::pair<Millis, size_t>> order;
    for (const Json& entry : entries)
        order.emplace_back(timeFrom(entry["startedDateTime"]).value_or(order.empty() ? 0 : order.back().first),
                           order.size());
    std::ranges::sort(order);

    TrafficLog traffic;
    for (size_t i = 0; i < order.size() && !options.stop.stop_requested(); ++i) {
        const size_t index = order[i].second;
        const HttpExchange exchange = harExchange(entries[index], qsizetype(index));
        if (!entries[index]["request"]["url"].isString())
            traffic.warn(exchange.place + ": " + Tr::tr("it has no request, skipped"));
        traffic.add(exchange);
        if (options.progress)
            options.progress(double(i) / double(order.size()));
    }
    traffic.settle();
    if (traffic.log().calls.empty())
        traffic.warn(Tr::tr("None of the file's %Ln request(s) is a call to a model.", nullptr, int(entries.size())));
    return std::move(traffic.log());
}

} // namespace

const Importer harImporter{isHar, readHar};

} // namespace workset
