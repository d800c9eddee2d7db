#include "core/capture/import/claude_code_session.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/wire/codec.h"

#include <QFileInfo>

#include <set>

namespace workset {
namespace {

/// Progress rows repeat whole conversations, and can be most of a file.
bool isClaudeProgress(QByteArrayView line)
{
    const qsizetype nested = line.indexOf('{', 1);
    const QByteArrayView outer = line.first(nested < 0 ? line.size() : nested);
    return outer.contains(R"("type":"progress")") || outer.contains(R"("type": "progress")");
}

bool isClaudeBookkeeping(std::string_view type)
{
    static const std::set<std::string_view> types{"agent-color",
                                                  "agent-name",
                                                  "agent-setting",
                                                  "ai-title",
                                                  "api-request-route",
                                                  "atis-latch",
                                                  "call-started",
                                                  "custom-title",
                                                  "file-history-snapshot",
                                                  "attribution-snapshot",
                                                  "last-prompt",
                                                  "mode",
                                                  "permission-mode",
                                                  "pr-link",
                                                  "progress",
                                                  "queue-operation",
                                                  "summary",
                                                  "tag",
                                                  "tools-used",
                                                  "worktree-state"};
    return types.contains(type);
}

/// In a system message a reminder is sent without its tags.
Content withoutClaudeReminderTags(const Content& content)
{
    constexpr QByteArrayView opening = "<system-reminder>\n";
    constexpr QByteArrayView closing = "\n</system-reminder>";
    const QByteArray& text = content.bytes();
    const bool isWrapped = text.startsWith(opening) && text.sliced(opening.size()).endsWith(closing);
    return isWrapped ? Content::text(text.sliced(opening.size()).chopped(closing.size())) : content;
}

Finish finishOfClaudeReply(const Json& stopReason)
{
    const Json reply = Json::object({{"content", Json::array()}, {"stop_reason", stopReason}});
    return codecFor(Api::Anthropic).decodeReply(reply.dump()).reply.finish;
}

} // namespace

Result<> ClaudeSession::readMain(const QString& path, bool isLoneSubagent)
{
    m_fileThread = isLoneSubagent ? std::optional(QString()) : std::nullopt;
    return readFile(path);
}

Result<> ClaudeSession::readSubagent(const QString& path, const Json& meta)
{
    const QString named = firstRecordIn(path)["agentId"].string();
    m_fileThread = named.isEmpty() ? QFileInfo(path).completeBaseName().section(u'-', 1) : named;
    m_agents.noteMeta(*m_fileThread, meta);
    return readFile(path);
}

Result<> ClaudeSession::readSideCalls(const QString& path)
{
    return readRecords(path, m_options, m_log, [&](const Json& record, int line) {
        if (!m_sideCalls.add(record))
            m_skipped.addUnknown(placeIn(m_log, path, line), record["type"].string());
    });
}

Result<> ClaudeSession::readFile(const QString& path)
{
    m_path = path;
    return readRecords(
        path, m_options, m_log, [this](const Json& record, int line) { readRecord(record, line); }, isClaudeProgress);
}

void ClaudeSession::readRecord(const Json& record, int line)
{
    const QByteArray type = record["type"].utf8();
    if (m_path == m_log.sources.first())
        noteSession(record);
    if ((type == "user" || type == "assistant") && !record["message"].isObject())
        m_skipped.add(placeIn(m_log, m_path, line), Tr::tr("a record without its message, skipped"));
    else if (type == "user")
        readUser(threadOf(record), record);
    else if (type == "assistant")
        readAssistant(threadOf(record), record, line);
    else if (type == "attachment")
        readAttachment(threadOf(record), record);
    else if (type == "system")
        readSystem(threadOf(record), record);
    else if (type == "api-request")
        m_windows.addRequest(record);
    else if (type == "api-request-shape")
        m_windows.addShape(record);
    else if (type == "api-request-blob")
        m_windows.addBlob(record);
    else if (type != "cost-state" && !isClaudeBookkeeping(record["type"].view()))
        m_skipped.addUnknown(placeIn(m_log, m_path, line), record["type"].string());
}

QString ClaudeSession::threadOf(const Json& record)
{
    if (m_fileThread || !record["isSidechain"].boolean().value_or(false))
        return m_fileThread.value_or(QString());
    if (const QString named = record["agentId"].string(); !named.isEmpty())
        return named;
    // The oldest logs name no agent, and each sidechain is known by its first row.
    const ClaudeStepId parent = m_history.stepOf(record["parentUuid"].string());
    if (parent && !m_history.threadOf(parent).isEmpty())
        m_lastSidechain = m_history.threadOf(parent);
    else if (m_lastSidechain.isEmpty() ||
             (record["type"].view() == "user" && (parent || record["parentUuid"].isNull())))
        m_lastSidechain = u'#' + record["uuid"].string();
    return m_lastSidechain;
}

void ClaudeSession::noteSession(const Json& record)
{
    if (record["type"].view() == "cost-state") {
        m_costState = record;
        m_resumedAt.reset();
    }
    if (!record.contains("timestamp"))
        return;
    Recording& recording = m_log.recording;
    const QString session = record["sessionId"].string();
    const bool followsExit = !m_costState.isNull() && !m_resumedAt;
    const bool isRenamed = !session.isEmpty() && !recording.session.isEmpty() && session != recording.session;
    if (followsExit || isRenamed) {
        const std::optional<Millis> time = timeFrom(record["timestamp"]);
        m_log.events.push_back({EventKind::Resume, {Rule::Resumed}, time});
        if (followsExit)
            m_resumedAt = time.value_or(0);
    }
    if (!session.isEmpty())
        recording.session = session;
    if (record["version"].isString())
        recording.version = record["version"].string();
    if (recording.folder.isEmpty())
        recording.folder = record["cwd"].string();
}

void ClaudeSession::readUser(const QString& thread, const Json& record)
{
    ClaudeRow row{.parts = claudeParts(record["message"]["content"]), .time = timeFrom(record["timestamp"])};
    const auto result = std::ranges::find(row.parts, PartType::ToolResult, &Part::type);
    if (result != row.parts.end()) {
        row.kind = ClaudeRow::Kind::Result;
        if (const QString agent = record["toolUseResult"]["agentId"].string(); !agent.isEmpty() && agent != thread)
            m_agents.noteResult(result->toolCallId, agent);
    } else if (record["isCompactSummary"].boolean().value_or(false)) {
        row.nature = MessageNature::Summary;
    } else if (record["isMeta"].boolean().value_or(false)) {
        row.nature = record.contains("sourceToolUseID") ? MessageNature::Skill : MessageNature::Reminder;
    } else if (!row.parts.empty()) {
        row.opensTurn = true;
        m_agents.noteFirstPrompt(thread, row.parts.back().content.bytes());
    }
    // The oldest logs mark a compaction by its summary alone.
    if (row.nature == MessageNature::Summary && !m_compactedThreads.contains(thread) &&
        !m_history.stepOf(record["uuid"].string())) {
        m_history.compact(thread, {});
        m_compactedThreads.insert(thread);
        m_history.add(thread, Json(record).remove("parentUuid"), std::move(row));
    } else {
        m_history.add(thread, record, std::move(row));
    }
}

void ClaudeSession::readAssistant(const QString& thread, const Json& record, int line)
{
    const Json message = record["message"];
    const std::vector<Part> parts = claudeParts(message["content"]);
    const std::optional<Millis> time = timeFrom(record["timestamp"]);
    const bool hasFailed = record["isApiErrorMessage"].boolean().value_or(false);
    const bool isMadeUp = message["model"].view() == "<synthetic>";
    QString id = message["id"].string();
    if (id.isEmpty())
        id = record["requestId"].isString() ? record["requestId"].string() : m_path + QString::number(line);
    ClaudeRow row{.kind = ClaudeRow::Kind::Reply, .replyId = id, .time = time};
    if (!hasFailed)
        row.parts = parts;
    const ClaudeStepId step = m_history.add(thread, record, std::move(row));
    if (isMadeUp && !hasFailed)
        return;

    if (!m_answerIds.contains(id)) {
        m_answerIds.insert(id, m_answers.size());
        m_providerRequestIds.insert(record["requestId"].string());
        m_answers.push_back({.call = {.prompt = m_windows.snapshotOf(thread),
                                      .followsCompaction = hasFailed ? m_compactedThreads.contains(thread)
                                                                     : m_compactedThreads.remove(thread),
                                      .model = isMadeUp ? QString() : message["model"].string()},
                             .thread = thread,
                             .after = m_history.parentOf(step),
                             .requestId = record["requestRef"].string()});
    }
    Answer& answer = m_answers[m_answerIds.value(id)];
    LoggedCall& call = answer.call;
    // A copy in a later file bears the time at which it was copied.
    if (answer.thread != thread)
        return;
    call.times.ended = std::max(call.times.ended, time);
    if (hasFailed) {
        call.error = parts.empty() ? Tr::tr("No answer came.") : oneLine(parts.front().content.bytes(), 400);
        return;
    }
    mergeClaudeReply(call.reply, parts);
    for (const Json& block : message["content"].items())
        m_agents.noteToolCall(thread, block);
    // Each line repeats the usage as it stood then, and the largest is not always the last.
    BilledUsage usage = billedUsageFrom(Api::Anthropic, message["usage"]);
    const auto extent = [](const BilledUsage& billed) {
        const Usage own = billed.own.value_or(Usage());
        return std::tuple(own.output, own.input(), billed.extras.size());
    };
    if (usage.own && extent(usage) >= extent(call.usage))
        call.usage = std::move(usage);
    if (message["stop_reason"].isString() && !std::exchange(answer.hasStopped, true))
        call.finish = finishOfClaudeReply(message["stop_reason"]);
}

void ClaudeSession::readAttachment(const QString& thread, const Json& record)
{
    const Json attachment = record["attachment"];
    const QString type = attachment["type"].string();
    if (type == "prompt_snapshot")
        m_windows.addSnapshot(thread, attachment);
    ClaudeRow row{.kind = ClaudeRow::Kind::Attachment, .time = timeFrom(record["timestamp"])};
    for (const Json& rendered : record["rendered"].items())
        std::ranges::move(claudeParts(rendered["content"]), std::back_inserter(row.parts));
    // Older logs do not say how an attachment was worded, and only these two hold their text.
    if (!record.contains("rendered") && (type == "skill_listing" || type == "queued_command"))
        row.parts = claudeParts(attachment[type == "skill_listing" ? "content" : "prompt"]);
    if (record["renderedRole"].view() == "system") {
        row.kind = ClaudeRow::Kind::System;
        row.nature = MessageNature::Reminder;
        row.label = type.left(1).toUpper() + type.mid(1).remove("_delta").replace(u'_', u' ');
        for (Part& part : row.parts)
            part.content = withoutClaudeReminderTags(part.content);
    }
    if (type == "skill_listing") {
        row.nature = MessageNature::Skill;
        row.label = Tr::tr("List of skills");
    }
    m_history.add(thread, record, std::move(row));
}

void ClaudeSession::readSystem(const QString& thread, const Json& record)
{
    const QByteArray subtype = record["subtype"].utf8();
    const bool isRepeated = bool(m_history.stepOf(record["uuid"].string()));
    ClaudeRow row{.time = timeFrom(record["timestamp"])};
    if (!isRepeated && subtype.endsWith("compact_boundary"))
        m_compactedThreads.insert(thread);
    if (subtype == "compact_boundary") {
        if (!isRepeated)
            m_history.compact(thread, record);
        return;
    }
    if (subtype == "local_command") {
        row.parts = claudeParts(record["content"]);
    } else if (subtype == "api_error" && !isRepeated) {
        const Json error = record["error"];
        QString cause = error[error["formatted"].isString() ? "formatted" : "message"].string();
        if (cause.isEmpty())
            cause = QString::fromUtf8(error.contains("status") ? error["status"].dump() : error.dump());
        m_log.events.push_back({EventKind::Retry, {Rule::CallFailed, {oneLine(cause, 200)}}, row.time});
        if (row.time)
            *row.time += Millis(std::clamp(record["retryInMs"].number().value_or(0), 0.0, 1e9));
    }
    m_history.add(thread, record, std::move(row));
}

void ClaudeSession::finish(bool isWhole)
{
    warnOfEarlyOutputCounts();
    for (Answer& answer : m_answers) {
        LoggedCall& call = answer.call;
        m_agents.assign(call, answer.thread, m_log);
        m_windows.fill(call, answer.after, answer.requestId);
        if (call.times.ended && call.times.started > call.times.ended)
            call.times.started = call.times.ended;
        if (call.model.isEmpty() && !call.error.isEmpty() && !m_log.calls.empty())
            call.model = m_log.calls.back().model;
        m_log.calls.push_back(std::move(call));
    }
    addSideCalls();
    m_skipped.report(m_log);
    if (!isWhole)
        return;
    const QStringList unlogged = m_agents.unlogged();
    for (const QString& agent : unlogged)
        m_log.warn(Tr::tr("The log of subagent %1 was not found, so its calls are not in the totals.").arg(agent));
    warnOfUnloggedUsage(m_costState, m_resumedAt, m_log);
}

void ClaudeSession::addSideCalls()
{
    for (ClaudeSideCalls::Call& side : m_sideCalls.take()) {
        if (!side.requestId.isEmpty() && m_providerRequestIds.contains(side.requestId))
            continue;
        m_providerRequestIds.insert(side.requestId);
        const ClaudeStepId step = m_history.stepOf(side.lastRow);
        if (step)
            m_agents.assign(side.call, m_history.threadOf(step), m_log);
        m_windows.fillAside(side.call, step, side.messages);
        m_log.calls.push_back(std::move(side.call));
    }
}

void ClaudeSession::warnOfEarlyOutputCounts()
{
    // No vocabulary averages this many bytes a token.
    constexpr qsizetype implausibleBytes = 16;
    const qsizetype early = std::ranges::count_if(m_answers, [](const Answer& answer) {
        qsizetype bytes = 0;
        for (const Part& part : answer.call.reply)
            bytes += part.content.bytes().size();
        const std::optional<Usage>& usage = answer.call.usage.own;
        return !answer.hasStopped && usage && usage->output * implausibleBytes < bytes;
    });
    if (early > 0) {
        m_log.warn(Tr::tr("For %Ln call(s) the log has the output count from before the reply ended, so the output "
                          "and its cost are too low.",
                          nullptr, int(early)));
    }
}

} // namespace workset
