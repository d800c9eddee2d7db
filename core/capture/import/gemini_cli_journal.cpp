#include "core/capture/import/gemini_cli_journal.h"

#include "core/base/tr.h"

#include <QSet>

namespace workset::gemini_cli {
namespace {

bool isReply(const Json& record)
{
    return record["type"].view() == "gemini";
}

/// History that the harness writes back after a compaction has no tokens, and its content is a list.
bool isCall(const Json& record)
{
    return isReply(record) &&
           (record["tokens"].isObject() || (record["model"].isString() && record["content"].isString()));
}

/// The log puts the tool's name before the id that is sent.
QString wireId(const QString& id, const QString& tool)
{
    return id.startsWith(tool + "__") ? id.sliced(tool.size() + 2) : id;
}

/// Thoughts are not sent back. Signatures are, but only rewritten history has them, where they would look like edits.
std::vector<Part> partsIn(const Json& content)
{
    const Json list = content.isObject() ? Json::array({content}) : content;
    std::vector<Part> parts = messageFrom(Api::Gemini, Json::object({{"parts", list}})).parts;
    std::erase_if(parts, [](const Part& part) {
        return part.type == PartType::Reasoning || (part.type == PartType::Content && part.content.isEmpty());
    });
    for (Part& part : parts) {
        part.echo = {};
        part.toolCallId = wireId(part.toolCallId, part.toolName);
    }
    return parts;
}

std::vector<Part> spokenParts(const Json& record)
{
    std::vector<Part> parts = partsIn(record["content"]);
    if (std::ranges::count(parts, PartType::ToolCall, &Part::type) > 0)
        return parts;
    for (const Json& call : record["toolCalls"].items()) {
        const Json bare = Json::object({{"id", call["id"]}, {"name", call["name"]}, {"args", call["args"]}});
        std::ranges::move(partsIn(Json::object({{"functionCall", bare}})), std::back_inserter(parts));
    }
    return parts;
}

std::vector<Part> replyParts(const Json& record)
{
    std::vector<Part> parts;
    for (const Json& thought : record["thoughts"].items()) {
        const QByteArray text = thought["subject"].utf8() + '\n' + thought["description"].utf8();
        parts.push_back({.type = PartType::Reasoning, .content = Content::text(text.trimmed())});
    }
    std::ranges::move(spokenParts(record), std::back_inserter(parts));
    return parts;
}

std::vector<Part> resultOf(const Json& call)
{
    if (!call["result"].isString())
        return partsIn(call["result"]);
    return {{.type = PartType::ToolResult,
             .content = Content::text(call["result"].utf8()),
             .toolCallId = wireId(call["id"].string(), call["name"].string())}};
}

/// Leaves out the results that `answered` has, and adds the others to it.
void dropRepeatedResults(std::vector<Part>& parts, QSet<QString>& answered)
{
    std::erase_if(parts, [&](const Part& part) {
        if (part.type != PartType::ToolResult || part.toolCallId.isEmpty())
            return false;
        const bool isRepeat = answered.contains(part.toolCallId);
        answered.insert(part.toolCallId);
        return isRepeat;
    });
}

std::optional<Usage> usageIn(const Json& tokens)
{
    return usageFrom(Api::Gemini, Json::object({{"promptTokenCount", tokens["input"]},
                                                {"candidatesTokenCount", tokens["output"]},
                                                {"cachedContentTokenCount", tokens["cached"]},
                                                {"thoughtsTokenCount", tokens["thoughts"]},
                                                {"toolUsePromptTokenCount", tokens["tool"]}}));
}

QSet<QString> idsIn(const Json& list)
{
    QSet<QString> ids;
    for (const Json& id : list.items())
        ids.insert(id.string());
    return ids;
}

} // namespace

QString promptIn(const Json& record)
{
    const Json content = record["content"];
    const QString text = content.isString() ? content.string() : content.at(content.size() - 1)["text"].string();
    return record["type"].view() != "user" || text.startsWith("<session_context>") ? QString() : text;
}

ChatJournal::ChatJournal(SessionLog& log, LoggedAgentId agent)
    : m_log(log), m_agent(agent), m_chain(log, agent, unloggedPrompt())
{}

void ChatJournal::apply(const Json& record, const QString& place)
{
    if (const Json fields = record["$set"]; fields.isObject()) {
        m_reopenings += fields.contains("sessionId") ? 1 : 0;
        if (fields["messages"].isArray()) {
            rearrange({});
            putAll(fields["messages"], place);
        }
    } else if (record["$patch"].isObject()) {
        patch(record["$patch"]);
    } else if (record["$rewindTo"].isString()) {
        const auto kept = qsizetype(m_positions.value(record["$rewindTo"].string()));
        rearrange({m_entries.begin(), m_entries.begin() + kept});
    } else if (record["sessionId"].isString() && !record.contains("type")) {
        m_header = m_header.isNull() ? record : m_header;
        putAll(record["messages"], place);
    } else {
        put(record, place);
    }
}

void ChatJournal::putAll(const Json& records, const QString& place)
{
    int number = 0;
    for (const Json& record : records.items())
        put(record, Tr::tr("%1, message %2").arg(place).arg(++number));
}

void ChatJournal::put(const Json& record, const QString& place)
{
    const QString id = record["id"].string();
    const QString type = record["type"].string();
    static const QStringList known{"user", "gemini", "info", "warning", "error"};
    if (!known.contains(type))
        return m_skipped.addUnknown(place, type);
    if (id.isEmpty())
        return m_skipped.add(place, Tr::tr("a message without an id, skipped"));
    if (!m_positions.contains(id)) {
        m_positions.insert(id, m_entries.size());
        m_entries.push_back({id});
    }
    const size_t position = m_positions.value(id);
    invalidate(position);
    m_entries[position].record = record;
    if (isCall(record))
        takeCall(position);
    if (!record["tokens"].isNull() && !usageIn(record["tokens"]))
        m_skipped.add(place, Tr::tr("its token counts cannot be read"));
    for (const Json& call : record["toolCalls"].items()) {
        const QString tool = call["name"].string();
        const Json name = call["args"]["agent_name"];
        if (const QString child = call["agentId"].string(); !child.isEmpty())
            m_spawned.try_emplace(
                child, LoggedAgent{name.isString() ? name.string() : tool, wireId(call["id"].string(), tool)});
    }
}

void ChatJournal::patch(const Json& change)
{
    update(change);
    for (const Json& one : change["updates"].items())
        update(one);
    if (!change.contains("removeIds") && !change.contains("orderIds"))
        return;
    // Those that the new order leaves out come first.
    const QSet<QString> removed = idsIn(change["removeIds"]);
    QSet<QString> ordered = idsIn(change["orderIds"]) - removed;
    std::vector<Entry> entries;
    std::ranges::copy_if(m_entries, std::back_inserter(entries), [&](const Entry& entry) {
        return !removed.contains(entry.id) && !ordered.contains(entry.id);
    });
    for (const Json& id : change["orderIds"].items()) {
        if (ordered.remove(id.string()) && m_positions.contains(id.string()))
            entries.push_back(m_entries[m_positions.value(id.string())]);
    }
    rearrange(std::move(entries));
}

void ChatJournal::update(const Json& change)
{
    const auto found = m_positions.constFind(change["id"].string());
    if (found == m_positions.cend())
        return;
    invalidate(*found);
    Json& record = m_entries[*found].record;
    if (change.contains("content"))
        record.set("content", change["content"]);
    std::vector<Json> calls = record["toolCalls"].items();
    for (const Json& changed : change["toolCalls"].items()) {
        for (Json& call : calls) {
            if (call["id"] == changed["id"] && changed.contains("result"))
                call.set("result", changed["result"]);
        }
    }
    record.set("toolCalls", Json::array(std::move(calls)));
    if (change["tokens"].isObject() && isReply(record)) {
        record.set("tokens", change["tokens"]);
        takeCall(*found);
    }
}

void ChatJournal::rearrange(std::vector<Entry> entries)
{
    invalidate(0);
    m_entries = std::move(entries);
    m_positions.clear();
    for (size_t position = 0; position < m_entries.size(); ++position)
        m_positions.insert(m_entries[position].id, position);
}

void ChatJournal::invalidate(size_t position)
{
    if (position >= m_sent)
        return;
    // A reply and the results after it are sent together.
    while (position > 0 && !isReply(m_entries[position].record))
        --position;
    m_sent = position;
    m_chain.rewind(m_entries[position].start);
}

void ChatJournal::takeCall(size_t position)
{
    const Entry& entry = m_entries[position];
    if (!m_calls.contains(entry.id))
        openCall(position);
    const size_t index = m_calls.value(entry.id);
    LoggedCall& call = m_log.calls[index];
    // Later copies of an older reply are history, which the harness may have edited.
    if (index + 1 == m_log.calls.size())
        call.reply = replyParts(entry.record);
    if (const std::optional<Usage> usage = usageIn(entry.record["tokens"]))
        call.usage.own = usage;
    if (entry.record["model"].isString())
        call.model = entry.record["model"].string();
}

void ChatJournal::openCall(size_t position)
{
    noticeCompaction(position);
    if (std::exchange(m_reopenings, 0) > 0 && !m_agent && m_lastEnd)
        m_log.events.push_back({EventKind::Resume, {Rule::Resumed}, m_lastEnd});
    send(position);
    m_calls.insert(m_entries[position].id, m_log.calls.size());
    CallTimes& times = m_chain.addTurn().times;
    times.ended = timeFrom(m_entries[position].record["timestamp"]);
    // A user's message is logged as the request leaves.
    if (position > 0 && m_entries[position - 1].record["type"].view() == "user") {
        const std::optional<Millis> sent = timeFrom(m_entries[position - 1].record["timestamp"]);
        if (sent >= m_lastEnd && sent <= times.ended)
            times.started = sent;
    }
    m_lastEnd = times.ended;
}

/// No record names a compaction. It shows as a new opening message, answered by a reply that no model wrote.
void ChatJournal::noticeCompaction(size_t end)
{
    size_t first = 0;
    while (first < end && promptIn(m_entries[first].record).isEmpty())
        ++first;
    const size_t lastCount = std::exchange(m_lastCount, end);
    if (first == end || m_entries[first].id == m_opening.id)
        return;
    const Entry before = std::exchange(m_opening, m_entries[first]);
    const Json answer = m_entries[first + 1].record;
    // Masking old results also gives every message a new id, but keeps them all.
    const bool isShorter = promptIn(before.record) != promptIn(m_opening.record) || end <= lastCount;
    if (before.id.isEmpty() || !isReply(answer) || isCall(answer) || !isShorter)
        return;
    m_summary = m_opening.record["content"];
    m_chain.noteCompaction();
    // A compaction reopens the session, as a resume does.
    --m_reopenings;
}

void ChatJournal::send(size_t end)
{
    invalidate(end);
    while (m_sent < end) {
        size_t next = m_sent + 1;
        while (next < end && !isReply(m_entries[next].record))
            ++next;
        m_entries[m_sent].start = m_chain.length();
        sendTurn(m_sent, next);
        m_sent = next;
    }
}

/// A reply, unless the history opens here, and the user's messages up to the next one.
void ChatJournal::sendTurn(size_t first, size_t end)
{
    QSet<QString> answered;
    std::vector<std::pair<std::vector<Part>, MessageNature>> said;
    for (size_t position = first; position < end; ++position) {
        const Json& record = m_entries[position].record;
        if (record["type"].view() != "user")
            continue;
        const bool isSummary = !m_summary.isNull() && record["content"] == m_summary;
        said.emplace_back(partsIn(record["content"]), isSummary ? MessageNature::Summary : MessageNature::Unstated);
        dropRepeatedResults(said.back().first, answered);
    }
    if (const Json& reply = m_entries[first].record; isReply(reply)) {
        m_chain.add({Role::Assistant, spokenParts(reply)});
        // Older versions keep a result only beside its call.
        for (const Json& call : reply["toolCalls"].items()) {
            if (answered.contains(wireId(call["id"].string(), call["name"].string())))
                continue;
            std::vector<Part> result = resultOf(call);
            dropRepeatedResults(result, answered);
            m_chain.add({Role::User, std::move(result)});
        }
    }
    for (auto& [parts, nature] : said)
        m_chain.add({Role::User, std::move(parts)}, nature);
}

} // namespace workset::gemini_cli
