#include "core/base/tr.h"
#include "core/capture/import/agent_chain.h"
#include "core/capture/import/cline.h"
#include "core/capture/import/log_file.h"
#include "core/wire/images.h"

#include <QRegularExpression>
#include <QSet>

namespace workset::cline {
namespace {

/// The harness cuts the middle out of each longer text in a result as it sends it, and logs it uncut.
constexpr qsizetype mostResultCharacters = 8000;

QString cutAsSent(const QString& text)
{
    if (text.size() <= mostResultCharacters)
        return text;
    const auto note = [](qsizetype lost) { return QString("\n\n...[truncated %1 chars]...\n\n").arg(lost); };
    const auto half = [&](qsizetype lost) { return (mostResultCharacters - note(lost).size()) / 2; };
    const qsizetype lost = text.size() - 2 * half(text.size() - mostResultCharacters);
    return text.first(half(lost)) + note(lost) + text.last(half(lost));
}

std::optional<Content> imageIn(const Json& block)
{
    if (block["type"].view() != "image" || !block["data"].isString())
        return std::nullopt;
    return imageFromBase64(block["data"].utf8(), block["mediaType"].string());
}

/// Images are sent apart from the text, so they move to `images`.
Json resultAsSent(const Json& value, std::vector<Content>& images)
{
    if (value.isString())
        return qsizetype(value.view().size()) > mostResultCharacters ? Json(cutAsSent(value.string())) : value;
    if (const std::optional<Content> image = imageIn(value)) {
        images.push_back(*image);
        return {};
    }
    Json sent = value.isArray() ? Json::array() : value.isObject() ? Json::object() : value;
    for (const Json& item : value.items())
        sent.append(resultAsSent(item, images));
    for (const auto& [key, member] : value.members())
        sent.set(key, resultAsSent(member, images));
    return sent;
}

/// A result is a text, a list of text blocks, or any other JSON, which is sent as such.
QByteArray resultText(const Json& sent)
{
    if (!sent.isArray())
        return sent.isString() || sent.isNull() ? sent.utf8() : sent.dump();
    QByteArrayList texts;
    for (const Json& block : sent.items()) {
        if (block["type"].view() == "text")
            texts.append(block["text"].utf8());
        else if (!block.isNull())
            return sent.dump();
    }
    return texts.join('\n');
}

std::vector<Part> resultParts(const Json& block)
{
    std::vector<Content> images;
    std::vector<Part> parts{{.type = PartType::ToolResult,
                             .content = Content::text(resultText(resultAsSent(block["content"], images))),
                             .toolCallId = block["tool_use_id"].string(),
                             .isError = block["is_error"].boolean().value_or(false)}};
    for (const Content& image : images)
        parts.push_back({.content = image, .toolCallId = block["tool_use_id"].string()});
    return parts;
}

/// Nothing for a block of an unknown type.
std::vector<Part> blockParts(const Json& block, Role role)
{
    const QByteArray type = block["type"].utf8();
    if (type == "text" && role == Role::User)
        return {{.content = Content::text(barePrompt(block["text"].string()))}};
    if (type == "tool_result")
        return resultParts(block);
    if (type == "file")
        return {{.content = Content::text(block["content"].utf8())}};
    if (const std::optional<Content> image = imageIn(block))
        return {{.content = *image}};
    if (!QByteArrayList{"text", "thinking", "redacted_thinking", "tool_use", "image"}.contains(type))
        return {};
    return messageFrom(Api::Anthropic, Json::object({{"role", "assistant"}, {"content", Json::array({block})}})).parts;
}

std::optional<Usage> usageIn(const Json& metrics)
{
    std::optional<Usage> usage =
        usageFrom(Api::Anthropic, Json::object({{"input_tokens", metrics["inputTokens"]},
                                                {"output_tokens", metrics["outputTokens"]},
                                                {"cache_read_input_tokens", metrics["cacheReadTokens"]},
                                                {"cache_creation_input_tokens", metrics["cacheWriteTokens"]}}));
    // The input includes what was cached, unless it is too small for that.
    if (const Tokens cached = usage ? usage->input() - usage->fresh : 0; usage && cached <= usage->fresh)
        usage->fresh -= cached;
    return usage;
}

bool isSummary(const Json& message)
{
    return message["metadata"]["kind"].view() == "compaction_summary";
}

/// From message `start` on, calls were sent `context` in place of all before.
struct Compaction {
    size_t start = 0;
    std::vector<Json> context;
};

std::optional<Compaction> compactionOf(const Json& state, const std::vector<Json>& messages)
{
    std::vector<Json> context = state["messages"].items();
    if (context.empty())
        return std::nullopt;
    const Json lastId = context.back()["id"];
    const auto last = std::ranges::find(messages, lastId, [](const Json& message) { return message["id"]; });
    const bool isFound = !lastId.isNull() && last != messages.end();
    const qint64 count = state["source_message_count"].integer().value_or(isFound ? last - messages.begin() + 1 : -1);
    if (count < 0 || count > qint64(messages.size()))
        return std::nullopt;
    Compaction compaction{size_t(count), std::move(context)};
    // A state that was saved again later also holds messages that are newer than its summary.
    const std::optional<Millis> made = timeFrom(compaction.context.front()["metadata"]["generatedAt"]);
    while (made && compaction.start > 0 && compaction.context.size() > 1 &&
           timeFrom(messages[compaction.start - 1]["ts"]) > made) {
        --compaction.start;
        compaction.context.pop_back();
    }
    return compaction;
}

LoggedPrompt promptOf(const Json& document)
{
    if (document["system_prompt"].view().empty())
        return unloggedPrompt();
    return {.system = {{.content = Content::text(document["system_prompt"].utf8())}},
            .missing = Tr::tr("Tools and workspace rules")};
}

class HistoryReader {
public:
    HistoryReader(const AgentFiles& history, LoggedAgentId agent, SessionLog& log)
        : m_history(history), m_log(log), m_chain(log, agent, promptOf(history.messages))
    {}

    void read(const std::stop_token& stop)
    {
        const std::vector<Json> messages = m_history.messages["messages"].items();
        const std::optional<Compaction> compaction = compactionOf(m_history.compaction, messages);
        if (!compaction && !m_history.compaction.isNull())
            m_log.warn(Tr::tr("%1: its compaction file does not fit it, and was skipped").arg(m_history.name));
        for (size_t index = 0; index < messages.size() && !stop.stop_requested(); ++index) {
            if (compaction && index == compaction->start)
                compact(compaction->context);
            m_mayHideCompaction = compaction && index < compaction->start;
            readMessage(messages[index], Tr::tr("%1, message %2").arg(m_history.name).arg(index + 1));
        }
        m_skipped.report(m_log);
    }

private:
    void compact(const std::vector<Json>& context)
    {
        m_chain.rewind(0);
        m_chain.noteCompaction();
        for (const Json& record : context)
            send(record, decode(record, Tr::tr("%1, compacted context").arg(m_history.name)));
    }

    void readMessage(const Json& record, const QString& place)
    {
        const Message message = decode(record, place);
        const bool isCall =
            message.role == Role::Assistant &&
            (record["metrics"].isObject() || (record["modelInfo"].isObject() && !message.parts.empty()));
        const QString id = record["id"].string();
        if (isCall && !id.isEmpty() && m_counted.contains(id))
            return;
        const std::optional<Millis> time = timeFrom(record["ts"]);
        if (isCall) {
            m_counted.insert(id);
            LoggedCall& call = m_chain.addTurn();
            call.model = record["modelInfo"]["id"].string();
            call.reply = message.parts;
            call.usage.own = usageIn(record["metrics"]);
            call.times = {.started = m_lastTime <= time ? m_lastTime : std::nullopt, .ended = time};
            checkShrinking(call, place);
        }
        m_lastTime = time;
        send(record, message);
    }

    void checkShrinking(const LoggedCall& call, const QString& place)
    {
        if (!call.usage.own)
            return;
        const Tokens input = call.usage.own->input();
        if (input < std::exchange(m_lastInput, input) && m_mayHideCompaction) {
            m_log.warn(Tr::tr("%1: the input shrank, probably by an earlier compaction. Cline keeps only its last, so "
                              "the calls up to that one show more history than was sent.")
                           .arg(place));
        }
    }

    Message decode(const Json& record, const QString& place)
    {
        const QString role = record["role"].string();
        if (role != "user" && role != "assistant") {
            m_skipped.addUnknown(place, role);
            return {};
        }
        if (record["metadata"]["displayOnly"].boolean() == true)
            return {};
        Message message{role == "user" ? Role::User : Role::Assistant};
        const Json content = record["content"];
        for (const Json& block :
             content.isString() ? std::vector{Json::object({{"type", "text"}, {"text", content}})} : content.items()) {
            std::vector<Part> parts = blockParts(block, message.role);
            if (parts.empty())
                m_skipped.addUnknown(place, block["type"].string());
            std::ranges::move(parts, std::back_inserter(message.parts));
        }
        return message;
    }

    void send(const Json& record, const Message& message)
    {
        m_chain.add(message, isSummary(record) ? MessageNature::Summary : MessageNature::Unstated);
    }

    const AgentFiles& m_history;
    SessionLog& m_log;
    AgentChain m_chain;
    SkippedRecords m_skipped;
    QSet<QString> m_counted;
    std::optional<Millis> m_lastTime;
    Tokens m_lastInput = 0;
    bool m_mayHideCompaction = false;
};

} // namespace

void addHistory(const AgentFiles& history, LoggedAgentId agent, SessionLog& log, const std::stop_token& stop)
{
    HistoryReader(history, agent, log).read(stop);
}

QString barePrompt(QString logged)
{
    static const QRegularExpression tags(R"(</?user_(?:input|command)\b[^<>]*>)");
    return logged.remove(tags).trimmed();
}

} // namespace workset::cline
