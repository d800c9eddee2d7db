#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"
#include "core/capture/traffic/traffic_log.h"

namespace workset {
namespace {

/// A harness may log the body as the text that it sent.
Json bodyInLine(const Json& record)
{
    const Json request = record["request"];
    const Result<Json> parsed = request.isString() ? Json::parseMending(request.utf8()) : request;
    return parsed ? *parsed : Json();
}

std::optional<Api> apiOfLine(const Json& record, const Json& body)
{
    const QString endpoint = record["endpoint"].string();
    const std::optional<Api> named = fromKey<Api>(endpoint.toStdString());
    const std::optional<Api> api = named ? named : apiOfPath(u'/' + QUrl(endpoint).path());
    return api ? api : apiOfBody(body);
}

/// A whole answer as the API gives it, from one or from the part of it that holds the content.
Json answerAround(Api api, const Json& reply)
{
    const bool isText = reply.isString();
    const auto list = [](const Json& item) { return item.isArray() ? item : Json::array({item}); };
    switch (api) {
    case Api::Anthropic:
        if (reply["content"].isString())
            return answerAround(api, reply["content"]);
        return reply.isObject() && reply.contains("content")
                   ? reply
                   : Json::object(
                         {{"content", list(isText ? Json::object({{"type", "text"}, {"text", reply}}) : reply)}});
    case Api::Responses:
        return reply.contains("output")
                   ? reply
                   : Json::object(
                         {{"output", list(isText ? Json::object({{"type", "message"}, {"content", reply}}) : reply)}});
    case Api::Chat: {
        if (reply.contains("choices"))
            return reply;
        const Json message = isText ? Json::object({{"content", reply}}) : reply.isArray() ? reply.at(0) : reply;
        const Json choice = message.contains("message") ? message : Json::object({{"message", message}});
        return Json::object({{"choices", list(choice)}});
    }
    case Api::Gemini: break;
    }
    if (reply.contains("candidates"))
        return reply;
    const Json parts =
        reply.contains("parts") ? reply["parts"] : list(isText ? Json::object({{"text", reply}}) : reply);
    return Json::object({{"candidates", list(Json::object({{"content", Json::object({{"parts", parts}})},
                                                           {"finishReason", "STOP"}}))}});
}

BilledUsage usageInLine(Api api, const Json& usage)
{
    const auto count = [&](const char* key) { return reportedCount(usage[key]); };
    if (const std::optional<Tokens> fresh = count("fresh"))
        return {Usage{*fresh, count("cache_write"), {}, count("cache_read"), count("output").value_or(0)}};
    // A gateway may give usage in another API's form than the request's.
    const Api form = usage.contains("prompt_tokens")          ? Api::Chat
                     : usage.contains("promptTokenCount")     ? Api::Gemini
                     : usage.contains("input_tokens_details") ? Api::Responses
                     : api == Api::Responses                  ? api
                                                              : Api::Anthropic;
    return billedUsageFrom(form, usage);
}

QString nameInLine(const Json& value)
{
    return value.isNull() ? QString() : oneLine(value.isString() ? value.utf8() : value.dump(), 80);
}

/// The lines may also have been gathered into one list.
std::vector<Json> firstRecordsOf(const FileHead& head)
{
    return head.isOneDocument && head.records.front().isArray() ? head.records.front().items() : head.records;
}

class RequestLines {
public:
    /// Without an agent named "main", the first that is named is the main one.
    explicit RequestLines(const FileHead& head)
    {
        QStringList names;
        for (const Json& record : firstRecordsOf(head))
            names.append(nameInLine(record["agent"]));
        names.removeIf([](const QString& name) { return name == "side" || fromKey<CallPurpose>(name.toStdString()); });
        if (!names.contains("main") && !names.contains(QString()))
            m_main = names.value(0);
    }

    TrafficLog& traffic() { return m_traffic; }

    void add(const Json& record, const QString& place)
    {
        const Json body = bodyInLine(record);
        const std::optional<Api> api = apiOfLine(record, body);
        Result<WireCall> wire = body.isObject() && api ? readRequest(*api, body, QUrl(record["endpoint"].string()))
                                                       : Error{Tr::tr("it has no \"request\" of a known API")};
        if (!wire)
            return m_traffic.warn(place + ": " + Tr::tr("%1, skipped").arg(wire.error().message));
        if (!record["reply"].isNull())
            adoptReply(*wire, *api, codecFor(*api).decodeReply(answerAround(*api, record["reply"]).dump()));
        if (const Json usage = record["usage"]; !usage.isNull()) {
            wire->call.usage = usageInLine(*api, usage);
            if (!wire->call.usage.own)
                m_traffic.warn(place + ": " + Tr::tr("\"usage\" has no count that is known, so it is simulated"));
        }
        wire->call.times.started = timeFrom(record["time"]);
        if (!record["time"].isNull() && !wire->call.times.started)
            m_traffic.warn(place + ": " + Tr::tr("\"time\" is neither ISO 8601 nor seconds since 1970, ignored"));
        wire->call.wire = record["request"].isString() ? record["request"].utf8() : body.dump();
        wire->hints.session = nameInLine(record["session"]);
        readAgent(wire->hints, nameInLine(record["agent"]));
        m_traffic.add(*std::move(wire), place);
    }

private:
    void readAgent(CallHints& hints, const QString& name) const
    {
        if (name.isEmpty())
            return;
        if (const auto purpose = name == "side" ? CallPurpose::Other : fromKey<CallPurpose>(name.toStdString())) {
            hints.purpose = *purpose;
        } else if (name == "main" || name == m_main) {
            hints.role = CallRole::Main;
        } else {
            hints.role = CallRole::Subagent;
            hints.subagent = hints.subagentName = name;
        }
    }

    TrafficLog m_traffic;
    QString m_main;
};

bool isRequestLines(const FileHead& head)
{
    return std::ranges::any_of(firstRecordsOf(head), [](const Json& record) {
        return record.contains("request") && (record.contains("endpoint") || apiOfBody(record["request"]));
    });
}

Result<SessionLog> readRequestLines(const FileHead& head, const ImportOptions& options)
{
    RequestLines lines(head);
    SessionLog& log = lines.traffic().log();
    bool hasSession = false;
    const auto addAt = [&](const Json& record, const QString& place) {
        if (!options.session.isEmpty() && nameInLine(record["session"]) != options.session)
            return;
        hasSession = true;
        lines.add(record, place);
    };
    const auto addLine = [&](const Json& record, int line) { addAt(record, placeIn(log, head.path, line)); };
    if (head.isOneDocument) {
        int number = 0;
        for (const Json& record : firstRecordsOf(head))
            addAt(record, Tr::tr("record %1").arg(++number));
    } else if (const Result<> read = readRecords(head.path, options, log, addLine); !read) {
        return read.error();
    }
    if (!hasSession && !options.session.isEmpty())
        return Error{Tr::tr("No line of %1 belongs to the session “%2”.").arg(head.path, options.session)};
    lines.traffic().settle();
    return std::move(log);
}

} // namespace

const Importer requestLinesImporter{isRequestLines, readRequestLines};

} // namespace workset
