#include "core/capture/import/codex_thread.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace workset {
namespace {

std::optional<Usage> codexUsageFrom(const Json& usage)
{
    const Json input = Json::object(
        {{"cached_tokens", usage["cached_input_tokens"]}, {"cache_write_tokens", usage["cache_write_input_tokens"]}});
    const Json output = Json::object({{"reasoning_tokens", usage["reasoning_output_tokens"]}});
    return usageFrom(Api::Responses, Json::object({{"input_tokens", usage["input_tokens"]},
                                                   {"input_tokens_details", input},
                                                   {"output_tokens", usage["output_tokens"]},
                                                   {"output_tokens_details", output}}));
}

Json growthOfCodexTotal(const Json& before, const Json& total)
{
    // A total that falls has started again.
    if (total["input_tokens"].number() < before["input_tokens"].number())
        return total;
    Json growth;
    for (const auto& [key, value] : total.members())
        growth.set(key, value.number().value_or(0) - before[key].number().value_or(0));
    return growth;
}

} // namespace

Result<> CodexThread::read(const QString& path, const ImportOptions& options)
{
    m_path = path;
    Result<> read =
        readRecords(path, options, m_log, [this](const Json& record, int line) { readRecord(record, line); });
    closeUncountedCall();
    return read;
}

void CodexThread::readRecord(const Json& record, int line)
{
    static const QByteArrayList unused{"world_state", "inter_agent_communication_metadata"};
    const QByteArray type = record["type"].utf8();
    const Json payload = record["payload"];
    m_now = timeFrom(record["timestamp"]);
    m_session.lastTime = std::max(m_session.lastTime, m_now);
    m_isInherited = m_firstOwnOrdinal && record["ordinal"].integer().value_or(line - 1) < *m_firstOwnOrdinal;

    using Reader = void (CodexThread::*)(const Json&);
    static const QHash<QByteArray, Reader> readers{
        {"session_meta", &CodexThread::readMeta},    {"turn_context", &CodexThread::readSettings},
        {"response_item", &CodexThread::readItem},   {"event_msg", &CodexThread::readEvent},
        {"compacted", &CodexThread::readCompaction}, {"token_usage_record", &CodexThread::readUsageRecord}};
    const Reader reader = readers.value(type);
    if (reader && payload.isObject())
        (this->*reader)(payload);
    else if (reader)
        m_session.skipped.add(placeIn(m_log, m_path, line), Tr::tr("a record without its payload, skipped"));
    else if (!unused.contains(type))
        m_session.skipped.addUnknown(placeIn(m_log, m_path, line), record["type"].string());
}

void CodexThread::readMeta(const Json& meta)
{
    const QString id = meta["id"].string();
    if (!m_id.isEmpty()) {
        m_isFork = m_isFork || id != m_id;
        if (id == m_id && !m_isOneTurnARun && m_lastCall)
            m_log.events.push_back({EventKind::Resume, {Rule::Resumed}, m_now});
        return;
    }
    m_id = id;
    m_isFork = meta["forked_from_id"].isString();
    m_firstOwnOrdinal = meta["subagent_history_start_ordinal"].integer();
    m_isOneTurnARun = meta["source"].view() == "exec";
    const Json base = meta["base_instructions"];
    m_context.setBaseInstructions(base.isString() ? base.utf8() : base["text"].utf8());
    if (!m_agent)
        m_log.recording = {m_log.recording.harness, meta["cli_version"].string(), id, meta["cwd"].string()};
}

void CodexThread::readSettings(const Json& context)
{
    if (m_openHasResults)
        closeUncountedCall();
    m_lastCallAwaitsReply = false;
    m_readyAt = m_now;
    if (context["model"].isString())
        m_model = context["model"].string();
    // A subagent spells out the effort that its parent left to the default, which would look like a change.
    if (m_agent && m_parameters)
        return;
    m_parameters.emplace();
    if (const Json effort = context["effort"]; effort.isString())
        m_parameters->push_back({"reasoning", QString::fromUtf8(Json::object({{"effort", effort}}).dump())});
}

void CodexThread::readItem(const Json& item)
{
    if (item["type"].view() == "ghost_snapshot")
        return;
    const LoggedMessageId before = m_context.lastMessage();
    const Message message = m_context.add(item);
    if (m_isInherited || message.parts.empty())
        return;
    const Part& first = message.parts.front();
    if (message.role != Role::Assistant) {
        m_readyAt = m_now;
        m_lastCallAwaitsReply = false;
        m_openHasResults = m_open.has_value();
        if (first.toolName == "spawn_agent") {
            const Result<Json> started = Json::parse(first.content.bytes());
            for (const char* key : {"agent_id", "task_name"}) {
                if (started && (*started)[key].isString())
                    m_session.spawnCalls.insert((*started)[key].string(), first.toolCallId);
            }
        }
        return;
    }
    if (!m_open && !m_lastCallAwaitsReply) {
        m_open = openCall();
        m_open->lastMessage = before;
    }
    LoggedCall& call = m_open ? *m_open : m_log.calls[*m_lastCall];
    call.reply.push_back(first);
    if (m_open)
        call.times.ended = m_now;
}

void CodexThread::readEvent(const Json& event)
{
    const QByteArray type = event["type"].utf8();
    if (type == "token_count")
        return readTokenCount(event["info"]);
    if (type == "thread_rolled_back")
        return m_context.rollBack(event["num_turns"].integer().value_or(0));
    if (type == "turn_aborted" || type == "task_started")
        m_context.abortOpenCalls();
    if (m_isInherited)
        return;
    const Json item = event["item"];
    if (type == "task_started" || type == "user_message" || type == "task_complete") {
        closeUncountedCall();
        m_readyAt = m_now;
        if (type == "task_started" && m_turns++ > 0 && m_isOneTurnARun)
            m_log.events.push_back({EventKind::Resume, {Rule::Resumed}, m_now});
    } else if (type == "turn_aborted") {
        closeUncountedCall(Tr::tr("The turn was interrupted."));
    } else if (type == "stream_error") {
        m_log.events.push_back(
            {EventKind::Retry, {Rule::CallFailed, {oneLine(event["message"].string(), 200)}}, m_now});
    } else if (type == "collab_agent_spawn_end") {
        m_session.spawnCalls.insert(event["new_thread_id"].string(), event["call_id"].string());
    } else if (item["type"].view() == "SubAgentActivity" && item["kind"].view() == "started") {
        m_session.spawnCalls.insert(item["agent_thread_id"].string(), item["id"].string());
    }
}

void CodexThread::readUsageRecord(const Json& record)
{
    const std::optional<Usage> usage = codexUsageFrom(record["usage"]);
    if (!usage)
        return;
    const QString id = record["response_id"].string();
    const bool isParents = m_isFork && record["thread_id"].isString() && record["thread_id"].string() != m_id;
    const bool isCountedAlready =
        !m_open && m_lastCall && !m_lastRecorded && m_log.calls[*m_lastCall].usage.own == usage;
    const bool isRepeated = !id.isEmpty() && m_session.responseIds.contains(id);
    m_session.responseIds.insert(id);
    m_lastRecorded = usage;
    if (m_isInherited || isParents || isRepeated || isCountedAlready) {
        if (!m_lastCall)
            m_open.reset();
        return;
    }
    closeCall(*usage, record["model"].string());
    m_lastResponseId = id;
}

void CodexThread::readTokenCount(const Json& info)
{
    const Json total = info["total_token_usage"];
    const Json last = info["last_token_usage"];
    const Json mark = total.isObject() ? total : last;
    const std::optional<Usage> usage = codexUsageFrom(last.isObject() ? last : growthOfCodexTotal(m_total, total));
    const bool isNew = mark.isObject() && mark != m_total;
    const bool isCopied =
        m_isInherited || (m_isFork && !m_firstOwnOrdinal && !m_lastCall && m_session.totals.contains(mark.dump()));
    if (isNew) {
        m_total = mark;
        m_session.totals.insert(mark.dump());
    }
    // Where there are usage records, a count adds only what a damaged record has lost.
    const bool isRecorded = m_lastRecorded && (!m_open || usage == m_lastRecorded);
    if (isCopied) {
        if (isNew)
            m_open.reset();
    } else if (isNew && !isRecorded && usage && usage->input() + usage->output > 0) {
        const bool hasReply = m_open.has_value();
        closeCall(*usage, {});
        m_lastCallAwaitsReply = !hasReply;
    } else if (m_openHasResults) {
        closeUncountedCall();
    }
}

void CodexThread::readCompaction(const Json& compacted)
{
    const QString responseId = compacted["compaction_response_id"].string();
    if (const Json record = compacted["latest_token_usage_record"];
        !responseId.isEmpty() && record["response_id"].string() == responseId)
        readUsageRecord(record);
    closeUncountedCall();
    m_context.compact(compacted);
    m_readyAt = m_now;
    m_lastCallAwaitsReply = false;
    m_isCompacted = !m_isInherited;
    if (!m_lastCall)
        return;
    LoggedCall& call = m_log.calls[*m_lastCall];
    const QByteArray answer = call.reply.empty() ? QByteArray() : call.reply.back().content.bytes().trimmed();
    const bool wroteSummary =
        call.reply.empty() || (!answer.isEmpty() && compacted["message"].utf8().trimmed().endsWith(answer));
    if (responseId.isEmpty() ? !wroteSummary : responseId != m_lastResponseId)
        return;
    call.purpose = CallPurpose::Compaction;
    const LoggedMessageId last = m_context.lastMessage();
    if (call.reply.empty() && last && m_log.messages[last].nature == MessageNature::Summary)
        call.reply = m_log.messages[last].message.parts;
}

LoggedCall CodexThread::openCall()
{
    m_openHasResults = false;
    return {.agent = m_agent,
            .prompt = m_context.prompt(),
            .lastMessage = m_context.lastMessage(),
            .model = m_model,
            .marks = std::vector<LoggedMark>(),
            .parameters = m_parameters.value_or(std::vector<Parameter>()),
            .times = {.started = m_readyAt ? m_readyAt : m_now}};
}

void CodexThread::closeCall(const Usage& usage, const QString& model)
{
    LoggedCall call = m_open ? std::move(*m_open) : openCall();
    call.usage.own = usage;
    if (!m_openHasResults)
        call.times.ended = m_now;
    if (!model.isEmpty())
        call.model = model;
    addCall(std::move(call));
    m_readyAt = m_now;
}

/// A reply that was cut off, or whose provider reports no usage.
void CodexThread::closeUncountedCall(const QString& error)
{
    const bool mayBeCopied = m_isFork && !m_firstOwnOrdinal && !m_lastCall;
    if (m_open && !mayBeCopied) {
        m_open->error = m_openHasResults ? QString() : error;
        addCall(std::move(*m_open));
    }
    m_open.reset();
    m_openHasResults = false;
}

void CodexThread::addCall(LoggedCall call)
{
    call.followsCompaction = std::exchange(m_isCompacted, false);
    m_lastCall = m_log.calls.size();
    m_log.calls.push_back(std::move(call));
    m_open.reset();
    m_openHasResults = false;
    m_lastCallAwaitsReply = false;
    m_lastResponseId.clear();
}

} // namespace workset
