#include "core/capture/import/claude_code_windows.h"

#include "core/base/tr.h"
#include "core/capture/import/log_file.h"
#include "core/wire/codec.h"
#include "core/wire/marks.h"

namespace workset {
namespace {

DecodedRequest claudeRequestHead(Json fields)
{
    fields.set("messages", Json::array());
    return *codecFor(Api::Anthropic).decodeRequest(fields);
}

LoggedPrompt claudePromptOfSnapshot(const Json& snapshot)
{
    LoggedPrompt prompt;
    QByteArrayList sections;
    for (const Json& section : snapshot["systemPrompt"].items())
        sections.append(section.utf8());
    for (const QByteArray& text : {snapshot["cliPrefix"].utf8(), sections.join("\n\n")}) {
        if (!text.isEmpty())
            prompt.system.push_back({.content = Content::text(text)});
    }
    Json tools = Json::array();
    for (const Json& tool : snapshot["tools"].items())
        tools.append(tool["schema"].contains("name") ? tool["schema"] : tool);
    prompt.tools = claudeRequestHead(Json::object({{"tools", tools}})).request.tools;
    if (prompt.system.empty())
        prompt.missing = Tr::tr("System prompt and tools");
    else if (!snapshot.contains("tools"))
        prompt.missing = Tr::tr("Tools");
    return prompt;
}

/// A blob does not say what its parts are; the rows that it was made of do. A text made of several rows is cut up.
std::vector<LoggedMessage> labelledLikeRows(const LoggedMessage& blob, const ClaudeMessage& rows)
{
    std::vector<LoggedMessage> pieces;
    for (const Part& part : blob.message.parts) {
        const QByteArray& text = part.content.bytes();
        std::map<qsizetype, const LoggedMessage*> starts{{0, &blob}};
        const bool isText = part.type == PartType::Content && part.content.type() == ContentType::Text;
        for (const LoggedMessage& row : rows.pieces) {
            if (!isText || row.nature == MessageNature::Unstated)
                continue;
            const QByteArray stated = row.message.parts.front().content.bytes().trimmed();
            if (const qsizetype at = stated.isEmpty() ? -1 : text.indexOf(stated); at >= 0)
                starts[blob.message.role == Role::System ? at : 0] = &row;
        }
        for (auto start = starts.begin(); start != starts.end(); ++start) {
            const qsizetype end = std::next(start) == starts.end() ? text.size() : std::next(start)->first;
            Part cut = part;
            if (starts.size() > 1)
                cut.content = Content::text(text.sliced(start->first, end - start->first));
            pieces.push_back({.message = {blob.message.role, {std::move(cut)}},
                              .nature = start->second->nature,
                              .label = start->second->label});
        }
    }
    return pieces;
}

bool isSameClaudeMessage(const ClaudeMessage& sent, const ClaudeMessage& rows)
{
    if (sent.role != rows.role || sent.pieces.empty())
        return false;
    const Part& one = sent.pieces.back().message.parts.back();
    const Part& other = rows.pieces.back().message.parts.back();
    return sent.role != Role::Assistant ||
           (one.toolCallId.isEmpty() ? one.content.bytes().trimmed() == other.content.bytes().trimmed()
                                     : one.toolCallId == other.toolCallId);
}

} // namespace

void applyClaudeSettings(LoggedCall& call, const Json& fields)
{
    Request request = claudeRequestHead(fields).request;
    call.parameters = std::move(request.parameters);
    call.maxOutputTokens = request.maxOutputTokens;
    if (call.model.isEmpty())
        call.model = fields["model"].string();
}

void ClaudeWindows::addShape(const Json& record)
{
    const QString hash = record["shapeHash"].string();
    if (m_shapes.contains(hash) || !record["shape"].isObject())
        return;
    DecodedRequest head = claudeRequestHead(record["shape"]);
    m_shapes.insert(
        hash, m_log.prompts.append(
                  {std::move(head.request.tools), std::move(head.request.system), {}, std::move(head.deferredTools)}));
}

void ClaudeWindows::addBlob(const Json& record)
{
    const QString hash = record["hash"].string();
    const Json content = record["message"]["content"];
    if (m_messages.contains(hash) || content.isNull())
        return;
    ClaudeMessage message{.role = fromKey<Role>(record["message"]["role"].view()).value_or(Role::User),
                          .blocks = content.size()};
    if (std::vector<Part> parts = claudeParts(content); !parts.empty())
        message.pieces.push_back({.message = {message.role, std::move(parts)}});
    if (message.role != Role::Assistant)
        m_unlabelledBlobs.insert(hash);
    m_messages.emplace(hash, std::move(message));
}

void ClaudeWindows::addRequest(const Json& record)
{
    const QString id = record["id"].string();
    if (id.isEmpty() || m_requestIds.contains(id))
        return;
    LoggedRequest request{.base = m_requestIds.value(record["base"].string()),
                          .keep = std::max<qint64>(0, record["keep"].integer().value_or(0)),
                          .shape = record["shapeHash"].string(),
                          .marks = record["cacheControl"].dump(),
                          .settings = record["params"].dump(),
                          .time = timeFrom(record["timestamp"])};
    for (const Json& hash : record["tail"].items())
        request.tail.append(hash.string());
    m_requestIds.insert(id, m_requests.append(std::move(request)));
}

void ClaudeWindows::addSnapshot(const QString& thread, const Json& snapshot)
{
    Snapshot& current = m_snapshots[thread];
    const bool isSameText = current.fields["systemPrompt"] == snapshot["systemPrompt"];
    if (isSameText && (!snapshot.contains("tools") || snapshot["tools"] == current.fields["tools"]))
        return;
    // The tools are logged only after the first call that had them.
    if (isSameText && current.prompt && !current.fields.contains("tools"))
        m_log.prompts.edit(current.prompt) = claudePromptOfSnapshot(snapshot);
    else
        current.prompt = {};
    current.fields = snapshot;
}

LoggedPromptId ClaudeWindows::snapshotOf(const QString& thread)
{
    Snapshot& current = m_snapshots[thread];
    if (!current.prompt)
        current.prompt = m_log.prompts.append(claudePromptOfSnapshot(current.fields));
    return current.prompt;
}

void ClaudeWindows::fill(LoggedCall& call, ClaudeStepId step, const QString& requestId)
{
    NodeId last;
    if (const RequestId id = m_requestIds.value(requestId)) {
        last = m_requests[id].last ? m_requests[id].last : resolve(id, step);
        LoggedRequest& request = m_requests.edit(id);
        request.last = last;
        request.isLost = !last;
        applyClaudeSettings(call, *Json::parse(request.settings));
        call.times.started = request.time;
        call.prompt = m_shapes.value(request.shape, call.prompt);
        if (last && m_shapes.contains(request.shape) && request.marks.startsWith('['))
            call.marks = marksOf(request, m_log.prompts[call.prompt]);
    }
    call.lastMessage = last ? m_nodes[last].last : windowFromRows(step).last;
    if (!step)
        return;
    if (!call.times.started)
        call.times.started = m_history.endOf(step);
    m_windows.insert(step, {call.prompt, call.lastMessage});
    if (last)
        m_requestedSteps.insert(step);
}

void ClaudeWindows::fillAside(LoggedCall& call, ClaudeStepId step, const std::vector<Message>& more)
{
    const Window window = windowFromRows(step);
    call.prompt = window.prompt;
    call.lastMessage = window.last;
    for (const Message& message : more) {
        const bool joins = call.lastMessage && m_log.messages[call.lastMessage].message.role == message.role;
        call.lastMessage =
            m_log.messages.append({.previous = call.lastMessage, .message = message, .joinsPrevious = joins});
    }
    if (call.lastMessage && !call.prompt)
        call.prompt = m_log.prompts.append(claudePromptOfSnapshot({}));
}

ClaudeWindows::NodeId ClaudeWindows::resolve(RequestId id, ClaudeStepId step)
{
    qint64 keep = m_requests[id].keep;
    QStringList tail = m_requests[id].tail;
    // An attempt that failed has no reply of its own, and is folded into this one.
    RequestId base = m_requests[id].base;
    for (; keep > 0 && base && !m_requests[base].last && !m_requests[base].isLost; base = m_requests[base].base) {
        const LoggedRequest& attempt = m_requests[base];
        if (keep > attempt.keep)
            tail = attempt.tail.mid(0, keep - attempt.keep) + tail;
        keep = std::min(keep, attempt.keep);
    }
    NodeId node = keep > 0 && base ? firstOf(m_requests[base].last, keep) : NodeId();
    if (keep > 0 && !node)
        return {};
    const auto isRequested = [this](ClaudeStepId earlier) { return m_requestedSteps.contains(earlier); };
    if (!learn(tail, m_history.stretchTo(step, isRequested).messages))
        return {};
    for (const QString& hash : std::as_const(tail))
        node = extend(node, hash);
    return node;
}

/// Pairs the hashes with the messages that the rows since the last request make. False if they do not fit.
bool ClaudeWindows::learn(const QStringList& hashes, const std::vector<ClaudeMessage>& rows)
{
    // A request may have a few messages that no row makes.
    constexpr qsizetype mostUnlogged = 2;
    QHash<QString, ClaudeMessage> learned;
    auto next = rows.begin();
    Role before = Role::System;
    for (qsizetype at = 0; at < hashes.size(); ++at) {
        const auto known = m_messages.find(hashes[at]);
        const bool isNew = known == m_messages.end();
        if (isNew && next == rows.end())
            return false;
        const Role role = isNew ? next->role : known->role;
        const bool isRecent = hashes.size() - at <= (rows.end() - next) + mostUnlogged;
        if (isNew) {
            learned.insert(hashes[at], *next++);
        } else if (next != rows.end() && isRecent && isSameClaudeMessage(*known, *next)) {
            if (m_unlabelledBlobs.remove(hashes[at]))
                known->pieces = labelledLikeRows(known->pieces.front(), *next);
            ++next;
        } else if (!learned.isEmpty() && role == Role::Assistant && before == Role::Assistant) {
            return false;
        }
        before = role;
    }
    const auto isReply = [](const ClaudeMessage& message) { return message.role == Role::Assistant; };
    if (!learned.isEmpty() && std::any_of(next, rows.end(), isReply))
        return false;
    m_messages.insert(learned);
    return true;
}

ClaudeWindows::NodeId ClaudeWindows::extend(NodeId node, const QString& hash)
{
    NodeId& successor = m_successors[{node, hash}];
    if (successor)
        return successor;
    const ClaudeMessage& message = m_messages[hash];
    const Node before = node ? m_nodes[node] : Node();
    Node added{node, append(before.last, message), before.count + 1, before.items, message.blocks};
    for (const LoggedMessage& piece : message.pieces)
        added.items += qint32(piece.message.parts.size());
    return successor = m_nodes.append(added);
}

/// The node that ends the first `count` messages, if there are that many.
ClaudeWindows::NodeId ClaudeWindows::firstOf(NodeId node, qint64 count) const
{
    while (node && m_nodes[node].count > count)
        node = m_nodes[node].previous;
    return node && m_nodes[node].count == count ? node : NodeId();
}

std::vector<LoggedMark> ClaudeWindows::marksOf(const LoggedRequest& request, const LoggedPrompt& prompt) const
{
    const qint64 tools = std::ssize(prompt.tools);
    const qint64 system = std::ssize(prompt.system);
    std::vector<LoggedMark> marks;
    for (const Json& entry : Json::parse(request.marks)->items()) {
        const std::optional<CacheMark> mark = markOn(Json::object({{"cache_control", entry["value"]}}));
        const Json path = entry["path"];
        const QByteArray section = path.at(0).utf8();
        const qint64 index = path.at(1).integer().value_or(-1);
        qint64 item = -1;
        if (section == "tools") {
            item = std::min(index, tools - 1);
        } else if (section == "system" && index >= 0 && index < system) {
            item = tools + index;
        } else if (const NodeId id = firstOf(request.last, index + 1); id && section == "messages") {
            const Node& node = m_nodes[id];
            const qint64 block = std::max<qint64>(0, path.at(3).integer().value_or(node.blocks));
            const qint64 first = node.previous ? m_nodes[node.previous].items : 0;
            item = tools + system + (block + 1 >= node.blocks ? node.items - 1 : first + block);
        }
        if (mark && item >= 0)
            marks.push_back({qint32(item), *mark});
    }
    return marks;
}

ClaudeWindows::Window ClaudeWindows::windowFromRows(ClaudeStepId step)
{
    const ClaudeHistory::Stretch stretch =
        m_history.stretchTo(step, [this](ClaudeStepId earlier) { return m_windows.contains(earlier); });
    Window window = m_windows.value(stretch.start);
    for (const ClaudeMessage& message : stretch.messages)
        window.last = append(window.last, message);
    return window;
}

LoggedMessageId ClaudeWindows::append(LoggedMessageId last, const ClaudeMessage& message)
{
    bool joins = false;
    for (LoggedMessage piece : message.pieces) {
        for (Part& part : piece.message.parts) {
            if (part.type == PartType::ToolCall)
                m_toolNames.insert(part.toolCallId, part.toolName);
            else if (part.type == PartType::ToolResult)
                part.toolName = m_toolNames.value(part.toolCallId);
        }
        piece.previous = last;
        piece.joinsPrevious = std::exchange(joins, true);
        last = m_log.messages.append(std::move(piece));
    }
    return last;
}

} // namespace workset
